package rail

// Either end may dial a rail, and both may at once. A connection has an epoch,
// and where two meet, both ends keep the one with the greater. What was sent
// on the other is sent again, as after any break.

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport/handshake"
)

const (
	// A call waits for an answer from firstWait up to longestWait, in place of
	// the kernel's ever longer pauses. That bounds how late a mended rail is found.
	firstWait   = 150 * time.Millisecond
	longestWait = time.Second
	// leastPause spaces the calls on a rail whose connections keep being reset.
	leastPause = 20 * time.Millisecond
	// guessWait is the pause between calls on a path that may never have existed.
	guessWait = 10 * time.Second
	// routedRoundTrip stands in for that of a routed path until it is measured.
	routedRoundTrip = 50 * time.Millisecond
	// handshakeWait lets TCP send a lost packet of the handshake again.
	handshakeWait = 500 * time.Millisecond
	// answererDelay leaves the rank that spoke first time to dial all rails.
	answererDelay = 200 * time.Millisecond
	// peersPerWait stretches the waits of a rank with many peers, all of which a dead card makes it call.
	peersPerWait = 256
	// failuresToDown is how many calls in a row must fail. One or two may be lost packets.
	failuresToDown = 3
)

var (
	errNoAnswer     = errors.New("no answer")
	errMute         = errors.New("something other than the rank takes calls there")
	errLargePackets = errors.New("small packets pass and large ones vanish")
)

// dialler is a rail's state between connections.
type dialler struct {
	call                 *handshake.Call
	callSocket           int
	callEpoch, lastEpoch uint32
	// began is when the last call did, and due when to make the next or to judge this one.
	began, due time.Duration
	firstCall  time.Duration
	// taken says that the peer's kernel holds the call. Its rank may be busy or stopped for any time.
	taken bool
	// receivedWhenTaken tells whether the rank has since spoken on other rails.
	receivedWhenTaken int64
	// lagging says that the call has had its handshakeWait.
	lagging   bool
	roundTrip time.Duration

	// failures counts the calls since a connection last worked.
	failures int
	trouble  error
	// down says that calls have failed for too long, and announced that the user was told.
	down, announced bool
}

// tend dials the rails that are due, and gives up calls and peers that are overdue.
func (t *Transport) tend() {
	now := t.now()
	for _, p := range t.peers {
		p.tend(now)
	}
}

func (p *peer) tend(now time.Duration) {
	for _, r := range p.rails {
		if !p.closed {
			r.tend(now)
		}
	}
	p.judgeOutage(now)
}

func (r *rail) tend(now time.Duration) {
	if r.works() || !r.isWanted() {
		r.hangUp()
		return
	}
	if r.call != nil && now >= r.due {
		r.judgeCall(now)
	}
	if r.call == nil && now >= r.due {
		r.dial(now)
	}
	r.peer.t.dialAlarm.Within(r.due - now)
}

// isWanted is false for a path whose cards have found other partners.
func (r *rail) isWanted() bool {
	if r.met {
		return true
	}
	var localBusy, remoteBusy bool
	for _, other := range r.peer.rails {
		sameLocal, sameRemote := other.local.card == r.local.card, other.remote.card == r.remote.card
		if other.met && sameLocal && sameRemote {
			return false
		}
		if other.works() {
			localBusy, remoteBusy = localBusy || sameLocal, remoteBusy || sameRemote
		}
	}
	if r.path.spare {
		return !localBusy && !remoteBusy
	}
	return !localBusy || !remoteBusy
}

// isGuess reports whether nothing says that the rail should work.
func (r *rail) isGuess() bool {
	return !r.met && (r.path.spare || r.path.routed && r.peer.t.config.Settings.Rails == "")
}

func (r *rail) wait() time.Duration {
	roundTrip := r.roundTrip
	if roundTrip == 0 && r.path.routed {
		roundTrip = routedRoundTrip
	}
	wait := min(firstWait<<min(max(r.failures-1, 0), 8), longestWait) + 2*roundTrip
	return wait * time.Duration(1+len(r.peer.t.peers)/peersPerWait)
}

func (r *rail) dial(now time.Duration) {
	p, t := r.peer, r.peer.t
	if r.lastEpoch == 0 {
		r.firstCall = now
	}
	// The lower rank's epochs are odd, so that it wins a tie.
	r.callEpoch = r.lastEpoch&^1 + 2 + uint32(count(t.config.Rank < p.rank))
	r.lastEpoch = r.callEpoch
	r.began, r.due = now, now+r.wait()
	fd, err := r.peer.t.connect(r.local, r.destination(), r.shouldPin())
	if err == nil {
		probeWhenIdle(fd, t.idleSeconds())
		greeting := handshake.Greeting{From: t.config.Rank, To: p.rank, Rail: uint32(r.index), Epoch: r.callEpoch}
		r.callSocket = fd
		r.call, err = handshake.Dial(t.config.Poller, &t.config.Secret, fd, greeting, handshake.NoFile, r.answered)
	}
	if errors.Is(err, unix.EMFILE) {
		t.config.Sink.Fail(fmt.Errorf("%w; raise the limit (ulimit -n)", err))
	} else if err != nil {
		r.failed(err)
	}
}

