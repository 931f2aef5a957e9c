package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
)

type resource int

const (
	heapKiB resource = iota
	residentKiB
	descriptors
	goroutineCount
	threads
	mappings
	resources
)

// usage is how much of each resource a process holds.
type usage [resources]int

// ownUsage collects garbage first, twice, since a sync.Pool outlives one collection.
func ownUsage() (usage, error) {
	runtime.GC()
	debug.FreeOSMemory()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	u, err := usageOf(os.Getpid())
	u[heapKiB], u[goroutineCount] = int(memory.HeapAlloc>>10), runtime.NumGoroutine()
	// Even now Go holds on to free pages, a few megabytes or none, by chance.
	u[residentKiB] -= int((memory.HeapIdle - memory.HeapReleased) >> 10)
	return u, err
}

// usageOf leaves out the heap and the goroutines, which do not show from outside.
func usageOf(process int) (u usage, err error) {
	status, statusErr := statusOf(process)
	open, openErr := os.ReadDir(fmt.Sprintf("/proc/%d/fd", process))
	maps, mapsErr := os.ReadFile(fmt.Sprintf("/proc/%d/maps", process))
	// Pages of the executable come and go as the kernel likes.
	u[residentKiB] = status["RssAnon"] + status["RssShmem"]
	u[descriptors], u[threads], u[mappings] = len(open), status["Threads"], bytes.Count(maps, []byte("\n"))
	return u, errors.Join(statusErr, openErr, mapsErr)
}

// statusOf returns the numbers in a process's status file.
func statusOf(process int) (map[string]int, error) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process))
	status := map[string]int{}
	for line := range strings.Lines(string(text)) {
		name, rest, _ := strings.Cut(line, ":")
		var number int
		if _, err := fmt.Sscan(rest, &number); err == nil {
			status[name] = number
		}
	}
	return status, err
}
