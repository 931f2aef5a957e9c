//go:build linux

package channel

import (
	"errors"
	"math"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

const (
	// headStart lets direct calls finish before a relay is bothered.
	headStart = 300 * time.Millisecond
	// longestPause is between calls on a route that has never worked, while nothing presses.
	longestPause = time.Minute
)

var errNoRelay = errors.New("no other agent is in reach")

// Dialer keeps spare connections from the launcher to its agents. The zero Dialer is ready.
type Dialer struct {
	mu     sync.Mutex
	relays []*Channel
}

// route is one way to an agent, and how calls on it have fared.
type route struct {
	resume.Route
	from cluster.Port
	to   netip.AddrPort

	calling, worked bool
	pause           time.Duration
	due             time.Time
}

type outcome struct {
	route *route
	err   error
}

// Keep maintains a channel's spares until it ends, and meanwhile uses it as a relay for others.
func (d *Dialer) Keep(c *Channel, setup wire.Setup, listening wire.Listening) {
	d.mu.Lock()
	d.relays = append(d.relays, c)
	d.mu.Unlock()
	if len(listening.Addresses) > 0 {
		c.stream.SetPatience(setup.Patience)
		c.stream.ExpectSpares()
		go d.maintain(c, keysFor(setup), listening.Addresses)
	}
}

func (d *Dialer) maintain(c *Channel, keys keys, addresses []netip.AddrPort) {
	routes := planRoutes(addresses)
	outcomes := make(chan outcome, len(routes))
	for tick := time.NewTimer(0); ; {
		select {
		case <-tick.C:
			for _, r := range dueRoutes(c.stream, routes) {
				r.calling = true
				go func() { outcomes <- outcome{r, d.call(c, keys, r)} }()
			}
			tick.Reset(resume.UntilTick())
		case o := <-outcomes:
			o.route.note(o.err)
		case <-c.stream.Ended():
			return
		}
	}
}

func planRoutes(addresses []netip.AddrPort) (routes []*route) {
	// An address that both hosts have, as on a container bridge, leads back home.
	// If they have all in common, they are one host.
	if foreign := slices.DeleteFunc(slices.Clone(addresses), func(a netip.AddrPort) bool {
		return slices.ContainsFunc(ownPorts(), func(p cluster.Port) bool { return p.Address.Addr() == a.Addr() })
	}); len(foreign) > 0 {
		addresses = foreign
	}
	add := func(r route) {
		if len(routes) <= math.MaxUint8 {
			r.Number = uint8(len(routes))
			routes = append(routes, &r)
		}
	}
	for _, to := range addresses {
		for _, from := range exits(to.Addr()) {
			add(route{from: from, to: to})
		}
		add(route{Route: resume.Route{Relayed: true}, to: to, due: time.Now().Add(headStart)})
	}
	return routes
}

// dueRoutes chooses the routes to call now. A direct one that has worked is
// always wanted back, another only if none works, and a relay as the last resort.
func dueRoutes(stream *resume.Stream, routes []*route) (due []*route) {
	var broken []*route
	var haveDirect, haveAny bool
	for _, r := range routes {
		if stream.Works(r.Route) {
			haveDirect, haveAny = haveDirect || !r.Relayed, true
		} else if !r.calling {
			broken = append(broken, r)
		}
	}
	urgent := !haveAny && stream.Troubled()
	for _, r := range broken {
		wanted := !haveAny || !haveDirect && !r.Relayed
		if r.worked && !r.Relayed || urgent || wanted && time.Now().After(r.due) {
			due = append(due, r)
		}
	}
	return due
}

func (r *route) note(err error) {
	r.calling = false
	switch err {
	case nil:
		r.worked, r.pause, r.due = true, 0, time.Time{}
	case errNoRelay:
	default:
		r.pause = min(2*r.pause+resume.Tick, longestPause)
		r.due = time.Now().Add(r.pause)
	}
}

func (d *Dialer) call(c *Channel, keys keys, r *route) (err error) {
	var p path
	if r.Relayed {
		p, err = d.relay(c, r.to)
	} else {
		p, err = connect(r.from, r.to)
	}
	if err != nil {
		return err
	}
	spare, err := keys.greet(p, r.Route)
	if err != nil {
		p.Close()
		return err
	}
	c.stream.Attach(spare, r.Route)
	return nil
}

// relay picks an agent by chance, which spreads the load and in time tries all.
func (d *Dialer) relay(target *Channel, to netip.AddrPort) (path, error) {
	d.mu.Lock()
	relays := d.relays
	d.mu.Unlock()
	for _, i := range rand.Perm(len(relays)) {
		if relays[i] != target && relays[i].isDirect() {
			return relays[i].dig(target, to), nil
		}
	}
	return nil, errNoRelay
}

func (c *Channel) isDirect() bool { return time.Since(c.stream.DirectSign()) < resume.Quiet }
