package collective

import "github.com/manyrail/manyrail/internal/schedule"

type region = schedule.Region

// nothing is the payload of a message that only signals.
var nothing = scratch(0, 0)

func scratch(offset, length int) region {
	return region{Space: schedule.Scratch, Offset: offset, Length: length}
}

// span is the bytes from lo up to hi of a vector, wherever the vector is kept.
type span struct{ lo, hi int }

func (s span) length() int { return s.hi - s.lo }

func (s span) of(vector region) region {
	return region{Space: vector.Space, Offset: vector.Offset + s.lo, Length: s.length()}
}

// dst is the first Count elements of Dst.
func (c *Call) dst() region {
	return region{Space: schedule.Dst, Length: c.bytes()}
}

// input is the first Count elements of the space that holds the input.
func (c *Call) input() region {
	if c.InPlace && (c.Kind != Reduce || c.Rank == c.Root) {
		return c.dst()
	}
	return region{Space: schedule.Src, Length: c.bytes()}
}

// blocks is the blocks of Count elements that belong to the ranks from lo up to hi.
func (c *Call) blocks(lo, hi int) span { return span{lo * c.bytes(), hi * c.bytes()} }

func (c *Call) block(rank int) span { return c.blocks(rank, rank+1) }

// pieces is the part of Count elements that falls to the ranks from lo up to
// hi, when all share them. The first pieces are the longest; some may be empty.
func (c *Call) pieces(lo, hi int) span {
	each, extra := c.Count/c.Size, c.Count%c.Size
	return span{(lo*each + min(lo, extra)) * c.ElemBytes, (hi*each + min(hi, extra)) * c.ElemBytes}
}

func (c *Call) piece(rank int) span { return c.pieces(rank, rank+1) }

// ownBlock is the input of an Allgather.
func (c *Call) ownBlock() region {
	if c.InPlace {
		return c.block(c.Rank).of(c.dst())
	}
	return c.input()
}
