// Package shm carries messages between the ranks of one host.
//
// Each direction between two ranks is a channel of its own, made by the sender
// on first use: a memfd with a ring (segment.go, ring.go), passed over the
// receiver's abstract Unix socket. That socket stays open. A byte on it is the
// doorbell of a sleeping rank, and its end says that the rank is gone.
//
// A small message is copied into the ring and out again. A large one is
// offered, and then moves in one of two ways:
//
//   - Directly between the two buffers, with process_vm_readv by the receiver
//     and process_vm_writev by the sender at the same time (direct.go).
//   - In fragments through the ring, where the kernel refuses those calls, a
//     buffer has a layout, or that is faster (stream.go, ways.go).
//
// A busy ring grows (widen.go), and its writer chooses how to store to it (stores.go).
package shm
