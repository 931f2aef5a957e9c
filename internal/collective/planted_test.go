package collective

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/schedule"
)

func TestCheckerRejectsPlantedFaults(t *testing.T) {
	type steps = []schedule.Step
	spareAt := func(offset, length int) region { return span{offset, offset + length}.of(nothing) }
	src, dst := region{Space: schedule.Src, Length: 16}, region{Space: schedule.Dst, Length: 16}
	spare, arrival := spareAt(0, 16), region{Space: schedule.Arrival, Length: 16}
	fence := schedule.Step{Kind: schedule.Fence}
	send := func(a region) schedule.Step { return schedule.Step{Kind: schedule.Send, Peer: 1, A: a} }
	recv := func(out region) schedule.Step { return schedule.Step{Kind: schedule.Recv, Peer: 1, Out: out} }
	cp := func(out, a region) schedule.Step { return schedule.Step{Kind: schedule.Copy, Out: out, A: a} }
	reduce := func(out, a, b region) schedule.Step {
		return schedule.Step{Kind: schedule.Reduce, Out: out, A: a, B: b}
	}
	recvReduce := func(out, a, b region) schedule.Step {
		return schedule.Step{Kind: schedule.RecvReduce, Peer: 1, Out: out, A: a, B: b}
	}

	// Each case is rank 0's part in an Allreduce, against a sound rank 1.
	for _, test := range []struct {
		name  string
		steps steps
		want  error
	}{
		{"sound", steps{send(src), recv(spare), fence, reduce(dst, src, spare)}, nil},
		{"send to itself", steps{{Kind: schedule.Send, A: src}}, errMalformed},
		{"no arrival", steps{send(src), recvReduce(dst, src, src)}, errMalformed},
		{"part of an element", steps{send(span{0, 12}.of(src))}, errMalformed},
		{"past Scratch", steps{send(src), recv(spareAt(16, 16))}, errOutOfRange},
		{"write to Src", steps{recv(src)}, errReadOnly},
		{"missing fence", steps{send(src), recv(spare), reduce(dst, src, spare)}, errConflict},
		{"receive into a send", steps{cp(dst, src), send(dst), recvReduce(dst, dst, arrival)}, errConflict},
		{"copy into a send", steps{cp(dst, src), send(dst), cp(dst, src)}, errConflict},
		{"two receives into one place", steps{recv(dst), recv(dst)}, errConflict},
		{"shifted operand", steps{reduce(spareAt(8, 16), spare, src)}, errConflict},
		{"short operand", steps{cp(dst, span{0, 8}.of(src))}, errLength},
		{"short message", steps{send(span{0, 8}.of(src)), recvReduce(dst, src, arrival)}, errLength},
		{"undefined message", steps{send(spare), recvReduce(dst, src, arrival)}, errUndefined},
		{"undefined operand", steps{send(src), recvReduce(dst, spare, arrival)}, errUndefined},
		{"no send", steps{recvReduce(dst, src, arrival)}, errDeadlock},
		{"extra send", steps{send(src), send(src), recvReduce(dst, src, arrival)}, errDeadlock},
		{"swapped operands", steps{send(src), recvReduce(dst, arrival, src)}, errResult},
		{"no reduction", steps{send(src), recv(dst)}, errResult},
	} {
		j := plainJob(Plan, Call{Kind: Allreduce, Size: 2, Count: 2, ElemBytes: 8, OnArrival: true})
		j.schedules[0] = schedule.Schedule{Steps: test.steps, ScratchBytes: 24}
		if _, err := j.check(rand.New(rand.NewPCG(1, 1))); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestCheckerRejectsPlantedJobs(t *testing.T) {
	for _, test := range []struct {
		name   string
		call   Call
		damage func([]schedule.Step) []schedule.Step
		want   error
	}{
		{"all finish sending before they receive", Call{Kind: Barrier, Size: 2}, func(steps []schedule.Step) []schedule.Step {
			return slices.Insert(steps, 1, schedule.Step{Kind: schedule.Fence})
		}, errDeadlock},
		{"a barrier lacks a round", Call{Kind: Barrier, Size: 4}, func(steps []schedule.Step) []schedule.Step {
			return steps[:2]
		}, errResult},
		{"ranks combine in different orders", Call{Kind: Allreduce, Size: 2, Count: 1, Commutes: true}, func(steps []schedule.Step) []schedule.Step {
			if last := &steps[len(steps)-1]; last.A.Space != schedule.Src {
				last.A, last.B = last.B, last.A
			}
			return steps
		}, errResult},
	} {
		test.call.ElemBytes = 8
		j := plainJob(choice{algorithms[test.call.Kind][0], false, 1}.plan, test.call)
		for rank := range j.schedules {
			j.schedules[rank].Steps = test.damage(j.schedules[rank].Steps)
		}
		if _, err := j.check(rand.New(rand.NewPCG(1, 1))); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestCheckerRejectsPlantedStrands(t *testing.T) {
	for _, test := range []struct {
		name   string
		damage func(*schedule.Schedule)
		want   error
	}{
		{"sound", func(*schedule.Schedule) {}, nil},
		{"strands merged", func(s *schedule.Schedule) { s.Forks = nil }, errDeadlock},
		{"two strands write one place", func(s *schedule.Schedule) { s.Strand(1)[1].Out = s.Strand(0)[1].Out }, errConflict},
		{"one reads what another writes", func(s *schedule.Schedule) { s.Strand(0)[0].A = s.Strand(1)[1].Out }, errConflict},
	} {
		call := Call{Kind: Allreduce, Size: 2, Count: 2, ElemBytes: 8, OnArrival: true}
		j := plainJob(choice{&allreduceRecursiveDoubling, false, 2}.plan, call)
		test.damage(&j.schedules[0])
		if _, err := j.check(rand.New(rand.NewPCG(1, 1))); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestCheckerRejectsWriteToGap(t *testing.T) {
	call := onOneHost(Call{Kind: Gatherv, Size: 1, ElemBytes: 8})
	j := newJob(Plan, call, []Blocks{{Src: []Block{{0, 1}}, Dst: []Block{{1, 1}}}}, nil)
	stray := j.schedules[0].Steps[0]
	stray.Out.Offset = 0
	j.schedules[0].Steps = append(j.schedules[0].Steps, stray)
	if _, err := j.check(rand.New(rand.NewPCG(1, 1))); !errors.Is(err, errResult) {
		t.Errorf("got %v, want %v", err, errResult)
	}
}
