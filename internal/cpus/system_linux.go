package cpus

import (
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
