package partition

// A vertex's place is its index in the heap plus one, or one of these.
const (
	notQueued = 0
	popped    = -1
)

// Queue is a heap of vertices by gain. Among equals, the highest priority comes first.
type Queue struct {
	heap   []entry
	place  []int32
	offers uint32
}

type entry struct {
	gain     int64
	priority uint32
	vertex   int32
}

func (e entry) precedes(other entry) bool {
	return e.gain > other.gain || e.gain == other.gain && e.priority > other.priority
}

// NewQueue returns an empty one, with room for so many vertices.
func NewQueue(vertices int) *Queue { return &Queue{place: make([]int32, vertices)} }

// IsEmpty reports whether there is nothing to pop.
func (q *Queue) IsEmpty() bool { return len(q.heap) == 0 }

func (q *Queue) reset()     { q.heap, q.offers = q.heap[:0], 0 }
func (q *Queue) top() entry { return q.heap[0] }

// offer puts the latest first among equals, so that moves stay together.
func (q *Queue) offer(v int32, gain int64) {
	q.offers++
	q.Set(v, gain, q.offers)
}

// Set adds a vertex or changes its gain, unless it was popped. Its priority must not fall.
func (q *Queue) Set(v int32, gain int64, priority uint32) {
	e := entry{gain, priority, v}
	switch i := int(q.place[v]); {
	case i == popped:
	case i == notQueued:
		q.heap = append(q.heap, e)
		q.rise(len(q.heap)-1, e)
	case gain >= q.heap[i-1].gain:
		q.rise(i-1, e)
	default:
		q.sink(i-1, e)
	}
}

// Pop removes the first vertex for good.
func (q *Queue) Pop() int32 {
	v, last := q.heap[0].vertex, q.heap[len(q.heap)-1]
	if q.heap = q.heap[:len(q.heap)-1]; len(q.heap) > 0 {
		q.sink(0, last)
	}
	q.place[v] = popped
	return v
}

func (q *Queue) rise(i int, e entry) {
	for i > 0 && e.precedes(q.heap[(i-1)/2]) {
		q.put(i, q.heap[(i-1)/2])
		i = (i - 1) / 2
	}
	q.put(i, e)
}

func (q *Queue) sink(i int, e entry) {
	for child := 2*i + 1; child < len(q.heap); child = 2*i + 1 {
		if child+1 < len(q.heap) && q.heap[child+1].precedes(q.heap[child]) {
			child++
		}
		if !q.heap[child].precedes(e) {
			break
		}
		q.put(i, q.heap[child])
		i = child
	}
	q.put(i, e)
}

func (q *Queue) put(i int, e entry) { q.heap[i], q.place[e.vertex] = e, int32(i+1) }
