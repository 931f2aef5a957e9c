package manyrail_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func init() {
	special["tiny-dev-shm"] = func(c comm) error {
		var mounted unix.Statfs_t
		err := unix.Statfs("/dev/shm", &mounted)
		return errors.Join(err, equal("the size of /dev/shm", int(mounted.Blocks)*int(mounted.Bsize), 1<<20), largeMessages(c))
	}
	special["large-messages"] = largeMessages
	special["all-are-process-1"] = allAreProcessOne
}

func largeMessages(c comm) error {
	return errors.Join(stream(c, 4<<20, 8<<20), alltoall(c, 100_000, false), allreduce(c, 100_000, false))
}

func TestATinyDevShmIsEnough(t *testing.T) {
	l := upLab(t, 1)
	mount := []string{"sh", "-ec", `mount -t tmpfs -o size=1m tmpfs /dev/shm; exec env "$@"`, "sh"}
	for _, refuse := range []string{"", "1"} {
		argv := slices.Concat(mount, []string{refuseVariable + "=" + refuse}, jobCommand(t, "tiny-dev-shm", "-n", "4"))
		start(t, l.Command("h1", argv...))().mustSucceed(t)
	}
}

func TestRanksInSeparatePIDNamespaces(t *testing.T) {
	l := upLab(t, 1)
	run := func(t *testing.T, name string, wrapper ...string) {
		start(t, l.Command("h1", jobCommand(t, name, append([]string{"-n", "3"}, wrapper...)...)...))().mustSucceed(t)
	}
	t.Run("with equal process ids", func(t *testing.T) { run(t, "all-are-process-1", "unshare", "--pid", "--fork") })
	// The others can reach rank 1's memory, but it cannot reach theirs.
	t.Run("one inside the others'", func(t *testing.T) {
		run(t, "large-messages", "sh", "-c", `[ "$MANYRAIL_RANK" != 1 ] || exec unshare --pid --fork "$0"; exec "$0"`)
	})
}

// allAreProcessOne would copy from itself if it took a peer's word for its process id.
func allAreProcessOne(c comm) error {
	if err := errors.Join(equal("the process id", os.Getpid(), 1), stream(c, 1<<20, 1<<20)); err != nil {
		return err
	}
	// Only fragments can have touched that much of a ring so far.
	touched, err := mostTouchedRingKiB()
	if c.Rank() == 1 && err == nil && touched < 256 {
		err = fmt.Errorf("only %d KiB of a ring are in use, so the message did not pass through it", touched)
	}
	return errors.Join(err, largeMessages(c))
}

func mostTouchedRingKiB() (most int, err error) {
	mappings, err := os.ReadFile("/proc/self/smaps")
	for _, ring := range strings.Split(string(mappings), "memfd:manyrail ")[1:] {
		var resident int
		_, rest, _ := strings.Cut(ring, "\nRss:")
		if _, err := fmt.Sscan(rest, &resident); err != nil {
			return 0, err
		}
		most = max(most, resident)
	}
	return most, err
}
