package aggregator

// A chunk passes through three stages: its receives are posted, in the order
// of its communicator's queue; it is combined, in the order of the hosts; and
// the result is sent to all. A failed request means that the engine has
// failed, which Serve reports.

import (
	"slices"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/fifo"
)

// The windows, in chunks. They keep a communicator with a stopped rank from taking all memory.
const (
	// arrivingWindow is small because all else that a host says to the switch queues behind it.
	arrivingWindow = 4
	// heldWindow also counts the results on their way back.
	heldWindow = 16
)

// flow is one communicator's segments. They are served one after another, so
// that the first is voted on while the next fills the links.
type flow struct {
	communicator   uint64
	arriving, held chan struct{} // a token for each chunk

	// The server's lock guards the rest.
	queue       fifo.Queue[*segment]
	dispatching bool
}

func (s *server) enqueue(g *segment) {
	s.mu.Lock()
	defer s.mu.Unlock()
	communicator := g.Call.Communicator
	f := s.flows[communicator]
	if f == nil {
		f = &flow{communicator: communicator, arriving: make(chan struct{}, arrivingWindow), held: make(chan struct{}, heldWindow)}
		s.flows[communicator] = f
	}
	if f.queue.Push(g); !f.dispatching {
		f.dispatching = true
		go s.dispatch(f)
	}
}

func (s *server) dequeue(f *flow) *segment {
	s.mu.Lock()
	defer s.mu.Unlock()
	if f.dispatching = f.queue.Len() > 0; !f.dispatching {
		s.forgetIfIdle(f)
		return nil
	}
	return f.queue.Pop()
}

func (s *server) release(f *flow) {
	s.mu.Lock()
	defer s.mu.Unlock()
	<-f.held
	s.forgetIfIdle(f)
}

func (s *server) forgetIfIdle(f *flow) {
	if !f.dispatching && len(f.held) == 0 {
		delete(s.flows, f.communicator)
	}
}

func (s *server) dispatch(f *flow) {
	for g := s.dequeue(f); g != nil; g = s.dequeue(f) {
		for index := int32(0); int(index)*chunkBytes < int(g.Bytes); index++ {
			f.held <- struct{}{}
			f.arriving <- struct{}{}
			c := s.fetch(g, index)
			go func() {
				result, whole := s.combine(c)
				<-f.arriving
				if whole {
					s.distribute(c, result)
				}
				s.budget.put(result)
				s.release(f)
			}()
		}
	}
}

// chunk is a piece of a segment, on its way from all who contribute.
type chunk struct {
	*segment
	index    int32
	buffers  [][]byte
	receives []engine.Handle
}

func (s *server) fetch(g *segment, index int32) chunk {
	first, count := 0, len(g.leaders)
	if g.kernel == nil {
		first, count = int(g.Root), 1
	}
	c := chunk{segment: g, index: index, buffers: s.budget.take(count, min(chunkBytes, int(g.Bytes)-int(index)*chunkBytes))}
	for i, buffer := range c.buffers {
		c.receives = append(c.receives, s.receive(g.leaders[first+i], g.firstTags[first+i]+index, buffer))
	}
	return c
}

// combine leaves the result in the first buffer, and returns the others to the budget.
func (s *server) combine(c chunk) (result []byte, whole bool) {
	result, whole = c.buffers[0], true
	for i, receive := range c.receives {
		status, err := receive.Await()
		if whole = whole && err == nil && status.Count == len(result); !whole {
			s.engine.Stop() // no rank could ever finish this segment
		}
		if i > 0 {
			c.kernel(result, result, c.buffers[i])
			s.budget.put(c.buffers[i])
		}
	}
	return result, whole
}

func (s *server) distribute(c chunk, result []byte) {
	sends := c.receives[:0]
	for piece := range slices.Chunk(result, pieceBytes) {
		for host, leader := range c.leaders {
			if c.kernel != nil || host != int(c.Root) {
				sends = append(sends, s.send(leader, c.firstTags[host]+c.index, piece))
			}
		}
	}
	for _, send := range sends {
		_, _ = send.Await()
	}
}
