//go:build linux

package launch

import (
	"io"
	"os"

	"github.com/manyrail/manyrail/internal/launch/wire"
)

// console prints the ranks' output on the launcher's two streams.
type console struct {
	stdout, stderr *printer
	failed         chan error // at most one error from each printer
}

func newConsole(stdout io.Writer, stderr *os.File) *console {
	if stdout == nil {
		stdout = os.Stdout
	}
	c := &console{failed: make(chan error, 2)}
	c.stdout = startPrinter(stdout, longLinePatience, c.failed)
	// On a terminal or after 2>&1, two printers would cut into each other's lines.
	c.stderr = c.stdout
	if file, isFile := stdout.(*os.File); !isFile || !sameFile(file, stderr) {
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

// announce prints a line of the launcher's own on standard error. It never blocks.
func (c *console) announce(text string) {
	own := wire.Source{Rank: -1, Stderr: true}
	c.stderr.add(piece{Output: wire.Output{Source: own, Data: []byte("manyrail: " + text + "\n")}, printed: func() {}})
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
