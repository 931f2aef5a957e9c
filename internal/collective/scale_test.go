package collective

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/manyrail/manyrail/internal/schedule"
)

// outline is a strand's messages and fences, in two bytes each: peer+1 for a
// send, -peer-1 for a receive, and 0 for a fence.
type outline []int16

// checkMessages finds unmatched messages and deadlock. It holds one rank's
// schedule at a time and no data, so that it can follow p² messages.
func checkMessages(plan planner, call Call) error {
	blocks := evenBlocks(&call)
	var s schedule.Schedule
	var outlines [schedule.MaxStrands][]outline
	var unmatched uint64 // each send adds its fingerprint, which its receive takes away
	sent, received := make([]uint64, call.Size), make([]uint64, call.Size)
	fingerprint := func(from, to, strand, bytes int, ordinal uint64) uint64 {
		return scramble(uint64(from)<<48 ^ uint64(to)<<32 ^ uint64(strand)<<30 ^ ordinal ^ uint64(bytes)*0x9e3779b97f4a7c15)
	}
	for rank := range call.Size {
		call.Rank = rank
		plan(&s, call, blocks[rank])
		for strand := range s.Strands() {
			clear(sent)
			clear(received)
			steps := s.Strand(strand)
			o := make(outline, 0, len(steps))
			for i := range steps {
				switch step := &steps[i]; step.Kind {
				case schedule.Send:
					sent[step.Peer]++
					unmatched += fingerprint(rank, step.Peer, strand, step.A.Length, sent[step.Peer])
					o = append(o, int16(step.Peer+1))
				case schedule.Recv, schedule.RecvReduce:
					received[step.Peer]++
					unmatched -= fingerprint(step.Peer, rank, strand, step.Out.Length, received[step.Peer])
					o = append(o, int16(-step.Peer-1))
				case schedule.Fence:
					o = append(o, 0)
				}
			}
			outlines[strand] = append(outlines[strand], o)
		}
	}
	if unmatched != 0 {
		return errLength
	}
	for _, strand := range outlines {
		if err := checkProgress(strand); err != nil {
			return err
		}
	}
	return nil
}

// checkProgress runs one strand of every rank, with synchronous sends.
func checkProgress(outlines []outline) error {
	size := len(outlines)
	surplus := make([]int16, size*size) // sends less receives, for each sender and receiver
	inFlight, ready := make([]int, size), make([]int, size)
	for rank := range ready {
		ready[rank] = rank
	}
	for len(ready) > 0 {
		rank := ready[len(ready)-1]
		ready = ready[:len(ready)-1]
		o := outlines[rank]
		for ; len(o) > 0 && (o[0] != 0 || inFlight[rank] == 0); o = o[1:] {
			if o[0] == 0 {
				continue
			}
			peer, sign := int(o[0])-1, int16(1)
			pair := rank*size + peer
			if o[0] < 0 {
				peer, sign = -int(o[0])-1, -1
				pair = peer*size + rank
			}
			if surplus[pair] += sign; surplus[pair]*sign > 0 {
				inFlight[rank]++
			} else if inFlight[peer]--; inFlight[peer] == 0 {
				ready = append(ready, peer)
			}
		}
		outlines[rank] = o
	}
	for rank, o := range outlines {
		if len(o) > 0 || inFlight[rank] > 0 {
			return fmt.Errorf("rank %d: %w", rank, errDeadlock)
		}
	}
	return nil
}

func TestLeanCheckerRejectsPlantedFaults(t *testing.T) {
	if checkProgress([]outline{{2, 0, -2}, {1, 0, -1}}) == nil {
		t.Error("ranks that both finish sending before they receive pass")
	}
	longerAtRoot := func(s *schedule.Schedule, call Call, blocks Blocks) {
		call.Count -= call.Rank
		Plan(s, call, blocks)
	}
	if checkMessages(longerAtRoot, onOneHost(Call{Kind: Bcast, Size: 2, Count: 2, ElemBytes: 8})) == nil {
		t.Error("a message that is longer than its receive passes")
	}
}

func TestMessagesOfThousandsOfRanks(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		t.Parallel()
		if kind == Allgatherv || kind == Alltoallv {
			return // with even blocks, they are their namesakes
		}
		call := sizedCall(kind, blocked(thinned(64, 8), thinned(64, 16)), 64<<10, fast)
		if isRooted(kind) {
			call.Root = call.Size / 3
		}
		choices := []choice{{a, false, 1}}
		if a == &allgatherDirect {
			choices = nil // it is not for so many
		}
		if hierarchies[kind] != nil && a == algorithms[kind][0] {
			choices = append(choices, choice{a, true, 1})
		}
		for _, c := range choices {
			if err := checkMessages(c.plan, call); err != nil {
				t.Errorf("%v: %v", c, err)
			}
		}
	})
}

func TestValuesOfThousandsOfRanks(t *testing.T) {
	for _, kind := range []Kind{Barrier, Bcast, Reduce, Allreduce, Gather, Scatter, Scan, Exscan} {
		t.Run(kind.String(), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(6, 6))
			for _, layout := range []*Layout{blocked(thinned(4096, 256), 1), blocked(thinned(128, 8), 32), roundRobin(thinned(125, 9), 8)} {
				call := sizedCall(kind, layout, 16, fast)
				if isRooted(kind) {
					call.Root = call.Size / 3
				}
				if _, err := plainJob(Plan, call).check(random); err != nil {
					t.Errorf("%d ranks on %d hosts: %v", call.Size, layout.Hosts(), err)
				}
			}
		})
	}
}

func TestStepsOfThousandsOfRanksAreFew(t *testing.T) {
	var s schedule.Schedule
	for _, layout := range []*Layout{blocked(4096, 1), blocked(3000, 1), blocked(128, 32), roundRobin(128, 32)} {
		for kind := range Kind(len(algorithms)) {
			for _, bytes := range []int{64 << 10, 16 << 20, 1 << 30} {
				call := longCall(kind, layout, bytes, fast)
				blocks := evenBlocks(&call)
				Plan(&s, call, blocks[0])
				if len(s.Steps) > 32*call.Size {
					c, _ := choose(&call, blocks[0])
					t.Errorf("%v of %d bytes on %d hosts: %v (%d segments) takes %d steps", kind, bytes, layout.Hosts(), c, c.segments, len(s.Steps))
				}
			}
		}
	}
}
