// Package results holds measurements of a machine, and reads them from the files of manyrail and of other benchmarks.
package results

import (
	"cmp"
	"strings"
)

// Set is all that was measured. Its JSON form is the core of manyrail's own files.
type Set struct {
	Curves []Curve  `json:"curves"`
	Loops  []Loop   `json:"loops,omitzero"`
	Memory []Memory `json:"memory,omitzero"`
	Flops  []Flops  `json:"flops,omitzero"`
}

// Curve is one table of times by size.
type Curve struct {
	Subject
	// File and Line say where the table begins, and Format which benchmark wrote it, such as "OSU".
	File   string `json:"file,omitzero"`
	Line   int    `json:"line,omitzero"`
	Format string `json:"format,omitzero"`
	// Rail is the name that OneRail would take, if AllRails was only one.
	Rail string `json:"rail,omitzero"`
	// Points are in the order of the file. A size may come more than once.
	Points []Point `json:"points"`
}

// Subject is what a curve has timed. Tables of one file with the same subject are runs of one measurement.
type Subject struct {
	Test Test `json:"test"`
	Mode Mode `json:"mode,omitzero"`
	Path Path `json:"path,omitzero"`
	// Variant tells apart what else differs, such as a datatype, a column or a group.
	Variant string `json:"variant,omitzero"`
	// Ranks and Hosts are 0 if unknown.
	Ranks int `json:"ranks"`
	Hosts int `json:"hosts,omitzero"`
}

// Point is the time of one message or one call.
type Point struct {
	Bytes  int64   `json:"bytes"`
	Micros float64 `json:"us"`
	// Spread is half the 95% confidence interval of a median, as a share of it, or 0 if unknown.
	Spread float64 `json:"spread,omitzero"`
}

// Test is one of the constants, a collective, or any other name in lower case.
type Test string

// The tests between two ranks.
const (
	// PingPong is half a round trip.
	PingPong Test = "pingpong"
	// Stream is the time for each message of a long burst in one direction: LogGP's gap.
	Stream Test = "stream"
	// SendOverhead and RecvOverhead are how long a message keeps each end busy.
	SendOverhead Test = "send-overhead"
	RecvOverhead Test = "recv-overhead"
	// Combine is the time for one rank to add one vector of float64 to another.
	Combine Test = "combine"
	// Touch is the time for one thread to write to each page of memory that is fresh from the system.
	Touch Test = "touch"
	// Retouch is the same after a read of each page, and RetouchTogether that with all CPUs' threads sharing the pages.
	Retouch         Test = "retouch"
	RetouchTogether Test = "retouch-together"
	// Transpose is the time for one thread to transpose a square matrix of float64. Its size is that of both matrices.
	Transpose Test = "transpose"
)

// Barrier is the one collective without a size.
const Barrier Test = "barrier"

// IsCollective reports whether t is a collective, by MPI's name in lower case and without an I.
func (t Test) IsCollective() bool {
	switch t {
	case Barrier, "bcast", "reduce", "allreduce", "gather", "gatherv", "scatter", "scatterv", "allgather", "allgatherv",
		"alltoall", "alltoallv", "alltoallw", "reduce_scatter", "reduce_scatter_block", "scan", "exscan", "exactsum":
		return true
	}
	return false
}

// Mode is how a call completes. It is "" where a benchmark has only one.
type Mode string

// The modes.
const (
	// Sync is Ssend or Issend, and Async is Isend.
	Sync  Mode = "sync"
	Async Mode = "async"
	// Blocking and NonBlocking are for collectives.
	Blocking    Mode = "blocking"
	NonBlocking Mode = "non-blocking"
)

// Path is what carried the messages. It is "" if unknown.
type Path string

// The paths, besides those from OneRail.
const (
	SharedMemory Path = "shared memory"
	AllRails     Path = "all rails"
)

// OneRail is the path over a single card.
func OneRail(name string) Path { return Path("rail " + name) }

// Name is a subject in words, without its ranks.
func (s Subject) Name() string {
	words := []string{cmp.Or(string(s.Test), "unnamed")}
	for _, word := range []string{string(s.Mode), string(s.Path), s.Variant} {
		if word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, ", ")
}

// Loop is the cost of a team loop that does nothing.
type Loop struct {
	// Call is "For" or "Sum", and Schedule "default", "static", "dynamic" or "guided".
	Call     string `json:"call"`
	Schedule string `json:"schedule"`
	Threads  int    `json:"threads"`
	// Micros is for a loop with an iteration for each thread, and MicrosPerIteration what each further one adds.
	Micros             float64 `json:"us"`
	MicrosPerIteration float64 `json:"us_per_iteration"`
	Spread             float64 `json:"spread,omitzero"`
}

// Asleep is the Schedule of a static loop whose workers must first be woken.
const Asleep = "asleep"

// Memory is the rate at which threads together stream through a working set, counting the bytes read and written.
type Memory struct {
	Threads        int     `json:"threads"`
	Bytes          int64   `json:"bytes"`
	BytesPerSecond float64 `json:"bytes_per_second"`
	Spread         float64 `json:"spread,omitzero"`
}

// Flops is the rate of float64 operations of all threads together, in plain Go on data in the cache.
type Flops struct {
	// Kernel names the mix of operations.
	Kernel    string  `json:"kernel"`
	Threads   int     `json:"threads"`
	PerSecond float64 `json:"per_second"`
	Spread    float64 `json:"spread,omitzero"`
}
