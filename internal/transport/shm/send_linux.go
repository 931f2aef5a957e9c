package shm

import (
	"unsafe"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// burstLimit is the largest message that is copied into the ring unasked, whatever else is on its way.
	burstLimit = 16 << 10
	// eagerLimit is the largest that ever is. Between the two, the ring is
	// quicker for one message, and a direct copy, if the kernel allows it, for many in a row.
	eagerLimit = cost.MostNearEagerBytes
)

// goesWhole reports whether a message should be copied into the ring, given room.
// One of over a quarter of the circle might wait for room that the reader has not yet told of.
func (p *peer) goesWhole(size int) bool {
	return size <= p.eagerBytes && (size <= burstLimit || p.out.circle >= 4*eagerLimit && (p.pid == 0 || p.out.isWide() || p.isQuiet())) && p.out.hasCredit(size)
}

func (p *peer) isQuiet() bool {
	return p.sends.Len() == 0 && p.out.bytes-p.out.bytesRead.Load() < burstLimit
}

func (p *peer) Post(envelope transport.Envelope, payload []byte) bool {
	w, size := &p.out, len(payload)
	if !p.surelyTakes(size) && !p.takes(size) {
		return false
	}
	if size <= inlineBytes {
		transport.CopyShort(w.cell().body[:], payload)
	} else {
		w.fill(w.nextData(size), payload)
	}
	w.label(envelope, size)
	w.publish()
	if inlineBytes < size && size <= largestPrefetched && (size < smallestBypassed || !w.bypassing) {
		prefetchForWriting(w.dataAt(max(w.alignData(size), w.bytes+prefetchBytes)), size)
	}
	return true
}

func (p *peer) takes(size int) bool {
	if p.hasBacklog() || p.out.segment == nil {
		return false
	}
	p.widenIfBusy()
	return p.goesWhole(size) && p.out.hasRoom(dataLength(size))
}

// surelyTakes is the common case of takes, which needs no news of the reader.
// With its padding, a payload takes at most a page and twice its rounded size in the circle.
func (p *peer) surelyTakes(size int) bool {
	w := &p.out
	return size <= min(burstLimit, p.eagerBytes) && !p.busy && w.cells < w.cellLimit &&
		w.bytes+2*uint64(size+lineBytes)+pageBytes <= w.byteLimit && w.credit+uint64(transport.CreditCost(size)) <= w.creditLimit
}

// label makes the current cell that of a whole message.
func (w *writer) label(envelope transport.Envelope, length int) {
	c := w.cell()
	c.kind, c.length, c.envelope = whole, uint16(length), envelope
	w.credit += uint64(transport.CreditCost(length))
}

func (p *peer) Send(t *transport.Transfer) {
	if p.out.segment == nil && !p.openReverse() {
		return
	}
	if p.hasBacklog() || !p.trySend(t) {
		p.backlog.Push(t)
		p.needWork()
	}
}

func (p *peer) writeControl(kind cellKind, c control) { p.write(postponed{kind: kind, control: c}) }

func (p *peer) write(item postponed) {
	if p.out.segment == nil && !p.openReverse() {
		p.finish(&item)
	} else if p.controls.Len() > 0 || !p.tryWrite(&item) {
		p.controls.Push(item)
		p.needWork()
	}
}

func (p *peer) finish(item *postponed) {
	if item.finishes != nil {
		p.t.sink.Done(item.finishes)
	}
}

// openReverse makes the channel to a peer that was the first to speak.
func (p *peer) openReverse() bool {
	// A peer that cannot be reached has ended, which its own socket will report.
	reached, err := p.open()
	if err != nil {
		p.t.sink.Fail(err)
	}
	return reached
}

func (p *peer) writeBacklog() (wrote bool) {
	for p.controls.Len() > 0 && p.tryWrite(p.controls.At(0)) {
		p.controls.Pop()
		wrote = true
	}
	for p.controls.Len() == 0 && p.backlog.Len() > 0 && p.trySend(*p.backlog.At(0)) {
		p.backlog.Pop()
		wrote = true
	}
	return wrote
}

func (p *peer) tryWrite(item *postponed) bool {
	w := &p.out
	if !w.hasRoom(0) {
		return false
	}
	c := w.cell()
	c.kind, *c.control() = item.kind, item.control
	w.publish()
	p.finish(item)
	return true
}

func (p *peer) trySend(t *transport.Transfer) bool {
	w := &p.out
	p.widenIfBusy()
	if !t.Synchronous && p.goesWhole(t.Size) {
		return p.tryWriteWhole(t)
	}
	if !w.hasRoom(0) {
		return false
	}
	handle, record := p.sends.Add()
	*record = t
	p.offeredBytes += uint64(t.Size)
	c := w.cell()
	if c.kind, c.envelope = offer, t.Envelope; t.Blocking {
		c.kind = blockingOffer
	}
	*c.control() = control{size: uint64(t.Size), send: uint64(handle), place: addressOf(&t.Buffer)}
	w.publish()
	return true
}

func (p *peer) tryWriteWhole(t *transport.Transfer) bool {
	w := &p.out
	if !w.hasRoom(dataLength(t.Size)) {
		return false
	}
	if t.Size <= inlineBytes {
		t.Buffer.Read(w.cell().body[:t.Size], 0)
	} else {
		w.fillFrom(w.nextData(t.Size), &t.Buffer, 0)
	}
	w.label(t.Envelope, t.Size)
	w.publish()
	p.t.sink.Done(t)
	return true
}

// addressOf returns where a peer finds a buffer, or 0 if it is not one plain
// range. The buffer stays there: its transfer points to it from the heap.
func addressOf(b *transport.Buffer) uint64 {
	if b.Layout != nil {
		return 0
	}
	return uint64(uintptr(unsafe.Pointer(unsafe.SliceData(b.Bytes))))
}
