package check

import (
	"encoding/json"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/transport/rail"
)

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		name         string
		hosts, cards int
		stage        func(*scene)
		// rails has the first letter of each rail's verdict, pair by pair.
		rails string
		// findings has a part of each, in order.
		findings []string
	}{
		{"healthy", 3, 2, func(*scene) {}, "oooooo", nil},

		{"a dead rail", 2, 2, func(s *scene) { s.kill("* eth1", silence) },
			"od", []string{"dead: the rail between h1 eth1 and h2 eth1: no answer. Check the cables"}},
		{"dead at one end only", 2, 2, func(s *scene) { s.views[1].Rails[0].State = rail.Connecting },
			"do", []string{"dead: the rail between h1 eth0 and h2 eth0: no answer."}},
		{"the end with no carrier knows best", 2, 2, func(s *scene) {
			s.kill("* eth1", silence)
			s.views[1].Rails[1].Trouble = noCarrier
		}, "od", []string{": no carrier on h2's eth1."}},
		{"a dead card", 4, 2, func(s *scene) { s.kill("h3 * eth1", silence) },
			"ooodooodoood", []string{"dead: card eth1 of h3 (3 rails): no answer. Check that card's"}},
		{"a card with a living rail is not to blame", 4, 2, func(s *scene) { s.kill("h1 h[23] eth0", silence) },
			"dodooooooooo", []string{"between h1 eth0 and h2 eth0", "between h1 eth0 and h3 eth0"}},
		{"two dead cards", 4, 2, func(s *scene) { s.kill("h[12] * eth0", silence) },
			"dododododooo", []string{"card eth0 of h1 (3 rails)", "card eth0 of h2 (3 rails)"}},
		{"a dead switch", 3, 2, func(s *scene) { s.kill("* eth1", silence) },
			"ododod", []string{"dead: subnet 10.0.1.0/24 (3 rails): no answer. Check the switches"}},
		{"a host cut off", 3, 2, func(s *scene) { s.kill("h2 *", silence) },
			"ddoodd", []string{"dead: host h2 (4 rails): no answer; 2 pairs of hosts cannot reach each other. " +
				"Check that host's cables and switch ports. If a firewall drops calls to h2 port 5002, open"}},
		{"a firewall that rejects", 2, 2, func(s *scene) { s.kill("*", refusal) },
			"dd", []string{"h1 and h2 cannot reach each other. A firewall rejects calls to h1 port 5001 and h2 port 5002: " + portsAdvice}},
		{"a firewall on many hosts", 6, 1, func(s *scene) { s.kill("*", refusal) },
			strings.Repeat("d", 15), []string{"h4 port 5004 and 2 more"}},
		{"a peer that has quit refuses", 2, 1, func(s *scene) {
			s.kill("*", blackHole)
			s.views[0].Rails[0].Trouble = refusal
		}, "d", []string{"9000; h1 and h2 cannot reach each other. Raise the MTU"}},
		{"no addresses to pair", 3, 1, func(s *scene) {
			for i, v := range s.views {
				if v.From == 2 || v.To == 2 {
					s.views[i].Rails = nil
				}
			}
		}, "o", []string{"dead: no pair of addresses can join h3 (10.0.0.3) to h1 (10.0.0.1) and h2 (10.0.0.2)."}},
		{"a failed guess", 2, 2, func(s *scene) { s.guess("* eth1") },
			"o", []string{"note: card eth1 of h1 (10.0.1.1/24) and h2 (10.0.1.2/24) has no partner"}},
		{"nothing but a guess", 2, 1, func(s *scene) { s.guess("*") }, "d", []string{"The cards share no subnet"}},

		{"the slower of two", 2, 2, func(s *scene) { s.rate("* eth1", 30, 31) },
			"os", []string{"slow: the rail between h1 eth1 and h2 eth1: 30 MB/s, against 120 MB/s on another rail"}},
		{"a little slower", 2, 2, func(s *scene) { s.rate("* eth1", 80, 90) }, "oo", nil},
		{"slow one way", 2, 1, func(s *scene) { s.rate("*", 120, 12) },
			"s", []string{"12 MB/s from h2 to h1, against 120 MB/s in the other direction"}},
		{"a slow card slows most rails of three hosts", 3, 1, func(s *scene) { s.rate("h2 *", 60, 60) },
			"sos", []string{"slow: card eth0 of h2 (2 rails): down to 60 MB/s, against 120 MB/s elsewhere"}},
		{"one fast pair is no yardstick", 4, 1, func(s *scene) { s.rate("h1 h2 *", 1100, 1100) }, "oooooo", nil},
		{"bound by the processor", 2, 2, func(s *scene) {
			s.rate("* eth0", 3000, 2500)
			s.rate("* eth1", 400, 1500)
		}, "oo", nil},
		{"containers that compete for processors", 2, 1, func(s *scene) {
			s.hosts[0].Kernel, s.hosts[1].Kernel = "one", "one"
			s.rate("*", 200, 900)
		}, "o", nil},
		{"the same rates on separate machines", 2, 1, func(s *scene) { s.rate("*", 200, 900) }, "s", []string{"200 MB/s from h1"}},
		{"far behind on fast hardware", 2, 2, func(s *scene) {
			s.makePhysical()
			s.rate("* eth0", 5000, 5000)
			s.rate("* eth1", 1100, 1100)
		}, "os", []string{"the link of h1 eth1 runs at 10000 Mbit/s"}},
		{"below a physical card's claim", 2, 1, (*scene).makePhysical,
			"s", []string{"120 MB/s, against 1250 MB/s that the cards' drivers claim"}},
		{"one connection need not fill a fast card", 2, 1, func(s *scene) {
			s.makePhysical()
			s.each("*", func(_ *view, r *rail.Status) { r.Local.SpeedMbit, r.Remote.SpeedMbit = 100000, 100000 })
			s.rate("*", 1500, 1500)
		}, "o", nil},
		{"never timed", 2, 2, func(s *scene) { s.rate("* eth1", 120, 0) }, "os", []string{"stalled too often"}},

		{"an odd MTU", 3, 1, func(s *scene) { s.card("h2", "eth0", func(e *rail.End) { e.MTU = 9000 }) },
			"mom", []string{"misconfigured: the MTU differs within subnet 10.0.0.0/24: 1500 on h1 eth0 and h3 eth0, but 9000 on h2 eth0."}},
		{"MTUs may differ across a router", 2, 1, func(s *scene) {
			s.card("h2", "eth0", func(e *rail.End) { e.MTU = 9000 })
			s.each("*", func(_ *view, r *rail.Status) { r.Routed = true })
		}, "o", nil},
		{"a firewall on one host", 2, 1, func(s *scene) { s.views[0].Barred = "no answer" },
			"m", []string{"misconfigured: h2 takes no calls on port 5002 (no answer) from h1"}},
		{"a call lost on a dead rail", 2, 2, func(s *scene) {
			s.views[0].Barred = "no answer"
			s.kill("* eth0", silence)
		}, "do", []string{"dead:"}},
		{"traffic that strays", 3, 1, func(s *scene) { s.each("h1 *", func(_ *view, r *rail.Status) { r.Warning = "set rp_filter" }) },
			"mmo", []string{"misconfigured: set rp_filter."}},
		{"a shared subnet that works", 2, 2, func(s *scene) {
			for i, h := range s.hosts {
				address := netip.AddrFrom4([4]byte{10, 0, 0, byte(101 + i)})
				h.Interfaces[1].Addresses[0] = netip.PrefixFrom(address, 24)
				s.card(h.Name, "eth1", func(e *rail.End) { e.Address = address })
			}
		}, "oo", []string{"note: several cards of h1 and h2 share subnet 10.0.0.0/24"}},
		{"a host left off a subnet", 3, 2, func(s *scene) { s.guess("h2 * eth1") },
			"oooo", []string{"misconfigured: no card of h2 is on subnet 10.0.1.0/24", "note: card eth1 of h2"}},
		{"a host routed to a subnet", 3, 2, func(s *scene) { s.each("h2 * eth1", func(_ *view, r *rail.Status) { r.Routed = true }) },
			"oooooo", nil},
		{"a subnet of a few hosts", 4, 2, func(s *scene) { s.guess("h[34] * eth1") }, "ooooooo", []string{"note: card eth1 of h3"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := newScene(test.hosts, test.cards)
			test.stage(s)
			report, err := s.judge(t)
			if err != nil {
				t.Fatal(err)
			}
			var rails string
			for _, r := range report.Rails {
				rails += string(r.Verdict[:1])
			}
			var findings []string
			for _, f := range report.Findings {
				findings = append(findings, string(f.Verdict)+": "+f.Text+". "+strings.Join(f.Advice, " "))
			}
			if rails != test.rails || !slices.EqualFunc(findings, test.findings, strings.Contains) {
				t.Errorf("got %s and %q\nwant %s and %q", rails, findings, test.rails, test.findings)
			}
			// Faults come before notes.
			if want := len(test.findings) == 0 || strings.HasPrefix(test.findings[0], "note:"); report.Passed() != want {
				t.Errorf("Passed is %v", !want)
			}
		})
	}
}

