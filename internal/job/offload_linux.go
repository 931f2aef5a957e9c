package job

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/setting"
)

// dedicateCPU gives the engine a CPU, if the user has asked for that, and returns how many the host's ranks lose.
func (m *Member) dedicateCPU(index, ranks, hostCPUs int) (reserved int, err error) {
	if wanted, err := setting.ReadOffloadCPU(); !wanted || m.isAggregator() {
		return 0, err
	}
	r, err := cpus.Reserve(index, ranks, hostCPUs)
	if err != nil {
		return 0, fmt.Errorf("--offload-cpu: %w", err)
	}
	if r.Engines < r.Sharers {
		m.session.Notify(join.Notice{Subject: "--offload-cpu", Text: fmt.Sprintf(
			"--offload-cpu needs two CPUs for each rank, but on %s %d ranks have %d, so their engines share %d; run fewer ranks there",
			m.session.Host, ranks, hostCPUs, r.Engines)})
	}
	m.Engine.Dedicate(r.Pin, r.Engines == r.Sharers)
	return r.Engines * ranks / r.Sharers, nil
}
