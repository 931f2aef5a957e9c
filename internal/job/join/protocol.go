package join

import (
	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/waits"
)

// A rank and its agent talk over a socket pair, in JSON values. Every Request
// but a Notice or a Description gets one Reply. The agent answers Fail and Leave only after
// noting them, so it knows both by the time that the rank exits.

// Version numbers all that passes between the processes of a job: a rank and its agent, two ranks,
// or a rank and the switch. A release that changes any of it, other than by a JSON field that may be
// ignored, takes a new number. Request.Hello, Reply.Refusal and an introduction's Version and Release
// must keep their form for ever, so that a mismatch can be reported.
const Version = 6

// The variables that an agent sets for each rank.
const (
	// AgentVariable names the socket as DESCRIPTOR:INODE. The inode exposes a
	// wrapper that has closed the descriptor and reused its number.
	AgentVariable = "MANYRAIL_AGENT"
	// RankVariable and SizeVariable are for scripts. Join does not read them.
	RankVariable = "MANYRAIL_RANK"
	SizeVariable = "MANYRAIL_SIZE"
)

// SwitchLost is the Subject of the Notice by which a rank has the launcher end the aggregator. The Text says why.
const SwitchLost = "the loss of the switch"

// Request is a message from a rank to its agent. Exactly one field is set.
type Request struct {
	Hello       *Hello          `json:",omitzero"`
	Exchange    *Address        `json:",omitzero"`
	Notice      *cluster.Notice `json:",omitzero"`
	Fail        *Failure        `json:",omitzero"`
	Description *waits.Rank     `json:",omitzero"`
	Leave       bool            `json:",omitzero"`
}

// Hello opens the conversation.
type Hello struct {
	Version int
	// Release is that of the rank's module or C library, such as v1.0.0.
	Release string
}

// Address says where a rank listens.
type Address struct {
	Host cluster.Host
	Port uint16
}

// Failure says why a rank is about to exit.
type Failure struct {
	Reason string
	// LostPeer marks a mere consequence of another rank's failure.
	LostPeer bool
}

// Reply is an agent's answer. With no field set, it acknowledges Fail or Leave.
type Reply struct {
	Refusal   string             `json:",omitzero"`
	Identity  *Identity          `json:",omitzero"`
	Directory *cluster.Directory `json:",omitzero"`
	// Describe is no answer, but asks for a Description.
	Describe bool `json:",omitzero"`
}
