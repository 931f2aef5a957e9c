package rail

import (
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/setting"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/handshake"
	"github.com/manyrail/manyrail/internal/transport/poller"
	"github.com/manyrail/manyrail/internal/transport/rail/stripe"
)

// directLimit is how many connections Poll reads one by one. A read that finds
// nothing costs as much as asking epoll, and one that finds something saves a call.
const directLimit = 2

// Config describes one rank of a job. Its functions are called under the engine's lock.
type Config struct {
	Rank, Size int
	// Switch is the aggregator's rank, or 0. The job can do without it.
	Switch int
	Secret handshake.Secret
	Poller *poller.Poller
	Sink   transport.Sink
	// Cards are this host's.
	Cards []cluster.Interface
	// With no RailTimeout in Settings, no peer is ever given up.
	Settings setting.Network
	// Awaited says for each rank whether a call is waiting for it.
	Awaited func() []bool
	Notify  func(cluster.Notice)
	// Mourner is set where no launcher reports a rank's death.
	Mourner transport.Mourner
}

// Transport implements transport.Transport.
type Transport struct {
	config     Config
	directory  *cluster.Directory
	paths      map[int][]path // by host
	started    time.Time
	eagerBytes int

	listener handshake.Listener
	// anywhere is the listener's socket for all addresses.
	anywhere int
	port     uint16

	dialAlarm, stallAlarm *poller.Alarm
	carrier               *carrierWatch
	// met says that some rail has been connected, and released that peers may be leaving.
	met, released bool
	awaited       []bool
	awaitedAt     time.Duration

	peers map[int]*peer
	// Of the connected rails, the watched may hold bytes that the peer's kernel lacks.
	connected, watched []*rail
	// batchUntil is when the engine is no longer taken to nap between its writes.
	batchUntil time.Duration
	napped     bool
	burst      burst
	// owing are the peers that are owed an acknowledgement, if no message takes it along.
	owing []*peer
	count func(card string, pieces, bytes int)
	// scratch takes a message of up to the eager limit in one read.
	scratch [stripe.EagerLimit + lookAhead]byte
}

// Listen opens the rank's port. Locate must follow before any other call.
func Listen(config Config) (_ *Transport, err error) {
	t := &Transport{config: config, paths: map[int][]path{}, peers: map[int]*peer{}, started: time.Now()}
	t.listener = handshake.Listener{
		Poller: config.Poller, Secret: &t.config.Secret, Rank: config.Rank, Size: config.Size,
		Admit: t.admit, Fail: config.Sink.Fail,
	}
	defer func() {
		if err != nil {
			t.Close()
		}
	}()
	if err = t.listen(config.Settings.Ports); err != nil {
		return nil, err
	}
	t.listenOnCards(&cluster.Host{Interfaces: config.Cards}, port.sharesSubnet)
	if t.dialAlarm, err = config.Poller.NewAlarm(t.tend); err != nil {
		return nil, err
	}
	if t.stallAlarm, err = config.Poller.NewAlarm(t.lookForStalls); err != nil {
		return nil, err
	}
	if t.carrier, err = watchCarriers(config.Poller, config.Cards, t.carrierChanged); err != nil {
		return nil, err
	}
	return t, nil
}

// Port is where the rank listens.
func (t *Transport) Port() uint16 { return t.port }

// Locate says where the other ranks are, and the largest message to send them whole.
func (t *Transport) Locate(directory *cluster.Directory, eagerBytes int) {
	t.directory, t.eagerBytes = directory, eagerBytes
	t.listenOnCards(&directory.Hosts[directory.Ranks[t.config.Rank].Host], func(p port) bool { return !p.sharesSubnet() && t.isRouted(p) })
}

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
	return p, nil
}

// Prefer sends all that is for a peer on one rail, while that works. A negative index undoes it.
func (t *Transport) Prefer(rank, index int) {
	if p := t.peers[rank]; p != nil && !p.closed {
		p.session.Prefer(index)
		p.flush(false)
	}
}

// Abandon gives a peer up, and takes back the buffers of all transfers with it.
func (t *Transport) Abandon(rank int, cause error) {
	if p := t.peers[rank]; p != nil && !p.closed {
		p.lose(cause)
	}
}

// InMemory implements transport.Transport.
func (*Transport) InMemory() bool { return false }

// Poll implements transport.Transport.
func (t *Transport) Poll(stop *bool) (worked bool) {
	t.burst.number++
	if t.napped {
		t.topUp()
	}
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
	t.Flush()
	t.listener.Close()
	t.dialAlarm.Close()
	t.stallAlarm.Close()
	t.carrier.close()
	for _, p := range t.peers {
		p.close()
	}
}
