package collective

import (
	"math/rand/v2"
	"slices"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/schedule"
)

type planner func(*schedule.Schedule, Call, Blocks)

// job is one collective: each rank's call and schedule.
type job struct {
	calls     []Call
	blocks    []Blocks
	schedules []schedule.Schedule
}

// newJob plans call for every rank. mix, if not nil, draws each rank's InPlace and OnArrival.
func newJob(plan planner, call Call, blocks []Blocks, mix *rand.Rand) job {
	j := job{make([]Call, call.Size), blocks, make([]schedule.Schedule, call.Size)}
	var s schedule.Schedule
	for rank := range j.calls {
		call.Rank = rank
		if mix != nil {
			call.InPlace, call.OnArrival = mix.IntN(2) == 0, mix.IntN(2) == 0
		}
		j.calls[rank] = call
		if call.Kind == Alltoallv && !slices.Equal(blocks[rank].Src, blocks[rank].Dst) {
			j.calls[rank].InPlace = false
		}
		plan(&s, j.calls[rank], blocks[rank])
		j.schedules[rank] = schedule.Schedule{Steps: slices.Clone(s.Steps), Forks: slices.Clone(s.Forks), ScratchBytes: s.ScratchBytes}
	}
	return j
}

// plainJob gives every rank a block of Count elements, on one host unless call has a Layout.
func plainJob(plan planner, call Call) job {
	if call.Layout == nil {
		call = onOneHost(call)
	}
	blocks := evenBlocks(&call)
	return newJob(plan, call, blocks, nil)
}

func onOneHost(call Call) Call {
	call.Layout, call.Model = NewLayout(make([]int, call.Size)), cost.Default(0, 1)
	return call
}

// output picks a rank's output blocks from all ranks' Dst.
func (j job) output(rank int, results [][]value) (values []value) {
	_, out := buffers(j.calls[rank], j.blocks[rank])
	for _, block := range out.blocks {
		for i := range block.Count {
			values = append(values, results[rank][block.Offset+i])
		}
	}
	return values
}

// keepsBlock reports whether a rank's input stands in for its output.
func (j job) keepsBlock(rank int) bool {
	call := j.calls[rank]
	return call.InPlace && rank == call.Root && (call.Kind == Scatter || call.Kind == Scatterv || call.Kind == Exscan)
}

func isRooted(kind Kind) bool {
	return kind == Bcast || kind == Reduce || kind >= Gather && kind <= Scatterv
}

func hasBlocks(kind Kind) bool { return sharedBlocks(kind, Blocks{[]Block{}, []Block{}}) != nil }

func layoutOf(size int, hostOf func(rank int) int) *Layout {
	hosts := make([]int, size)
	for rank := range hosts {
		hosts[rank] = hostOf(rank)
	}
	return NewLayout(hosts)
}

// randomLayout is round robin, in even blocks, in ragged runs or scattered.
func randomLayout(size int, random *rand.Rand) *Layout {
	n, host := 1+random.IntN(size), 0
	return layoutOf(size, []func(int) int{
		func(rank int) int { return rank % n },
		func(rank int) int { return rank / n },
		func(int) int { host += random.IntN(3) / 2; return host % (n + 1) },
		func(int) int { return random.IntN(n) },
	}[random.IntN(4)])
}

func endToEnd(counts []int) []Block {
	blocks, offset := make([]Block, len(counts)), 0
	for i, count := range counts {
		blocks[i], offset = Block{offset, count}, offset+count
	}
	return blocks
}

// strewn permutes the blocks, leaves gaps, and puts empty ones out of range.
func strewn(counts []int, random *rand.Rand) []Block {
	blocks, offset := make([]Block, len(counts)), 0
	for _, i := range random.Perm(len(counts)) {
		offset += random.IntN(2)
		blocks[i], offset = Block{offset, counts[i]}, offset+counts[i]
		if counts[i] == 0 {
			blocks[i].Offset = 1 << 20
		}
	}
	return blocks
}

// newBlocks makes each rank's Blocks, from the counts that each sends to each.
// Outside Alltoallv only the first row matters.
func newBlocks(call *Call, row func(rank int) []int, column func(rank int) []int, place func([]int) []Block) []Blocks {
	all := make([]Blocks, call.Size)
	if call.Kind == Barrier {
		call.Count = 0
	}
	if !hasBlocks(call.Kind) {
		return all
	}
	call.Count = 0
	counts := row(0)
	vector := endToEnd(counts)
	for rank := range all {
		own := []Block{{0, counts[rank]}}
		switch {
		case call.Kind == Alltoallv:
			all[rank] = Blocks{place(row(rank)), place(column(rank))}
			if slices.Equal(row(rank), column(rank)) {
				all[rank].Dst = all[rank].Src
			}
		case call.Kind == ReduceScatter:
			all[rank] = Blocks{vector, own}
		case call.Kind != Allgatherv && rank != call.Root && gathers(call.Kind):
			all[rank].Src = own
		case gathers(call.Kind):
			all[rank] = Blocks{own, place(counts)}
		case rank != call.Root:
			all[rank].Dst = own
		default:
			all[rank] = Blocks{place(counts), own}
		}
	}
	return all
}

// evenBlocks turns Count into Blocks, if the collective has them.
func evenBlocks(call *Call) []Blocks {
	counts := slices.Repeat([]int{call.Count}, call.Size)
	row, blocks := func(int) []int { return counts }, endToEnd(counts)
	return newBlocks(call, row, row, func([]int) []Block { return blocks })
}

// randomBlocks turns Count into Blocks of up to twice as many elements, many of them empty.
func randomBlocks(call *Call, random *rand.Rand) []Blocks {
	size, limit, seed, symmetric := call.Size, 2*call.Count+1, random.Uint64(), random.IntN(2) == 0
	count := func(from, to int) int {
		if symmetric {
			from, to = min(from, to), max(from, to)
		}
		return max(0, int(scramble(seed+uint64(from*size+to))%uint64(limit+limit/4))-limit/4)
	}
	list := func(at func(int) int) []int {
		counts := make([]int, size)
		for i := range counts {
			counts[i] = at(i)
		}
		return counts
	}
	return newBlocks(call,
		func(rank int) []int { return list(func(to int) int { return count(rank, to) }) },
		func(rank int) []int { return list(func(from int) int { return count(from, rank) }) },
		func(counts []int) []Block {
			if random.IntN(3) == 0 {
				return endToEnd(counts)
			}
			return strewn(counts, random)
		})
}
