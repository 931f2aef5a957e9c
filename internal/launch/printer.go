//go:build linux

package launch

import (
	"io"
	"slices"
	"sync"
	"time"

	"github.com/manyrail/manyrail/internal/launch/wire"
)

// longLinePatience is how long others wait for the next piece of a long line.
// They cannot wait for ever, as its writer may be waiting for them.
const longLinePatience = time.Second

type piece struct {
	wire.Output
	printed func()
}

// printer writes pieces from many sources to one file, and never lets two
// sources share a line.
type printer struct {
	out      io.Writer
	patience time.Duration
	failed   chan<- error
	added    chan struct{}
	finished chan struct{}

	mu     sync.Mutex
	queue  []piece // bounded by the agents' credits
	closed bool

	// These belong to the printing goroutine, until finished is closed.
	last    wire.Source
	midLine bool // the last byte written was no newline
	holding bool // and more of that line is to come
	broken  bool
}

func startPrinter(out io.Writer, patience time.Duration, failed chan<- error) *printer {
	p := &printer{out: out, patience: patience, failed: failed, added: make(chan struct{}, 1), finished: make(chan struct{})}
	go p.run()
	return p
}

func (p *printer) add(next piece) {
	p.mu.Lock()
	p.queue = append(p.queue, next)
	p.mu.Unlock()
	p.wake()
}

// close waits until all is printed, and completes the last line if asked to.
func (p *printer) close(endLine bool) {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.wake()
	<-p.finished
	if endLine && p.midLine {
		p.write([]byte{'\n'})
	}
}

func (p *printer) wake() {
	select {
	case p.added <- struct{}{}:
	default:
	}
}

func (p *printer) run() {
	defer close(p.finished)
	var patienceOver <-chan time.Time
	for {
		next, found, closed := p.take()
		switch {
		case found:
			p.print(next)
			if patienceOver = nil; p.holding {
				patienceOver = time.After(p.patience)
			}
		case closed && !p.holding:
			return
		case closed:
			p.holding = false
		default:
			select {
			case <-p.added:
			case <-patienceOver:
				p.holding = false
			}
		}
	}
}

// take removes the oldest piece that may be printed now.
func (p *printer) take() (next piece, found, closed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.queue, func(queued piece) bool { return !p.holding || queued.Source == p.last })
	if i < 0 {
		return piece{}, false, p.closed
	}
	next = p.queue[i]
	p.queue = slices.Delete(p.queue, i, i+1)
	return next, true, p.closed
}

func (p *printer) print(next piece) {
	if len(next.Data) > 0 {
		if p.midLine && next.Source != p.last {
			p.write([]byte{'\n'})
		}
		p.write(next.Data)
		p.last, p.midLine = next.Source, next.Data[len(next.Data)-1] != '\n'
	}
	p.holding = p.midLine && !next.Last
	next.printed()
}

// write discards all after the first error, so that ranks can still exit.
func (p *printer) write(data []byte) {
	if p.broken {
		return
	}
	if _, err := p.out.Write(data); err != nil {
		p.broken = true
		p.failed <- err
	}
}
