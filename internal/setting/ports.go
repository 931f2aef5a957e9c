package setting

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"
	"syscall"
)

// Ports is the range of TCP ports to listen on. The zero Ports leaves the choice to the kernel.
type Ports struct{ First, Last uint16 }

// ParsePorts reads one port, or a range as FIRST-LAST or FIRST:LAST.
func ParsePorts(text string) (Ports, error) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, ":", "-"), "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 16)
	last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 16)
	if firstErr != nil || lastErr != nil || first == 0 || last < first {
		return Ports{}, fmt.Errorf("%q is not a range of ports from 1 to 65535; write one such as 50000-50099", text)
	}
	return Ports{uint16(first), uint16(last)}, nil
}

func (p Ports) String() string { return fmt.Sprintf("%d-%d", p.First, p.Last) }

// Candidates yields each port once, which for the zero Ports is port 0. It
// starts anywhere, so that a host's processes seldom try the same ones.
func (p Ports) Candidates() iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		count := int(p.Last-p.First) + 1
		start := rand.IntN(count)
		for i := range count {
			if !yield(p.First + uint16((start+i)%count)) {
				return
			}
		}
	}
}

// Try calls listen on one candidate after another, while they are in use or
// privileged. It returns the last error, and whether all were.
func (p Ports) Try(listen func(port uint16) error) (exhausted bool, err error) {
	for port := range p.Candidates() {
		if err = listen(port); !errors.Is(err, syscall.EADDRINUSE) && !errors.Is(err, syscall.EACCES) {
			return false, err
		}
	}
	return true, err
}
