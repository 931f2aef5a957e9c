package rail

import (
	"fmt"
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/handshake"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

// directLimit is how many connections Poll reads one by one. A read that finds
// nothing costs as much as asking epoll, and one that finds something saves a call.
const directLimit = 2

// Config describes one rank of a job.
type Config struct {
	Rank, Size int
	Secret     handshake.Secret
	Poller     *poller.Poller
	Sink       transport.Sink
	// Patience is how long a peer may have no rail before it is lost.
	Patience time.Duration
}

// Transport implements transport.Transport.
type Transport struct {
	config    Config
	directory *join.Directory
	listener  handshake.Listener
	port      uint16
	alarm     *poller.Alarm
	started   time.Time

	peers     map[int]*peer
	connected []*rail
	// owing are the peers that are owed an acknowledgement, if no message takes it along.
	owing   []*peer
	scratch [16 << 10]byte
}

// Listen opens the rank's port. Locate must follow before any other call.
func Listen(config Config) (*Transport, error) {
	t := &Transport{config: config, peers: map[int]*peer{}, started: time.Now()}
	fd, port, err := bindAnywhere()
	if err != nil {
		return nil, err
	}
	t.port = port
	t.listener = handshake.Listener{
		Poller: config.Poller, Secret: &t.config.Secret, Rank: config.Rank, Size: config.Size,
		Admit: t.admit, Fail: config.Sink.Fail,
	}
	if err := t.listener.Serve(fd); err != nil {
		return nil, fmt.Errorf("listening on TCP port %d: %w", port, err)
	}
	if t.alarm, err = config.Poller.NewAlarm(t.tend); err != nil {
		t.listener.Close()
		return nil, err
	}
	return t, nil
}

// Port is where the rank listens.
func (t *Transport) Port() uint16 { return t.port }

// Locate says where the other ranks are.
func (t *Transport) Locate(directory *join.Directory) { t.directory = directory }

func (t *Transport) now() time.Duration { return time.Since(t.started) }

// Link implements transport.Transport.
func (t *Transport) Link(rank int) (transport.Link, error) {
	if p := t.peers[rank]; p != nil {
		return p, nil
	}
	if t.directory.Ranks[rank].Host == t.directory.Ranks[t.config.Rank].Host {
		return nil, nil
	}
	p, err := t.addPeer(rank, 0)
	if err != nil {
		return nil, err
	}
	for _, r := range p.rails {
		r.dial()
	}
	return p, nil
}

// InMemory implements transport.Transport.
func (*Transport) InMemory() bool { return false }

// Poll implements transport.Transport.
func (t *Transport) Poll(stop *bool) (worked bool) {
	t.payAcks()
	if len(t.connected) > directLimit || slices.ContainsFunc(t.connected, (*rail).isFull) {
		return t.config.Poller.Check()
	}
	for i := 0; i < len(t.connected) && !*stop; i++ {
		if r := t.connected[i]; r.read() {
			r.peer.flush(false)
			worked = true
		}
	}
	return worked
}

func (t *Transport) payAcks() {
	for len(t.owing) > 0 {
		p := t.owing[len(t.owing)-1]
		t.owing = t.owing[:len(t.owing)-1]
		p.flush(true)
		p.owing = false
	}
}

// Arm implements transport.Transport. Sockets are always armed.
func (t *Transport) Arm() bool {
	t.payAcks()
	return true
}

// Disarm implements transport.Transport.
func (*Transport) Disarm() {}

// Close implements transport.Transport.
func (t *Transport) Close() {
	t.listener.Close()
	t.alarm.Close()
	for _, p := range t.peers {
		p.close()
	}
}
