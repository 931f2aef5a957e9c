package rail

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/job/join"
)

// mustPin reports whether a rail's socket should be tied to its card. Routes
// pick the right card by themselves, unless two are on one subnet. A tied
// socket also receives on that card alone, so it is only safe if the other
// never answers for its address.
func mustPin(host *join.Host, p port) bool {
	shared := false
	for i := range host.Interfaces {
		card := &host.Interfaces[i]
		if card == p.card || !slices.ContainsFunc(card.Addresses, p.isOn) {
			continue
		}
		if shared = true; p.address.Is4() && !keepsToOwnAddresses(card.Name) {
			return false
		}
	}
	return shared
}

func keepsToOwnAddresses(card string) bool {
	ignore := arpSetting(card, "arp_ignore")
	return (ignore == 1 || ignore == 2) && arpSetting(card, "arp_announce") == 2
}

// arpSetting is the greater of a card's own value and that for all cards, as in the kernel.
func arpSetting(card, name string) (value int) {
	for _, scope := range []string{"all", card} {
		text, _ := os.ReadFile("/proc/sys/net/ipv4/conf/" + scope + "/" + name)
		n, _ := strconv.Atoi(strings.TrimSpace(string(text)))
		value = max(value, n)
	}
	return value
}

// pin sends a socket's packets through a card, whatever the routes say. Before
// Linux 5.7 that needs privilege, and the routes decide.
func pin(fd int, p port) { _ = unix.BindToDevice(fd, p.card.Name) }
