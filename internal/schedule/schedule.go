// Package schedule describes one rank's part in a collective as plain data,
// so that one description serves the blocking call, the non-blocking call and
// the tests.
//
// Steps start in order. Copy and Reduce finish before the next step starts.
// Send, Recv and RecvReduce only begin a transfer, which may go on until the
// next Fence or the end of the schedule, and a Send may not finish until its
// receive has begun. Between two ranks, the k-th send meets the k-th receive.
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
	// Fence waits for every transfer that has begun.
	Fence
)

// Step is one action. Peer is a rank in the communicator, never the rank's own.
type Step struct {
	Kind      Kind
	Peer      int
	Out, A, B Region
}

// Schedule is the steps of one rank, and the bytes of Scratch that they use.
type Schedule struct {
	Steps        []Step
	ScratchBytes int
}
