package value

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"net/netip"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"
)

// sample has a part for each way of decoding.
type sample struct {
	flat    [2]celsius
	text    fmt.Stringer
	list    *node
	rows    [][]byte
	table   map[any]string
	when    time.Time
	large   *big.Int
	address netip.Addr
	hook    func()
	rest    []any
}

func fullSample() sample {
	ring := &node{}
	ring.next = ring
	return sample{
		flat: [2]celsius{1, 2}, hook: nil,
		text: celsius(1), list: ring, rows: [][]byte{{1}, {}, nil}, table: map[any]string{[1]any{2}: "a"},
		when: time.Unix(1e9, 0).UTC(), large: big.NewInt(5), address: netip.IPv6Loopback(),
		rest: []any{ring, code{number: 1}, map[string][]int{"b": {3}}, struct{ A, b *int }{}, (chan int)(nil)},
	}
}

func header[T any]() []byte { return appendName([]byte(magic), planOf(reflect.TypeFor[T]())) }

// forged decodes a body under a good checksum, to reach the checks behind it.
func forged[T any](body ...[]byte) error {
	return errorOf(Decode[T](seal(append(header[T](), slices.Concat(body...)...))))
}

func numbers(ns ...int) (out []byte) {
	for _, n := range ns {
		out = appendNumber(out, n)
	}
	return out
}

func described[T any]() []byte { return appendType(nil, reflect.TypeFor[T]()) }

func TestOtherMessages(t *testing.T) {
	mustMention(t, errorOf(Decode[float64](mustEncode(t, celsius(1)))), "holds the type value.celsius")
	mustMention(t, errorOf(Decode[node](mustEncode(t, &node{}))), "holds the type *value.node")
	mustMention(t, errorOf(Decode[string]([]byte("plain bytes"))), "not an encoded value")
	mustMention(t, errorOf(Decode[struct{}](nil)), "not an encoded value")
}

func TestEveryCutAndFlipIsAnError(t *testing.T) {
	message := mustEncode(t, fullSample())
	for i := range message {
		flipped := slices.Clone(message)
		flipped[i] ^= 1 << (i % 8)
		cases := [][]byte{flipped, message[:i]}
		if i < len(message)-checksumBytes {
			cases = append(cases, seal(slices.Clone(message[:i])))
		}
		for _, damaged := range cases {
			if got, err := Decode[sample](damaged); err == nil || !reflect.ValueOf(got).IsZero() {
				t.Fatalf("damage at byte %d gave %v, %v", i, got, err)
			}
		}
	}
}

func TestChecksBehindTheChecksum(t *testing.T) {
	const huge, array, slice = math.MaxInt32, int(reflect.Array), int(reflect.Slice)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for name, err := range map[string]error{
		"long slice":              forged[[]int](numbers(newReference, huge)),
		"long string":             forged[string](numbers(huge)),
		"long map":                forged[map[int]int](numbers(newReference, huge)),
		"long map of no size":     forged[map[struct{}]struct{}](numbers(newReference, huge)),
		"long array":              forged[any](numbers(1, array, huge), described[string]()),
		"long array of no size":   forged[any](numbers(1, array, huge), described[struct{}]()),
		"slices that share bytes": forged[[][]byte](numbers(newReference, 10_000), bytes.Repeat(numbers(newReference, 16_000), 10_000)),
		"deep type":               forged[any](numbers(1), bytes.Repeat(numbers(slice), 10_000), described[int](), numbers(nilReference)),
		"unknown type number":     forged[any](numbers(2)),
		"interface in interface":  forged[any](numbers(1), described[any](), numbers(nilReference)),
		"missing method":          forged[error](numbers(1), described[string](), numbers(0)),
		"forward reference":       forged[*int](numbers(firstBackReference)),
		"reference to other type": forged[[]*int](numbers(newReference, 1, firstBackReference)),
		"non-nil func":            forged[func()](numbers(newReference)),
		"unhashable key":          forged[map[any]struct{}](numbers(newReference, 1, 1), described[[]int](), numbers(nilReference)),
		"repeated key":            forged[map[byte]struct{}](numbers(newReference, 2, 7, 7)),
		"unmarshaler's panic":     forged[code](numbers(1, 0)),
		"unmarshaler's error":     forged[time.Time](numbers(1, 0)),
		"trailing bytes":          forged[byte](numbers(1, 2)),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4<<20 {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func FuzzDecode(f *testing.F) {
	for _, v := range []sample{{}, fullSample()} {
		message := mustEncode(f, v)
		f.Add(message[len(header[sample]()) : len(message)-checksumBytes])
	}
	for _, v := range fullSample().rest[1:] {
		message := mustEncode(f, v)
		f.Add(message[len(header[any]()) : len(message)-checksumBytes])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		_, _ = Decode[sample](body)
		_ = forged[sample](body)
		_ = forged[any](body)
	})
}
