//go:build linux

package launch

import (
	"bufio"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

// host is the launcher's side of one agent.
type host struct {
	hostlist.Share
	setup       wire.Setup
	remoteShell []string // nil for this machine

	// The supervisor owns the rest.
	link      wire.Link // nil until the agent has greeted
	ready     bool
	addresses *wire.Addresses
	done      bool // the agent said so
	gone      bool // the remote shell has exited
}

// event is news from a host. Exactly one field besides host is set.
type event struct {
	host    *host
	link    wire.Link
	message wire.Message
	ended   error // why the host is gone; it matters only if the agent was not done
}

// attend starts the host's agent and relays its messages, until the agent ends
// or hangUp is closed. It gives up a start-up that is under way when abandon is closed.
func (h *host) attend(events chan<- event, abandon, hangUp <-chan struct{}) {
	shell, err := startShell(h.command())
	if err != nil {
		events <- event{host: h, ended: fmt.Errorf("cannot start an agent on %s: %w", h.Host.Name, err)}
		return
	}
	greeted, finished := make(chan struct{}), make(chan struct{})
	go func() {
		select {
		case <-abandon:
			shell.end(0)
		case <-greeted:
		case <-finished:
		}
		select {
		case <-hangUp:
			shell.end(0)
		case <-finished:
		}
	}()

	in := bufio.NewReader(shell.stdout)
	if h.remoteShell != nil {
		err = shipAgent(shell.stdin, in, func() { events <- event{host: h, message: wire.Progress{}} })
	}
	if err == nil {
		_, err = awaitGreeting(in, agentGreeting)
	}
	explain := h.explainNoAgent
	if err == nil {
		close(greeted)
		explain = h.explainLoss
		err = h.relay(wire.NewStream(in, shell.stdin), events)
	}
	close(finished)
	shell.end(hangUpPatience)
	events <- event{host: h, ended: explain(shell, err)}
}

func (h *host) command() *exec.Cmd {
	if h.remoteShell == nil {
		return kept(agentCommand...)
	}
	cmd := exec.Command(h.remoteShell[0], slices.Concat(h.remoteShell[1:], []string{h.Host.Login(), remoteCommand})...)
	cmd.SysProcAttr = detached()
	return cmd
}

func (h *host) relay(link wire.Link, events chan<- event) error {
	events <- event{host: h, link: link}
	for {
		message, err := link.Receive()
		if err != nil {
			return err
		}
		events <- event{host: h, message: message}
		if _, last := message.(wire.Done); last {
			return nil
		}
	}
}

func (h *host) explainNoAgent(shell *shell, err error) error {
	cause, advice := shell.lastWords(err), ""
	switch status := shell.cmd.ProcessState.ExitCode(); {
	case errors.Is(err, errForeignHost):
		cause = err.Error()
	case strings.Contains(cause, "GLIBC") || status == exitNotFound && strings.Contains(cause, "/manyrail:"):
		advice = "; manyrail needs a C library that the host lacks, so build it with CGO_ENABLED=0"
	case h.remoteShell != nil && !strings.Contains(cause, "TMPDIR"):
		advice = "; " + h.loginAdvice()
	}
	return fmt.Errorf("cannot start an agent on %s: %s%s", h.Host.Name, cause, advice)
}

func (h *host) loginAdvice() string {
	return fmt.Sprintf("check that `%s %s true` works without a prompt", strings.Join(h.remoteShell, " "), h.Host.Login())
}

func (h *host) explainLoss(shell *shell, err error) error {
	return fmt.Errorf("lost host %s, which ran %s: %s", h.Host.Name, h.describeRanks(), shell.lastWords(err))
}

func (h *host) describeRanks() string {
	if len(h.Ranks) == 1 {
		return fmt.Sprintf("rank %d", h.Ranks[0])
	}
	return fmt.Sprintf("%d ranks from rank %d", len(h.Ranks), h.Ranks[0])
}
