package cost

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The sizes up to which a message may travel before its receive is posted.
const (
	// MostNearEagerBytes and MostFarEagerBytes are what the protocols allow, and the defaults.
	MostNearEagerBytes, MostFarEagerBytes = 32 << 10, 64 << 10
	// FarLoneBytes replaces the default on rails for a blocking send with nothing else on its way.
	// That would idle for a grant and a receipt, where a stream would lose more by the copies.
	FarLoneBytes = 256 << 10
	// LeastEagerBytes is Local's limit: a program that relies on buffering, and passes its tests, must not hang by a measurement.
	LeastEagerBytes = 8 << 10
)

// Measured is the part of a machine file that jobs use. Whatever it lacks keeps its default.
type Measured struct {
	// Near is shared memory, and Far all the measured rails together.
	Near *Path `json:"near,omitzero"`
	Far  *Path `json:"far,omitzero"`
	// Rails has each of those alone, by its card's name, or as "eth0 to ens5" if its ends differ.
	Rails               map[string]Path `json:"rails,omitzero"`
	ReduceMicrosPerByte *float64        `json:"reduce_us_per_byte,omitzero"`
}

// Path is a Link as a file has it.
type Path struct {
	LatencyMicros  float64 `json:"latency_us"`
	OverheadMicros float64 `json:"overhead_us"`
	MicrosPerByte  float64 `json:"us_per_byte"`
	EagerBytes     *int    `json:"eager_bytes,omitzero"`
}

// The bounds of the plausible: from 1 ns to 10 s, and from 100 TB/s to 1 kB/s.
const (
	leastMicros, mostMicros               = 1e-3, 1e7
	leastMicrosPerByte, mostMicrosPerByte = 1e-8, 1e3
)

// Check refuses figures that no machine has, and a lack of any.
func (m *Measured) Check() error {
	if m == nil || m.Near == nil && m.Far == nil && len(m.Rails) == 0 && m.ReduceMicrosPerByte == nil {
		return errNoCosts
	}
	if err := m.Near.Check(MostNearEagerBytes); err != nil {
		return fmt.Errorf("runtime.near.%w", err)
	}
	if err := m.Far.Check(MostFarEagerBytes); err != nil {
		return fmt.Errorf("runtime.far.%w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(m.Rails)) {
		if err := new(m.Rails[name]).Check(MostFarEagerBytes); err != nil {
			return fmt.Errorf("runtime.rails.%q.%w", name, err)
		}
	}
	if m.ReduceMicrosPerByte == nil {
		return nil
	}
	return within("runtime.reduce_us_per_byte", *m.ReduceMicrosPerByte, leastMicrosPerByte, mostMicrosPerByte)
}

var errNoCosts = errors.New("it has no costs that a job can use")

// Check names the first figure that is out of range. A nil Path has none.
func (p *Path) Check(mostEagerBytes int) error {
	if p == nil {
		return nil
	}
	if err := within("latency_us", p.LatencyMicros, leastMicros, mostMicros); err != nil {
		return err
	}
	if err := within("overhead_us", p.OverheadMicros, leastMicros, p.LatencyMicros); err != nil {
		return err
	}
	if err := within("us_per_byte", p.MicrosPerByte, leastMicrosPerByte, mostMicrosPerByte); err != nil || p.EagerBytes == nil {
		return err
	}
	return within("eager_bytes", float64(*p.EagerBytes), LeastEagerBytes, float64(mostEagerBytes))
}

func within(name string, value, least, most float64) error {
	switch {
	case value >= least && value <= most:
		return nil
	case value == 0:
		return fmt.Errorf("%s is missing or 0, and must be from %g to %g", name, least, most)
	default:
		return fmt.Errorf("%s is %g, and must be from %g to %g", name, value, least, most)
	}
}

func (m *Measured) railsAmong(cards []string) (used []Path) {
	for _, name := range slices.Sorted(maps.Keys(m.Rails)) {
		if here, there, differ := strings.Cut(name, " to "); slices.Contains(cards, here) && (!differ || slices.Contains(cards, there)) {
			used = append(used, m.Rails[name])
		}
	}
	return used
}

// Over returns the path between hosts that have these cards, or nil if none of them was measured.
func (m *Measured) Over(cards []string) *Path {
	used := m.railsAmong(cards)
	switch {
	case len(used) == len(m.Rails) && m.Far != nil:
		return m.Far
	case len(used) == 0:
		return nil
	}
	together := used[0]
	for _, p := range used[1:] {
		together = Path{
			LatencyMicros: min(together.LatencyMicros, p.LatencyMicros), OverheadMicros: min(together.OverheadMicros, p.OverheadMicros),
			MicrosPerByte: 1 / (1/together.MicrosPerByte + 1/p.MicrosPerByte),
		}
	}
	if m.Far != nil {
		// The CPUs or the bus may bound the sum.
		together.MicrosPerByte = max(together.MicrosPerByte, m.Far.MicrosPerByte)
	}
	return &together
}

// Adopt puts measured costs in place of the model's, for a job on these cards.
func (m *Model) Adopt(measured *Measured, cards []string) {
	m.adoptPath(&m.Near, measured.Near)
	m.adoptPath(&m.Far, measured.Over(cards))
	if rails := measured.railsAmong(cards); len(rails) > 0 {
		fastest := slices.MinFunc(rails, func(a, b Path) int { return cmp.Compare(a.MicrosPerByte, b.MicrosPerByte) })
		m.Far.OneRailPerByte = fastest.MicrosPerByte / 1e6
	}
	if measured.ReduceMicrosPerByte != nil {
		m.PerReducedByte = *measured.ReduceMicrosPerByte / 1e6
	}
}

func (m *Model) adoptPath(link *Link, p *Path) {
	if p == nil {
		return
	}
	link.Latency, link.Overhead, link.PerByte = p.LatencyMicros/1e6, p.OverheadMicros/1e6, p.MicrosPerByte/1e6
	link.IsMeasured = true
	// Where ranks share CPUs, a wait for the receiver costs a turn of all, which the two measuring ranks did not pay.
	if p.EagerBytes != nil && m.RanksPerCPU <= 1 {
		link.EagerBytes = *p.EagerBytes
	}
}
