package measured

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/check"
)

// survey is a check that makes sense.
type survey struct {
	hosts []string
	rails []rail
}

// card is known by its host's place in the survey.
type card struct {
	host int
	name string
}

// rail has the rate of its slower direction, which is 0 only if it is down.
type rail struct {
	ends [2]card
	gbps float64
}

func (s *survey) add(from *check.Rail, index map[string]int) error {
	if from == nil {
		return errors.New("it is null")
	}
	var r rail
	for i, end := range from.Ends {
		host, ok := index[end.Host]
		switch {
		case !ok:
			return fmt.Errorf(`the host %.60q is not among "hosts"`, end.Host)
		case end.SendRate != 0 && (end.SendRate < leastRate || end.SendRate > mostRate):
			return fmt.Errorf("%g MB/s cannot be a rate", end.SendRate)
		}
		r.ends[i] = card{host, end.Card}
	}
	switch {
	case r.ends[0].host == r.ends[1].host:
		return fmt.Errorf("both its ends are on %.60q", from.Ends[0].Host)
	case from.State == check.Up:
		r.gbps = gbpsPerMBps * min(from.Ends[0].SendRate, from.Ends[1].SendRate)
	case from.State != check.Down:
		return fmt.Errorf(`its state is %.40q, and must be "up" or "down"`, from.State)
	}
	s.rails = append(s.rails, r)
	return nil
}

// rateStalled gives a rate to each rail that is up without one. It fails if there is none to go by.
func (s *survey) rateStalled(rails []*check.Rail) bool {
	var rates []float64
	for _, r := range s.rails {
		if r.gbps > 0 {
			rates = append(rates, r.gbps)
		}
	}
	stalled := stalledShare * typical(rates)
	for i, r := range rails {
		if r.State == check.Up {
			if s.rails[i].gbps = cmp.Or(s.rails[i].gbps, stalled); stalled == 0 {
				return false
			}
		}
	}
	return true
}

// typical is the upper median, or 0 of nothing. It sorts values.
func typical(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
