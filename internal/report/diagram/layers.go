package diagram

// Hosts stand in the lowest row, and switches above them by level. Rows are ordered so that few lines cross,
// folded where they are too long, and then spread out under and over their neighbours.

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/topology/metrics"
)

const (
	mostRows = 8
	// leastColumn has room for an upright label, and foldedColumn is what a folded row aims at.
	leastColumn, foldedColumn = 17.0, 28.0
	labelSize, letterWidth    = 11.0, 6.4
	mostLabel                 = 24
)

// layers has the marks of each row, from the hosts upwards and from left to right.
type layers struct {
	*sketch
	rows  [][]int
	rowOf []int32
}

// inLayers returns nil for a piece that has no clear levels.
func inLayers(p Picture, nodes []int, width float64) *sketch {
	hosts := countHosts(p, nodes)
	if hosts == 0 || hosts == len(nodes) {
		return nil
	}
	groups := singly(nodes)
	if float64(hosts) > width/(2*leastColumn) {
		groups = withTwinsFolded(p, nodes)
	}
	l := newLayers(p, newSketch(p, groups))
	across := 0
	for _, line := range l.lines {
		if l.rowOf[line.a] == l.rowOf[line.b] {
			across++
		}
	}
	if len(l.rows) > mostRows || 4*across > len(l.lines) {
		return nil
	}
	l.order()
	l = l.folded(p, width)
	l.place(p, width)
	return l.sketch
}

func countHosts(p Picture, nodes []int) (count int) {
	for _, node := range nodes {
		if !p.Network.Nodes[node].IsSwitch {
			count++
		}
	}
	return count
}

func newLayers(p Picture, s *sketch) layers {
	l, levelOf := layers{sketch: s, rowOf: make([]int32, len(s.marks))}, metrics.LevelOf(p.Network)
	for m, mark := range s.marks {
		if node := mark.nodes[0]; p.Network.Nodes[node].IsSwitch {
			l.rowOf[m] = int32(max(levelOf[node], 1))
		}
	}
	l.rows = make([][]int, slices.Max(l.rowOf)+1)
	for m, row := range l.rowOf {
		l.rows[row] = append(l.rows[row], m)
	}
	l.rows = slices.DeleteFunc(l.rows, func(row []int) bool { return len(row) == 0 })
	for r, row := range l.rows {
		for _, m := range row {
			l.rowOf[m] = int32(r)
		}
	}
	return l
}

// order walks down from the top, which leaves no crossing in a tree, and then sorts each row by its neighbours.
func (l layers) order() {
	visits := 0.0
	var visit func(m int32)
	visit = func(m int32) {
		visits++
		l.marks[m].at.x = visits
		for _, below := range l.neighbours[m] {
			if l.rowOf[below] < l.rowOf[m] && l.marks[below].at.x == 0 {
				visit(below)
			}
		}
	}
	for _, row := range slices.Backward(l.rows) {
		for _, m := range row {
			if l.marks[m].at.x == 0 {
				visit(int32(m))
			}
		}
	}
	sortRow := func(row, by int) {
		l.alignWith(row, by)
		slices.SortStableFunc(l.rows[row], func(a, b int) int { return cmp.Compare(l.marks[a].at.x, l.marks[b].at.x) })
	}
	for row := 1; row < len(l.rows); row++ {
		sortRow(row, row-1)
	}
	sortRow(0, 1)
}

// alignWith moves each mark of a row to the mean of its neighbours in another, if it has any.
func (l layers) alignWith(row, other int) {
	for _, m := range l.rows[row] {
		if neighbours := l.neighboursIn(m, other); len(neighbours) > 0 {
			sum := 0.0
			for _, neighbour := range neighbours {
				sum += l.marks[neighbour].at.x
			}
			l.marks[m].at.x = sum / float64(len(neighbours))
		}
	}
}

func (l layers) neighboursIn(m, row int) []int32 {
	return slices.DeleteFunc(slices.Clone(l.neighbours[m]), func(other int32) bool { return int(l.rowOf[other]) != row })
}

