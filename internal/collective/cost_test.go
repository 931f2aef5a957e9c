package collective

import (
	"math"
	"testing"

	"github.com/manyrail/manyrail/internal/schedule"
)

// timedRank runs a schedule against a clock, with one port for its sends and one
// for its receives, each of which serves its transfers in order.
type timedRank struct {
	steps   []schedule.Step
	now     float64
	out, in port
}

type port struct {
	queue []timedTransfer
	free  float64
}

type timedTransfer struct {
	schedule.Step
	begun float64
}

// run starts steps until it must wait.
func (r *timedRank) run(m model) {
	for ; len(r.steps) > 0; r.steps = r.steps[1:] {
		switch step := r.steps[0]; step.Kind {
		case schedule.Send:
			r.out.queue = append(r.out.queue, timedTransfer{step, r.now})
		case schedule.Recv, schedule.RecvReduce:
			r.in.queue = append(r.in.queue, timedTransfer{step, r.now})
		case schedule.Copy, schedule.Reduce:
			r.now += float64(step.Out.Length) * m.perReducedByte
		case schedule.Fence:
			if len(r.out.queue)+len(r.in.queue) > 0 {
				return
			}
			r.now = max(r.now, r.out.free, r.in.free)
		}
	}
}

// seconds is the time until the last rank finishes.
func (j job) seconds(m model) float64 {
	ranks := make([]timedRank, len(j.schedules))
	for rank, s := range j.schedules {
		ranks[rank].steps = s.Steps
	}
	end := 0.0
	for moved := true; moved; {
		moved = false
		for rank := range ranks {
			ranks[rank].run(m)
			end = max(end, ranks[rank].now)
		}
		for rank := range ranks {
			out := &ranks[rank].out
			if len(out.queue) == 0 {
				continue
			}
			in := &ranks[out.queue[0].Peer].in
			if len(in.queue) == 0 || in.queue[0].Peer != rank {
				continue
			}
			send, recv := out.queue[0], in.queue[0]
			done := max(send.begun, recv.begun, out.free, in.free) + m.latency + float64(send.A.Length)*m.perByte
			*out, *in = port{out.queue[1:], done}, port{in.queue[1:], done}
			end, moved = max(end, done), true
		}
	}
	return end
}

// measure finds a job's cost from its schedules, which must have no RecvReduce.
func (j job) measure() cost {
	c := cost{
		latencies:    j.seconds(model{latency: 1}),
		sentBytes:    j.seconds(model{perByte: 1}),
		reducedBytes: j.seconds(model{perReducedByte: 1}),
	}
	for _, s := range j.schedules {
		c.messages += float64(len(messages(s)))
	}
	return c
}

func TestCostsMatchSchedules(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		for size := 2; size <= 33; size++ {
			call := Call{Kind: kind, Size: size, Root: size - 1, Count: 32 * size, ElemBytes: 8}
			got, want := newJob(a.plan, call, nil).measure(), a.cost(size, float64(call.bytes()))

			// Where the tree or the cube is ragged, some paths lack a round.
			tolerance := 0.0
			if size&(size-1) != 0 {
				tolerance = 1.0 / 3
			}
			near := func(x, y float64) bool { return math.Abs(x-y) <= tolerance*max(x, y) }
			if got.messages != want.messages || !near(got.latencies, want.latencies) ||
				!near(got.sentBytes, want.sentBytes) || !near(got.reducedBytes, want.reducedBytes) {
				t.Errorf("%d ranks: the schedules cost %+v, and the formula says %+v", size, got, want)
			}
		}
	})
}
