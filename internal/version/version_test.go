package version

import (
	"runtime/debug"
	"testing"
)

func TestTheReleaseComesFromTheBuild(t *testing.T) {
	user := debug.Module{Path: "example.com/solver", Version: "v3.0.0", Sum: "h1:a"}
	fetched := debug.Module{Path: Module, Version: "v1.2.0", Sum: "h1:b"}
	replaced := debug.Module{Path: Module, Version: "v1.2.0", Replace: &debug.Module{Path: "../manyrail"}}
	for name, c := range map[string]struct {
		info      debug.BuildInfo
		release   string
		published bool
	}{
		"go install":            {debug.BuildInfo{Main: fetched}, "v1.2.0", true},
		"a checkout":            {debug.BuildInfo{Main: debug.Module{Path: Module, Version: "(devel)"}}, "devel", false},
		"a checkout with a tag": {debug.BuildInfo{Main: debug.Module{Path: Module, Version: "v1.2.0+dirty"}}, "v1.2.0+dirty", false},
		"a user's program":      {debug.BuildInfo{Main: user, Deps: []*debug.Module{&fetched}}, "v1.2.0", true},
		"a replaced module":     {debug.BuildInfo{Main: user, Deps: []*debug.Module{&replaced}}, "devel", false},
	} {
		if release, published := releaseIn(&c.info); release != c.release || published != c.published {
			t.Errorf("%s: got %s and %t, want %s and %t", name, release, published, c.release, c.published)
		}
	}
}
