package manyrail_test

// Networks as they are found in the field.

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/lab"
)

// onEach runs a script on the first hosts, with a host's number as $1.
func onEach(l *lab.Lab, hosts int, script string) {
	for k := 1; k <= hosts; k++ {
		l.On(fmt.Sprint("h", k), "sh", "-ec", script, "sh", strconv.Itoa(k))
	}
}

// mustStripe checks that a job has a rail on each of h1's first cards and no other, and says nothing.
func mustStripe(t *testing.T, l *lab.Lab, cards int, flags ...string) []manyrail.Rail {
	t.Helper()
	before := fill(cards, func(rail int) int64 { return l.Sent("h1", rail) })
	j := startLive(t, l, "bulk", "h1,h2", flags...)
	rails := j.awaitUse(fill(cards, func(rail int) string { return fmt.Sprint("rail", rail) })...).Rails
	if j.finish().mustSay(t); len(rails) != cards {
		t.Fatalf("the rails are %+v, want %d", rails, cards)
	}
	for rail := range cards {
		if sent := l.Sent("h1", rail) - before[rail]; sent < 512<<10 {
			t.Fatalf("rail%d's traffic took another card: it sent only %d bytes", rail, sent)
		}
	}
	return rails
}

func TestNetworksThatNeedNoWord(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		script string
		cards  int
	}{
		"a container bridge with one address":   {"ip link add docker0 up type bridge; ip address add 172.17.0.1/16 dev docker0", 2},
		"a container bridge for each host":      {"ip link add cni0 up type bridge; ip address add 10.244.$1.1/24 dev cni0", 2},
		"one card with two addresses":           {"ip address add 10.88.0.$1/24 dev rail0", 2},
		"a host name that resolves to loopback": {`printf '127.0.1.1 h1 h2\n' >/etc/hosts`, 2},
		"two cards on one subnet":               {"ip address flush dev rail1; ip address add 10.77.0.10$1/24 dev rail1", 2},
		"IPv6 on one card":                      {"ip address flush dev rail1; ip address add fd77::$1/64 dev rail1 nodad", 2},
		"IPv6 alone": {`for r in 0 1; do
			ip -4 address flush dev rail$r; ip address add fd7$r::$1/64 dev rail$r nodad; done`, 2},
		"no IPv6 at all":          {"echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6", 2},
		"fewer cards on one host": {"[ $1 = 1 ] || ip link delete rail1", 1},
		"other names":             {"[ $1 = 1 ] || { " + swapNames + "; }", 2},
		"other names on one subnet": {"ip address flush dev rail1; ip address add 10.77.0.10$1/24 dev rail1; " +
			"[ $1 = 1 ] || { " + swapNames + "; }; " + ownAddressesOnly, 2},
	} {
		t.Run(name, func(t *testing.T) {
			l := upLab(t, 2, "1gbit", "1gbit")
			onEach(l, 2, test.script)
			mustStripe(t, l, test.cards)
		})
	}
}

const ownAddressesOnly = "cd /proc/sys/net/ipv4/conf/all; echo 1 >arp_ignore; echo 2 >arp_announce; echo 2 >rp_filter; ip neighbour flush all"

const swapNames = `ip link set rail0 down; ip link set rail1 down; ip link set rail0 name was0;
	ip link set rail1 name rail0 up; ip link set was0 name rail1 up`

func TestTwoCardsOnOneSubnetAndOneSwitch(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	l.Do("plug", "h1", "1", "0")
	l.Do("plug", "h2", "1", "0")
	onEach(l, 2, "ip address flush dev rail1; ip address add 10.77.0.10$1/24 dev rail1")
	// Either card answers for both addresses, and chance decides which is believed.
	for _, filter := range []string{"0", "1"} {
		onEach(l, 2, "ip neighbour flush all; echo "+filter+" >/proc/sys/net/ipv4/conf/all/rp_filter")
		before := fill(2, func(rail int) int64 { return l.Sent("h1", rail) })
		o := runInLab(t, l, "stream", "h1,h2")
		least := min(l.Sent("h1", 0)-before[0], l.Sent("h1", 1)-before[1])
		if warned := strings.Contains(o.stderr, "arp_ignore=1") && strings.Contains(o.stderr, "rp_filter=2"); o.exitCode != 0 || !warned && least < streamBytes/10 {
			t.Errorf("with rp_filter=%s one card sent %d bytes: %+v", filter, least, o)
		}
	}
	onEach(l, 2, ownAddressesOnly)
	mustStripe(t, l, 2)
}

