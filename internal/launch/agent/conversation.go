//go:build linux

package agent

import (
	"bufio"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/version"
)

// exitPatience is how long a rank that called Fail has to exit with its own
// status. After that, it counts as failed even though it runs.
const exitPatience = 500 * time.Millisecond

type request struct {
	join.Request
	from *rank
	// isPMI says that it came from another MPI library, and is otherwise empty.
	isPMI bool
}

func (a *agent) listenTo(r *rank) {
	in := bufio.NewReader(r.socket)
	if opening, _ := in.Peek(len(pmiOpening)); string(opening) == pmiOpening {
		a.requests <- request{from: r, isPMI: true}
		return
	}
	decoder := json.NewDecoder(in)
	for {
		next := request{from: r}
		if decoder.Decode(&next.Request) != nil {
			r.socket.Close()
			return
		}
		a.requests <- next
	}
}

func (a *agent) answer(q request) {
	r := q.from
	switch {
	case q.isPMI:
		a.refuseOtherMPICH(r)
	case q.Hello != nil:
		a.admit(r, *q.Hello)
	case q.Exchange != nil:
		a.collect(r, *q.Exchange)
	case q.Notice != nil:
		a.link.Send(wire.Notice{Rank: r.fate.Rank, Notice: *q.Notice})
	case q.Description != nil:
		a.link.Send(wire.Description(*q.Description))
	case q.Fail != nil:
		a.noteFailure(r, *q.Fail)
		r.reply(encode(join.Reply{}))
	case q.Leave:
		r.fate.Left = true
		r.reply(encode(join.Reply{}))
	}
}

var usableCPUs = sync.OnceValue(cpus.Usable)

func (a *agent) admit(r *rank, hello join.Hello) {
	var refusal string
	switch {
	case hello.Version != join.Version:
		refusal = fmt.Sprintf("the program has manyrail %s, which speaks protocol %d, and manyrail run is %s, which speaks %d; "+
			"build the program with the command's release, or run it with the command of its own", hello.Release, hello.Version, version.String(), join.Version)
	case r.fate.Joined:
		refusal = "a second program tried to join as the same rank; give each program its own manyrail run"
	default:
		r.fate.Joined = true
		identity := a.setup.Identity
		identity.Rank, identity.CPUs = r.fate.Rank, usableCPUs()
		r.reply(encode(join.Reply{Identity: &identity}))
		return
	}
	a.noteFailure(r, join.Failure{Reason: refusal})
	r.reply(encode(join.Reply{Refusal: refusal}))
}

func (a *agent) noteFailure(r *rank, failure join.Failure) {
	if r.fate.Failure == nil {
		r.fate.Failure = &failure
		time.AfterFunc(exitPatience, func() { a.overdue <- r })
	}
}

// collect gathers the ranks' addresses, and sends them as one message for the host.
func (a *agent) collect(r *rank, address join.Address) {
	r.fate.Exchanged, r.port = true, address.Port
	a.exchanged++
	if a.exchanged == 1 {
		a.host = address.Host
		a.host.Name = a.setup.Identity.Host
	}
	a.link.Send(wire.Waiting{Rank: r.fate.Rank})
	if a.exchanged == len(a.setup.Ranks) {
		addresses := wire.Addresses{Host: a.host}
		for _, each := range a.ranks {
			addresses.Ports = append(addresses.Ports, each.port)
		}
		a.link.Send(addresses)
		a.dropFiles()
	}
}

func (a *agent) publish(directory cluster.Directory) {
	reply := encode(join.Reply{Directory: &directory})
	for _, r := range a.ranks {
		r.reply(reply)
	}
}

func (a *agent) askForDescriptions() {
	question := encode(join.Reply{Describe: true})
	for _, r := range a.running {
		if r.fate.Exchanged {
			r.reply(question)
		}
	}
}

// reply does not wait: the rank may be stopped, with its socket full. If it
// has died, its exit tells the story.
func (r *rank) reply(encoded []byte) { go r.socket.Write(encoded) }

func encode(reply join.Reply) []byte {
	encoded, err := json.Marshal(reply)
	if err != nil {
		panic(err) // every field of a Reply has a JSON form
	}
	return encoded
}
