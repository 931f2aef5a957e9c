package job

import (
	"slices"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/setting"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/poller"
	"github.com/manyrail/manyrail/internal/transport/rail"
	"github.com/manyrail/manyrail/internal/transport/shm"
)

// connect opens the rank's sockets, learns where the others are, and starts the engine.
func (m *Member) connect(usableCPUs int, surveying bool) (err error) {
	session := m.session
	settings, err := setting.ReadNetwork()
	if err != nil {
		return err
	}
	host := join.Host{Kernel: cpus.Kernel(), CPUs: max(session.CPUs, usableCPUs)}
	// A job on one host uses no rail, but a mistyped name should not wait for a larger run.
	if session.Hosts > 1 || settings.Rails != "" {
		if host.Interfaces, err = rail.Cards(settings.Rails); err != nil {
			return err
		}
	}
	events, err := poller.New()
	if err != nil {
		return err
	}
	var transports []transport.Transport
	defer func() {
		if err != nil {
			for _, t := range transports {
				t.Close()
			}
			events.Close()
		}
	}()

	members, switchRank := m.Size, 0
	if session.HasSwitch {
		members, switchRank = m.Size+1, m.Size
	}
	var directory *join.Directory
	e := engine.New(engine.Config{
		Rank: m.Rank, Size: members, Switch: switchRank, Events: events,
		HostOf: func(rank int) string { return directory.Hosts[directory.Ranks[rank].Host].Name },
		// The launcher then knows the cause, however the program goes on to exit.
		OnFailure: func(cause error) { m.Report(cause) },
	})

	var near *shm.Transport
	if members > 1 {
		near, err = shm.Listen(shm.Config{Rank: m.Rank, Size: members, Job: session.Job, Secret: session.Secret, Poller: events, Sink: e})
		if err != nil {
			return err
		}
		transports = append(transports, near)
	}
	var far *rail.Transport
	var port uint16
	if session.Hosts > 1 {
		config := rail.Config{
			Rank: m.Rank, Size: members, Switch: switchRank, Secret: session.Secret, Poller: events, Sink: e,
			Cards: host.Interfaces, Settings: settings, Awaited: e.Awaited, Notify: session.Notify,
		}
		if m.isAggregator() {
			config.Settings.RailTimeout, config.Notify = aggregator.Patience, func(join.Notice) {}
		}
		if surveying {
			config.Settings.RailTimeout, config.Notify = 0, func(join.Notice) {}
		}
		if far, err = rail.Listen(config); err != nil {
			return err
		}
		transports, port = append(transports, far), far.Port()
	}
	if directory, err = session.Exchange(host, port); err != nil {
		return err
	}
	if err = rail.CheckChoice(directory.Hosts, settings.Rails); err != nil {
		return err
	}
	if near != nil {
		near.Fit(mostOnOneHost(directory))
		m.killNeighbour = near.Kill
	}
	if far != nil {
		far.Locate(directory)
		m.rails = far
	}
	m.Engine, m.Directory = e, directory
	m.survey(directory)
	index, competing := placeOnKernel(directory, m.Rank, m.Size)
	reserved, err := m.placeEngine(index, competing, host.CPUs)
	if err != nil {
		return err
	}
	e.Start(m.isAggregator() || competing > host.CPUs-reserved, transports...)
	return nil
}

func mostOnOneHost(directory *join.Directory) int {
	counts := make([]int, len(directory.Hosts))
	for _, rank := range directory.Ranks {
		counts[rank.Host]++
	}
	return slices.Max(counts)
}

// placeOnKernel counts the ranks that compete for this rank's CPUs, and those
// of them that come before it. An aggregator is not one.
func placeOnKernel(directory *join.Directory, rank, ranks int) (index, count int) {
	here := directory.Ranks[rank].Host
	kernel := directory.Hosts[here].Kernel
	for i, other := range directory.Ranks[:ranks] {
		if i == rank {
			index = count
		}
		if other.Host == here || kernel != "" && directory.Hosts[other.Host].Kernel == kernel {
			count++
		}
	}
	return index, count
}
