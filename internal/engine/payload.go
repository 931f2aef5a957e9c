package engine

// The copies of unexpected messages lie in sheets of 64 blocks. A copy takes
// runs of blocks wherever they are free, so that no mix of sizes and no order
// of receives wastes memory or makes garbage: a sheet is added only when all
// are full. transport.CreditCost covers the rounding and the bookkeeping.

import (
	"math/bits"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	blockBytes  = transport.Grain
	sheetBlocks = 64
	// largestInSheets is exceeded only by a rank's blocking sends to itself.
	// Sheets are never freed, so those get memory of their own.
	largestInSheets = cost.FarLoneBytes
)

// payload names a copy by its first block, or a large one by a key of its own.
type payload int32

const onlyOffered payload = -1

type sheet struct {
	bytes *[sheetBlocks * blockBytes]byte
	// free has a bit for each free block, and ends one for the last block of each run.
	free, ends uint64
}

type payloadStore struct {
	sheets []sheet
	// roomy lists the sheets that have a free block.
	roomy []int32
	// next gives, for the first block of a run, that of the copy's next run.
	next paged[payload]

	large map[payload][]byte
}

func (s *payloadStore) copyOf(bytes []byte) (first payload) {
	if len(bytes) > largestInSheets {
		return s.copyLarge(bytes)
	}
	for link := &first; len(bytes) > 0; link = s.next.reach(int32(*link)) {
		var room []byte
		*link, room = s.takeRun((len(bytes) + blockBytes - 1) / blockBytes)
		bytes = bytes[copy(room, bytes):]
	}
	return first
}

// takeRun returns at least one block, and at most as many as wanted.
func (s *payloadStore) takeRun(wanted int) (payload, []byte) {
	if len(s.roomy) == 0 {
		s.roomy = append(s.roomy, int32(len(s.sheets)))
		s.sheets = append(s.sheets, sheet{bytes: new([sheetBlocks * blockBytes]byte), free: ^uint64(0)})
	}
	index := s.roomy[len(s.roomy)-1]
	sheet := &s.sheets[index]
	start := bits.TrailingZeros64(sheet.free)
	count := min(wanted, bits.TrailingZeros64(^(sheet.free >> start)))
	sheet.ends |= 1 << (start + count - 1)
	if sheet.free &^= blockMask(start, count); sheet.free == 0 {
		s.roomy = s.roomy[:len(s.roomy)-1]
	}
	return payload(index*sheetBlocks + int32(start)), sheet.bytes[start*blockBytes : (start+count)*blockBytes]
}

func blockMask(start, count int) uint64 { return (1<<count - 1) << start }

// moveTo frees a copy of size bytes, and writes as much of it as the transfer takes.
func (s *payloadStore) moveTo(t *transport.Transfer, p payload, size int) {
	if size > largestInSheets {
		t.Buffer.Write(s.large[p][:t.Size], 0)
		delete(s.large, p)
		return
	}
	for offset := 0; offset < size; p = *s.next.at(int32(p)) {
		run := s.freeRun(p)
		if offset < t.Size {
			t.Buffer.Write(run[:min(len(run), t.Size-offset)], offset)
		}
		offset += len(run)
	}
}

// freeRun returns the run's bytes, which last until the next copy.
func (s *payloadStore) freeRun(p payload) []byte {
	index, start := int32(uint32(p)/sheetBlocks), int(uint32(p)%sheetBlocks)
	sheet := &s.sheets[index]
	if sheet.free == 0 {
		s.roomy = append(s.roomy, index)
	}
	count := bits.TrailingZeros64(sheet.ends>>start) + 1
	sheet.free |= blockMask(start, count)
	sheet.ends &^= sheet.free
	return sheet.bytes[start*blockBytes : (start+count)*blockBytes]
}

// copyLarge takes the lowest unused key. Credit leaves room for only a few dozen.
func (s *payloadStore) copyLarge(bytes []byte) (p payload) {
	if s.large == nil {
		s.large = map[payload][]byte{}
	}
	for s.large[p] != nil {
		p++
	}
	buffer := transport.Buffer{Bytes: make([]byte, len(bytes))}
	buffer.Write(bytes, 0)
	s.large[p] = buffer.Bytes
	return p
}
