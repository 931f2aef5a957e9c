//go:build linux

package launch

import (
	"bufio"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/launch/channel"
	"github.com/manyrail/manyrail/internal/launch/keeper"
	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/waits"
)

// host is the launcher's side of one agent.
type host struct {
	hostlist.Share
	setup       wire.Setup
	remoteShell []string // nil for this machine, and in a step
	step        *step    // nil unless srun starts the agent
	isSwitch    bool

	// The supervisor owns the rest.
	link      *channel.Channel // nil until the agent has greeted
	copying   bool             // the login worked, and files are on their way
	ready     bool
	addresses *wire.Addresses
	done      bool // the agent said so
	gone      bool // the link has ended, and the remote shell has exited
}

// event is news from a host. Exactly one of link, message and ended is set.
type event struct {
	host    *host
	link    *channel.Channel
	message wire.Message
	ended   error // why the host is gone; it matters only if the agent was not done
	// outOfReach says that it is gone because no path leads to it.
	outOfReach bool
}

// attend starts the host's agent and relays its messages, until the agent ends
// or hangUp is closed. It gives up a start-up that is under way when abandon is closed.
func (h *host) attend(events chan<- event, startTimeout time.Duration, abandon, hangUp <-chan struct{}) {
	if h.step != nil {
		h.attendInStep(events, startTimeout, abandon, hangUp)
		return
	}
	shell, in, err := h.startAgent(startTimeout, abandon, h.reportProgress(events))
	if err != nil {
		events <- event{host: h, ended: fmt.Errorf("cannot start an agent on %s: %w", h.Host.Name, err)}
		return
	}
	link := channel.Open(in, shell.stdin)
	err = h.relay(link, events, hangUp)
	if link.OnShell() && !errors.Is(err, resume.ErrSilent) {
		shell.end(hangUpPatience)
	} else {
		shell.end(hungShellPatience)
	}
	events <- event{host: h, ended: h.explainLoss(shell, link, err), outOfReach: errors.Is(err, resume.ErrSilent)}
}

func (h *host) reportProgress(events chan<- event) func() {
	return func() { events <- event{host: h, message: wire.Progress{}} }
}

// startAgent returns a shell on which the agent has greeted, and its output.
func (h *host) startAgent(startTimeout time.Duration, abandon <-chan struct{}, progress func()) (*shell, *bufio.Reader, error) {
	endTurn := func() {}
	for repeat := 0; ; repeat++ {
		shell, err := startShell(h.command())
		if err != nil {
			endTurn()
			return nil, nil, err
		}
		in := bufio.NewReader(shell.stdout)
		if h.remoteShell != nil {
			disarm := upon(abandon, func() { shell.end(0) })
			err = logIn(shell.stdin, in, startTimeout)
			disarm()
		}
		endTurn()
		// From here on the host has files, and gets time to remove them.
		disarm := upon(abandon, func() { shell.end(hangUpPatience) })
		loggedIn := err == nil
		if loggedIn && h.remoteShell != nil {
			err = shipAgent(shell.stdin, progress)
		}
		if err == nil {
			_, err = awaitGreeting(in, agentGreeting)
		}
		disarm()
		if err == nil {
			return shell, in, nil
		}
		shell.end(hangUpPatience)
		var trouble *loginTrouble
		if !loggedIn {
			trouble = diagnoseLogin(string(shell.stderr))
		}
		if trouble == turnedAway && repeat < loginRepeats {
			if endTurn = awaitLoginTurn(repeat, abandon); endTurn != nil {
				continue
			}
		}
		return nil, nil, h.explainNoAgent(shell, err, trouble)
	}
}

// upon runs action when trigger is closed, unless it is disarmed before.
func upon(trigger <-chan struct{}, action func()) (disarm func()) {
	disarmed := make(chan struct{})
	go func() {
		select {
		case <-trigger:
			action()
		case <-disarmed:
		}
	}()
	return func() { close(disarmed) }
}

func (h *host) command() *exec.Cmd {
	if h.remoteShell == nil {
		return kept(agentCommand...)
	}
	cmd := exec.Command(h.remoteShell[0], slices.Concat(h.remoteShell[1:], []string{h.Host.Login(), remoteCommand})...)
	cmd.SysProcAttr = detached()
	return cmd
}

// relay passes the link's messages on until it ends, and closes it.
func (h *host) relay(link *channel.Channel, events chan<- event, hangUp <-chan struct{}) error {
	defer link.Close()
	disarm := upon(hangUp, link.Close)
	defer disarm()
	events <- event{host: h, link: link}
	for {
		message, err := link.Receive()
		if err != nil {
			return err
		}
		events <- event{host: h, message: message}
	}
}

func (h *host) explainNoAgent(shell *shell, err error, trouble *loginTrouble) error {
	cause := shell.lastWords(err)
	switch advice := adviceOnLibraries(cause); {
	case errors.Is(err, errForeignHost):
		return err
	case advice != "":
		cause += advice
	case trouble != nil:
		cause += "; " + trouble.advice + ", and " + h.loginAdvice()
	case h.remoteShell != nil && !strings.Contains(cause, "TMPDIR"):
		cause += "; " + h.loginAdvice()
	}
	return errors.New(cause)
}

func adviceOnLibraries(cause string) string {
	if strings.Contains(cause, "GLIBC") || strings.Contains(cause, "/manyrail:") && strings.Contains(cause, fmt.Sprint("exit status ", exitNotFound)) {
		return "; manyrail needs a C library that the host lacks, so build it with CGO_ENABLED=0"
	}
	return ""
}

func (h *host) loginAdvice() string {
	return fmt.Sprintf("check that `%s %s true` works without a prompt", strings.Join(h.remoteShell, " "), h.Host.Login())
}

const (
	adviceOnKilling = "look there for what killed it, such as a lack of memory"
	agentEnded      = "its agent has ended; " + adviceOnKilling
)

func (h *host) silence() string {
	return fmt.Sprintf("for %v it has not answered over the remote shell, at any of its addresses or through another host; check the host and its network cards, or raise --rail-timeout",
		h.setup.Patience)
}

func (h *host) explainLoss(shell *shell, link *channel.Channel, err error) error {
	cause := shell.lastWords(err)
	switch {
	case errors.Is(err, resume.ErrSilent):
		cause = h.silence()
	case strings.Contains(cause, keeper.Obituary):
		cause += "; " + adviceOnKilling
	case errors.Is(err, resume.ErrShellEnded) && h.remoteShell != nil:
		cause += "; the job outlives a remote shell only if a firewall admits the agent's port, which --ports can choose"
	case !link.OnShell():
		cause = agentEnded
	}
	return h.lost(cause)
}

func (h *host) explainTrouble(trouble wire.Trouble) error {
	if trouble.Leaving {
		return h.lost(trouble.Reason)
	}
	return fmt.Errorf("on %s: %s", h.Host.Name, trouble.Reason)
}

func (h *host) lost(cause string) error {
	if h.isSwitch {
		return errors.New(cause)
	}
	return fmt.Errorf("lost host %s, which ran %s: %s", h.Host.Name, waits.NameRanks(h.Ranks), cause)
}
