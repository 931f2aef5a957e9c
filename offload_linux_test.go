package manyrail_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

const offloadCPU = "MANYRAIL_OFFLOAD_CPU=1"

func init() {
	special["own-cpu"] = func(c comm) error {
		return errors.Join(selecting(c), asFloat32(c), waitContext(c), collectives(c, 1, 50_000), oneThreadApart())
	}
}

// oneThreadApart checks that one thread has one CPU, and that no other may use that.
func oneThreadApart() error {
	threads, err := os.ReadDir("/proc/self/task")
	if err != nil {
		return err
	}
	var program unix.CPUSet
	if err := unix.SchedGetaffinity(0, &program); err != nil {
		return err
	}
	apart := 0
	for _, thread := range threads {
		var mask unix.CPUSet
		if id, _ := strconv.Atoi(thread.Name()); unix.SchedGetaffinity(id, &mask) != nil || mask == program {
			continue
		}
		for word := range mask {
			if mask[word]&program[word] != 0 || mask.Count() != 1 {
				return fmt.Errorf("thread %s has %d CPUs, or shares one with the program", thread.Name(), mask.Count())
			}
		}
		apart++
	}
	return equal("the number of threads with a CPU of their own", apart, 1)
}

func TestOffloadCPU(t *testing.T) {
	if runtime.NumCPU() < 2 {
		t.Skip("it needs two CPUs")
	}
	t.Run("a CPU for each engine", func(t *testing.T) {
		argv := jobCommand(t, "own-cpu", "--offload-cpu", "-n", strconv.Itoa(min(runtime.NumCPU()/2, 2)))
		if got := start(t, exec.Command(argv[0], argv[1:]...))(); got.exitCode != 0 {
			t.Fatalf("%+v", got)
		}
	})
	t.Run("too few", func(t *testing.T) {
		got := start(t, onFirstCPUs(t, 2, localJob(t, "own-cpu", 3, offloadCPU)))()
		if got.exitCode != 0 || strings.Count(got.stderr, "engines share 1") != 1 {
			t.Fatalf("%+v", got)
		}
	})
	t.Run("one", func(t *testing.T) {
		start(t, onFirstCPUs(t, 1, localJob(t, "own-cpu", 1, offloadCPU)))().mustFail(t, 1, "rank 0", "only one CPU")
	})
	t.Run("a bad value", func(t *testing.T) {
		start(t, localJob(t, "own-cpu", 1, "MANYRAIL_OFFLOAD_CPU=3"))().mustFail(t, 2, "MANYRAIL_OFFLOAD_CPU", `"3"`)
	})
}

// onFirstCPUs confines a command to some of the CPUs that this process has.
func onFirstCPUs(t *testing.T, count int, command *exec.Cmd) *exec.Cmd {
	var mask unix.CPUSet
	if err := unix.SchedGetaffinity(0, &mask); err != nil {
		t.Fatal(err)
	}
	var list []string
	for cpu := 0; len(list) < count; cpu++ {
		if mask.IsSet(cpu) {
			list = append(list, strconv.Itoa(cpu))
		}
	}
	confined := exec.Command("taskset", append([]string{"-c", strings.Join(list, ",")}, command.Args...)...)
	confined.Env = command.Env
	return confined
}
