package resume

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// cable joins two carriers. After some bytes it breaks, or swallows all the rest.
type cable struct {
	ends   [2]net.Conn
	breaks bool

	mu      sync.Mutex
	budget  int
	deadAt  time.Time
	stopped atomic.Bool // bytes vanish, but the kernels go on answering
}

type plug struct {
	net.Conn
	cable *cable
}

func newCable(budget int, breaks bool) (*cable, plug, plug) {
	a, b := net.Pipe()
	c := &cable{ends: [2]net.Conn{a, b}, budget: budget, breaks: breaks}
	return c, plug{a, c}, plug{b, c}
}

// take returns how many of n bytes get through.
func (c *cable) take(n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if n > c.budget && c.deadAt.IsZero() {
		c.deadAt = time.Now()
	}
	n = min(n, c.budget)
	c.budget -= n
	return n
}

func (c *cable) silence() { c.take(math.MaxInt) }

func (c *cable) hangUp() {
	c.ends[0].Close()
	c.ends[1].Close()
}

func (p plug) Write(data []byte) (int, error) {
	if p.cable.stopped.Load() {
		return len(data), nil
	}
	n := p.cable.take(len(data))
	if n > 0 {
		p.Conn.Write(data[:n])
	}
	if n < len(data) && p.cable.breaks {
		p.cable.hangUp()
	}
	return len(data), nil
}

func (p plug) Acknowledged() time.Time {
	p.cable.mu.Lock()
	defer p.cable.mu.Unlock()
	if p.cable.deadAt.IsZero() {
		return time.Now()
	}
	return p.cable.deadAt
}

// Close goes unnoticed at the other end of a dead cable.
func (p plug) Close() error {
	if p.Acknowledged().Equal(time.Now()) {
		return p.Conn.Close()
	}
	return p.SetDeadline(time.Now())
}

const (
	patience = 30 * time.Second
	lasting  = math.MaxInt / 2
)

type pair struct {
	a, b  *Stream
	shell *cable
}

func newPair(t *testing.T, budget int, breaks bool) pair {
	shell, a, b := newCable(budget, breaks)
	p := pair{New(a), New(b), shell}
	for _, s := range []*Stream{p.a, p.b} {
		s.SetPatience(patience)
		t.Cleanup(func() { s.Close() })
	}
	return p
}

func (p pair) attach(route Route, budget int, breaks bool) *cable {
	c, a, b := newCable(budget, breaks)
	p.a.Attach(a, route)
	p.b.Attach(b, route)
	return c
}

func TestBytesSurviveCutsAnywhere(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { exchangeThroughCuts(t, seed) })
		})
	}
}

func exchangeThroughCuts(t *testing.T, seed uint64) {
	source := rand.NewChaCha8([32]byte{byte(seed)})
	random := rand.New(source)
	// Small sizes put cuts into headers, and large ones fill the store.
	size := []int{300, 5000, 100_000, 300, 5000, 2 * storeBytes}[seed%6]
	budget := func() int { return random.IntN(size/3 + 2*min(size, maxDataBytes) + 4*headerBytes) }
	p := newPair(t, budget(), random.IntN(2) == 0)
	p.attach(Route{}, lasting, false).stopped.Store(true) // so that no hang-up passes for the peer's death

	var transfers sync.WaitGroup
	for _, ends := range [][2]*Stream{{p.a, p.b}, {p.b, p.a}} {
		sent, step := make([]byte, size), 1+random.IntN(size)
		source.Read(sent)
		transfers.Go(func() {
			for rest := sent; len(rest) > 0; rest = rest[min(step, len(rest)):] {
				ends[0].Write(rest[:min(step, len(rest))])
			}
		})
		transfers.Go(func() {
			got := make([]byte, size)
			if n, err := io.ReadFull(ends[1], got); err != nil || !bytes.Equal(got, sent) {
				t.Errorf("%d of %d bytes arrived, or they changed (%v)", n, size, err)
			}
		})
	}
	var finished atomic.Bool
	go func() {
		transfers.Wait()
		finished.Store(true)
	}()
	for round := 0; !finished.Load(); round++ {
		if round == 2000 {
			t.Error("the transfer is stuck")
			break
		}
		p.attach(Route{Relayed: random.IntN(3) == 0, Number: uint8(1 + random.IntN(2))}, budget(), random.IntN(2) == 0)
		time.Sleep(time.Duration(random.IntN(1500)) * time.Millisecond)
	}
	p.attach(Route{Number: 3}, lasting, false)
	p.a.Close()
	if n, err := p.b.Read(make([]byte, 1)); err != io.EOF {
		t.Errorf("after the end came %d bytes and %v", n, err)
	}
}

