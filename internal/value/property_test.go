package value

import (
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

// check runs a property from a fixed seed, unless -rapid.seed gives another.
func check(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func anyValue(depth int) *rapid.Generator[any] {
	leaves := rapid.OneOf(rapid.Just[any](nil), rapid.Int().AsAny(), rapid.String().AsAny(), rapid.Make[[2]float32]().AsAny())
	if depth == 0 {
		return leaves
	}
	inner := anyValue(depth - 1)
	return rapid.OneOf(leaves,
		rapid.SliceOfN(inner, 0, 4).AsAny(),
		rapid.MapOfN(leaves, inner, 0, 4).AsAny(),
		rapid.Ptr(inner, true).AsAny(),
		rapid.Map(inner, func(v any) any { return link{v} }),
		rapid.Make[map[int8][]*struct{ A, B string }]().AsAny())
}

func TestAnyValueArrivesEqual(t *testing.T) {
	check(t, func(r *rapid.T) {
		v := anyValue(4).Draw(r, "value")
		message, err := Encode(v)
		got, decodeErr := Decode[any](message)
		if err != nil || decodeErr != nil || !reflect.DeepEqual(got, v) {
			r.Fatalf("got %#v, %v, %v", got, err, decodeErr)
		}
	})
}

func TestAnyGraphKeepsItsShape(t *testing.T) {
	type vertex struct{ edges []any }
	check(t, func(r *rapid.T) {
		graph := make([]*vertex, rapid.IntRange(1, 20).Draw(r, "vertices"))
		for i := range graph {
			graph[i] = &vertex{}
		}
		edges := rapid.SliceOfN(rapid.SliceOf(rapid.IntRange(0, len(graph)-1)), len(graph), len(graph)).Draw(r, "edges")
		for from := range edges {
			for _, to := range edges[from] {
				graph[from].edges = append(graph[from].edges, graph[to])
			}
		}
		message, err := Encode(graph)
		got, decodeErr := Decode[[]*vertex](message)
		if err != nil || decodeErr != nil {
			r.Fatal(err, decodeErr)
		}
		for from := range edges {
			for i, to := range edges[from] {
				if got[from].edges[i] != got[to] {
					r.Fatalf("edge %d of vertex %d does not lead to vertex %d", i, from, to)
				}
			}
		}
	})
}
