package manyrail_test

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail"
)

func init() {
	special["allocations"] = allocations
	special["huge"] = huge
	special["mappings"] = mappings
	special["idle"] = idle
}

func TestSteadyStateDoesNotAllocate(t *testing.T) {
	if underRaceDetector {
		t.Skip("the race detector allocates")
	}
	t.Run("shared memory", func(t *testing.T) { start(t, localJob(t, "allocations", 2))().mustSucceed(t) })
	t.Run("two copies", func(t *testing.T) { start(t, localJob(t, "allocations", 2, refuseVariable+"=1"))().mustSucceed(t) })
	t.Run("rails", func(t *testing.T) { runInLab(t, upLab(t, 2, "none", "none"), "allocations", "h1,h2").mustSucceed(t) })
}

// allocations looks for one round without any. Queues still grow now and then
// as timing changes, and so do the runtime's own threads.
func allocations(c comm) error {
	const steps, rounds = 20, 30
	other := 1 - c.Rank()
	for _, count := range []int{1, 1000, 100_000} {
		out, in, particles := make([]float64, count), make([]float64, count), make([]particle, 2)
		mallocs, halves := []uint64{1}, []int{count / 2, count / 2}
		for round := 0; mallocs[0] > 0; round++ {
			if round == rounds {
				return fmt.Errorf("%d allocations in %d steps of %d elements", mallocs[0], steps, count)
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for range steps {
				receive := manyrail.Irecv(c, in, other, 0)
				err := errors.Join(
					manyrail.Send(c, out, other, 0), manyrail.WaitAll(receive, manyrail.Isend(c, particles, other, 1)),
					second(manyrail.Recv(c, particles, manyrail.AnySource, 1)), manyrail.Allreduce(c, in, out, manyrail.Sum),
					manyrail.WaitAll(manyrail.Iallreduce(c, in, in, manyrail.Max)), manyrail.Bcast(c, in, 0), c.Barrier(),
					manyrail.Alltoallv(c, in, halves, nil, out, halves, nil), manyrail.Scan(c, in, in, manyrail.Max))
				if err != nil {
					return err
				}
			}
			runtime.ReadMemStats(&after)
			mallocs[0] = after.Mallocs - before.Mallocs
			if err := manyrail.Allreduce(c, mallocs, mallocs, manyrail.Max); err != nil {
				return err
			}
		}
	}
	return nil
}

func TestAMessageOfOverFourGiB(t *testing.T) {
	var system unix.Sysinfo_t
	if err := unix.Sysinfo(&system); err != nil {
		t.Fatal(err)
	}
	if underRaceDetector || system.Totalram*uint64(system.Unit) < 15<<30 {
		t.Skip("it needs 16 GB of memory, and no race detector")
	}
	t.Run("shared memory", func(t *testing.T) { start(t, localJob(t, "huge", 2))().mustSucceed(t) })
	t.Run("two copies", func(t *testing.T) { start(t, localJob(t, "huge", 2, refuseVariable+"=1"))().mustSucceed(t) })
	t.Run("rails", func(t *testing.T) { runInLab(t, upLab(t, 2, "none", "none"), "huge", "h1,h2").mustSucceed(t) })
}

// huge marks its message sparsely, so that the sender's pages stay untouched.
func huge(c comm) error {
	const size, stride = 4<<30 + 5<<20 + 3, 4<<20 + 1
	buf, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return err
	}
	mark := func(i int) byte { return byte(i/stride%255 + 1) }
	if c.Rank() == 0 {
		for i := size - 1; i >= 0; i -= stride {
			buf[i] = mark(i)
		}
		return manyrail.Send(c, buf, 1, 0)
	}
	_ = unix.Madvise(buf, unix.MADV_HUGEPAGE) // only for speed
	status, err := manyrail.Recv(c, buf, 0, 0)
	for i := size - 1; i >= 0 && err == nil; i -= stride {
		err = equal(fmt.Sprint("byte ", i), buf[i], mark(i))
	}
	return errors.Join(err, equal("the count", status.Count, size))
}

func TestMemoryIsMappedOnlyForPeersInUse(t *testing.T) {
	start(t, localJob(t, "mappings", 12))().mustSucceed(t)
}

// mappings counts in a ring. No rank goes on to Close, which talks to others, until all have counted.
func mappings(c comm) error {
	left, right := neighbours(c)
	var count int
	for round := range c.Size() + 1 {
		if _, err := manyrail.Sendrecv[int](c, nil, right, 0, nil, left, 0); err != nil {
			return err
		}
		if round == 0 {
			maps, err := os.ReadFile("/proc/self/maps")
			if err != nil {
				return err
			}
			count = strings.Count(string(maps), "memfd:manyrail ")
		}
	}
	return equal("the number of shared segments", count, 2)
}

func TestABlockedRankSleeps(t *testing.T) {
	t.Run("shared memory", func(t *testing.T) { start(t, localJob(t, "idle", 2))().mustSucceed(t) })
	t.Run("rails", func(t *testing.T) { runInLab(t, upLab(t, 2, "none", "none"), "idle", "h1,h2").mustSucceed(t) })
}

// idle uses CPU time only to tell sleeping from spinning. It does not grow when the machine is busy.
func idle(c comm) error {
	const pause = time.Second
	if err := c.Barrier(); err != nil {
		return err
	}
	var before, after unix.Rusage
	err := unix.Getrusage(unix.RUSAGE_SELF, &before)
	// Many blocked goroutines cost no more than one.
	const goroutines = 500
	if c.Rank() == 0 {
		time.Sleep(pause)
		for tag := range goroutines {
			err = errors.Join(err, manyrail.Send[int](c, nil, 1, tag))
		}
	} else {
		err = errors.Join(err, concurrently(goroutines, func(tag int) error { return second(manyrail.Recv[int](c, nil, 0, tag)) }))
	}
	err = errors.Join(err, unix.Getrusage(unix.RUSAGE_SELF, &after))
	used := time.Duration(after.Utime.Nano() + after.Stime.Nano() - before.Utime.Nano() - before.Stime.Nano())
	if used > pause/4 {
		return fmt.Errorf("%v of CPU in %v", used, pause)
	}
	return err
}
