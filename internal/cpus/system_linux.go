package cpus

import (
	"fmt"
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

var kernelFiles = os.DirFS("/")

// affinity asks about the main thread, since the caller's may be pinned alone.
func affinity() int {
	var mask unix.CPUSet
	if err := unix.SchedGetaffinity(os.Getpid(), &mask); err != nil {
		return runtime.NumCPU() // the machine has more CPUs than a CPUSet holds
	}
	return mask.Count()
}

// readAffinity sets mask to the main thread's, and lists its CPUs.
func readAffinity(mask *unix.CPUSet) (allowed []int, err error) {
	if err := unix.SchedGetaffinity(os.Getpid(), mask); err != nil {
		return nil, fmt.Errorf("sched_getaffinity: %w", err)
	}
	for cpu := 0; len(allowed) < mask.Count(); cpu++ {
		if mask.IsSet(cpu) {
			allowed = append(allowed, cpu)
		}
	}
	return allowed, nil
}