func TestJSON(t *testing.T) {
	s := newScene(2, 2)
	s.rate("* eth0", 119.456, 118)
	s.kill("* eth1", noCarrier)
	report, err := s.judge(t)
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"version":1,"kind":"check","hosts":["h1","h2"],"rails":[{"ends":[` +
		`{"host":"h1","card":"eth0","address":"10.0.0.1","mtu":1500,"send_mb_per_s":119.46},` +
		`{"host":"h2","card":"eth0","address":"10.0.0.2","mtu":1500,"send_mb_per_s":118}],"state":"up","latency_us":20,"verdict":"ok"},{"ends":[` +
		`{"host":"h1","card":"eth1","address":"10.0.1.1","mtu":1500},` +
		`{"host":"h2","card":"eth1","address":"10.0.1.2","mtu":1500}],"state":"down","verdict":"dead"}],` +
		`"findings":[{"verdict":"dead","text":"the rail between h1 eth1 and h2 eth1: no carrier on h2's eth1",` +
		`"advice":["Check the cable and the switch port of the card with no carrier."]}]}`
	if got, err := json.Marshal(report); err != nil || string(got) != want {
		t.Errorf("got  %s, %v\nwant %s", got, err, want)
	}
}

func TestNoVerdictWithoutEveryAccount(t *testing.T) {
	s := newScene(3, 1)
	s.views = s.views[1:]
	if _, err := s.judge(t); err == nil || !strings.Contains(err.Error(), "incomplete") {
		t.Errorf("with an account missing: %v", err)
	}
	if _, err := newScene(1, 1).judge(t); !errors.Is(err, ErrOneHost) {
		t.Errorf("with one host: %v", err)
	}
	if _, err := Judge(strings.NewReader("Welcome!\n")); err == nil {
		t.Error("text was taken for records")
	}
}