// h3 routes between the first cards of h1 and h2, and h4 between the second.
func TestRoutedRails(t *testing.T) {
	t.Parallel()
	for name, routes := range map[string]string{
		"a route for each card": "for r in 0 1; do ip route add 10.$r.0.0/16 via 10.$r.$1.254; done",
		"two default routes":    "for r in 0 1; do ip route add default via 10.$r.$1.254 metric $r; done",
		"under other names":     "[ $1 = 1 ] || { " + swapNames + "; }; for r in 0 1; do ip route add 10.$r.0.0/16 via 10.$r.$1.254; done",
	} {
		t.Run(name, func(t *testing.T) {
			l := upLab(t, 4, "1gbit", "1gbit", "1gbit", "1gbit")
			l.Do("plug", "h2", "0", "2")
			l.Do("plug", "h2", "1", "3")
			for rail, router := range []string{"h3", "h4"} {
				l.On(router, "sh", "-ec", `ip address add 10.$1.1.254/24 dev rail$1; ip address add 10.$1.2.254/24 dev rail$(($1 + 2))
					echo 1 >/proc/sys/net/ipv4/ip_forward`, "sh", strconv.Itoa(rail))
			}
			onEach(l, 2, "for r in 0 1; do ip link delete rail$((r + 2)); ip address flush dev rail$r; ip address add 10.$r.$1.1/24 dev rail$r; done; "+routes)
			mustStripe(t, l, 2)

			j := startLive(t, l, "bulk", "h1,h2")
			j.awaitUse("rail0", "rail1")
			mend := drop(l, "h3", "0")
			j.awaitLines(1)
			j.awaitUse("rail1")
			mend()
			j.awaitLines(2)
			j.finish().mustSay(t, []string{"10.0.1.1", "10.0.2.1", "is down"}, []string{"is back"})
		})
	}
}

// The address is on no card, as where hosts announce their own routes.
func TestARailThatOnlyRoutesCanMake(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit")
	onEach(l, 2, "ip link add own up type bridge; ip address add 10.9.9.$1/32 dev own; ip route add 10.9.9.0/24 via 10.77.0.$((3 - $1))")
	j := startLive(t, l, "bulk", "h1,h2", "--rails", "own")
	j.awaitUse("own")
	l.On("h1", "ss", "--kill", "--tcp", "dst", "10.9.9.2")
	j.awaitUse("own")
	j.finish().mustSay(t)
}

func TestARailThatIsDeadFromTheStart(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	for _, rail := range []string{"0", "1"} {
		warning := []string{"h1", "h2", "rail" + rail, "is down"}
		mend := drop(l, "h2", rail)
		// The job is over long before any timeout.
		runInLab(t, l, "structs", "h1:2,h2:2").mustSay(t, warning)

		j := startLive(t, l, "bulk", "h1,h2")
		j.awaitLines(1)
		mend()
		j.awaitUse("rail0", "rail1")
		j.awaitLines(2)
		j.finish().mustSay(t, warning, []string{"is back"})
	}
}

func TestARailThatLosesLargePacketsIsSetAside(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	onEach(l, 2, "ip link set rail1 mtu 9000")
	j := startLive(t, l, "mixed", "h1,h2")
	j.awaitLines(1)
	rail := j.awaitRounds(3).on("rail1")
	if j.finish().mustSay(t, []string{"rail1", "is down", "MTU", "9000"}); rail.State != manyrail.RailDown || rail.BytesSent > 0 {
		t.Errorf("the rail is %+v, want it down and unused", rail)
	}
	runInLab(t, l, "stream", "h1,h2", "--rails", "rail1", "--rail-timeout", "6s").mustFail(t, 1, "h2", "MTU")
}

func TestFirewalls(t *testing.T) {
	t.Parallel()
	l := upLab(t, 3, "none", "none")
	needNftables(t)
	const strangeCalls = "ip saddr { 10.77.0.2, 10.77.1.2 } tcp flags == syn tcp dport != 7100-7104 "
	for _, action := range []string{"reject with tcp reset", "reject with icmpx admin-prohibited", "drop"} {
		filter(l, "h3", strangeCalls+action)
		runInLab(t, l, "stream", "h2,h3", "--rail-timeout", "3s").mustFail(t, 1, "h3", "10.77.0.3:", "firewall", "--ports")
		runInLab(t, l, "collectives", "h2,h3:4", "--ports", "7100-7104").mustSucceed(t)
		unfilter(l, "h3")
	}
	runInLab(t, l, "collectives", "h2,h3:6", "--ports", "7100-7104").mustFail(t, 1, "h3", "7100-7104", "--ports")
	// The sender is in Close by the time that it finds out.
	filter(l, "h3", strangeCalls+"reject with tcp reset")
	runInLab(t, l, "send-and-leave", "h1,h2,h3").mustFail(t, 1, "h3", "10.77.0.3:", "firewall")
}
