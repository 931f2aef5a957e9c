//go:build linux

package launch

import (
	"os"

	"github.com/manyrail/manyrail/internal/launch/wire"
)

// console prints the ranks' output on the launcher's two streams.
type console struct {
	stdout, stderr *printer
	failed         chan error // at most one error from each printer
}

func newConsole(stdout, stderr *os.File) *console {
	c := &console{failed: make(chan error, 2)}
	c.stdout = startPrinter(stdout, longLinePatience, c.failed)
	// On a terminal or after 2>&1, two printers would cut into each other's lines.
	if c.stderr = c.stdout; !sameFile(stdout, stderr) {
		c.stderr = startPrinter(stderr, longLinePatience, c.failed)
	}
	return c
}

func sameFile(a, b *os.File) bool {
	infoA, errA := a.Stat()
	infoB, errB := b.Stat()
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// print never blocks. The agent gets its credit once the piece is printed.
func (c *console) print(output wire.Output, from wire.Link) {
	to := c.stdout
	if output.Source.Stderr {
		to = c.stderr
	}
	to.add(piece{Output: output, printed: func() { from.Send(wire.OutputCredit{Source: output.Source}) }})
}

// stderrIsStuck reports, some time after close, that nobody reads standard error.
func (c *console) stderrIsStuck() bool {
	select {
	case <-c.stderr.finished:
		return false
	default:
		return true
	}
}

// close returns a channel that is closed once all is printed. If a message is
// to follow, standard error is left at the start of a line.
func (c *console) close(messageFollows bool) <-chan struct{} {
	closed := make(chan struct{})
	go func() {
		c.stderr.close(messageFollows)
		if c.stdout != c.stderr {
			c.stdout.close(false)
		}
		close(closed)
	}()
	return closed
}
