package check

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/netip"
	"path"
	"testing"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/transport/rail"
)

// A scene is what the ranks of a made-up cluster would write. Host K is hK, with
// 10.0.R.K on its card ethR and the port 500K. All its rails start healthy, at 120 MB/s.
type scene struct {
	hosts []host
	views []view
}

func newScene(hosts, cards int) *scene {
	s := &scene{}
	for k := range hosts {
		s.hosts = append(s.hosts, host{Index: k, Host: cluster.Host{Name: fmt.Sprint("h", k+1)}, Port: uint16(5001 + k)})
		for r := range cards {
			s.addCard(k, fmt.Sprint("eth", r), fmt.Sprintf("10.0.%d.%d/24", r, k+1))
		}
	}
	end := func(h host, r int) rail.End {
		card := h.Interfaces[r]
		return rail.End{Host: h.Name, Card: card.Name, Address: card.Addresses[0].Addr(), MTU: 1500, SpeedMbit: 10000}
	}
	for _, from := range s.hosts {
		for _, to := range s.hosts {
			if from.Index == to.Index {
				continue
			}
			v := view{From: from.Index, To: to.Index, Timings: map[int]timing{}}
			for r := range cards {
				v.Rails = append(v.Rails, rail.Status{Index: r, Local: end(from, r), Remote: end(to, r), State: rail.Up})
				if v.From < v.To {
					v.Timings[r] = timing{20, [2]float64{120, 120}}
				}
			}
			s.views = append(s.views, v)
		}
	}
	return s
}

func (s *scene) addCard(host int, name, address string) {
	card := cluster.Interface{Name: name, Addresses: []netip.Prefix{netip.MustParsePrefix(address)}}
	s.hosts[host].Interfaces = append(s.hosts[host].Interfaces, card)
}

// each changes both accounts of the rails that match a pattern, read from either end as "h1 h2 eth0".
func (s *scene) each(pattern string, change func(*view, *rail.Status)) {
	for i := range s.views {
		for j := range s.views[i].Rails {
			r := &s.views[i].Rails[j]
			forth, _ := path.Match(pattern, r.Local.Host+" "+r.Remote.Host+" "+r.Local.Card)
			back, _ := path.Match(pattern, r.Remote.Host+" "+r.Local.Host+" "+r.Local.Card)
			if forth || back {
				change(&s.views[i], r)
			}
		}
	}
}

var (
	silence   = rail.Trouble{Symptom: rail.Silence, Text: "no answer"}
	refusal   = rail.Trouble{Symptom: rail.Refusal, Text: "connection refused"}
	noCarrier = rail.Trouble{Symptom: rail.NoCarrier, Text: "no carrier on h2's eth1"}
	blackHole = rail.Trouble{Symptom: rail.BlackHole, Text: "large packets vanish, so something has a smaller MTU than the cards' 9000"}
)

func (s *scene) kill(pattern string, trouble rail.Trouble) {
	s.each(pattern, func(_ *view, r *rail.Status) { r.State, r.Trouble = rail.Down, trouble })
}

// guess makes rails into pairs of cards that share no subnet and never answered.
func (s *scene) guess(pattern string) {
	s.kill(pattern, silence)
	s.each(pattern, func(_ *view, r *rail.Status) { r.Routed, r.Guess = true, true })
}

func (s *scene) rate(pattern string, out, back float64) {
	s.each(pattern, func(v *view, r *rail.Status) {
		if v.From < v.To {
			v.Timings[r.Index] = timing{20, [2]float64{out, back}}
		}
	})
}

// card changes one card wherever it appears.
func (s *scene) card(host, name string, change func(*rail.End)) {
	s.each(host+" * "+name, func(_ *view, r *rail.Status) {
		if r.Local.Host == host {
			change(&r.Local)
		} else {
			change(&r.Remote)
		}
	})
}

func (s *scene) makePhysical() {
	for i := range s.hosts {
		s.hosts[i].Physical = []string{"eth0", "eth1"}
	}
}

func (s *scene) judge(t *testing.T) (Report, error) {
	var lines bytes.Buffer
	write := func(r record) {
		if err := json.NewEncoder(&lines).Encode(r); err != nil {
			t.Fatal(err)
		}
	}
	for _, v := range s.views {
		write(record{View: &v})
	}
	for i := range s.hosts {
		write(record{Host: &s.hosts[len(s.hosts)-1-i]}) // ranks write in any order
	}
	return Judge(&lines)
}
