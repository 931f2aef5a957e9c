// Package rail carries messages between hosts, over one TCP connection for
// each pair of network cards that can reach each other.
//
// The protocol is in package stripe. This package finds the cards (cards.go),
// pairs them (pairing.go), keeps their connections up (dial.go) and moves the
// bytes (io.go).
package rail
