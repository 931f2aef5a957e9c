package job

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/setting"
)

// ServeSwitch makes this process the aggregator of the job that it was started
// for, until it loses a rank. It returns an error only if no launcher could be told why.
func ServeSwitch() error {
	m, err := Join()
	switch {
	case err != nil:
	case !m.isAggregator():
		return errors.New("this subcommand is for the use of manyrail run --switch only")
	default:
		err = aggregator.Serve(m.Engine, m.Size, len(m.Directory.Hosts))
	}
	if m.Report(err) {
		return nil
	}
	return err
}

func (m *Member) isAggregator() bool { return m.Rank == m.Size }

// meetSwitch measures the job's switch, and sets Switch if calls can use it.
func (m *Member) meetSwitch() error {
	always, err := setting.ReadAlwaysSwitch()
	if err != nil {
		return err
	}
	leaders := leadersOf(m.Directory.Ranks[:m.Size], m.Directory.Ranks[m.Size].Host)
	if len(leaders) < aggregator.FewestHosts {
		m.warnOfIdleSwitch(fmt.Sprintf("it saves nothing with ranks on fewer than %d hosts", aggregator.FewestHosts))
		return nil
	}
	m.Switch = aggregator.NewClient(m.Engine, m.Rank, m.Size, m.abandonSwitch)
	if err := m.Switch.Measure(leaders, always); err != nil {
		return err
	}
	if rates := m.Switch.Rates; rates.IsBottleneck(len(leaders)) {
		m.warnOfIdleSwitch(fmt.Sprintf("it gave each host alone at least %.0f Mbit/s, and each of %d at once only %.0f; choose a host with faster cards",
			rates.Host*8e-6, len(leaders), rates.Total/float64(len(leaders))*8e-6))
	}
	return nil
}

// leadersOf returns the first rank of each host, with that of one host last.
func leadersOf(ranks []cluster.Endpoint, lastHost int) []int {
	var leaders, last []int
	seen := map[int]bool{}
	for rank, endpoint := range ranks {
		switch {
		case seen[endpoint.Host]:
		case endpoint.Host == lastHost:
			last = append(last, rank)
		default:
			leaders = append(leaders, rank)
		}
		seen[endpoint.Host] = true
	}
	return slices.Concat(leaders, last)
}

func (m *Member) warnOfIdleSwitch(reason string) {
	if m.Rank == 0 {
		host := m.Directory.Hosts[m.Directory.Ranks[m.Size].Host].Name
		m.session.Notify(cluster.Notice{Subject: "the use of the switch", Text: fmt.Sprintf("calls among all ranks will not use the switch on %s: %s", host, reason)})
	}
}

// abandonSwitch ends this rank's transfers with the aggregator. Those in shared
// memory end only with its process.
func (m *Member) abandonSwitch(cause error) {
	if !m.reported.Load() {
		m.session.Notify(cluster.Notice{Subject: join.SwitchLost, Text: fmt.Sprintf("rank %d on %s finds that %v", m.Rank, m.session.Host, cause)})
	}
	m.withRails(func(r rails) { r.Abandon(m.Size, cause) })
	if m.killNeighbour != nil {
		m.Engine.Locked(func() { m.killNeighbour(m.Size) })
	}
}
