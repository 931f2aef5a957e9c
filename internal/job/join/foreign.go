package join

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/guest"
	"github.com/manyrail/manyrail/internal/job/meeting"
	"github.com/manyrail/manyrail/internal/job/pmi"
	"github.com/manyrail/manyrail/internal/job/rendezvous"
	"github.com/manyrail/manyrail/internal/setting"
)

const (
	// sayPatience keeps a full pipe from holding up a rank's end.
	sayPatience = 500 * time.Millisecond
	// passOnTime lets a launcher pass a last line on before it kills the job.
	passOnTime = 100 * time.Millisecond
)

// ErrShown is wrapped by an error of start-up that rank 0 prints to the same log.
var ErrShown = errors.New("start-up has failed")

// Foreign is a launcher other than manyrail run. It cannot be relied on to
// end a job that has failed, or to say why, so the ranks do both.
type Foreign struct {
	// SharesLog says that all ranks' standard error ends up in one place.
	SharesLog bool
	// Gone is closed if the launcher is known to have died.
	Gone <-chan struct{}

	self    *Identity
	meeting meeting.Meeting
	// isFirst says that this is the lowest rank of its host.
	isFirst bool
	// census is kept by rank 0 from the first round to the second.
	census *census

	pmi *pmi.Client
	// abortsWell says that a PMI abort keeps the exit code.
	abortsWell bool

	relay    func(cluster.Notice)
	relaying chan struct{}
	failing  sync.Mutex
}

// joinForeign returns nil for a process that is alone.
func joinForeign(env environment) (*Session, error) {
	if env(rendezvous.AddressVariable) == noRendezvous {
		return nil, nil
	}
	p, placeErr := env.place()
	socket, socketErr := takePMISocket()
	// The variables of PMI may be left over from a launcher further out.
	if socketErr != nil && (p.convention == barePMI || p.convention == slurm || placeErr != nil) {
		return nil, socketErr
	}
	if socket != nil && socket.Size == 1 && p.Size > 1 && p.manual {
		socket = nil
	}
	if socket == nil && p.convention == nil {
		return nil, placeErr
	}
	timeout, err := setting.ReadStartTimeout()
	if err != nil {
		return nil, err
	}
	s := &Session{Identity: Identity{Rank: p.Rank, Size: p.Size, Host: HostName()}}
	f := &Foreign{self: &s.Identity, relaying: make(chan struct{})}
	s.launcher, s.Foreign = f, f
	if socket != nil {
		err = f.openPMI(env, socket, timeout)
	} else {
		err = f.openRendezvous(env, p, timeout)
	}
	if err == nil {
		err = f.giveUpIf(f.introduce(env(rendezvous.SecretVariable)))
	}
	if err != nil {
		return nil, fmt.Errorf("rank %d on %s: %w", s.Rank, s.Host, err)
	}
	return s, nil
}

func (f *Foreign) openPMI(env environment, socket *pmiSocket, timeout time.Duration) (err error) {
	isHydra := env("MPI_LOCALNRANKS") != ""
	isSlurm := env.inStep() && !isHydra && env("FLUX_JOB_ID") == ""
	f.self.Rank, f.SharesLog, f.abortsWell = socket.Rank, true, !isSlurm
	socket.Timeout, socket.HasRollCall = timeout, isHydra || isSlurm
	if f.pmi, err = pmi.Open(socket, socket.Config); err != nil {
		return err
	}
	f.self.Rank, f.self.Size, f.meeting, f.Gone = f.pmi.Rank, f.pmi.Size, f.pmi, f.pmi.Gone()
	return nil
}

func (f *Foreign) openRendezvous(env environment, p place, timeout time.Duration) error {
	if !canHavePeers {
		return fmt.Errorf("%s makes this process one of %d, but jobs of several processes need Linux%s", p.rank, p.Size, adviceToRunAlone)
	}
	config, err := env.rendezvousFor(p)
	if err != nil {
		return err
	}
	config.Host, config.Timeout = f.self.Host, timeout
	f.meeting, f.SharesLog = rendezvous.New(config), !p.manual
	if p.isParent {
		f.Gone = parentsEnd()
	}
	return nil
}

// giveUpIf lets the other ranks know of a round that has failed. Under PMI only the launcher can, by killing all.
func (f *Foreign) giveUpIf(err error) error {
	if err == nil {
		return nil
	}
	if f.pmi != nil {
		f.fail(Failure{Reason: "joining the job: " + err.Error()})
	}
	f.adjourn()
	if _, isRefusal := errors.AsType[rendezvous.Refusal](err); isRefusal && f.SharesLog {
		// At the first exit the launcher may kill rank 0, which has yet to print.
		time.Sleep(rendezvous.LatecomerTime + sayPatience)
		return fmt.Errorf("%w: %w", ErrShown, err)
	}
	return err
}

func (f *Foreign) adjourn() {
	if m, ok := f.meeting.(rendezvous.Meeting); ok {
		m.Close()
	}
}

// Relay says where notices go. They wait until it is called.
func (f *Foreign) Relay(to func(cluster.Notice)) {
	f.relay = to
	close(f.relaying)
}

func (f *Foreign) notify(notice cluster.Notice) {
	<-f.relaying
	f.relay(notice)
}

// fail is for a rank that cannot reach the others. It does not return.
func (f *Foreign) fail(failure Failure) bool {
	f.failing.Lock()
	Say(Blame(f.self.Rank, f.self.Host, failure.Reason))
	if f.pmi != nil {
		time.Sleep(passOnTime)
	}
	f.exit(1, true)
	return true
}

// Exit ends this process once linger returns, in a job whose other ranks end too. Its
// descendants go at once, since the launcher may kill it as soon as another rank exits.
func (f *Foreign) Exit(code int, linger func()) {
	guest.Flush()
	killDescendants()
	linger()
	f.exit(code, f.abortsWell)
}

func (f *Foreign) exit(code int, abort bool) {
	killDescendants()
	if f.pmi != nil && abort {
		f.pmi.Abort(code)
		// Hydra takes an exit that it sees first for a crash.
		select {
		case <-f.Gone:
		case <-time.After(passOnTime):
		}
	}
	os.Exit(code)
}

func (f *Foreign) leave() error {
	if f.pmi == nil {
		return nil
	}
	if err := f.pmi.Finalize(); err != nil {
		return fmt.Errorf("manyrail: rank %d on %s: telling the launcher that it has finished: %w", f.self.Rank, f.self.Host, err)
	}
	return nil
}

// Blame says in one line that a rank has failed, as manyrail run does.
func Blame(rank int, host, reason string) string {
	lines := strings.FieldsFunc(strings.TrimPrefix(reason, "manyrail: "), func(r rune) bool { return r == '\n' || r == '\r' })
	return fmt.Sprintf("rank %d on %s failed: %s", rank, host, strings.Join(lines, "; "))
}

// Say prints the last line of a process. It returns even if nobody reads standard error.
func Say(line string) {
	signal.Ignore(syscall.SIGPIPE)
	said := make(chan struct{})
	go func() {
		fmt.Fprintln(os.Stderr, "manyrail:", line)
		close(said)
	}()
	select {
	case <-said:
	case <-time.After(sayPatience):
	}
}
