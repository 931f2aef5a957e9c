package collective

import "github.com/manyrail/manyrail/internal/schedule"

type region = schedule.Region

// nothing is the payload of a message that only signals.
var nothing = region{Space: schedule.Scratch}

// span is the bytes from lo up to hi of a vector, wherever the vector is kept.
type span struct{ lo, hi int }

func (s span) length() int { return s.hi - s.lo }

func (s span) of(vector region) region {
	return region{Space: vector.Space, Offset: vector.Offset + s.lo, Length: s.length()}
}

func elements(block Block, elemBytes int) span {
	return span{block.Offset * elemBytes, (block.Offset + block.Count) * elemBytes}
}

// cut divides a block into parts, and returns those from lo up to hi. The first
// parts are the longest; some may be empty.
func cut(block Block, lo, hi, parts int) Block {
	each, extra := block.Count/parts, block.Count%parts
	start := lo*each + min(lo, extra)
	return Block{block.Offset + start, hi*each + min(hi, extra) - start}
}

// blocks is the blocks of Count elements that belong to the ranks from lo up to hi.
func (c *Call) blocks(lo, hi int) span { return span{lo * c.bytes(), hi * c.bytes()} }

func (c *Call) block(rank int) span { return c.blocks(rank, rank+1) }

// pieces is the part of Count elements that falls to the ranks from lo up to
// hi, when all share them.
func (c *Call) pieces(lo, hi int) span {
	return elements(cut(Block{Count: c.Count}, lo, hi, c.Size), c.ElemBytes)
}

func (c *Call) piece(rank int) span { return c.pieces(rank, rank+1) }
