package collective

import (
	"math"
	"testing"

	"github.com/manyrail/manyrail/internal/schedule"
)

// clock gives the time of a message, of a byte in one, and of a byte combined or copied.
type clock struct{ latency, perByte, perReducedByte float64 }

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
func (r *timedRank) run(m clock) {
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
func (j job) seconds(m clock) float64 {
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

// rounds is the longest chain of messages, when a rank can begin any number at once.
func (j job) rounds() (longest int) {
	type queue struct{ from, to int }
	sentAt, next, now := map[queue][]int{}, make([]int, len(j.calls)), make([]int, len(j.calls))
	arrived := make([]int, len(j.calls))
	for moved := true; moved; {
		moved = false
		for rank, s := range j.schedules {
			// Receives are looked up at the fence, so that they hold up no send.
			for ; next[rank] <= len(s.Steps); next[rank]++ {
				i := next[rank]
				if i < len(s.Steps) && s.Steps[i].Kind != schedule.Fence {
					if step := s.Steps[i]; step.Kind == schedule.Send {
						sentAt[queue{rank, step.Peer}] = append(sentAt[queue{rank, step.Peer}], now[rank])
					}
					moved = true
					continue
				}
				for ; arrived[rank] < i; arrived[rank]++ {
					if step := s.Steps[arrived[rank]]; step.Kind == schedule.Recv {
						from := queue{step.Peer, rank}
						if len(sentAt[from]) == 0 {
							break
						}
						now[rank], sentAt[from] = max(now[rank], sentAt[from][0]+1), sentAt[from][1:]
					}
				}
				if arrived[rank] < i {
					break
				}
				longest, moved = max(longest, now[rank]), true
			}
		}
	}
	return longest
}

// measure finds a job's effort from its schedules, which must have no RecvReduce.
// Its bytes include the fanned ones.
func (j job) measure() effort {
	e := effort{rounds: j.rounds(), bytes: j.seconds(clock{perByte: 1}), reduced: j.seconds(clock{perReducedByte: 1})}
	for _, s := range j.schedules {
		for _, step := range s.Steps {
			switch step.Kind {
			case schedule.Send:
				e.messages++
				e.allBytes += float64(step.A.Length)
			case schedule.Copy, schedule.Reduce:
				e.allReduced += float64(step.Out.Length)
			}
		}
	}
	return e
}

func TestCostsMatchSchedules(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		for size := 2; size <= thinned(33, 9); size++ {
			call := onOneHost(Call{Kind: kind, Size: size, Count: 32 * size, ElemBytes: 8})
			j := plainJob(choice{a, false, 1}.plan, call)
			q := newProblem(&j.calls[0], j.blocks[0])
			if hasBlocks(kind) {
				q.bytes, q.largest = float64(call.bytes()), float64(call.bytes())
			}
			got, want := j.measure(), a.cost(q)

			// Where the tree or the cube is ragged, some paths lack a round.
			tolerance := 0.0
			if size&(size-1) != 0 {
				tolerance = 0.5
			}
			near := func(x, y float64) bool { return math.Abs(x-y) <= tolerance*max(x, y) }
			// A copy may run beside a transfer or another rank's copy.
			nearlyCopied := func(x, y float64) bool { return near(x, y) || math.Abs(x-y) <= q.bytes }
			// The rounds lie between those of eager sends and of one message at a time.
			serial, rounds := j.seconds(clock{latency: 1}), float64(want.rounds)
			roundsFit := got.rounds <= want.rounds && (rounds <= serial || near(rounds, serial))
			if got.messages != want.messages || !roundsFit ||
				!near(got.bytes, want.bytes+want.fanned) || !near(got.allBytes, want.allBytes) ||
				!nearlyCopied(got.reduced, want.reduced) || !nearlyCopied(got.allReduced, want.allReduced) {
				t.Errorf("%d ranks: the schedules take %+v, and the formula says %+v", size, got, want)
			}
		}
	})
}
