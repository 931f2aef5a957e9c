//go:build linux

package launch

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/launch/keeper"
	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

const (
	// ranksLag bounds how long after the rail timeout a waiting rank gives up:
	// 4 s for keepalive to end an idle rail, 0.3 s for each rail that is then
	// tried in vain, 1.5 s for the last call, and the kernel's coarse timers.
	// Keepalive takes a second more for every 32 connections of a rank.
	ranksLag = 7 * time.Second
	// ranksHeadStart lets ranks report a host out of reach before the launcher
	// does: they know more. The launcher counts from its own last keepalive.
	ranksHeadStart = resume.KeepAlive + ranksLag
)

// Run runs the job to its end, with this process's standard streams and
// signals. If the job was started and failed, the error is a *Failure.
func Run(job Job) error {
	signals := keeper.NotifyOfEnd()
	settings, err := readSettings(job)
	if err != nil {
		return &Failure{err.Error(), ExitBadUsage}
	}
	shares, err := place(job)
	if err != nil {
		return &Failure{err.Error(), ExitBadUsage}
	}
	identity := join.NewJob()
	identity.Size, identity.Hosts, identity.HasSwitch = job.Ranks, len(shares), job.Switch.Name != ""
	if identity.HasSwitch {
		share, holdsRanks := placeSwitch(job, shares)
		if shares = append(shares, share); !holdsRanks {
			identity.Hosts++
		}
	}
	var remoteShell []string
	if slices.ContainsFunc(shares, func(share hostlist.Share) bool { return !isThisMachine(share.Host) }) {
		if remoteShell, err = findRemoteShell(job.RemoteShell); err != nil {
			return &Failure{err.Error(), ExitBadUsage}
		}
	}
	program, err := findUnlessInterrupted(job.Program, signals)
	if err != nil {
		return err
	}

	common := wire.Setup{
		Identity: identity,
		Args:     append([]string{program.name}, job.Args...),
		Env:      settings.forRanks,
		Ports:    settings.Ports,
		Patience: settings.RailTimeout + ranksHeadStart,
	}
	common.Dir, _ = os.Getwd()
	var hosts []*host
	for _, share := range shares {
		h := &host{Share: share, setup: common}
		if !isThisMachine(share.Host) {
			h.remoteShell, h.setup.Remote = remoteShell, true
		}
		h.setup.Identity.Host, h.setup.Ranks = share.Host.Name, share.Ranks
		if share.Ranks[0] == job.Ranks {
			h.becomeSwitch()
		} else if h.setup.Program, err = program.describe(h.remoteShell == nil); err != nil {
			return err
		}
		hosts = append(hosts, h)
	}
	if failure := newSupervisor(job, hosts, program, settings.startTimeout).run(signals); failure != nil {
		return failure
	}
	return nil
}

func findUnlessInterrupted(name string, signals <-chan os.Signal) (*program, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var (
		found *program
		err   error
	)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		found, err = findProgram(ctx, name)
	}()
	select {
	case <-finished:
		return found, err
	case received := <-signals:
		cancel()
		<-finished
		return nil, interruption(received)
	}
}

// place puts the ranks on their hosts. All names for this machine count as the first.
func place(job Job) ([]hostlist.Share, error) {
	hosts := slices.Clone(job.Hosts)
	if len(hosts) == 0 {
		hosts = []hostlist.Host{{Name: join.HostName(), Slots: 1}}
	}
	first := slices.IndexFunc(hosts, isThisMachine)
	for i := range hosts {
		if isThisMachine(hosts[i]) {
			hosts[i].Name = hosts[first].Name
		}
	}
	hosts, err := hostlist.Merge(hosts)
	if err != nil {
		return nil, err
	}
	return hostlist.PlaceInBlocks(hosts, job.Ranks)
}

func isThisMachine(h hostlist.Host) bool {
	own := join.HostName()
	short, _, _ := strings.Cut(own, ".")
	return h.User == "" && slices.ContainsFunc([]string{"localhost", own, short}, func(name string) bool {
		return strings.EqualFold(h.Name, name)
	})
}
