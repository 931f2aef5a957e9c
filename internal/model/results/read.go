// Reading goes in this order: JSON (json.go); the tables of known benchmarks among other text (log.go, with a file for
// each benchmark); a table with a header (csv.go); and one without (netpipe.go, csv.go). All add their rows through reader.go.

package results

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/manyrail/manyrail/internal/infile"
)

// The limits. The first two keep a wrong file from filling the memory, and the rest a fit's sums finite.
const (
	mostFileBytes = 64 << 20
	mostPoints    = 1_000_000
	mostRanks     = 1 << 30
	mostBytes     = 1 << 50
	leastMicros   = 1e-9
	mostMicros    = 1e12
)

// Options is what a user says where a file does not. What a file says always wins.
type Options struct {
	// TimeUnit is such as "us", or "MB/s" for a column of bandwidths. SizeUnit is such as "B" or "KiB".
	TimeUnit, SizeUnit string
	Ranks              int
	Test               Test
}

// Check returns an error that names the flag with a wrong value, if there is one.
func (o Options) Check() error {
	if _, ok := unitNamed(o.TimeUnit); !ok && o.TimeUnit != "" {
		return fmt.Errorf("--time-unit %s: give s, ms, us or ns, or a bandwidth such as MB/s, GiB/s or Gbit/s", quote(o.TimeUnit))
	}
	if _, ok := sizeUnitNamed(o.SizeUnit); !ok && o.SizeUnit != "" {
		return fmt.Errorf("--size-unit %s: give B, KiB, MiB or GiB", quote(o.SizeUnit))
	}
	if o.Ranks < 0 || o.Ranks > mostRanks {
		return fmt.Errorf("--ranks-measured %d: give a number from 1 to %d", o.Ranks, mostRanks)
	}
	return nil
}

// ReadFile reads a file in any format of docs/formats.md. The path "-" is standard input.
// Every time that it returns is positive and finite, and no name holds a control character.
func ReadFile(path string, options Options) (set Set, warnings []string, err error) {
	if path == "-" {
		return read(os.Stdin, "standard input", options)
	}
	file, err := os.Open(path)
	if err != nil {
		return Set{}, nil, fmt.Errorf("%s: %w", printable(path), infile.WithoutPath(err))
	}
	defer file.Close()
	return read(file, printable(path), options)
}

func read(from io.Reader, name string, options Options) (Set, []string, error) {
	if err := options.Check(); err != nil {
		return Set{}, nil, err
	}
	limited := &io.LimitedReader{R: from, N: mostFileBytes + 1}
	var text strings.Builder
	if _, err := io.Copy(&text, transform.NewReader(limited, unicode.BOMOverride(transform.Nop))); err != nil {
		return Set{}, nil, fmt.Errorf("%s: %w", name, infile.WithoutPath(err))
	}
	if limited.N == 0 {
		return Set{}, nil, fmt.Errorf("%s: the file is over the limit of %d MiB: keep only its tables, or split it", name, mostFileBytes>>20)
	}
	r := &reader{name: name, options: options, text: plainText(text.String())}
	if err := r.readAnyFormat(); err != nil {
		return Set{}, nil, err
	}
	return r.set, r.listWarnings(), nil
}

func (r *reader) readAnyFormat() error {
	start := strings.TrimSpace(r.text)
	if start == "" {
		return r.errorAt(1, "the file is empty: see whether the benchmark ran")
	}
	// A batch log may begin with a line of JSON too.
	isJSON := start[0] == '{'
	if isJSON && json.Valid([]byte(r.text)) {
		return r.readJSON()
	}
	if err := r.readLog(); err != nil || r.firstTable > 0 {
		return cmp.Or(err, r.finish())
	}
	if isJSON {
		return r.readJSON()
	}
	for _, format := range []func() error{r.readCSV, r.readNetPIPEFile, r.readBareColumns} {
		if err := format(); err != nil || r.firstTable > 0 {
			return cmp.Or(err, r.finish())
		}
	}
	for line := range r.lines() {
		return r.errorf("unknown format, which begins %s: give the output of manyrail bench, OSU, IMB, NetPIPE or nccl-tests, "+
			`or CSV with a header such as "size (bytes),time (us)"`, quote(line))
	}
	return r.errorAt(1, "the file holds no text")
}

// Append adds all of other to s.
func (s *Set) Append(other Set) {
	s.Curves = append(s.Curves, other.Curves...)
	s.Loops = append(s.Loops, other.Loops...)
	s.Memory = append(s.Memory, other.Memory...)
	s.Flops = append(s.Flops, other.Flops...)
}
