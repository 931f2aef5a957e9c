//go:build linux

package launch

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/manyrail/manyrail/internal/launch/channel"
	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/slurm"
	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/setting"
	"github.com/manyrail/manyrail/internal/shellword"
)

const (
	twinGreeting = greetingPrefix + "twin-has-sum"
	// srunPatience is how long srun gets to report a step whose tasks have all ended.
	srunPatience = 5 * time.Second
)

// step is one srun, which starts the agents of several hosts. All tasks get the
// same input, so they go through the bootstrap together, and it is sent only once.
type step struct {
	allocation *slurm.Allocation
	nodes      []string

	starting sync.Once
	failure  error       // why it did not start
	overdue  *time.Timer // for the start-up
	copying  atomic.Bool // the tasks may have made files
	srun     *shell
	*slurm.Step

	left      atomic.Int32 // counts the hosts that are done with it
	straggles atomic.Bool  // a task was not seen to end
}

// attendInStep is attend for a host whose agent is a task of h.step.
func (h *host) attendInStep(events chan<- event, startTimeout time.Duration, abandon, hangUp <-chan struct{}) {
	s := h.step
	s.starting.Do(func() { s.failure = s.start(startTimeout, abandon, h.reportProgress(events)) })
	if s.failure != nil {
		events <- event{host: h, ended: s.failure}
		return
	}
	task := s.Tasks[h.Host.Name]
	err := h.relay(channel.OpenShared(task, task), events, hangUp)
	task.Close()
	cause, outOfReach := h.silence(), errors.Is(err, resume.ErrSilent)
	if outOfReach {
		s.straggles.Store(true)
	} else {
		cause = s.awaitEnd(task)
	}
	s.leave()
	events <- event{host: h, ended: h.lost(cause), outOfReach: outOfReach}
}

func (s *step) start(startTimeout time.Duration, abandon <-chan struct{}, progress func()) (err error) {
	cmd := s.allocation.Srun(s.nodes)
	// A signal would make srun kill the tasks before they have cleaned up.
	// If the launcher dies, they end because their input does.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if s.srun, err = startShell(cmd); err != nil {
		return fmt.Errorf("cannot start agents in %v: %w", s.allocation, err)
	}
	s.Step = slurm.NewStep(s.nodes, s.srun.stdin, s.srun.stdout, greetingPrefix)
	disarm := upon(abandon, s.giveUp)
	defer disarm()
	// The supervisor would blame all hosts, as each waits for the slowest. So the step keeps its own time.
	stop := every(startTimeout/4, progress)
	defer stop()
	culprits, err := s.shipAgents(startTimeout)
	if err == nil {
		return nil
	}
	s.giveUp()
	cause := err.Error()
	switch {
	case errors.Is(err, slurm.ErrStepEnded):
		cause = s.srun.lastWords(nil) + "; " + s.advice()
	case errors.Is(err, errNoGreeting):
		cause = fmt.Sprintf("no answer in %v; %s, or raise %s", startTimeout, s.advice(), setting.StartTimeoutVariable)
	default:
		cause += adviceOnLibraries(cause)
	}
	return fmt.Errorf("cannot start an agent on %s: %s", phrase.Few(culprits), cause)
}

// giveUp ends a start-up. A signal makes srun kill the tasks before they have cleaned up,
// and during a copy the end of their input waits behind all that srun has read ahead.
func (s *step) giveUp() {
	if s.copying.Load() {
		s.srun.end(srunPatience)
	} else {
		s.srun.end(hangUpPatience)
	}
}

func (s *step) advice() string {
	return fmt.Sprintf("check that `srun --overlap true` works in %v", s.allocation)
}

func every(interval time.Duration, action func()) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		for {
			select {
			case <-time.After(interval):
				action()
			case <-stopped:
				return
			}
		}
	}()
	return func() { close(stopped) }
}

func (s *step) shipAgents(patience time.Duration) (culprits []string, err error) {
	s.overdue = time.NewTimer(patience)
	defer s.overdue.Stop()
	twin, culprits, err := s.findTwin(patience)
	if err != nil {
		return culprits, err
	}
	// A failed write means that srun has ended, which the wait after it reports.
	if twin != "" {
		io.WriteString(s, startCommand(shellword.Quote(twin), `""`, taskAgentCommand))
	} else {
		executable, err := agentContent()
		if err != nil {
			return s.nodes, err
		}
		io.WriteString(s, bootstrapScript(len(executable), patience, slurm.TaskNumber, taskAgentCommand))
		if culprits, err = s.awaitAll(shellGreeting, patience, checkPlatform); err != nil {
			return culprits, err
		}
		s.copying.Store(true)
		go shipAgent(s, func() { s.overdue.Reset(patience) })
	}
	return s.awaitAll(agentGreeting, patience, func(string) error { return nil })
}

// findTwin returns this executable's path, if every node has the same file there.
// That spares a copy, which is slow: srun sends it to each node in pieces of 1 KiB.
func (s *step) findTwin(patience time.Duration) (path string, culprits []string, err error) {
	content, err := ownContent()
	if err != nil {
		return "", s.nodes, err
	}
	path, _ = os.Executable()
	fmt.Fprintf(s, "echo %[1]s $({ [ -x %[2]s ] && sha256sum <%[2]s; } 2>/dev/null)\n", twinGreeting, shellword.Quote(path))
	sum := fmt.Sprintf("%x", sha256.Sum256(content))
	culprits, err = s.awaitAll(twinGreeting, patience, func(theirs string) error {
		if !strings.HasPrefix(theirs, sum) {
			path = ""
		}
		return nil
	})
	return path, culprits, err
}

var errNoGreeting = errors.New("no greeting")

// awaitAll waits for every task's greeting, and checks the rest of its line.
func (s *step) awaitAll(greeting string, patience time.Duration, check func(rest string) error) (culprits []string, err error) {
	awaited := maps.Clone(s.Tasks)
	for len(awaited) > 0 {
		s.overdue.Reset(patience)
		select {
		case <-s.overdue.C:
			return slices.Sorted(maps.Keys(awaited)), errNoGreeting
		case news := <-s.News:
			if news.Greeting == "" {
				err = s.Tasks[news.Node].Cause
			} else if rest, found := strings.CutPrefix(news.Greeting, greeting); found {
				err = check(strings.TrimSpace(rest))
				delete(awaited, news.Node)
			}
			if errors.Is(err, slurm.ErrStepEnded) {
				return slices.Sorted(maps.Keys(awaited)), err
			} else if err != nil {
				return []string{news.Node}, err
			}
		}
	}
	return nil, nil
}

// awaitEnd says why a task has ended, whose link has.
func (s *step) awaitEnd(task *slurm.Task) (cause string) {
	overdue := time.After(hangUpPatience)
	select {
	case <-task.Ended:
		if !errors.Is(task.Cause, slurm.ErrStepEnded) {
			return agentEnded + "; its task said: " + task.Cause.Error()
		}
	case <-overdue:
		s.straggles.Store(true)
		return agentEnded
	}
	select {
	case <-s.srun.exited:
		return "Slurm has ended the step: " + s.srun.lastWords(nil)
	case <-overdue:
		return task.Cause.Error()
	}
}

// leave ends srun when the last host is done.
func (s *step) leave() {
	switch {
	case int(s.left.Add(1)) < len(s.nodes):
	case s.straggles.Load():
		s.srun.end(hungShellPatience)
	default:
		s.srun.end(srunPatience)
	}
}
