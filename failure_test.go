package manyrail_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

var errPlanted = errors.New("the matrix is singular")

func init() {
	special["returns-error"] = failing(func() error { return errPlanted })
	special["exits"] = failing(func() error { os.Exit(7); return nil })
	special["panics"] = failing(func() error { panic("index out of range") })
	special["dies-in-mid-copy"] = diesInMidCopy
	special["rank-and-size"] = func(c comm) error {
		_, err := fmt.Printf("%d of %d\n", c.Rank(), c.Size())
		return errors.Join(err, toOneself(c), collectives(c, 3))
	}
	special["refused-later"] = func(c comm) error {
		err := everySize(c)
		if c.Rank() == 1 {
			err = errors.Join(err, refuseDirectCopies())
		}
		return errors.Join(err, c.Barrier(), orderAcrossSizes(c), everySize(c))
	}
	everywhere["close-cancels"] = closeCancels
	programs["init"] = func() {
		c, err := manyrail.Init()
		if err != nil {
			log.Fatal(err)
		}
		if err := errors.Join(mentions(second(manyrail.Init()), "already"), allreduce(c, 1, false), c.Close(), c.Close()); err != nil {
			log.Fatal(err)
		}
	}
	programs["panics-with-close-deferred"] = func() {
		c, err := manyrail.Init()
		if err != nil {
			log.Fatal(err)
		}
		defer c.Close()
		if c.Rank() == 1 {
			panic("nil map")
		}
		log.Fatal(c.Barrier())
	}
	programs["forgets-close"] = func() {
		if c, err := manyrail.Init(); err != nil || c.Rank() != 1 && c.Close() != nil {
			os.Exit(1)
		}
	}
}

// failing lets rank 1 fail while the others are blocked on it, each in its own way.
func failing(fail func() error) scenario {
	return func(c comm) error {
		// Rank 4 goes to Close, and so must have no part in the collective.
		staying, err := c.Split(map[int]int{4: 1}[c.Rank()], 0)
		if err == nil {
			err = c.Barrier()
		}
		if err != nil {
			return err
		}
		buf := make([]byte, 1<<20)
		switch c.Rank() {
		case 0:
			return manyrail.Send(c, buf, 1, 0)
		case 1:
			time.Sleep(10 * time.Millisecond)
			return fail()
		case 2:
			return second(manyrail.Recv(c, buf, manyrail.AnySource, 0))
		case 3:
			return second(manyrail.Probe[byte](c, 1, 0))
		case 4:
			return nil
		}
		return manyrail.AllreduceFunc(staying, buf, buf, func(a, _ byte) byte { return a })
	}
}

func diesInMidCopy(c comm) error {
	if c.Rank() == 1 {
		time.AfterFunc(50*time.Millisecond, func() { os.Exit(9) })
	}
	left, right := neighbours(c)
	for out, in := make([]byte, 8<<20), make([]byte, 8<<20); ; {
		if _, err := manyrail.Sendrecv(c, out, right, 0, in, left, 0); err != nil {
			return err
		}
	}
}

func closeCancels(c comm) error {
	never := manyrail.Irecv(c, []int{0}, manyrail.AnySource, 0)
	canceled := func(err error) error {
		return equal(fmt.Sprintf("whether %q is ErrCanceled", err), errors.Is(err, manyrail.ErrCanceled), true)
	}
	err := concurrently(3, func(i int) error {
		switch i {
		case 0:
			return canceled(second(manyrail.Recv(c, []int{0}, 0, 1)))
		case 1:
			return canceled(second(manyrail.Probe[int](c, 0, 2)))
		}
		return c.Close()
	})
	return errors.Join(err, canceled(second(never.Wait())), canceled(manyrail.Send(c, []int{0}, 0, 0)), canceled(c.Barrier()))
}

func TestAnErrorUnblocksAllLocalRanks(t *testing.T) {
	const ranks = 7
	var errs [ranks]error
	got := manyrail.Local(ranks, func(c comm) error {
		errs[c.Rank()] = special["returns-error"](c)
		return errs[c.Rank()]
	})
	if !errors.Is(got, errPlanted) || mentions(got, "rank 1") != nil {
		t.Errorf("Local returned %v", got)
	}
	for rank, err := range errs {
		if rank != 1 && rank != 4 && !errors.Is(err, manyrail.ErrPeerLost) {
			t.Errorf("rank %d got %v, want ErrPeerLost", rank, err)
		}
	}
}

func TestGoexitUnblocksAllLocalRanks(t *testing.T) {
	got := manyrail.Local(3, failing(func() error { runtime.Goexit(); return nil }))
	if err := mentions(got, "rank 1", "t.Fatal"); err != nil {
		t.Fatal(err)
	}
}

func TestLocalReturnsTheCauseAndNotItsConsequence(t *testing.T) {
	got := manyrail.Local(4, func(c comm) error {
		err := manyrail.Bcast(c, make([]int, 1+c.Rank()/3), 0)
		if err != nil && !errors.Is(err, manyrail.ErrPeerLost) {
			time.Sleep(20 * time.Millisecond)
		}
		return err
	})
	if err := mentions(got, "rank 3", "disagree"); err != nil {
		t.Fatal(err)
	}
}

// failures are the ways in which rank 1 ends a job of processes.
var failures = map[string]struct {
	exitCode int
	words    []string
}{
	"returns-error":              {1, []string{"rank 1", errPlanted.Error()}},
	"exits":                      {7, []string{"rank 1", "7"}},
	"panics":                     {2, []string{"rank 1", "index out of range"}},
	"dies-in-mid-copy":           {9, []string{"rank 1", "9"}},
	"panics-with-close-deferred": {2, []string{"rank 1", "nil map"}},
	"forgets-close":              {1, []string{"rank 1", "Close"}},
}

func TestTheRankThatFailsIsBlamed(t *testing.T) {
	for name, want := range failures {
		t.Run(name, func(t *testing.T) {
			start(t, localJob(t, name, 6))().mustFail(t, want.exitCode, want.words...)
		})
	}
}

func TestInitAndClose(t *testing.T) { start(t, localJob(t, "init", 3))().mustSucceed(t) }

func TestDirectCopiesRefusedInMidJob(t *testing.T) {
	start(t, localJob(t, "refused-later", 2))().mustSucceed(t)
}

func TestAProgramAloneIsRankZeroOfOne(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a process")
	}
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), scenarioVariable+"=rank-and-size")
	if got := start(t, command)().mustSucceed(t).stdout; got != "0 of 1\n" {
		t.Fatalf("it printed %q", got)
	}
}
