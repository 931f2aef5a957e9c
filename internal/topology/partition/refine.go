package partition

import "math/rand/v2"

// This is Fiduccia and Mattheyses' method. A pass moves the vertex with the best gain to the other side, again and
// again and each at most once, even at a loss. Then it takes back all moves after the best cut that it saw.

const (
	mostPasses = 10
	// A pass ends after a number of moves that found no better cut, which grows with the level between these.
	leastPatience, mostPatience = 8, 200
)

// score ranks cuts: first by how far they miss their size, then by cost.
type score struct {
	excess int
	cost   int64
}

func (s score) isBetter(other score) bool {
	return s.excess < other.excess || s.excess == other.excess && s.cost < other.cost
}

// refiner has room for a problem's finest level, and works on one level at a time.
type refiner struct {
	*level
	random   *rand.Rand
	inside   []bool
	size     int // of the inside
	cost     int64
	gain     []int64  // what the cost falls by if the vertex changes sides
	external []int32  // the vertex's edges that are cut
	queues   [2]Queue // of the vertices that may leave the outside, and the inside
	moves    []int32
}

func newRefiner(p Problem) *refiner {
	n := p.Graph.Vertices()
	r := &refiner{random: rand.New(rand.NewPCG(p.Seed, 0)), gain: make([]int64, n), external: make([]int32, n), moves: make([]int32, 0, n)}
	place := make([]int32, n)
	r.queues = [2]Queue{{place: place}, {place: place}}
	return r
}

func (r *refiner) score() score { return score{r.excess(r.size), r.cost} }

func (r *refiner) queueOf(v int32) *Queue {
	if r.inside[v] {
		return &r.queues[1]
	}
	return &r.queues[0]
}

func (r *refiner) refine(l *level, inside []bool) score {
	r.load(l, inside)
	// Passes alternate between keeping close to the size, and straying far enough to move a whole ledge of a cut.
	slacks := [2]int{l.largestSize, max(2*l.largestSize, l.totalSize/32)}
	for pass, failures := 0, 0; pass < mostPasses && failures < len(slacks); pass++ {
		if failures++; r.pass(slacks[pass%2]) {
			failures = 0
		}
	}
	return r.score()
}

func (r *refiner) load(l *level, inside []bool) {
	r.level, r.inside, r.size, r.cost = l, inside, 0, 0
	for v, isInside := range inside {
		var cut, kept int64
		var external int32
		to, weight := l.Edges(v)
		for i, u := range to {
			if inside[u] == isInside {
				kept += weight[i]
			} else {
				cut += weight[i]
				external++
			}
		}
		r.gain[v], r.external[v] = cut-kept-l.pull[v], external
		if isInside {
			r.gain[v] += 2 * l.pull[v]
			r.size += int(l.size[v])
			r.cost += cut + l.pull[v]
		}
	}
}

// pass may stray from the size by slack. It reports whether it found a better cut.
func (r *refiner) pass(slack int) bool {
	best, kept := r.score(), 0
	r.fillQueues(best.excess > 0)
	patience := min(leastPatience+len(r.inside)/8, mostPatience)
	r.moves = r.moves[:0]
	for best.excess > 0 || len(r.moves)-kept < patience {
		allowed := slack
		if best.excess > 0 {
			allowed = 0
		}
		v, ok := r.next(allowed)
		if !ok {
			break
		}
		r.flip(v)
		r.moves = append(r.moves, v)
		to, _ := r.Edges(int(v))
		for _, u := range to {
			r.queueOf(u).offer(u, r.gain[u])
		}
		if s := r.score(); s.isBetter(best) {
			best, kept = s, len(r.moves)
		}
	}
	for _, v := range r.moves[kept:] {
		r.flip(v)
	}
	return kept > 0
}

// fillQueues leaves out vertices deep within a side, unless the size may need them.
func (r *refiner) fillQueues(needsAll bool) {
	n := len(r.inside)
	r.queues[0].reset()
	r.queues[1].reset()
	clear(r.queues[0].place[:n])
	if n == 0 {
		return
	}
	v := int32(r.random.IntN(n))
	for range n {
		if needsAll || r.external[v] > 0 || r.gain[v] >= 0 || r.pull[v] != 0 {
			r.queueOf(v).offer(v, r.gain[v])
		}
		if v++; int(v) == n {
			v = 0
		}
	}
}

// next takes the best vertex whose move stays within slack of the size, or comes nearer to it.
func (r *refiner) next(slack int) (v int32, ok bool) {
	excess := r.excess(r.size)
	for {
		var best *Queue
		bestExcess := 0
		for side, sign := range [2]int{1, -1} {
			q := &r.queues[side]
			if q.IsEmpty() {
				continue
			}
			size := int(r.level.size[q.top().vertex])
			after := r.excess(r.size + sign*size)
			if after > slack && after >= excess && (size > 0 || q.top().gain < 0 && slack == 0) {
				continue
			}
			if best == nil || q.top().gain > best.top().gain || q.top().gain == best.top().gain && after < bestExcess {
				best, bestExcess = q, after
			}
		}
		if best != nil {
			return best.Pop(), true
		}
		// The first vertex of the side that must shrink does not help, but one behind it may.
		heavy := &r.queues[0]
		if r.size > r.most {
			heavy = &r.queues[1]
		}
		if excess == 0 || heavy.IsEmpty() {
			return 0, false
		}
		heavy.Pop()
	}
}

func (r *refiner) flip(v int32) {
	isInside := !r.inside[v]
	r.inside[v] = isInside
	if isInside {
		r.size += int(r.level.size[v])
	} else {
		r.size -= int(r.level.size[v])
	}
	to, weight := r.Edges(int(v))
	r.cost -= r.gain[v]
	r.gain[v], r.external[v] = -r.gain[v], int32(len(to))-r.external[v]
	for i, u := range to {
		if r.inside[u] == isInside {
			r.gain[u] -= 2 * weight[i]
			r.external[u]--
		} else {
			r.gain[u] += 2 * weight[i]
			r.external[u]++
		}
	}
}
