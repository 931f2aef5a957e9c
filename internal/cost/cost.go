// Package cost models how long messages take, so that ranks can choose among
// ways to move them. All ranks of a job hold the same model.
package cost

// Link is the cost of one message on one kind of path, in seconds.
type Link struct {
	// Latency is from the start of an empty send to the end of its receive.
	Latency float64
	// Overhead is the part of Latency for which each end is busy.
	Overhead float64
	PerByte  float64
}

// Model describes a job's hosts and network.
type Model struct {
	// Near is shared memory. Far is all of a host's rails together, which its ranks share.
	Near, Far Link
	// PerReducedByte is the seconds to combine a byte, or to copy it.
	PerReducedByte float64
	// RanksPerCPU is at least 1. Beyond that, ranks take turns, and each wait costs a turn of all.
	RanksPerCPU float64
}

// Default is the model of a job that has not been measured. railRate is the
// bytes a second that the slowest host's cards claim together, or 0 if unknown.
func Default(railRate, ranksPerCPU float64) *Model {
	const gigabit = 125e6
	if railRate <= 0 {
		railRate = gigabit
	}
	return &Model{
		Near:           Link{Latency: 0.3e-6, Overhead: 0.08e-6, PerByte: 1 / 8e9},
		Far:            Link{Latency: 20e-6, Overhead: 5e-6, PerByte: 1 / railRate},
		PerReducedByte: 1 / 12e9,
		RanksPerCPU:    max(ranksPerCPU, 1),
	}
}
