// Package manyrail passes messages between the ranks of a parallel program:
// through shared memory within a host, and over all network cards at once
// between hosts.
//
//	func main() {
//		manyrail.Main(func(c *manyrail.Comm) error {
//			sum := []int{c.Rank()}
//			return manyrail.Allreduce(c, sum, sum, manyrail.Sum)
//		})
//	}
//
// Start such a program with "manyrail run -n 4 PACKAGE". Started alone, it is
// rank 0 of 1. [Local] runs ranks as goroutines, for tests.
//
// Within a rank, [github.com/manyrail/manyrail/team] divides loops among threads.
//
// # Messages
//
// A message is a slice of any type that is free of pointers: numbers, and
// arrays and structs of them. It travels as the bytes that it has in memory.
// [SendValue] carries other values, a [View] picks scattered elements of a
// slice, and a [Codec] converts or compresses a message on its way.
//
// A receive takes the oldest message that has its communicator, source and
// tag. Two messages from one rank that both fit a receive do not overtake each
// other, whatever their sizes or paths. Tags run from 0 to 2³¹−1.
//
// Point-to-point calls are safe from any goroutine. Two of them keep their
// order if one happens before the other.
//
// # Collectives
//
// All ranks of a communicator must start its collectives in the same order,
// one at a time, with the same root, lengths and element type. The order of
// combining never depends on timing, so all ranks get the same bits, and get
// them again in another run with the same ranks on the same hosts. Those of an
// [ExactSum] are the same for any number of ranks.
//
// # Non-blocking calls
//
// A call whose name begins with I starts an operation and returns a [Request].
// The operation goes on while the program computes, with no further call. Until
// the request has been waited for, what it reads must not change, and what it
// writes must not be used; counts and offsets are free again at once. Many may
// be pending, collectives too, and other calls may be made meanwhile.
//
// # Errors
//
// A network card that fails is no error, as long as another leads to the peer;
// see [Comm.Rails]. With none, calls wait 30 s for one before the peer is lost.
//
// A bad argument or a short buffer fails only its own call. A collective that
// is refused for one has not been made: if other ranks have made theirs, repeat
// it with right arguments, or fail the job by returning the error.
//
// A lost peer, ranks that disagree on a collective, or a panic in a function
// that a call was given, fail every pending and later call, and the job. Ranks
// that disagree are both named, by Close at the latest, and within seconds if
// they wait for each other.
//
// No call returns while another rank can still write to its buffer.
package manyrail
