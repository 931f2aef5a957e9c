package guest

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
)

// threadName is what the C library calls each of Go's threads.
const threadName = "manyrail-go"

// OneCallAtATime says that the program has promised, by its thread level, never to be in two calls at once.
var OneCallAtATime atomic.Bool

// Threads describes those of the program.
type Threads struct {
	Alive int
	// Running has the ids of those that compute, or wait for a disk.
	Running []int
	// MainAwaitsThread says that the first thread has exited, or sleeps on a futex, as in pthread_join.
	MainAwaitsThread bool
}

// CountThreads may take one of Go's for the program's while it starts, and never the reverse.
func CountThreads() (t Threads, err error) {
	tasks, err := os.ReadDir("/proc/self/task")
	for _, task := range tasks {
		// "ID (NAME) STATE ...", where NAME may hold anything.
		stat, _ := os.ReadFile("/proc/self/task/" + task.Name() + "/stat")
		before, after := bytes.IndexByte(stat, '('), bytes.LastIndex(stat, []byte(") "))
		if before < 0 || after < before || string(stat[before+1:after]) == threadName {
			continue
		}
		state := stat[after+2]
		id, _ := strconv.Atoi(task.Name())
		if id == os.Getpid() {
			sleepsIn, _ := os.ReadFile("/proc/self/wchan")
			t.MainAwaitsThread = state == 'Z' || strings.Contains(string(sleepsIn), "futex")
		}
		if state != 'Z' {
			t.Alive++
		}
		if state == 'R' || state == 'D' {
			t.Running = append(t.Running, id)
		}
	}
	return t, err
}
