package job

import (
	"os"
	"slices"
	"strconv"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/job/control"
	"github.com/manyrail/manyrail/internal/job/deadlock"
	"github.com/manyrail/manyrail/internal/pool"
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
	debugging, err := setting.ReadDebugging()
	if err != nil {
		return err
	}
	host := cluster.Host{Kernel: cpus.Kernel(), CPUs: max(session.CPUs, usableCPUs)}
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
	var directory *cluster.Directory
	hostOf := func(rank int) string { return directory.Hosts[directory.Ranks[rank].Host].Name }
	e := engine.New(engine.Config{
		Rank: m.Rank, Size: members, Switch: switchRank, Events: events, HostOf: hostOf,
		OnFailure: m.engineFailed, OnTearDown: m.engineEnds,
	})
	nearConfig := shm.Config{Rank: m.Rank, Size: members, Job: session.Job, Secret: session.Secret, Poller: events, Sink: e}
	farConfig := rail.Config{
		Rank: m.Rank, Size: members, Switch: switchRank, Secret: session.Secret, Poller: events, Sink: e,
		Cards: host.Interfaces, Settings: settings, Awaited: e.Awaited, Notify: session.Notify,
	}
	var lifeline *control.Lifeline
	if session.Foreign != nil {
		lifeline = control.NewLifeline(e, session.Foreign, m.Rank, m.Size, hostOf)
		farConfig.Awaited, farConfig.Mourner = lifeline.Awaited, lifeline.Lose
		nearConfig.Mourner = func(rank int, cause error) bool {
			return directory.Ranks[rank].Host == directory.Ranks[m.Rank].Host && lifeline.Lose(rank, cause)
		}
	}

	var near *shm.Transport
	if members > 1 {
		if near, err = shm.Listen(nearConfig); err != nil {
			return err
		}
		transports = append(transports, near)
	}
	var far *rail.Transport
	var port uint16
	if session.Hosts > 1 {
		if m.isAggregator() {
			farConfig.Settings.RailTimeout, farConfig.Notify = aggregator.Patience, func(cluster.Notice) {}
		}
		if surveying {
			farConfig.Settings.RailTimeout, farConfig.Notify = 0, func(cluster.Notice) {}
		}
		if far, err = rail.Listen(farConfig); err != nil {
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
	here := m.survey(directory)
	if debugging.Explain {
		m.explain()
	}
	if near != nil {
		near.Fit(mostOnOneHost(directory), m.Model.Near.EagerBytes)
		m.killNeighbour = near.Kill
	}
	if far != nil {
		far.Locate(directory, m.Model.Far.EagerBytes)
		m.rails = far
	}
	m.Engine, m.Directory, m.lifeline = e, directory, lifeline
	reserved, err := m.placeEngine(here.before, here.ranks, here.cpus)
	if err != nil {
		return err
	}
	if reserved > 0 {
		usableCPUs = cpus.Usable()
	}
	told := 0
	if lifeline == nil {
		told, _ = strconv.Atoi(os.Getenv(setting.CPUShareVariable))
	}
	share := here.cpuShare(usableCPUs, reserved, told)
	if err = pool.Allot(share); err != nil {
		return err
	}
	m.cpus = here.exactShare(usableCPUs, share)
	if !surveying && !m.isAggregator() {
		m.watchForDeadlock(debugging, deadlock.ProcessGoroutines)
		m.answerQuit()
		m.listenForProfile(hostOf)
	}
	crowded := m.isAggregator() || here.ranks > here.cpus-reserved
	if lifeline == nil {
		e.Start(crowded, transports...)
		return nil
	}
	notices := control.NewNotices(e, m.Rank)
	e.Start(crowded, transports...)
	session.Foreign.Relay(notices.Post)
	lifeline.Tie()
	return nil
}

func mostOnOneHost(directory *cluster.Directory) int {
	counts := make([]int, len(directory.Hosts))
	for _, rank := range directory.Ranks {
		counts[rank.Host]++
	}
	return slices.Max(counts)
}
