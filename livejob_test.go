package manyrail_test

// A live job exchanges checked messages until its standard input ends, and
// answers each line there with a report. Tests wait for what must happen, and
// never for how long it takes.

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/lab"
)

func init() {
	special["mixed"] = live(mixedRound)
	special["bulk"] = live(func(c comm, _ int) error { return stream(c, 1<<20, 4<<20) })
	special["chatter"] = live(func(c comm, _ int) error { return errors.Join(stream(c, 2000, 2000), c.Barrier()) })
	special["incast"] = live(incastRound)
}

// report is rank 0's.
type report struct {
	Rounds int64
	Rails  []manyrail.Rail
	// Processes are those of all ranks, once the first round has begun.
	Processes []int
}

// on sums up the rails on one of rank 0's cards, and gives no state if theirs differ.
func (r report) on(card string) (sum manyrail.Rail) {
	for _, rail := range r.Rails {
		switch {
		case rail.Card != card:
			continue
		case sum.Card == "":
			sum = rail
			continue
		case rail.State != sum.State:
			sum.State = ""
		}
		sum.BytesSent += rail.BytesSent
	}
	return sum
}

func live(round func(c comm, number int) error) scenario {
	return func(c comm) error {
		processes := make([]int, c.Size())
		if err := manyrail.Allgather(c, processes, []int{os.Getpid()}); err != nil {
			return err
		}
		var rounds atomic.Int64
		var stop atomic.Bool
		go func() {
			for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
				_ = json.NewEncoder(os.Stdout).Encode(report{rounds.Load(), c.Rails(), processes})
			}
			stop.Store(true)
		}()
		for last := []bool{false}; !last[0]; rounds.Add(1) {
			last[0] = stop.Load()
			if err := errors.Join(round(c, int(rounds.Load())), manyrail.Bcast(c, last, 0)); err != nil {
				return err
			}
		}
		return nil
	}
}

// mixedRound sends messages of all sizes between all ranks, under one tag, so
// that one which is lost, doubled or overtaken shows in the next. Collectives follow.
func mixedRound(c comm, round int) error {
	const messages = 6
	describe := func(from, to, i int) (size, seed int) {
		random := rand.New(rand.NewPCG(uint64(round), uint64((from*c.Size()+to)*messages+i)))
		return random.IntN(1 << random.IntN(21)), random.IntN(1 << 20)
	}
	var sends []manyrail.Request
	for i := range messages {
		for to := range c.Size() {
			sends = append(sends, manyrail.Isend(c, pattern(describe(c.Rank(), to, i)), to, 0))
		}
	}
	in, arrived := make([]byte, 1<<20), make([]int, c.Size())
	for range messages * c.Size() {
		status, err := manyrail.Recv(c, in, manyrail.AnySource, 0)
		if err != nil {
			return err
		}
		size, seed := describe(status.Source, c.Rank(), arrived[status.Source])
		if err := checkPattern(in[:status.Count], size, seed); err != nil {
			return fmt.Errorf("round %d, from rank %d: %w", round, status.Source, err)
		}
		arrived[status.Source]++
	}
	count := []int{1, 100, 30_000}[round%3]
	return errors.Join(manyrail.WaitAll(sends...), allreduce(c, count, false), alltoall(c, count, false))
}

// incastRound has all ranks send to rank 0 at once.
func incastRound(c comm, round int) error {
	const size = 512 << 10
	if c.Rank() != 0 {
		return manyrail.Send(c, pattern(size, round), 0, 0)
	}
	ins := fill(c.Size()-1, func(int) []byte { return make([]byte, size) })
	err := manyrail.WaitAll(fill(len(ins), func(i int) manyrail.Request { return manyrail.Irecv(c, ins[i], i+1, 0) })...)
	for _, in := range ins {
		err = errors.Join(err, checkPattern(in, size, round))
	}
	return err
}

