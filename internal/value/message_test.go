package value

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"math"
	"math/big"
	"net/netip"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"
	"unsafe"
)

type (
	celsius float64
	node    struct {
		number int
		next   *node
	}
	link    struct{ next any }
	stamped struct {
		time.Time
		note string
	}
	stampedTwice struct {
		*stamped
		count int
	}
	// code is pointer-free, and its methods drop the cache.
	code struct{ number, cache byte }
)

var errUnlucky = errors.New("unlucky")

func (c code) MarshalBinary() ([]byte, error) {
	if c.number == 13 {
		return nil, errUnlucky
	}
	return []byte{c.number}, nil
}

func (c *code) UnmarshalBinary(data []byte) error {
	c.number = data[0]
	return nil
}

func (c celsius) String() string { return "warm" }

func init() {
	Register(reflect.TypeFor[link]())
	Register(reflect.TypeFor[code]())
}

func mustEncode[T any](t testing.TB, v T) []byte {
	t.Helper()
	message, err := Encode(v)
	if err != nil {
		t.Fatal(err)
	}
	return message
}

func carry[T any](t testing.TB, v T) T {
	t.Helper()
	got, err := Decode[T](mustEncode(t, v))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func arrives[T any](v T) func(*testing.T) {
	return func(t *testing.T) {
		if got := carry(t, v); !reflect.DeepEqual(got, v) {
			t.Errorf("got %#v, want %#v", got, v)
		}
	}
}

func mustMention(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("want an error that mentions %q, got: %v", words, err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestRoundTrip(t *testing.T) {
	when := time.Unix(1e9, 5).UTC()
	type local struct {
		f func()
		c chan int
		p unsafe.Pointer
	}
	type reading struct {
		static celsius
		text   fmt.Stringer
		rest   any
	}
	for name, test := range map[string]func(*testing.T){
		"number":              arrives(-3),
		"string":              arrives("ü\xff\x00"),
		"no size":             arrives(struct{ _ [0]func() }{}),
		"many of no size":     arrives(make([]struct{}, 1000)),
		"unexported":          arrives(node{1, &node{}}),
		"nil and empty":       arrives([]any{[]int(nil), []int{}, map[int]int(nil), map[int]int{}, (*int)(nil), nil}),
		"pointers to zero":    arrives([]**int{nil, new(*int), new(new(0))}),
		"nil interface":       arrives[error](nil),
		"arrays":              arrives([2][2]string{{"a"}, {"", "b"}}),
		"flat structs":        arrives([]struct{ a, b int8 }{{1, 2}, {3, 4}}),
		"struct keys":         arrives(map[link]link{{link{1}}: {link{"a"}}, {}: {}}),
		"interface keys":      arrives(map[any]any{nil: nil, 1: "a", [2]any{1, "b"}: map[any]any{1i: true}}),
		"key of no size":      arrives(map[struct{}]struct{}{{}: {}}),
		"unnamed composites":  arrives[any](map[string]any{"a": [][]float64{{1}, nil}, "b": map[rune]struct{}{1: {}}, "c": []error{nil}}),
		"unnamed struct":      arrives[any](struct{ A, b any }{1, (<-chan int)(nil)}),
		"named within T":      arrives(reading{1, celsius(2), map[celsius]*reading{3: {}}}),
		"nil func and others": arrives(local{nil, nil, nil}),
		"time":                arrives([]time.Time{when, {}}),
		"big":                 arrives([]*big.Int{new(big.Int).Lsh(big.NewInt(-3), 200), {}, nil}),
		"address":             arrives(map[netip.Addr]netip.Prefix{netip.MustParseAddr("fe80::1%eth0"): netip.MustParsePrefix("10.0.0.0/8")}),
		"embedded marshaler":  arrives([]stampedTwice{{&stamped{when, "kept"}, 2}, {nil, 3}}),
	} {
		t.Run(name, test)
	}
}

func TestMarshalersComeBeforeMemory(t *testing.T) {
	if got := carry(t, []struct{ c [1]code }{{[1]code{{1, 2}}}}); got[0].c[0] != (code{1, 0}) {
		t.Errorf("got %v, want the cache dropped", got)
	}
}

func TestKeysThatDeepEqualCannotFind(t *testing.T) {
	key := new(7)
	got := carry(t, []any{key, map[*int]string{key: "a"}, map[float64]int{math.NaN(): 1, math.NaN(): 2}})
	if got[1].(map[*int]string)[got[0].(*int)] != "a" || len(got[2].(map[float64]int)) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestSharingAndCycles(t *testing.T) {
	ring := &node{number: 1}
	ring.next = &node{2, ring}
	if got := carry(t, []*node{ring, ring.next}); got[0].next != got[1] || got[1].next != got[0] {
		t.Error("the ring is broken")
	}

	table := map[string]any{}
	table["self"] = link{table}
	gotTable := carry(t, table)
	gotTable["new"] = 1
	if len(gotTable["self"].(link).next.(map[string]any)) != 2 {
		t.Error("the map does not hold itself")
	}

	list := make([]any, 2)
	list[0], list[1] = list, list[:1]
	gotList := carry(t, list)
	if &gotList[0].([]any)[0] != &gotList[0] || !reflect.DeepEqual(gotList, list) {
		t.Error("the slice does not hold itself")
	}

	var self any
	self = &self
	if got := carry(t, self).(*any); *got != got {
		t.Error("the interface does not point to itself")
	}

	t.Run("a struct and its first field", arrives(struct {
		whole *node
		part  *int
	}{ring, &ring.number}))
}

func TestDepthCostsNoStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const nodes, levels = 1_000_000, 30_000
	var list *node
	for i := range nodes {
		list = &node{i, list}
	}
	list = carry(t, list)
	for i := nodes - 1; i >= 0; i, list = i-1, list.next {
		if list.number != i {
			t.Fatalf("node %d holds %d", i, list.number)
		}
	}

	for name, c := range map[string]struct{ wrap, unwrap func(any) any }{
		"interfaces": {func(v any) any { return link{v} }, func(v any) any { return v.(link).next }},
		"slices":     {func(v any) any { return []any{v} }, func(v any) any { return v.([]any)[0] }},
		"maps":       {func(v any) any { return map[int]any{0: v} }, func(v any) any { return v.(map[int]any)[0] }},
	} {
		var v any = "core"
		for range levels {
			v = c.wrap(v)
		}
		v = carry(t, v)
		for range levels {
			v = c.unwrap(v)
		}
		if v != "core" {
			t.Errorf("%s hold %v", name, v)
		}
	}
}

func TestRefusalsNameThePath(t *testing.T) {
	type job struct{ hooks map[string][]func() }
	var deep any = make(chan int)
	for range 1000 {
		deep = link{deep}
	}
	for words, err := range map[string]error{
		"value is a non-nil func()":                      errorOf(Encode(func() {})),
		`value.hooks["exit"][1] is a non-nil func()`:     errorOf(Encode(&job{map[string][]func(){"exit": {nil, func() {}}}})),
		"value.(keys)[0] is a non-nil chan int":          errorOf(Encode(map[chan int]int{make(chan int): 1})),
		"value[0] is a non-nil unsafe.Pointer":           errorOf(Encode([1]unsafe.Pointer{unsafe.Pointer(new(int))})),
		"value[key].(value.link).next is a non-nil func": errorOf(Encode(map[*int]any{nil: link{func() {}}})),
		"(value.link) ... .(value.link).next":            errorOf(Encode(deep)),
		"marshaling value[1] (value.code): unlucky":      errorOf(Encode([]code{{}, {number: 13}})),
		"in value[0], an interface holds the type value.node, which this rank has not registered; call RegisterValue[value.node]": errorOf(Encode([]any{[]*node{}})),
	} {
		mustMention(t, err, words)
	}
}

func TestEachSideMustRegister(t *testing.T) {
	type late struct{ n int }
	Register(reflect.TypeFor[[]*late]())
	message := mustEncode[any](t, late{1})
	registered.Delete(planOf(reflect.TypeFor[late]()).fingerprint())
	mustMention(t, errorOf(Decode[any](message)), "RegisterValue[value.late]")
}

func TestNamesakes(t *testing.T) {
	type twin struct{ a int }
	first := twin{1}
	Register(reflect.TypeFor[twin]())
	{
		type twin struct{ b int }
		Register(reflect.TypeFor[twin]())
		arrives([]any{first, twin{2}})(t)
		mustMention(t, errorOf(Decode[twin](mustEncode(t, first))), "also called value.twin")
	}
	{
		type twin struct{ a int }
		Register(reflect.TypeFor[twin]())
		mustMention(t, errorOf(Encode[any](twin{3})), "cannot be told from another")
	}
}

func BenchmarkRoundTrip(b *testing.B) {
	type small struct {
		Name    string
		Step    int
		Weights []float64
	}
	table := map[string]string{}
	for i := range 10_000 {
		table["key"+strconv.Itoa(i)] = "element" + strconv.Itoa(i)
	}
	againstGob(b, "struct", small{"solve", 3, []float64{1, 2, 3}})
	againstGob(b, "map", table)
}

func againstGob[T any](b *testing.B, name string, v T) {
	b.Run(name+"/value", func(b *testing.B) {
		for b.Loop() {
			if message, err := Encode(v); err != nil || errorOf(Decode[T](message)) != nil {
				b.Fatal("the round trip failed")
			}
		}
	})
	// A message must stand alone, so each needs a stream of its own.
	b.Run(name+"/gob", func(b *testing.B) {
		for b.Loop() {
			var stream bytes.Buffer
			if err := errors.Join(gob.NewEncoder(&stream).Encode(v), gob.NewDecoder(&stream).Decode(new(T))); err != nil {
				b.Fatal(err)
			}
		}
	})
}