func TestWhenAStreamIsLost(t *testing.T) {
	for _, test := range []struct {
		name     string
		spares   int
		befall   func(shell *cable, spares []*cable)
		want     error // nil if it lasts
		from, to time.Duration
	}{
		{name: "a shell alone is silent", befall: func(shell *cable, _ []*cable) { shell.silence() }},
		{name: "a shell alone ends", befall: func(shell *cable, _ []*cable) { shell.hangUp() }, want: ErrShellEnded},
		{name: "the shell ends while the peer is stopped", spares: 1, befall: func(shell *cable, spares []*cable) {
			spares[0].stopped.Store(true)
			shell.hangUp()
		}},
		{name: "one spare is reset", spares: 2, befall: func(shell *cable, spares []*cable) {
			shell.silence()
			spares[0].hangUp()
		}},
		{name: "the peer is stopped after the spares died", spares: 1, befall: func(shell *cable, spares []*cable) {
			spares[0].silence()
			time.Sleep(5 * time.Second)
			shell.stopped.Store(true)
		}},
		{name: "the peer dies", spares: 1, want: errHungUp, befall: func(shell *cable, spares []*cable) {
			shell.hangUp()
			spares[0].ends[1].Close()
		}},
		{name: "the peer dies behind a dead card", spares: 2, want: errHungUp, to: 3 * time.Second, befall: func(shell *cable, spares []*cable) {
			shell.silence()
			spares[0].silence()
			spares[1].hangUp()
		}},
		{name: "all goes silent and the shell gives up", spares: 1, want: ErrSilent, from: patience - 5*time.Second, to: patience,
			befall: func(shell *cable, spares []*cable) {
				shell.silence()
				spares[0].silence()
				time.Sleep(5 * time.Second)
				shell.hangUp()
			}},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newPair(t, lasting, false)
				var spares []*cable
				for i := range test.spares {
					spares = append(spares, p.attach(Route{Number: uint8(i)}, lasting, false))
				}
				time.Sleep(time.Minute)
				test.befall(p.shell, spares)
				began := time.Now()
				p.a.Write([]byte("news"))
				select {
				case <-p.a.Ended():
					_, err := p.a.Read(nil)
					if took := time.Since(began); !errors.Is(err, test.want) || took < test.from || took > test.to {
						t.Errorf("it ended after %v with %v, want %v after %v to %v", took, err, test.want, test.from, test.to)
					}
				case <-time.After(10 * patience):
					if test.want != nil {
						t.Errorf("it lasted, want %v", test.want)
					}
				}
			})
		})
	}
}

// ending is how a socket fails. Its writer learns first.
type ending struct{ write, read error }

type endingSpare struct {
	ending
	due time.Time
}

func (e endingSpare) Read([]byte) (int, error) {
	time.Sleep(time.Until(e.due))
	return 0, e.read
}

func (e endingSpare) Write(data []byte) (int, error) { return len(data), e.write }
func (e endingSpare) Close() error                   { return nil }
func (e endingSpare) Acknowledged() time.Time        { return time.Time{} }

func TestOnlyResetsLeaveTimeToCallAgain(t *testing.T) {
	closed, reset := ending{nil, io.EOF}, ending{nil, syscall.ECONNRESET}
	for name, test := range map[string]struct {
		spares []ending
		waits  bool
	}{
		"written to after the close": {[]ending{{syscall.EPIPE, io.EOF}}, false},
		"closed, then reset":         {[]ending{closed, reset}, false},
		"reset, then closed":         {[]ending{reset, closed}, false},
		"all reset":                  {[]ending{reset, reset}, true},
		"reset under the writer":     {[]ending{{syscall.ECONNRESET, io.EOF}}, true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p, began := newPair(t, lasting, false), time.Now()
				for i, how := range test.spares {
					p.a.Attach(endingSpare{how, began.Add(time.Duration(i+1) * time.Millisecond)}, Route{Number: uint8(i)})
				}
				p.shell.hangUp()
				<-p.a.Ended()
				if took := time.Since(began); (took >= hangUpGrace) != test.waits {
					t.Errorf("it ended after %v", took)
				}
			})
		})
	}
}

func TestReplacingTheLastSpareIsNoHangUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPair(t, lasting, false)
		old := p.attach(Route{}, lasting, false)
		synctest.Wait()
		p.shell.hangUp()
		synctest.Wait()
		_, early, late := newCable(lasting, false)
		p.a.Attach(early, Route{})
		synctest.Wait()
		p.b.Attach(late, Route{})

		p.a.Write([]byte("news"))
		if _, err := io.ReadFull(p.b, make([]byte, 4)); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		for _, end := range old.ends {
			if _, err := end.Read(make([]byte, 1)); err != io.ErrClosedPipe {
				t.Errorf("an end of the old spare is still open: %v", err)
			}
		}
	})
}

func TestASpareThatAnswersNoProbeIsInDoubt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPair(t, lasting, false)
		spare := p.attach(Route{}, lasting, false)
		time.Sleep(time.Minute)
		before := p.a.Works(Route{})
		p.shell.silence()
		spare.stopped.Store(true)
		p.a.Write([]byte("news"))
		time.Sleep(2 * Quiet)
		if after := p.a.Works(Route{}); !before || after {
			t.Errorf("it worked before: %v, and after: %v", before, after)
		}
	})
}

func TestAnIdleStreamSendsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPair(t, lasting, false)
		spare := p.attach(Route{}, lasting, false)
		p.a.Write([]byte("news"))
		synctest.Wait()
		before := p.shell.budget + spare.budget
		time.Sleep(time.Minute)
		synctest.Wait()
		if sent := before - p.shell.budget - spare.budget; sent != 0 {
			t.Errorf("it sent %d bytes", sent)
		}
	})
}

func TestAShunnedShellCarriesABacklogOnlyIfNoSpareComes(t *testing.T) {
	for _, spareComes := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			p := newPair(t, lasting, false)
			p.a.ShunShell()
			p.a.ExpectSpares()
			backlog := make([]byte, 4*maxDataBytes)
			p.a.Write(backlog)
			time.Sleep(hangUpGrace / 2)
			if spareComes {
				p.attach(Route{}, lasting, false)
			}
			if _, err := io.ReadFull(p.b, backlog); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			if onShell := lasting - p.shell.budget; (onShell < maxDataBytes) != spareComes || p.a.OnShell() == spareComes {
				t.Errorf("a spare came: %v, and the shell carried %d bytes", spareComes, onShell)
			}
		})
	}
}
