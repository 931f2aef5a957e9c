package comm

// A call through the switch opens with a vote on whether any rank has lost it,
// which also shows that all are in the same call. Its segments are then dealt
// over the parts, and for each:
//
//  1. The host's ranks reduce to their leader.
//  2. The leader exchanges that with the aggregator, leaving Dst alone.
//  3. The leaders vote, outside the switch. Unless all hold the result, they
//     compute it among themselves, from inputs that are still intact.
//  4. The leader broadcasts it within the host.

import (
	"cmp"
	"reflect"
	"sync"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/reduce"
)

// switchScratch is what a leader needs for one segment of an Allreduce.
type switchScratch struct{ hostSum, result [aggregator.SegmentBytes]byte }

var switchScratches = sync.Pool{New: func() any { return new(switchScratch) }}

// anyOf is the reduction of a vote.
var anyOf = func() Reduction {
	kernel, _ := reduce.Lookup(reduce.Max, reflect.Uint8)
	return Reduction{Kernel: kernel, Name: NameOf(reduce.Max, reflect.Uint8)}
}()

// anyObjects reports whether any of some ranks does.
func (o *ongoing) anyObjects(voters *subset, part int, objects bool) (bool, error) {
	ballot := []byte{0}
	if objects {
		ballot[0] = 1
	}
	err := o.among(voters, part, &Collective{Kind: collective.Allreduce, Dst: ballot, Src: ballot, ElemBytes: 1, Reduction: anyOf})
	return ballot[0] != 0, err
}

// run is the routine of the calls that take this route.
func (r *switchRoute) run(o *ongoing) error {
	switch lost, err := o.anyObjects(r.all, 0, o.comm.site.Switch.Lost()); {
	case err != nil:
		return err
	case lost:
		return o.among(r.all, 0, &o.call)
	}
	// The parts wake each other often, and none should wait by spinning.
	o.inBackground = true
	segments := (len(o.call.Dst) + aggregator.SegmentBytes - 1) / aggregator.SegmentBytes
	var parts sync.WaitGroup
	var errs [engine.MaxParts]error
	for part := range min(segments, engine.MaxParts) {
		parts.Go(func() {
			for index := part; index < segments && errs[part] == nil; index += engine.MaxParts {
				errs[part] = r.segmentOf(o, part, index).run()
			}
		})
	}
	parts.Wait()
	return cmp.Or(errs[:]...)
}

// switchSegment is one segment of a call.
type switchSegment struct {
	*ongoing
	route    *switchRoute
	part     int
	id       aggregator.Segment
	dst, src []byte
}

func (r *switchRoute) segmentOf(o *ongoing, part, index int) *switchSegment {
	from := index * aggregator.SegmentBytes
	to := min(from+aggregator.SegmentBytes, len(o.call.Dst))
	s := &switchSegment{ongoing: o, route: r, part: part, id: r.segment, dst: o.call.Dst[from:to]}
	s.id.Call.Number, s.id.Index = uint32(o.identity.Number()), uint32(index)
	if o.call.Kind == collective.Allreduce {
		s.src = o.call.Src[from:to]
	}
	return s
}

func (s *switchSegment) run() (err error) {
	isLeader, reduces := s.route.leaders != nil, s.src != nil
	switch {
	case isLeader && reduces:
		err = s.leadAllreduce()
	case isLeader:
		err = s.leadBcast()
	case reduces:
		err = s.reduceWithinHost(nil)
	}
	if err != nil || s.route.neighbours.size == 1 {
		return err
	}
	return s.bcast(s.route.neighbours, s.route.leader)
}

func (s *switchSegment) leadAllreduce() error {
	scratch := switchScratches.Get().(*switchScratch)
	defer switchScratches.Put(scratch)
	own, result := s.src, scratch.result[:len(s.src)]
	if s.route.neighbours.size > 1 {
		own = scratch.hostSum[:len(s.src)]
		if err := s.reduceWithinHost(own); err != nil {
			return err
		}
	}
	switch failed, err := s.exchange(result, own); {
	case err != nil:
		return err
	case failed:
		return s.combine(collective.Allreduce, s.route.leaders, 0, s.dst, own)
	}
	copy(s.dst, result)
	return nil
}

func (s *switchSegment) leadBcast() error {
	var result, own []byte
	if s.route.leaders.rank == s.id.Root {
		own = s.dst
	} else {
		result = s.dst
	}
	if failed, err := s.exchange(result, own); err != nil || !failed {
		return err
	}
	return s.bcast(s.route.leaders, s.id.Root)
}

// exchange reports whether the switch has failed any leader.
func (s *switchSegment) exchange(result, own []byte) (failed bool, err error) {
	return s.anyObjects(s.route.leaders, s.part, !s.comm.site.Switch.Exchange(&s.id, result, own))
}

func (s *switchSegment) reduceWithinHost(sum []byte) error {
	return s.combine(collective.Reduce, s.route.neighbours, s.route.leader, sum, s.src)
}

func (s *switchSegment) combine(kind collective.Kind, ranks *subset, root int, dst, src []byte) error {
	return s.among(ranks, s.part, &Collective{Kind: kind, Dst: dst, Src: src, ElemBytes: s.call.ElemBytes, Root: root, Reduction: s.call.Reduction})
}

// bcast counts in bytes, as a segment may end within one of a Bcast's elements.
func (s *switchSegment) bcast(ranks *subset, root int) error {
	return s.among(ranks, s.part, &Collective{Kind: collective.Bcast, Dst: s.dst, ElemBytes: 1, Root: root})
}
