// Package schedule describes one rank's part in a collective as plain data,
// so that one description serves the blocking call, the non-blocking call and
// the tests.
//
// A schedule has one strand or a few, which run beside each other and pipeline
// a long collective. No strand writes memory that another uses.
//
// A strand's steps start in order. Copy and Reduce finish before the next starts.
// Send, Recv and RecvReduce only begin a transfer, which may go on until the
// strand's next Fence or its end, and a Send may not finish until its receive
// has begun. Between two ranks' strands of one number, the k-th send meets the
// k-th receive.
package schedule

// Space names the memory that a Region lies in.
type Space uint8

const (
	// Src is the caller's input. No step writes to it.
	Src Space = iota
	// Dst is the caller's output, and also the input of a call in place.
	Dst
	// Scratch is working memory, whose content at the start is undefined.
	Scratch
	// Arrival stands for the incoming message, as an operand of RecvReduce.
	Arrival
)

// Region is a range of bytes.
type Region struct {
	Space          Space
	Offset, Length int
}

// Kind says what a Step does.
type Kind uint8

const (
	// Send begins to send A to Peer.
	Send Kind = iota
	// Recv begins to receive Out from Peer.
	Recv
	// RecvReduce begins Out = A ∘ B, where A or B is the Arrival from Peer.
	// The pieces are combined as they come, with no copy in between.
	RecvReduce
	// Copy sets Out = A.
	Copy
	// Reduce sets Out = A ∘ B. Out may equal an operand, but not overlap it otherwise.
	Reduce
	// Fence waits for every transfer that its strand has begun.
	Fence
)

// Receives reports whether a step of this kind takes a message.
func (k Kind) Receives() bool { return k == Recv || k == RecvReduce }

// Step is one action. Peer is a rank in the communicator, never the rank's own.
type Step struct {
	Kind      Kind
	Peer      int
	Out, A, B Region
}

// MaxStrands is the most strands that a schedule may have.
const MaxStrands = 4

// Schedule is the steps of one rank, and the bytes of Scratch that they use.
type Schedule struct {
	// Steps holds the strands end to end, and Forks where each but the first begins.
	Steps        []Step
	Forks        []int
	ScratchBytes int
}

// Strands counts the strands. Any may be empty.
func (s *Schedule) Strands() int { return len(s.Forks) + 1 }

// Strand returns the steps of one strand.
func (s *Schedule) Strand(i int) []Step {
	steps := s.Steps
	if i < len(s.Forks) {
		steps = steps[:s.Forks[i]]
	}
	if i > 0 {
		steps = steps[s.Forks[i-1]:]
	}
	return steps
}

// CopyFrom makes s a copy of another schedule, in its own storage.
func (s *Schedule) CopyFrom(from *Schedule) {
	*s = Schedule{append(s.Steps[:0], from.Steps...), append(s.Forks[:0], from.Forks...), from.ScratchBytes}
}
