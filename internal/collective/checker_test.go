package collective

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/manyrail/manyrail/internal/schedule"
)

// The checker runs all ranks' schedules together, with no sockets. rules_test.go
// has what it demands of each schedule alone, value_test.go its data, and
// job_test.go what it runs.

// process is a rank as it runs.
type process struct {
	Call
	memory memory
	// heard has a bit for each rank that this one knows to have entered.
	heard *big.Int
}

// strand is one of a process's strands as it runs.
type strand struct {
	*process
	number   int
	steps    []schedule.Step // those yet to start
	inFlight int
}

// transfer is a send or receive that has begun.
type transfer struct {
	owner *strand
	step  schedule.Step
	heard *big.Int
}

// link holds the unfinished transfers from one rank's strand to another's, oldest first.
type link struct{ sends, recvs []transfer }

// simulation performs its possible events in random order. Sends are
// synchronous, and data moves at any time after both sides have begun.
type simulation struct {
	links  map[[3]int]*link
	events []func() error
}

// check runs the job, and returns what each rank is left with in Dst.
func (j job) check(random *rand.Rand) ([][]value, error) {
	sim := simulation{links: map[[3]int]*link{}}
	var processes []*process
	var strands []*strand
	for rank, call := range j.calls {
		s := &j.schedules[rank]
		if err := checkRules(call, j.blocks[rank], s); err != nil {
			return nil, err
		}
		p := &process{Call: call, memory: j.newMemory(rank), heard: new(big.Int)}
		if call.Kind == Barrier {
			p.heard.SetBit(p.heard, rank, 1)
		}
		processes = append(processes, p)
		for number := range s.Strands() {
			strands = append(strands, &strand{process: p, number: number, steps: s.Strand(number)})
			sim.wake(strands[len(strands)-1])
		}
	}
	for len(sim.events) > 0 {
		i, last := random.IntN(len(sim.events)), len(sim.events)-1
		event := sim.events[i]
		sim.events[i], sim.events = sim.events[last], sim.events[:last]
		if err := event(); err != nil {
			return nil, err
		}
	}
	for _, p := range strands {
		if len(p.steps) > 0 || p.inFlight > 0 {
			return nil, fmt.Errorf("rank %d, with %d steps to go: %w", p.Rank, len(p.steps), errDeadlock)
		}
	}
	return j.results(processes)
}

func (j job) results(processes []*process) ([][]value, error) {
	var all [][]value
	expected := j.expectedResults()
	for _, p := range processes {
		result := p.memory[schedule.Dst]
		all = append(all, result)
		if p.Kind == Allreduce && p.Rank > 0 {
			if !slices.Equal(result, all[0]) {
				return nil, fmt.Errorf("ranks 0 and %d differ: %w", p.Rank, errResult)
			}
		} else if err := checkResult(p.Call, result, expected(p.Rank)); err != nil {
			return nil, err
		}
		for other := 0; p.Kind == Barrier && other < p.Size; other++ {
			if p.heard.Bit(other) == 0 {
				return nil, fmt.Errorf("rank %d may leave before rank %d enters: %w", p.Rank, other, errResult)
			}
		}
	}
	return all, nil
}

func (p *strand) waits() bool {
	return len(p.steps) > 0 && p.steps[0].Kind == schedule.Fence && p.inFlight > 0
}

func (sim *simulation) wake(p *strand) {
	if len(p.steps) > 0 && !p.waits() {
		sim.events = append(sim.events, func() error { return sim.step(p) })
	}
}

func (sim *simulation) step(p *strand) error {
	step := p.steps[0]
	p.steps = p.steps[1:]
	defer sim.wake(p)
	switch {
	case isTransfer(step):
		sim.begin(p, step)
	case step.Kind != schedule.Fence:
		return p.apply(step, nil)
	}
	return nil
}

func (sim *simulation) begin(p *strand, step schedule.Step) {
	ends := [3]int{step.Peer, p.Rank, p.number}
	if step.Kind == schedule.Send {
		ends = [3]int{p.Rank, step.Peer, p.number}
	}
	if sim.links[ends] == nil {
		sim.links[ends] = new(link)
	}
	l := sim.links[ends]
	p.inFlight++
	if step.Kind == schedule.Send {
		l.sends = append(l.sends, transfer{p, step, p.heard})
	} else {
		l.recvs = append(l.recvs, transfer{p, step, nil})
	}
	if len(l.sends) > 0 && len(l.recvs) > 0 {
		send, recv := l.sends[0], l.recvs[0]
		l.sends, l.recvs = l.sends[1:], l.recvs[1:]
		sim.events = append(sim.events, func() error { return sim.deliver(send, recv) })
	}
}

func (sim *simulation) deliver(send, recv transfer) error {
	if send.step.A.Length != recv.step.Out.Length {
		return fmt.Errorf("rank %d sends %d bytes, and rank %d expects %d: %w",
			send.owner.Rank, send.step.A.Length, recv.owner.Rank, recv.step.Out.Length, errLength)
	}
	// Only messages carry news: a real send need not wait for its receive.
	if recv.owner.Kind == Barrier {
		recv.owner.heard = new(big.Int).Or(recv.owner.heard, send.heard)
	}
	for _, p := range []*strand{send.owner, recv.owner} {
		waited := p.waits()
		p.inFlight--
		if waited {
			sim.wake(p)
		}
	}
	return recv.owner.apply(recv.step, send.owner.view(send.step.A, nil))
}

func (p *process) view(r region, arrival []value) []value {
	if r.Space == schedule.Arrival {
		return arrival
	}
	return p.memory[r.Space][r.Offset/p.ElemBytes:][:r.Length/p.ElemBytes]
}

// apply performs a step that writes.
func (p *process) apply(step schedule.Step, arrival []value) error {
	a, b := arrival, []value(nil)
	if step.Kind != schedule.Recv {
		a = p.view(step.A, arrival)
	}
	if step.Kind == schedule.Reduce || step.Kind == schedule.RecvReduce {
		b = p.view(step.B, arrival)
	}
	if slices.Contains(a, value{}) || slices.Contains(b, value{}) {
		return fmt.Errorf("rank %d, step %+v: %w", p.Rank, step, errUndefined)
	}
	out := p.view(step.Out, nil)
	for i := range b {
		out[i] = combine(a[i], b[i])
	}
	if b == nil {
		copy(out, a)
	}
	return nil
}
