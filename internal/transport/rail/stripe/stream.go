package stripe

import "slices"

// streamWindow is how far the ordered stream may run ahead of its
// acknowledgement. It bounds what a receiver holds while a lane lags. The
// engine alone reopens it, whatever the program does, unlike credit.
// It follows the credit, so that many peers hold no more together than a few.
func streamWindow(creditWindow int) uint64 {
	return uint64(min(max(creditWindow, 4*askEvery), largestStreamWindow))
}

const largestStreamWindow = 4 << 20

// leastStreamBytes spares an exchange of short messages a long series of small growths.
const leastStreamBytes = 2 << 10

// mostIdleStoreBytes is more than small messages can need, whose credit limits
// them. Only a burst of offers makes the store larger.
const mostIdleStoreBytes = 4 * largestStreamWindow

// outStream is the retransmission store: the ordered stream from its first
// byte that may have to be sent again.
type outStream struct {
	window uint64
	bytes  []byte
	// base is the position of bytes[0], and floor that of the first byte still needed.
	base, floor uint64
	// pulled is how far lanes have taken the stream, and acked how far the peer has it.
	pulled, acked uint64
	// lost is what broken lanes had taken.
	lost spans
}

func (o *outStream) end() uint64 { return o.base + uint64(len(o.bytes)) }

func (o *outStream) slice(from, to uint64) []byte { return o.bytes[from-o.base : to-o.base] }

// extend returns n new bytes at the end, to be filled.
func (o *outStream) extend(n int) []byte {
	if dead := int(o.floor - o.base); dead >= len(o.bytes)-dead && (dead == len(o.bytes) || len(o.bytes)+n > cap(o.bytes)) {
		o.bytes = o.bytes[:copy(o.bytes, o.bytes[dead:])]
		o.base = o.floor
	}
	old := len(o.bytes)
	if old+n > cap(o.bytes) {
		// append's smaller steps would leave several times the store as garbage.
		o.bytes = append(make([]byte, 0, max(old+n, 2*old, leastStreamBytes)), o.bytes...)
	}
	o.bytes = o.bytes[:old+n]
	return o.bytes[old:]
}

// forget frees the bytes before floor.
func (o *outStream) forget(floor uint64) {
	o.floor = floor
	if cap(o.bytes) > mostIdleStoreBytes && floor == o.end() {
		o.bytes, o.base = nil, floor
	}
}

// waiting returns the range that should be sent next.
func (o *outStream) waiting() span {
	for len(o.lost) > 0 {
		if first := o.lost[0]; first.to > o.acked {
			return span{max(first.from, o.acked), first.to}
		}
		o.lost = slices.Delete(o.lost, 0, 1)
	}
	return span{o.pulled, min(o.end(), o.acked+o.window)}
}

// take marks the waiting range as pulled, up to a position.
func (o *outStream) take(to uint64) {
	switch {
	case len(o.lost) == 0:
		o.pulled = to
	case to == o.lost[0].to:
		o.lost = slices.Delete(o.lost, 0, 1)
	default:
		o.lost[0].from = to
	}
}

// inStream puts the ordered stream together again.
type inStream struct {
	// bytes is what spare points to.
	bytes []byte
	spare *[]byte
	// base is the position of bytes[0], and read that of the first frame not yet acted on.
	base, read uint64
	have       spans
}

// room returns the place for a range that starts at read or later. It is
// valid until the next call of any method.
func (in *inStream) room(from, to uint64) []byte {
	if int(to-in.base) > len(in.bytes) {
		in.makeRoom(to)
	}
	return in.bytes[from-in.base : to-in.base]
}

func (in *inStream) makeRoom(to uint64) {
	var live []byte
	if len(in.have) > 0 {
		live = in.bytes[in.read-in.base : in.have[len(in.have)-1].to-in.base]
	}
	// Twice the need, so that moving the live bytes costs little for each byte.
	old := in.spare
	if need := 2 * int(to-in.read); need > len(in.bytes) {
		in.spare = takeSpare(max(need, leastStreamBytes))
		in.bytes = *in.spare
	}
	copy(in.bytes, live)
	if in.base = in.read; old != in.spare {
		giveSpare(old)
	}
}

func (in *inStream) ordered() []byte { return in.bytes[in.read-in.base : in.have.prefix()-in.base] }

func (in *inStream) isEmptyAt(position uint64) bool {
	return position == in.read && (len(in.have) == 0 || in.have[len(in.have)-1].to == position)
}

func (in *inStream) consume(n int) {
	in.read += uint64(n)
	if in.read < in.have[len(in.have)-1].to {
		return
	}
	if in.base = in.read; len(in.bytes) > keptStreamBytes {
		giveSpare(in.spare)
		in.bytes, in.spare = nil, nil
	}
}
