// Package wire holds what the launcher and its agents say to each other.
//
//	launcher                    agent
//	Setup               →
//	                    ←       Listening      if it is on another machine
//	                    ←       WantFile       for each that it lacks, in turn
//	FilePart ...        →
//	                    ←       Progress ...
//	                    ←       Ready
//	Start               →                      once all agents are ready
//	                    ←       Waiting ..., Addresses
//	Directory           →                      once all have sent addresses
//	                    ←       Notice ..., Exited ...
//	Describe            →                      at any time
//	                    ←       Description ...
//	Stop                →                      once all ranks exited, or one failed
//	                    ←       Record ...     for a profile
//	                    ←       Done
//
// Output and Input flow between Start and Done. They spend credits, so a slow
// reader of either never delays another message. Both ends run the same
// executable, so there is no version to agree on. Tunnel may flow at any time,
// so an agent stays after Done, until the launcher closes the link.
package wire

import (
	"encoding/gob"
	"net/netip"
	"syscall"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/profile/record"
	"github.com/manyrail/manyrail/internal/waits"
)

const (
	// PieceBytes bounds the data of an Output or an Input.
	PieceBytes = 64 << 10
	// Window is how many pieces of one rank's stream may await their credit.
	Window = 4
)

// Message is one of this package's message types.
type Message interface{ isMessage() }

func (Setup) isMessage()        {}
func (WantFile) isMessage()     {}
func (FilePart) isMessage()     {}
func (Progress) isMessage()     {}
func (Ready) isMessage()        {}
func (Start) isMessage()        {}
func (Waiting) isMessage()      {}
func (Addresses) isMessage()    {}
func (Directory) isMessage()    {}
func (Output) isMessage()       {}
func (OutputCredit) isMessage() {}
func (Input) isMessage()        {}
func (InputCredit) isMessage()  {}
func (Notice) isMessage()       {}
func (Describe) isMessage()     {}
func (Description) isMessage()  {}
func (Listening) isMessage()    {}
func (Tunnel) isMessage()       {}
func (Exited) isMessage()       {}
func (Trouble) isMessage()      {}
func (Stop) isMessage()         {}
func (Record) isMessage()       {}
func (Done) isMessage()         {}

func init() {
	for name, m := range map[string]Message{
		"setup": Setup{}, "want": WantFile{}, "part": FilePart{}, "progress": Progress{},
		"ready": Ready{}, "start": Start{}, "waiting": Waiting{}, "addresses": Addresses{},
		"directory": Directory{}, "out": Output{}, "outcredit": OutputCredit{}, "in": Input{},
		"incredit": InputCredit{}, "exited": Exited{}, "trouble": Trouble{}, "stop": Stop{}, "done": Done{},
		"notice": Notice{}, "listening": Listening{}, "tunnel": Tunnel{}, "describe": Describe{}, "description": Description{},
		"record": Record{},
	} {
		gob.RegisterName(name, m)
	}
}

// Listening says where the agent listens, or why it does not.
type Listening struct {
	Addresses []netip.AddrPort
	Refusal   string
}

// Tunnel is news of a connection that an agent relays for the launcher. At most one field besides ID is set.
type Tunnel struct {
	ID int
	// Call opens the tunnel, to another agent's address.
	Call netip.AddrPort
	Data []byte
	// Silent says that the other agent's host has stopped answering, and no field at all that it answers again.
	Silent bool
	End    bool
}

// WantFile asks for a copy of the program or of a library, by its path in the Setup.
type WantFile struct{ Name string }

// FilePart is the next part of that copy.
type FilePart struct {
	Data []byte
	Last bool
}

// Progress holds off the start-up timeout while a copy is on its way.
type Progress struct{}

// Ready says that the agent can start its ranks.
type Ready struct{}

// Start tells it to do so.
type Start struct{}

// Waiting says that a rank waits for the directory.
type Waiting struct{ Rank int }

// Addresses says where the host's ranks listen, in the order of Setup.Ranks.
type Addresses struct {
	Host  cluster.Host
	Ports []uint16
}

// Directory is the cluster.Directory for all ranks.
type Directory cluster.Directory

// Source is one output stream of one rank.
type Source struct {
	Rank   int
	Stderr bool
}

// Output is a piece of a stream. It ends with a newline or holds none: then its
// line is longer than PieceBytes, or its writer has paused, or it is the last.
type Output struct {
	Source Source
	Data   []byte
	Last   bool
}

// OutputCredit says that one piece has been printed.
type OutputCredit struct{ Source Source }

// Input is a piece of rank 0's standard input. An empty one ends it.
type Input struct{ Data []byte }

// InputCredit says that one piece has been passed on.
type InputCredit struct{}

// Notice is a rank's line for the user.
type Notice struct {
	Rank int
	cluster.Notice
}

// Describe asks what the ranks are doing.
type Describe struct{}

// Description is one rank's answer.
type Description waits.Rank

// Exited says how a rank ended.
type Exited struct {
	Rank int
	// Status is the exit status, unless Signal is set.
	Status int
	Signal syscall.Signal
	// Failure is what the rank gave as its reason, if anything.
	Failure *join.Failure
	// Joined, Exchanged and Left say how far the rank got.
	Joined, Exchanged, Left bool
	// Stopped means that the rank was still running when Stop arrived.
	Stopped bool
}

// Trouble says why the agent cannot do its part.
type Trouble struct {
	Reason   string
	ExitCode int
	// Leaving means that it has ended its ranks, and will not report on them.
	Leaving bool
}

// Stop ends the job's processes: by Signal unless it is zero, and by force after Grace.
type Stop struct {
	Signal syscall.Signal
	Grace  time.Duration
}

// Record is what a rank has recorded for a profile.
type Record struct{ Snapshot *record.Snapshot }

// Done says that no process is left, and all output is sent.
type Done struct{}