type liveJob struct {
	t       *testing.T
	command *exec.Cmd
	stdin   io.WriteCloser
	stdout  *bufio.Reader
	// watchdog starts anew with each report, so that a long test is not taken for a hang.
	watchdog *time.Timer

	mu     sync.Mutex
	stderr strings.Builder
}

func startLive(t *testing.T, l *lab.Lab, name, hosts string, flags ...string) *liveJob {
	t.Helper()
	return follow(t, labJob(t, l, name, hosts, flags...))
}

func follow(t *testing.T, command *exec.Cmd) *liveJob {
	t.Helper()
	j := &liveJob{t: t, command: command}
	j.command.Stderr = j
	stdin, inErr := j.command.StdinPipe()
	stdout, outErr := j.command.StdoutPipe()
	if err := errors.Join(inErr, outErr, j.command.Start()); err != nil {
		t.Fatal(err)
	}
	j.stdin, j.stdout = stdin, bufio.NewReader(stdout)
	j.watchdog = time.AfterFunc(hangTimeout, func() { _ = j.command.Process.Kill() })
	t.Cleanup(func() {
		j.watchdog.Stop()
		_ = j.command.Process.Kill()
		_ = j.command.Wait()
	})
	return j
}

func (j *liveJob) Write(data []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.stderr.Write(data)
}

func (j *liveJob) errorOutput() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.stderr.String()
}

func (j *liveJob) lines() []string { return slices.Collect(strings.Lines(j.errorOutput())) }

func (j *liveJob) report() (r report) {
	j.t.Helper()
	j.watchdog.Reset(hangTimeout)
	fmt.Fprintln(j.stdin)
	line, err := j.stdout.ReadBytes('\n')
	if err != nil || json.Unmarshal(line, &r) != nil {
		j.t.Fatalf("the job has ended or hung: %s%v", line, j.wait())
	}
	return r
}

// await returns the first report that meets a condition.
func (j *liveJob) await(what string, met func(report) bool) report {
	j.t.Helper()
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		r := j.report()
		if met(r) {
			return r
		}
		if time.Since(began) > hangTimeout/4 {
			j.t.Fatalf("waited in vain for %s: %+v\n%s", what, r, j.errorOutput())
		}
	}
}

func (j *liveJob) awaitRounds(more int64) report {
	j.t.Helper()
	before := j.report().Rounds
	return j.await("the job to go on", func(r report) bool { return r.Rounds >= before+more })
}

func (j *liveJob) awaitLines(count int) {
	j.t.Helper()
	for began := time.Now(); len(j.lines()) < count; time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > hangTimeout/4 {
			j.t.Fatalf("waited in vain for %d lines on standard error:\n%s", count, j.errorOutput())
		}
	}
}

// awaitUse waits until rank 0 has sent a megabyte more on each card.
func (j *liveJob) awaitUse(cards ...string) report {
	j.t.Helper()
	before := j.report()
	return j.await(fmt.Sprint("traffic on ", cards), func(r report) bool {
		return !slices.ContainsFunc(cards, func(card string) bool {
			return r.on(card).State != manyrail.RailUp || r.on(card).BytesSent < before.on(card).BytesSent+1<<20
		})
	})
}

// wait waits for the job to end by itself.
func (j *liveJob) wait() outcome {
	rest, _ := io.ReadAll(j.stdout)
	_ = j.command.Wait()
	return outcome{string(rest), j.errorOutput(), j.command.ProcessState.ExitCode()}
}

func (j *liveJob) finish() outcome {
	j.stdin.Close()
	return j.wait()
}

// mustSay checks that the job succeeded, with a line on standard error for each list of words.
func (o outcome) mustSay(t *testing.T, want ...[]string) {
	t.Helper()
	lines := slices.Collect(strings.Lines(o.stderr))
	err := errors.Join(equal("the exit code", o.exitCode, 0), equal("the number of lines", len(lines), len(want)))
	for i := range min(len(lines), len(want)) {
		err = errors.Join(err, mentions(errors.New(lines[i]), want[i]...))
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, o.stderr)
	}
}
