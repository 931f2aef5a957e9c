package collective

import (
	"flag"
	"log"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
)

// TestMain makes the property tests repeat; -rapid.seed=0 draws a fresh seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	// The checker makes much short-lived garbage.
	debug.SetGCPercent(300)
	m.Run()
}

var racing = sync.OnceValue(func() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
})

// thinned returns thin under -short or -race, and full otherwise.
func thinned(full, thin int) int {
	if testing.Short() || racing() {
		return thin
	}
	return full
}
