package choose

import (
	"cmp"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/lattice"
	"github.com/manyrail/manyrail/internal/topology/place"
)

// A box starts at the least volume that could hold the job, and grows in rounds until some shape has the slots
// somewhere. Each round slides its most compact shapes over the whole grid.

const (
	// mostBoxes are proposed for being compact.
	mostBoxes = 4
	// The first round, which can find a box with no busy host, may look at this many cells. Later ones try few shapes.
	firstRoundWork  = 1 << 24
	shapesEachRound = 8
)

type box struct {
	hosts set
	// hasJobShape says that the job's own grid divides evenly over the box.
	hasJobShape bool
}

type shape struct {
	sides []int
	// volume is in cells, and shrunk is the greatest volume with one side shorter.
	volume, shrunk int
	// distance is the mean between two cells.
	distance float64
}

// boxer looks for boxes among one pool of hosts.
type boxer struct {
	*chooser
	hostsIn []set
	// slotsIn has each cell's slots, and turnIn how late its first host comes in the order given.
	slotsIn, turnIn []int
}

// jobSides returns those of the job's grid, if it has one and the network is a grid too.
func (c *chooser) jobSides() []int {
	const mostPartners = 32 // above a 27-point stencil's
	if c.outline.Sides == nil || len(c.traffic.Flows) > mostPartners*c.traffic.Ranks {
		return nil
	}
	return lattice.Sides(place.TrafficGraph(c.traffic.Ranks, c.traffic.Flows))
}

// boxes proposes none unless the network is a grid that holds enough of the pool.
func (c *chooser) boxes(pool set, jobSides []int) (boxes []box) {
	b, slots := c.newBoxer(pool)
	if slots < c.traffic.Ranks {
		return nil
	}
	shapes, cellSlots := b.shapes(), slices.Max(b.slotsIn)
	volume := (c.traffic.Ranks + cellSlots - 1) / cellSlots
	tries := max(shapesEachRound, firstRoundWork/(len(shapes)*len(c.outline.Sides)))
	if volume*cellSlots == c.traffic.Ranks {
		isFull := func(s shape) bool { return s.volume == volume }
		for _, hosts := range b.place(shapes, 1, tries, func(s shape) bool { return isFull(s) && divides(s.sides, jobSides) }) {
			boxes = append(boxes, box{hosts, true})
		}
		for _, hosts := range b.place(shapes, 1, tries, isFull) {
			boxes = append(boxes, box{hosts: hosts})
		}
	}
	for found := 0; found < mostBoxes && volume <= len(shapes); volume, tries = nextVolume(shapes, volume), shapesEachRound {
		for _, hosts := range b.place(shapes, mostBoxes-found, tries, func(s shape) bool { return s.shrunk < volume && volume <= s.volume }) {
			boxes, found = append(boxes, box{hosts: hosts}), found+1
		}
	}
	return boxes
}

// nextVolume is a tenth larger, and large enough for new shapes. It does not skip the whole grid.
func nextVolume(shapes []shape, volume int) int {
	least := len(shapes)
	for _, s := range shapes {
		if s.volume >= volume {
			least = min(least, s.volume)
		}
	}
	return max(least+1, min(volume+volume/10, len(shapes)))
}

func (c *chooser) newBoxer(pool set) (b boxer, slots int) {
	cells := len(c.outline.HostsIn)
	b = boxer{c, make([]set, cells), make([]int, cells), slices.Repeat([]int{len(c.free)}, cells)}
	for cell, indices := range c.outline.HostsIn {
		for _, index := range indices {
			host := c.freeAt[c.network.Hosts[index]]
			if _, ok := slices.BinarySearch(pool, host); ok {
				b.hostsIn[cell], b.turnIn[cell] = append(b.hostsIn[cell], host), min(b.turnIn[cell], host)
				b.slotsIn[cell] += c.slotsOf(host)
			}
		}
		slots += b.slotsIn[cell]
	}
	return b, slots
}

