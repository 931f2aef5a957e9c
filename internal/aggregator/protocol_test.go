package aggregator

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/reduce"
)

func TestRequestsAreChecked(t *testing.T) {
	const ranks = 4
	sum := Segment{Op: reduce.Sum, Kind: reflect.Float64, Leaders: []int{3, 0, 1}}
	good := sum.encode(firstChunkTag, 64)
	if r, err := decode(good, ranks); err != nil || r.Bytes != 64 || r.kernel == nil || !slices.Equal(r.leaders, sum.Leaders) {
		t.Errorf("a good request gave %+v, %v", r, err)
	}
	broadcast := func(root int, leaders ...int) []byte {
		return (&Segment{Root: root, Leaders: leaders}).encode(firstChunkTag, 1)
	}
	for want, encoded := range map[string][]byte{
		"no request has 5 bytes":  good[:5],
		"no request has":          good[:len(good)-1],
		"it has 0 bytes":          sum.encode(firstChunkTag, 0),
		"it has 1048584 bytes":    sum.encode(firstChunkTag, SegmentBytes+8),
		"cannot combine 12 bytes": sum.encode(firstChunkTag, 12),
		"bytes of string":         (&Segment{Op: reduce.Sum, Kind: reflect.String, Leaders: []int{0}}).encode(firstChunkTag, 8),
		"its tags are":            sum.encode(aliveTag, 8),
		"tags are out of range":   sum.encode(math.MaxInt32, 8),
		"rank 1 twice":            broadcast(0, 1, 1),
		"rank 4":                  broadcast(0, 1, ranks),
		"host 2 of 2":             broadcast(2, 0, 1),
		"host 0 of 0":             broadcast(0),
	} {
		if _, err := decode(encoded, ranks); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
