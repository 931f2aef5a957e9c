package place

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/manyrail/manyrail/internal/topology/partition"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

const (
	// All weights add up to about 2^weightBits, so that no sum of weights × distances overflows.
	weightBits = 43
	// The search looks at searchedFlows, or at flowsForRank for each rank if that is more.
	searchedFlows = 1 << 18
	flowsForRank  = 32
)

// TrafficGraph joins the ranks of each flow. The scale is a power of two, so that equal sums of bytes stay equal.
func TrafficGraph(ranks int, flows []traffic.Flow) *partition.Graph {
	total := 0.0
	for _, flow := range flows {
		total += flow.Bytes
	}
	_, exponent := math.Frexp(total)
	edges := make([]partition.Edge, len(flows))
	for i, flow := range flows {
		edges[i] = partition.Edge{A: flow.From, B: flow.To, Weight: max(int64(math.Ldexp(flow.Bytes, weightBits-exponent)), 1)}
	}
	return partition.NewGraph(ranks, edges)
}

// isUniform reports whether every rank sends the same to every other.
func isUniform(t *traffic.Matrix) bool {
	return len(t.Flows) == t.Ranks*(t.Ranks-1) && !slices.ContainsFunc(t.Flows, func(f traffic.Flow) bool { return f.Bytes != t.Flows[0].Bytes })
}

// bySender yields each rank's flows.
func bySender(flows []traffic.Flow) iter.Seq[[]traffic.Flow] {
	return func(yield func([]traffic.Flow) bool) {
		for rest := flows; len(rest) > 0; {
			count := sort.Search(len(rest), func(i int) bool { return rest[i].From != rest[0].From })
			if !yield(rest[:count]) {
				return
			}
			rest = rest[count:]
		}
	}
}

// heaviest returns at most limit flows: the same number of each sender's heaviest, or all that it has.
func heaviest(flows []traffic.Flow, limit int) []traffic.Flow {
	if len(flows) <= limit {
		return flows
	}
	senders := slices.Collect(bySender(flows))
	each := sort.Search(limit, func(each int) bool {
		count := 0
		for _, own := range senders {
			count += min(len(own), each+1)
		}
		return count > limit
	})
	return slices.Concat(collect(len(senders), func(i int) []traffic.Flow { return heaviestOf(senders[i], each) })...)
}

func heaviestOf(flows []traffic.Flow, count int) (kept []traffic.Flow) {
	isCut := false
	cut := func() {
		slices.SortFunc(kept, heavierFirst)
		kept, isCut = kept[:min(count, len(kept))], true
	}
	for _, flow := range flows {
		if isCut && heavierFirst(flow, kept[count-1]) > 0 {
			continue
		}
		if kept = append(kept, flow); len(kept) == 2*count {
			cut()
		}
	}
	cut()
	return kept
}

// heavierFirst draws lots among equals, so that a sample of them favours no rank. A pair's two flows have the same lot.
func heavierFirst(a, b traffic.Flow) int {
	if a.Bytes != b.Bytes {
		return cmp.Compare(b.Bytes, a.Bytes)
	}
	lot := func(f traffic.Flow) uint64 {
		return rand.NewPCG(uint64(min(f.From, f.To)), uint64(max(f.From, f.To))).Uint64()
	}
	return cmp.Compare(lot(a), lot(b))
}
