// Package collective turns a collective call into one rank's schedule. It is
// pure: it knows nothing of transports, and touches no data.
//
// Each algorithm has a file, which holds its schedule and its cost in closed
// form; Plan picks the cheapest. In the costs, p is the number of ranks, n the
// bytes of Count elements, and lg is log₂ rounded up; α, β and γ are in cost.go.
package collective

import "strconv"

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
)

var kindNames = [...]string{
	Barrier:   "Barrier",
	Bcast:     "Bcast",
	Reduce:    "Reduce",
	Allreduce: "Allreduce",
	Allgather: "Allgather",
	Alltoall:  "Alltoall",
}

// String returns the name of the constant.
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		return "Kind(" + strconv.Itoa(int(k)) + ")"
	}
	return kindNames[k]
}

// Call is all that a schedule depends on. Only Rank, InPlace and OnArrival may
// differ between the ranks of one collective, and the last two change neither
// the messages nor the order of combining.
//
// Bcast uses Dst alone. Reduce uses Dst only at the root.
type Call struct {
	Kind Kind
	// Root matters only to Bcast and Reduce.
	Rank, Size, Root int
	// Count is the elements of the whole vector or, in Allgather and Alltoall,
	// of one rank's block.
	Count, ElemBytes int
	// Commutes allows operands to be combined out of rank order.
	Commutes bool
	// InPlace says that the input is in Dst, and that there is no Src. In
	// Allgather the rank's block is at its final place. Reduce heeds it only at the root.
	InPlace bool
	// OnArrival allows RecvReduce steps.
	OnArrival bool
}

func (c *Call) bytes() int { return c.Count * c.ElemBytes }
