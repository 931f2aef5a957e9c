package comm

import (
	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/schedule"
)

// plans keeps the schedules of recent calls: a program's loop repeats a few.
type plans struct {
	calls     [8]collective.Call
	schedules [8]schedule.Schedule
	oldest    int
}

// get returns a schedule that is valid until the next get.
func (p *plans) get(call *collective.Call) *schedule.Schedule {
	for i := range p.calls {
		if p.calls[i].Count == call.Count && p.calls[i] == *call {
			return &p.schedules[i]
		}
	}
	i := p.oldest
	p.oldest = (i + 1) % len(p.calls)
	p.calls[i] = *call
	collective.Plan(&p.schedules[i], *call, collective.Blocks{})
	return &p.schedules[i]
}
