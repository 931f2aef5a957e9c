package engine

// A message can be announced in place of being sent. The announcement is
// matched and probed as the message would be, and tells the two ranks of each
// other. They then move the content themselves, in StreamContext.

import (
	"errors"
	"fmt"
	"math"

	"github.com/manyrail/manyrail/internal/transport"
)

// AnswerTag is that of the first message to an announcer's stream. It is empty if the receive has refused.
const AnswerTag = 0

// wantsAnnouncement is the signature of a receive for one. An announcement's is its stream.
const wantsAnnouncement = math.MaxUint32

// streamOf returns 0 for a message that is no announcement.
func streamOf(envelope *transport.Envelope) uint32 {
	if envelope.Signature&recallable != 0 {
		return 0
	}
	return envelope.Signature
}

// Announcement describes a message that has been announced.
type Announcement struct {
	// Peer is the sender's rank in the job.
	Peer   int
	Stream int32
	Bytes  int
}

// NewStream returns a Source under which this rank can receive in StreamContext.
func (e *Engine) NewStream() int32 { return int32(e.streams.Add(1)%math.MaxInt32) + 1 }

// Announce starts an announcement. Its request completes when it is matched.
func (e *Engine) Announce(call string, to int, envelope transport.Envelope, stream int32, bytes int) Handle {
	e.lock()
	r := e.newRequest(call, to)
	envelope.Signature = uint32(stream)
	e.startSend(r, envelope, transport.Buffer{Layout: absent(bytes)}, true)
	return e.started(r)
}

// IrecvAnnouncement starts a receive that takes only an announcement, and sets *a.
func (e *Engine) IrecvAnnouncement(call string, pattern Pattern, a *Announcement) Handle {
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	r.announcement, pattern.Envelope.Signature = a, wantsAnnouncement
	e.startReceive(r, &pattern, transport.Buffer{})
	return e.started(r)
}

// matchAnnouncement is for a message or a receive, or both, that is of an announcement.
func (e *Engine) matchAnnouncement(r *request, envelope *transport.Envelope, size int) {
	r.Size = 0
	stream := int32(streamOf(envelope))
	switch {
	case r.announcement == nil:
		r.err = fmt.Errorf("rank %d sent the message with tag %d through a codec; receive it with RecvWith", envelope.Source, envelope.Tag)
		e.leaveNote(r.peer, transport.Envelope{Context: StreamContext, Source: stream, Tag: AnswerTag})
	case stream == 0:
		r.err = fmt.Errorf("rank %d sent the message with tag %d through no codec; send it with SendWith", envelope.Source, envelope.Tag)
	default:
		*r.announcement = Announcement{r.peer, stream, size}
	}
}

// absent is the layout of an announcement, which has a size and no content.
type absent int

var errAbsent = errors.New("engine: an announcement has no content")

func (a absent) Size() int        { return int(a) }
func (absent) Pack([]byte, int)   { panic(errAbsent) }
func (absent) Unpack([]byte, int) { panic(errAbsent) }