// shouldPin leaves every other call to the routes, where no card is known to lead to the peer by itself.
func (r *rail) shouldPin() bool {
	mayNeedRoutes := !r.peer.met || r.met && !r.metPinned
	return r.path.needsPin(r.local) && !(mayNeedRoutes && r.failures%2 == 1)
}

func (r *rail) answered(fd int, err error) {
	r.call = nil
	r.hangUp()
	if err == nil {
		r.adopt(fd, r.callEpoch)
	} else if !r.works() {
		r.failed(err)
		r.peer.tend(r.peer.t.now())
	}
}

// judgeCall gives up a call that is due, unless it only waits for the peer's rank.
func (r *rail) judgeCall(now time.Duration) {
	switch connected, cause := r.diagnoseCall(); {
	case cause == nil && r.taken && r.peer.bytesReceived() > r.receivedWhenTaken:
		r.hangUp()
		r.failed(errMute)
	case cause == nil:
		r.taken, r.receivedWhenTaken = true, r.peer.bytesReceived()
		r.lagging, r.due = false, now+longestWait
	case connected && !r.lagging:
		r.lagging, r.due = true, now+handshakeWait+r.wait()
	default:
		r.hangUp()
		r.failed(cause)
	}
}

// diagnoseCall returns what the network is holding up, or nil if nothing.
func (r *rail) diagnoseCall() (connected bool, cause error) {
	info := readTCPInfo(r.callSocket)
	switch {
	case info.State != tcpEstablished:
		return false, errNoAnswer
	case info.Unacked == 0 && !r.call.Answered():
		return true, nil
	case info.Bytes_acked > 1: // the SYN counts as one
		return true, errLargePackets
	}
	return true, errNoAnswer
}

// tcpEstablished is a state in TCP_INFO.
const tcpEstablished = 1

func (r *rail) failed(cause error) {
	r.due = r.began + r.wait()
	// The kernel has given up asking for the peer's card (ARP), and only a new call makes it go on.
	if cause == unix.EHOSTUNREACH && r.trouble != cause {
		r.due = r.began
	}
	r.trouble = cause
	if r.down && r.isGuess() && r.peer.anyWorks() {
		r.due += guessWait
	}
	r.failures++
	// Calls that get no further than the handshake are slow, and say more.
	if r.down || r.failures < failuresToDown-count(cause == errLargePackets) {
		return
	}
	r.down = true
	if r.fd != noSocket {
		r.broke(cause)
		r.peer.flush(false)
	}
	r.announceDown()
}

// dialSoon follows the end or the silence of a connection.
func (r *rail) dialSoon() {
	switch {
	case r.call != nil:
	case r.heard:
		r.due = r.began + leastPause
	default:
		r.due = r.began + r.wait()
	}
	r.peer.t.dialAlarm.Within(0)
}

func (r *rail) dialAgainNow() {
	if !r.taken {
		r.hangUp()
		r.due = 0
		r.peer.t.dialAlarm.Within(0)
	}
}

// hasten calls at once on the rails that are down, if the peer has no sound one left.
func (p *peer) hasten() {
	if slices.ContainsFunc(p.rails, func(r *rail) bool { return r.fd != noSocket && !r.suspect }) {
		return
	}
	for _, r := range p.rails {
		if r.down && !r.lagging && p.t.now()-r.began > leastPause {
			r.dialAgainNow()
		}
	}
}

func (r *rail) hangUp() {
	if r.call != nil {
		resetOnClose(r.callSocket)
		r.call.Cancel()
	}
	r.call, r.taken, r.lagging = nil, false, false
}

// admit takes a connection that a peer has dialled.
func (t *Transport) admit(fd int, g handshake.Greeting, _ int) {
	p := t.peers[g.From]
	if p == nil {
		p, _ = t.addPeer(g.From, answererDelay)
	}
	if p == nil || p.closed || int(g.Rail) >= len(p.rails) {
		t.config.Poller.Drop(fd)
		return
	}
	r := p.rails[g.Rail]
	if r.callEpoch < g.Epoch {
		r.hangUp()
	}
	r.adopt(fd, g.Epoch)
}

func (p *peer) bytesReceived() (sum int64) {
	for _, r := range p.rails {
		sum += r.bytesReceived
	}
	return sum
}

func (p *peer) anyWorks() bool { return slices.ContainsFunc(p.rails, (*rail).works) }
