// Package rail carries messages between hosts, over one TCP connection for
// each pair of network cards that can reach each other.
//
// The protocol is in package stripe. This package does the rest:
//
//	cards.go, pairing.go   find the cards, and the pairs worth trying
//	listen.go, dial.go     make connections, and make them again
//	io.go                  moves the bytes
//	gather.go, batch.go    save system calls on short messages, and wake-ups on long ones
//	stall.go, carrier.go   notice that a connection has stopped working
//	outage.go              decides that a peer is out of reach
//	report.go              says what has become of each rail
package rail
