// Package collective turns a collective call into one rank's schedule. It is
// pure: it knows nothing of transports, and touches no data.
//
// Each algorithm has a file, which holds its schedule and its cost in closed
// form. In the costs, p is the number of ranks, n the bytes of the vector or of
// one rank's block, and lg is log₂ rounded up; α, o, β and γ are in effort.go.
//
// The algorithms know nothing of hosts or strands. A *_by_host.go file runs one
// among a leader from each host, between phases in shared memory; plan.go cuts
// long data into segments and deals them over strands; and choice.go picks the
// cheapest of all those combinations.
package collective

import (
	"strconv"

	"github.com/manyrail/manyrail/internal/cost"
)

// Kind names a collective.
type Kind uint8

// The collectives have MPI's meanings.
const (
	Barrier Kind = iota
	Bcast
	Reduce
	Allreduce
	Allgather
	Alltoall
	Gather
	Gatherv
	Scatter
	Scatterv
	Allgatherv
	Alltoallv
	ReduceScatter
	Scan
	Exscan
)

var kindNames = [...]string{
	Barrier:       "Barrier",
	Bcast:         "Bcast",
	Reduce:        "Reduce",
	Allreduce:     "Allreduce",
	Allgather:     "Allgather",
	Alltoall:      "Alltoall",
	Gather:        "Gather",
	Gatherv:       "Gatherv",
	Scatter:       "Scatter",
	Scatterv:      "Scatterv",
	Allgatherv:    "Allgatherv",
	Alltoallv:     "Alltoallv",
	ReduceScatter: "ReduceScatter",
	Scan:          "Scan",
	Exscan:        "Exscan",
}

// String returns the name of the constant.
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		return "Kind(" + strconv.Itoa(int(k)) + ")"
	}
	return kindNames[k]
}

// hasShares reports whether each rank has a block of the data to its name.
func (k Kind) hasShares() bool { return k >= Allgather && k <= ReduceScatter }

// Call is all that a schedule depends on, apart from Blocks. Only Rank, InPlace
// and OnArrival may differ between the ranks of one collective, and the last
// two change neither the messages nor the order of combining.
//
// Bcast uses Dst alone. Reduce, Gather and Gatherv use Dst only at the root,
// and Scatter and Scatterv use Src only there. Exscan leaves rank 0's Dst alone.
type Call struct {
	Kind Kind
	// Root is 0 in a collective that has none.
	Rank, Size, Root int
	// Count is the elements of the whole vector or, in Gather, Scatter,
	// Allgather and Alltoall, of one rank's block. It is 0 where there are Blocks.
	Count, ElemBytes int
	// Commutes allows operands to be combined out of rank order.
	Commutes bool
	// InPlace says that the input is in Dst, and that there is no Src. In the
	// gathers the rank's block is at its final place. Reduce, Gather and Gatherv
	// heed it only at the root. In Scatter and Scatterv it says instead that the
	// root has no Dst, and leaves its block in Src. In ReduceScatter, Dst is the
	// whole vector, and the result replaces the rank's block of it. In Alltoallv
	// the two lists of Blocks are equal.
	InPlace bool
	// OnArrival allows RecvReduce steps.
	OnArrival bool
	Layout    *Layout
	Model     *cost.Model
}

// Block is a range of elements.
type Block struct{ Offset, Count int }

// Blocks says where each rank's share lies, in the collectives whose shares
// differ. Those of Dst do not overlap. A buffer that holds only the caller's
// own share has one Block, at offset 0, and one that is not used has none.
//
//	               Src                      Dst
//	Gatherv        own                      at the root, each rank's
//	Scatterv       at the root, each's      own
//	Allgatherv     own                      each rank's
//	Alltoallv      each rank's              each rank's
//	ReduceScatter  each rank's, end to end  own
//
// InPlace does not change the lists. All ranks know all counts only in Allgatherv
// and ReduceScatter, and offsets may differ between ranks.
type Blocks struct{ Src, Dst []Block }

func (c *Call) bytes() int { return c.Count * c.ElemBytes }
