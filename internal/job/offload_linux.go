package job

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/setting"
)

// placeEngine says where the background engine runs, and returns how many CPUs the host's ranks lose to theirs.
func (m *Member) placeEngine(index, ranks, hostCPUs int) (reserved int, err error) {
	dedicated, err := setting.ReadOffloadCPU()
	if err != nil || m.isAggregator() {
		return 0, err
	}
	if !dedicated {
		if home := cpus.HomeOf(index, ranks, hostCPUs); home != nil {
			m.Engine.SetHome(home)
		}
		return 0, nil
	}
	r, err := cpus.Reserve(index, ranks, hostCPUs)
	if err != nil {
		return 0, fmt.Errorf("--offload-cpu: %w", err)
	}
	if r.Engines < r.Sharers {
		m.session.Notify(cluster.Notice{Subject: "--offload-cpu", Text: fmt.Sprintf(
			"--offload-cpu needs two CPUs for each rank, but on %s %d ranks have %d, so their engines share %d; run fewer ranks there",
			m.session.Host, ranks, hostCPUs, r.Engines)})
	}
	m.Engine.Dedicate(r.Pin, r.Engines == r.Sharers)
	return r.Engines * ranks / r.Sharers, nil
}