// shapes returns all that the grid holds, which are as many as its cells, the most compact first.
func (b boxer) shapes() []shape {
	shapes := make([]shape, len(b.hostsIn))
	for cell := range shapes {
		s, rest := shape{sides: make([]int, len(b.outline.Sides)), volume: 1}, cell
		for axis, whole := range b.outline.Sides {
			side := rest%whole + 1
			s.sides[axis], s.volume, rest = side, s.volume*side, rest/whole
			// A box that does not close a ring cannot count on the way round it.
			if length := float64(side); side == whole && b.outline.Wraps[axis] {
				s.distance += float64(side*side/4) / length
			} else {
				s.distance += (length - 1/length) / 3
			}
		}
		s.shrunk = s.volume - s.volume/slices.Max(s.sides)
		shapes[cell] = s
	}
	slices.SortStableFunc(shapes, func(a, b shape) int { return cmp.Compare(a.distance, b.distance) })
	return shapes
}

// divides reports whether each side of a box divides a side of the job's, and no two the same one.
func divides(sides, jobSides []int) bool {
	sides = slices.DeleteFunc(slices.Clone(sides), func(side int) bool { return side == 1 })
	if len(sides) == 0 || len(sides) > len(jobSides) {
		return len(sides) == 0
	}
	for i, side := range jobSides {
		if slices.Index(jobSides, side) < i {
			continue
		}
		others := slices.Delete(slices.Clone(jobSides), i, i+1)
		if side%sides[0] == 0 && divides(sides[1:], others) {
			return true
		}
		if side == 2 && sides[0] == 4 && divides(append(sides[1:], 2), others) { // a ring of 4 is found as 2×2
			return true
		}
	}
	return false
}

// place tries some of the wanted shapes, and returns the hosts for the first few that fit and are not one box turned.
func (b boxer) place(shapes []shape, most, tries int, isWanted func(shape) bool) (sets []set) {
	var placed [][]int
	for _, s := range shapes {
		if len(sets) == most || tries == 0 {
			break
		}
		if !isWanted(s) {
			continue
		}
		sorted := slices.Sorted(slices.Values(s.sides))
		if slices.ContainsFunc(placed, func(other []int) bool { return slices.Equal(other, sorted) }) {
			continue
		}
		tries--
		if corner, ok := b.bestCorner(s.sides); ok {
			sets, placed = append(sets, b.first(b.hostsOf(corner, s.sides))), append(placed, sorted)
		}
	}
	return sets
}

// bestCorner finds where a box has the most slots, and then the earliest hosts.
func (b boxer) bestCorner(sides []int) (corner int, ok bool) {
	slots := b.boxSums(b.slotsIn, sides)
	most := slices.Max(slots)
	if most < b.traffic.Ranks {
		return 0, false
	}
	turns := b.boxSums(b.turnIn, sides)
	corner = slices.Index(slots, most)
	for cell := range slots {
		if slots[cell] == most && turns[cell] < turns[corner] {
			corner = cell
		}
	}
	return corner, true
}

// boxSums adds up values over the box at each corner. A box that would leave the grid gets 0.
func (b boxer) boxSums(values, sides []int) []int {
	sums, stride := slices.Clone(values), 1
	for axis, whole := range b.outline.Sides {
		before := make([]int, whole+1)
		for line := 0; line < len(sums)/whole && sides[axis] > 1; line++ {
			start := line/stride*stride*whole + line%stride
			for at := range whole {
				before[at+1] = before[at] + sums[start+at*stride]
			}
			for at := range whole {
				switch end := at + sides[axis]; {
				case end <= whole:
					sums[start+at*stride] = before[end] - before[at]
				case b.outline.Wraps[axis]:
					sums[start+at*stride] = before[whole] - before[at] + before[end-whole]
				default:
					sums[start+at*stride] = 0
				}
			}
		}
		stride *= whole
	}
	return sums
}

// hostsOf lists a box's hosts so that those left over are at one end of its longest side that is not a closed ring.
func (b boxer) hostsOf(corner int, sides []int) (hosts set) {
	type edge struct{ side, whole, stride, openSide int }
	var edges []edge
	stride := 1
	for axis, whole := range b.outline.Sides {
		e := edge{sides[axis], whole, stride, sides[axis]}
		if e.side == whole && b.outline.Wraps[axis] {
			e.openSide = 0
		}
		edges, stride = append(edges, e), stride*whole
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return a.openSide - b.openSide })
	cells := []int{corner}
	for _, e := range edges {
		face, start := cells, corner/e.stride%e.whole
		for step := 1; step < e.side; step++ {
			for _, cell := range face {
				cells = append(cells, cell+((start+step)%e.whole-start)*e.stride)
			}
		}
	}
	for _, cell := range cells {
		hosts = append(hosts, b.hostsIn[cell]...)
	}
	return hosts
}
