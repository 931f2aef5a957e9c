package formats

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// metisHeader is the first line of a METIS graph: vertices, edges, and optionally fmt and ncon.
type metisHeader struct {
	line            int
	vertices, edges int
	// skipped is how many sizes and weights of its own a vertex has before its neighbours.
	skipped int
	// stride is 2 if each neighbour is followed by a weight, and else 1.
	stride int
}

// metisHead is the head of a file, without a title of one line.
func metisHead(f *file) []line {
	head := f.head()
	if len(head) > 1 && !slices.ContainsFunc(words(head[0].text), isNumeric) && wholes(words(head[1].text)) != nil {
		return head[1:]
	}
	return head
}

func readMETISHeader(f *file) (h metisHeader, err error) {
	head := metisHead(f)
	if len(head) == 0 {
		return h, f.errorf(0, "the file is empty")
	}
	cells := words(head[0].text)
	values := wholes(cells)
	h = metisHeader{line: head[0].number, stride: 1}
	if len(values) < 2 || len(values) > 4 {
		return h, f.errorf(h.line, "a METIS graph begins with its counts of vertices and edges, and optionally fmt and ncon")
	}
	values = append(values, 0, 0)
	h.vertices, h.edges = values[0], values[1]
	flags, constraints := fmt.Sprintf("%03d", values[2]), values[3]
	switch {
	case len(flags) > 3 || strings.Trim(flags, "01") != "":
		return h, f.errorf(h.line, "fmt is %.30s, and must be up to three digits that are 0 or 1", cells[2])
	case constraints > 0 && flags[1] == '0':
		return h, f.errorf(h.line, "ncon is %.30s, but fmt gives the vertices no weights", cells[3])
	case h.edges > traffic.MostFlows/2:
		return h, f.errorf(h.line, "the count of edges %.30s is past the limit of %d", cells[1], traffic.MostFlows/2)
	}
	h.skipped = int(flags[0]-'0') + int(flags[1]-'0')*max(constraints, 1)
	h.stride += int(flags[2] - '0')
	return h, checkSize(f, h.line, cells[0], h.vertices)
}

// body yields the number and the words of each line after the header that is no comment.
func (h metisHeader) body(f *file) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		for l := range f.lines() {
			if l.number > h.line && !isComment(l.text) && !yield(l.number, words(l.text)) {
				return
			}
		}
	}
}

func readMETIS(f *file) (*sparse, error) {
	h, err := readMETISHeader(f)
	if err != nil {
		return nil, err
	}
	// A blank line is a vertex with no neighbours, unless there are enough vertices without it.
	filled := 0
	for _, cells := range h.body(f) {
		if filled += min(len(cells), 1); filled == h.vertices {
			break
		}
	}
	m, lineOf, last := &sparse{size: h.vertices}, []int(nil), h.line
	for line, cells := range h.body(f) {
		switch {
		case len(cells) == 0 && (filled == h.vertices || len(lineOf) == h.vertices):
			continue
		case len(lineOf) == h.vertices:
			return nil, f.errorf(line, "there are more vertices than the %d that line %d declares; a blank line counts as one", h.vertices, h.line)
		}
		if err := h.readVertex(f, line, cells, len(lineOf), m); err != nil {
			return nil, err
		}
		lineOf, last = append(lineOf, line), line
	}
	// Editors drop blank lines at the end, so vertices may be missing if no edge is.
	if len(lineOf) < h.vertices && (len(m.entries) != 2*h.edges || h.edges == 0 && h.vertices > 1) {
		return nil, f.errorf(last, "the file ends after %d of the %d vertices that line %d declares; it may be cut short", len(lineOf), h.vertices, h.line)
	}
	if err := checkMutual(f, m, lineOf); err != nil {
		return nil, err
	}
	if len(m.entries) != 2*h.edges {
		return nil, f.errorf(h.line, "the header declares %s, but there are %d, each listed at both ends", phrase.Count(h.edges, "edge"), len(m.entries)/2)
	}
	return m, nil
}

func (h metisHeader) readVertex(f *file, line int, cells []string, vertex int, m *sparse) error {
	switch {
	case len(cells) < h.skipped:
		return f.errorf(line, "vertex %d must begin with %s for its own size and weights, as line %d says", vertex+1, phrase.Count(h.skipped, "number"), h.line)
	case (len(cells)-h.skipped)%h.stride != 0:
		return f.errorf(line, "the last neighbour of vertex %d has no weight, which line %d promises", vertex+1, h.line)
	}
	for _, cell := range cells[:h.skipped] {
		if _, err := weight(cell); err != nil {
			return f.errorf(line, "%w", err)
		}
	}
	for edge := range slices.Chunk(cells[h.skipped:], h.stride) {
		neighbour, _ := whole(edge[0])
		switch {
		case neighbour < 1 || neighbour > h.vertices:
			return f.errorf(line, "%s is not a vertex from 1 to %d", quote(edge[0]), h.vertices)
		case neighbour == vertex+1:
			return f.errorf(line, "vertex %d lists itself; check for a missing line, or a blank one, which counts as a vertex", neighbour)
		}
		value := 1.0
		if h.stride == 2 {
			var err error
			if value, err = weight(edge[1]); err != nil {
				return f.errorf(line, "%w", err)
			} else if value == 0 {
				return f.errorf(line, "the edge to vertex %d has the weight 0, and in METIS a weight is above 0", neighbour)
			}
		}
		if err := m.add(f, line, vertex, neighbour-1, value); err != nil {
			return err
		}
	}
	return nil
}

// checkMutual makes sure that each edge is listed as often at one end as at the other.
func checkMutual(f *file, m *sparse, lineOf []int) error {
	keys := make([]int64, len(m.entries)) // lower end, higher end, and a bit that is set if the higher one lists it
	for i, entry := range m.entries {
		if keys[i] = int64(min(entry.From, entry.To))<<32 | int64(max(entry.From, entry.To))<<1; entry.From > entry.To {
			keys[i]++
		}
	}
	slices.Sort(keys)
	balance := 0
	for i, key := range keys {
		balance += 1 - 2*int(key&1)
		if balance != 0 && (i+1 == len(keys) || keys[i+1]>>1 != key>>1) {
			from, to := key>>32, key&(1<<32-1)>>1
			if balance < 0 {
				from, to = to, from
			}
			return f.errorf(lineOf[from], "vertex %d lists %d, which does not list it in turn; METIS has each edge at both ends", from+1, to+1)
		}
	}
	return nil
}

// resemblesMETIS reports whether the first lines, read as vertices, mostly list each other. Those of an edge list do
// so only by a rare chance, and those of a METIS graph even if it is damaged.
func resemblesMETIS(f *file, h metisHeader) bool {
	const mostVertices, mostArcs = 2000, 100_000
	arcs, vertices, strays := map[[2]int]bool{}, 0, 0
	for _, cells := range h.body(f) {
		if vertices++; vertices > h.vertices {
			strays += len(cells)
		}
		for i := h.skipped; i < len(cells) && vertices <= h.vertices; i += h.stride {
			if to, _ := whole(cells[i]); to < 1 || to > h.vertices || to == vertices {
				strays++
			} else {
				arcs[[2]int{vertices, to}] = true
			}
		}
		if vertices == mostVertices || len(arcs) > mostArcs {
			break
		}
	}
	mutual := 0
	for arc := range arcs {
		if arcs[[2]int{arc[1], arc[0]}] {
			mutual++
		} else if arc[1] <= vertices {
			strays++
		}
	}
	return mutual >= 4 && mutual > 2*strays
}
