package main

// The rule: the first quarter of the samples is warm-up. For each process and
// resource, the median of the last quarter may exceed that of the second by a
// fixed allowance at most. Allowances do not grow with the run, so a longer
// one finds a slower leak.

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
)

// fewestSamples gives each quarter one.
const fewestSamples = 4

// A sample has the totals so far, and the usage of each process by its name.
type sample struct {
	Seconds           float64
	Faults, Failovers int
	Messages, Bytes   int64
	Ranks, Launch     map[string]usage
}

func ranks(s sample) map[string]usage  { return s.Ranks }
func launch(s sample) map[string]usage { return s.Launch }

// A limit is a row of the table.
type limit struct {
	name      string
	processes func(sample) map[string]usage
	resource  resource
	allowance int
}

const heapAllowanceKiB = 512

var limits = []limit{
	{"ranks: live heap (KiB)", ranks, heapKiB, heapAllowanceKiB},
	// The pages of a ring or a buffer count only once they have been used.
	{"ranks: resident memory (KiB)", ranks, residentKiB, 4096},
	{"ranks: descriptors", ranks, descriptors, 2},
	{"ranks: goroutines", ranks, goroutineCount, 2},
	// Go adds a thread when more calls block at once than ever before, and never ends one. Each brings mappings.
	{"ranks: threads", ranks, threads, 4},
	{"ranks: mappings", ranks, mappings, 24},
	// Their garbage counts too, of which Go lets a megabyte gather whatever GOGC says.
	{"launcher and agents: resident memory (KiB)", launch, residentKiB, 2048},
	// A sample does not wait for the launcher's spare connections to come back, nor for relays to be closed.
	{"launcher and agents: descriptors", launch, descriptors, 12},
	{"launcher and agents: threads", launch, threads, 4},
}

func (l limit) median(window []sample, process string) int {
	var values []int
	for _, s := range window {
		values = append(values, l.processes(s)[process][l.resource])
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// worst returns the process that grew most, and its two medians.
func (l limit) worst(early, late []sample) (process string, before, after int) {
	process = slices.MaxFunc(slices.Sorted(maps.Keys(l.processes(late[0]))), func(a, b string) int {
		return (l.median(late, a) - l.median(early, a)) - (l.median(late, b) - l.median(early, b))
	})
	return process, l.median(early, process), l.median(late, process)
}

// judge prints the table, and returns all that is wrong.
func judge(out io.Writer, samples []sample) (err error) {
	quarter, last := len(samples)/4, samples[len(samples)-1]
	early, late := samples[quarter:2*quarter], samples[len(samples)-quarter:]
	fmt.Fprintf(out, "%d ranks for %.0f s: %d messages and %d MB checked, %d faults, %d failovers, %d samples.\n\n",
		len(last.Ranks), last.Seconds, last.Messages, last.Bytes/1e6, last.Faults, last.Failovers, len(samples))
	fmt.Fprintln(out, "| | grew most | early | late | growth | allowed | result |\n|---|---|--:|--:|--:|--:|---|")
	for _, l := range limits {
		process, before, after := l.worst(early, late)
		result := "met"
		if after-before > l.allowance {
			result = "**missed**"
			err = errors.Join(err, fmt.Errorf("%s: %s grew from %d to %d", l.name, process, before, after))
		}
		fmt.Fprintf(out, "| %s | %s | %d | %d | %+d | %d | %s |\n", l.name, process, before, after, after-before, l.allowance, result)
	}

	from, to := early[quarter/2], late[quarter/2]
	messages := float64(to.Messages-from.Messages) / float64(len(last.Ranks))
	fmt.Fprintf(out, "\nFrom early to late there were %d faults, and %.0f messages to a rank: the heap's allowance is %.1f B for each.\n",
		to.Faults-from.Faults, messages, (heapAllowanceKiB<<10)/messages)
	if to.Faults == from.Faults || messages == 0 {
		err = errors.Join(err, errors.New("no fault was made, or no message checked, from early to late"))
	}
	if last.Failovers == 0 {
		err = errors.Join(err, errors.New("the job never had to go on without a rail"))
	}
	return err
}
