package join

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/guest"
	"github.com/manyrail/manyrail/internal/version"
	"github.com/manyrail/manyrail/internal/waits"
)

// agent is the rank's connection to the `manyrail run` agent of its host.
type agent struct {
	socket    *os.File
	directory chan *cluster.Directory
	describe  atomic.Pointer[func() waits.Rank]

	awaitingAck sync.Mutex // one Fail or Leave at a time
	acks        chan struct{}
}

func greetAgent(socket *os.File) (*agent, Identity, error) {
	a := &agent{socket: socket, directory: make(chan *cluster.Directory, 1), acks: make(chan struct{}, 1)}
	replies := json.NewDecoder(socket)
	var reply Reply
	err := a.send(Request{Hello: &Hello{Version: Version, Release: version.String()}})
	if err == nil {
		err = replies.Decode(&reply)
	}
	switch {
	case err != nil:
		err = fmt.Errorf("no answer from the agent of manyrail run: %w", err)
	case reply.Refusal != "":
		err = errors.New(reply.Refusal)
	case reply.Identity == nil:
		err = errors.New("the agent of manyrail run sent no identity; build the program and the command from one version of manyrail")
	}
	if err != nil {
		socket.Close()
		return nil, Identity{}, err
	}
	go a.listen(replies, *reply.Identity)
	return a, *reply.Identity, nil
}

// listen runs for the life of the process, and ends it when the agent goes.
// The socket blocks, which keeps it out of Go's poller and off the engine's path.
func (a *agent) listen(replies *json.Decoder, self Identity) {
	for {
		var reply Reply
		if err := replies.Decode(&reply); err != nil {
			fmt.Fprintf(os.Stderr, "manyrail: rank %d on %s exits because its agent is gone (%v)\n", self.Rank, self.Host, err)
			guest.Flush()
			os.Exit(1)
		}
		switch {
		case reply.Directory != nil:
			a.directory <- reply.Directory
		case reply.Describe:
			go a.sendDescription(self)
		default:
			a.acks <- struct{}{}
		}
	}
}

// send makes a single Write, so concurrent requests do not interleave.
func (a *agent) send(request Request) error {
	return json.NewEncoder(a.socket).Encode(request)
}

func (a *agent) tell(request Request) error {
	a.awaitingAck.Lock()
	defer a.awaitingAck.Unlock()
	if err := a.send(request); err != nil {
		return err
	}
	<-a.acks
	return nil
}

func (a *agent) exchange(own Address) (*cluster.Directory, error) {
	if err := a.send(Request{Exchange: &own}); err != nil {
		return nil, fmt.Errorf("sending this rank's address to its agent: %w", err)
	}
	return <-a.directory, nil
}

// notify needs no error: listen ends the process if the agent has gone.
func (a *agent) notify(notice cluster.Notice) { a.send(Request{Notice: &notice}) }

func (a *agent) fail(failure Failure) bool {
	return a.tell(Request{Fail: &failure}) == nil
}

func (a *agent) leave() error {
	if err := a.tell(Request{Leave: true}); err != nil {
		return fmt.Errorf("telling the agent that this rank has finished: %w", err)
	}
	return nil
}
