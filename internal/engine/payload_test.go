package engine

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/transport"
)

func TestPayloadsOfAnySizeInAnyOrderWasteNoSheet(t *testing.T) {
	type kept struct {
		payload
		bytes []byte
	}
	var store payloadStore
	var all []kept
	source := rand.NewChaCha8([32]byte{})
	random := rand.New(source)
	blocksOf := func(size int) int {
		if size > largestInSheets {
			return 0
		}
		return (size + blockBytes - 1) / blockBytes
	}
	blocks, mostBlocks := 0, 0
	for range 20_000 {
		if random.IntN(400) >= len(all) {
			message := make([]byte, random.IntN(1<<random.IntN(18)))
			source.Read(message)
			all = append(all, kept{store.copyOf(message), message})
			blocks += blocksOf(len(message))
			mostBlocks = max(mostBlocks, blocks)
			continue
		}
		i := random.IntN(len(all))
		k := all[i]
		all = slices.Delete(all, i, i+1)
		// Half the receives truncate.
		size := min(random.IntN(2*len(k.bytes)+1), len(k.bytes))
		receive := transport.Transfer{Size: size, Buffer: transport.Buffer{Bytes: make([]byte, size)}}
		store.moveTo(&receive, k.payload, len(k.bytes))
		if !bytes.Equal(receive.Buffer.Bytes, k.bytes[:size]) {
			t.Fatalf("the first %d bytes of %d came back wrong", size, len(k.bytes))
		}
		blocks -= blocksOf(len(k.bytes))
	}
	if want := (mostBlocks + sheetBlocks - 1) / sheetBlocks; len(store.sheets) != want {
		t.Errorf("there are %d sheets, and %d would do", len(store.sheets), want)
	}
}