// folded shortens the rows that do not fit. Leaves fold by what is above them, and other rows by what the leaves became.
func (l layers) folded(p Picture, width float64) layers {
	runs, runOf := make([][][]int, len(l.rows)), make([]int32, len(l.marks))
	for m := range runOf {
		runOf[m] = int32(m)
	}
	fold := func(row, by int) {
		runs[row] = singly(l.rows[row])
		if float64(len(l.rows[row])) > width/leastColumn {
			runs[row] = inRuns(group.By(l.rows[row], func(m int) string {
				neighbours := l.neighboursIn(m, by)
				for i, other := range neighbours {
					neighbours[i] = runOf[other]
				}
				return keyOf(neighbours)
			}), int(width/foldedColumn), row == 0)
		}
		for _, run := range runs[row] {
			for _, m := range run {
				runOf[m] = int32(run[0])
			}
		}
	}
	fold(1, 2)
	fold(0, 1)
	for row := 2; row < len(l.rows); row++ {
		fold(row, row-1)
	}
	folded := layers{rows: make([][]int, len(l.rows))}
	var groups [][]int
	for row := range runs {
		for _, run := range runs[row] {
			folded.rows[row], folded.rowOf = append(folded.rows[row], len(groups)), append(folded.rowOf, int32(row))
			groups = append(groups, l.nodesOf(run))
		}
	}
	folded.sketch = newSketch(p, groups)
	return folded
}

// inRuns cuts classes into at most so many runs, or joins them if there are too many.
func inRuns(classes [][]int, most int, keepsWhole bool) (runs [][]int) {
	if len(classes) > most {
		for several := range slices.Chunk(classes, (len(classes)+most-1)/most) {
			runs = append(runs, slices.Concat(several...))
		}
		return runs
	}
	if keepsWhole || len(classes) == 1 && len(classes[0]) > 4*most {
		return classes
	}
	for _, class := range classes {
		parts := most / len(classes)
		runs = slices.AppendSeq(runs, slices.Chunk(class, (len(class)+parts-1)/parts))
	}
	return runs
}

func (l layers) place(p Picture, width float64) {
	for i, m := range l.rows[1] {
		l.marks[m].at.x = width * (float64(i) + 0.5) / float64(len(l.rows[1]))
	}
	// Leaves stand evenly, or over their hosts where those need more room.
	l.spread(0, 1, width)
	for row := 1; row < len(l.rows); row++ {
		if row > 1 || len(l.rows[0]) > len(l.rows[1]) {
			l.spread(row, row-1, width)
		}
	}
	gap := min(max(400/float64(len(l.rows)), 70), 150)
	l.height = margin
	for row, marks := range slices.Backward(l.rows) {
		height := l.labelRow(p, marks, l.column(row, width))
		for _, m := range marks {
			l.marks[m].at.y = l.height + height/2
		}
		if l.height += height + gap; row == 1 && len(l.neighbours[marks[0]]) < 2*len(l.rows[0]) {
			l.height -= gap / 3
		}
	}
	l.height += margin - gap
	l.room = gap
	l.course = func(line line) course {
		low, high := l.marks[line.a], l.marks[line.b]
		top := low.at.minus(point{0, low.box.y / 2})
		if l.rowOf[line.a] == l.rowOf[line.b] {
			return course{from: top, to: point{high.at.x, top.y}, bend: point{0, -2 * margin}}
		}
		return straight(top, high.at.plus(point{0, high.box.y / 2}))
	}
}

// column is the least distance between the marks of a row.
func (l layers) column(row int, width float64) float64 {
	even := width / float64(len(l.rows[row]))
	if row == 0 { // hosts keep under their leaves, though some leaves have none
		even = min(even, width/float64(len(l.rows[1])))
	}
	return max(0.94*even, min(even, 2*leastColumn))
}

// spread puts a row's marks near their neighbours in another, but in order and a column apart.
func (l layers) spread(row, by int, width float64) {
	marks, column := l.rows[row], l.column(row, width)
	l.alignWith(row, by)
	pushedRight := make([]float64, len(marks))
	for i, m := range marks {
		if pushedRight[i] = l.marks[m].at.x; i > 0 {
			pushedRight[i] = max(pushedRight[i], pushedRight[i-1]+column)
		}
	}
	pushedLeft := width + column
	for i, m := range slices.Backward(marks) {
		pushedLeft = min(l.marks[m].at.x, pushedLeft-column)
		l.marks[m].at.x = min(max((pushedLeft+pushedRight[i])/2, column*(float64(i)+0.5)), width-column*(float64(len(marks)-i)-0.5))
	}
}

// labelRow gives a row's marks their boxes, upright if the labels do not fit side by side, and returns their height.
func (l layers) labelRow(p Picture, marks []int, column float64) (height float64) {
	const thickness, padding = 20.0, 10.0
	length := thickness
	for _, m := range marks {
		l.marks[m].label = label(p, l.marks[m].nodes)
		length = max(length, letterWidth*float64(utf8.RuneCountInString(l.marks[m].label))+padding)
	}
	box, isUpright := point{length, thickness}, length > column-2
	if isUpright {
		box = point{min(thickness, column-3), length}
	}
	for _, m := range marks {
		l.marks[m].box, l.marks[m].isUpright = box, isUpright
	}
	return box.y
}
