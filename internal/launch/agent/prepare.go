//go:build linux

package agent

import (
	"errors"
	"fmt"
	"os"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

// prepare finds out, before any host starts a rank, whether this one can.
func (a *agent) prepare() error {
	if err := a.enterDirectory(); err != nil {
		return err
	}
	if err := a.chooseCPUs(); err != nil {
		return err
	}
	return a.findFiles()
}

func (a *agent) enterDirectory() error {
	err := enter(a.setup.Dir)
	switch {
	case err != nil && a.setup.NeedsDir:
		return fmt.Errorf("cannot enter %s: %w; give --wdir a directory that every host has", a.setup.Dir, errors.Unwrap(err))
	case err != nil:
		enter(os.Getenv("HOME"))
	}
	return nil
}

func enter(dir string) error {
	if err := os.Chdir(dir); err != nil {
		return err
	}
	return os.Setenv("PWD", dir)
}

func (a *agent) chooseCPUs() error {
	plan, ranks := a.setup.Binding, a.setup.Ranks
	if !plan.Binds() {
		a.bindings = make([]cpus.Binding, len(ranks))
		return nil
	}
	topology, err := cpus.ReadTopology()
	if err != nil {
		return fmt.Errorf("cannot bind ranks: %w; add --bind-to none", err)
	}
	if a.bindings, err = topology.Bind(plan, ranks); err != nil {
		return err
	}
	if plan.Unit == cpus.Core && len(ranks) > topology.CPUCount() {
		a.link.Send(wire.Notice{Rank: ranks[0], Notice: cluster.Notice{Subject: "--bind-to", Text: fmt.Sprintf(
			"--bind-to core needs a CPU for each rank, but on %s %d ranks have %d, so they keep only to their NUMA nodes; run fewer ranks there",
			a.setup.Identity.Host, len(ranks), topology.CPUCount())}})
	}
	// The agent's CPUs are what it tells the ranks that they have among them,
	// so ranks that are bound to the same few know better than to spin.
	return cpus.Confine(a.bindings)
}
