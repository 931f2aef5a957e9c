package aggregator

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/manyrail/manyrail/internal/engine"
)

// server gathers requests into segments, on the goroutine of Serve.
type server struct {
	endpoint
	// gathering holds the segments that lack a request, by what their requests have in common.
	gathering map[string]*segment
	// greetings has each rank's latest sign of life.
	greetings map[int]engine.Handle
	budget    *budget

	mu    sync.Mutex
	flows map[uint64]*flow // by communicator, while it has work
}

// segment is a Segment, as the aggregator sees it.
type segment struct {
	request
	// firstTags has each leader's, or 0 until it is heard.
	firstTags []int32
	missing   int
}

// Serve is the aggregator of a job with this many ranks and hosts. It returns
// when it loses a rank or cannot understand one. The process should then end,
// so that all ranks go on without it.
func Serve(e *engine.Engine, ranks, hosts int) error {
	s := &server{
		endpoint: endpoint{e, ranks}, budget: newBudget(hosts),
		gathering: map[string]*segment{}, greetings: map[int]engine.Handle{}, flows: map[uint64]*flow{},
	}
	message := make([]byte, binary.Size(header{})+hosts*leaderBytes)
	for {
		status, err := s.receive(engine.Any, requestTag, message).Await()
		switch {
		case err != nil:
			return err
		case status.Source < 0 || status.Source >= ranks:
			return fmt.Errorf("a request came from rank %d of %d", status.Source, ranks)
		case status.Count == 0:
			s.showLife(status.Source)
		default:
			if err := s.gather(status.Source, message[:status.Count]); err != nil {
				return fmt.Errorf("a bad request from rank %d: %w", status.Source, err)
			}
		}
	}
}

// showLife does not wait for a rank that has yet to take the last sign.
func (s *server) showLife(rank int) {
	if _, sent, _ := s.greetings[rank].Test(); sent {
		s.greetings[rank] = s.send(rank, aliveTag, nil)
	}
}

func (s *server) gather(from int, encoded []byte) error {
	r, err := decode(encoded, s.rank)
	if err != nil {
		return err
	}
	key := string(encoded[firstTagBytes:])
	g := s.gathering[key]
	if g == nil {
		g = &segment{request: r, firstTags: make([]int32, len(r.leaders)), missing: len(r.leaders)}
		s.gathering[key] = g
		// Only a connection shows whether a missing leader is late or out of reach.
		for _, leader := range r.leaders {
			if _, greeted := s.greetings[leader]; !greeted {
				s.showLife(leader)
			}
		}
	}
	host := slices.Index(g.leaders, from)
	if host < 0 || g.firstTags[host] != 0 {
		return errors.New("it is not awaited from that rank")
	}
	g.firstTags[host] = r.FirstTag
	if g.missing--; g.missing == 0 {
		delete(s.gathering, key)
		s.enqueue(g)
	}
	return nil
}
