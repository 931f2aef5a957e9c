//go:build linux

package agent

// An MPI library that finds no launcher of its own quietly makes each process rank 0 of 1. The launcher
// sees what a program is linked to, but not what an interpreter or a script will load. So the agent watches.

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/mpilib"
)

// pmiOpening begins the first request of PMI-1 and of PMI-2.
const pmiOpening = "cmd="

// baitForMPICH makes MPICH and its relatives speak up in MPI_Init, on the rank's socket.
func (a *agent) baitForMPICH() []string {
	if !a.setup.Program.MayLoadMPI {
		return nil
	}
	return []string{"PMI_FD=" + strconv.Itoa(socketDescriptor)}
}

func (a *agent) refuseOtherMPICH(r *rank) {
	advice := "add --mpi to give it manyrail's"
	if a.setup.Library != nil {
		advice = "manyrail's can stand in only for a shared libmpi.so.12 or libmpich.so.12, and through a script only with --mpi"
	}
	a.complain(1, fmt.Errorf("rank %d has started another MPI library, in which each rank would run alone; %s", r.fate.Rank, advice))
}

// Open MPI takes no bait, but its start is slow enough to be seen.
const (
	openMPIInterval = 100 * time.Millisecond
	openMPIPatience = 20 * time.Second
)

// openMPIWatch looks at the memory of rank 0, until that joins the job.
type openMPIWatch struct {
	due   <-chan time.Time
	until time.Time
}

func (a *agent) watchForOpenMPI() {
	if a.setup.Program.MayLoadMPI && a.setup.Ranks[0] == 0 {
		a.openMPIWatch = openMPIWatch{time.After(openMPIInterval), time.Now().Add(openMPIPatience)}
	}
}

// lookForOpenMPI only warns: a rank may load the library and never start it, or run an mpirun of its own.
func (a *agent) lookForOpenMPI() {
	for pid, r := range a.running {
		switch {
		case r.fate.Rank != 0 || r.fate.Joined:
		case hasLoadedOpenMPI(strconv.Itoa(pid)):
			a.link.Send(wire.Notice{Notice: cluster.Notice{Subject: "Open MPI",
				Text: "rank 0 has loaded Open MPI, in which each rank runs alone; " + mpilib.AdviceOnOpenMPI}})
		case time.Now().Before(a.openMPIWatch.until):
			a.openMPIWatch.due = time.After(openMPIInterval)
		}
	}
}

// hasLoadedOpenMPI includes the process's descendants, where the kernel lists them.
func hasLoadedOpenMPI(pid string) bool {
	maps, _ := os.ReadFile("/proc/" + pid + "/maps")
	children, _ := os.ReadFile("/proc/" + pid + "/task/" + pid + "/children")
	return slices.ContainsFunc(strings.Fields(string(maps)), mpilib.IsOpenMPI) ||
		slices.ContainsFunc(strings.Fields(string(children)), hasLoadedOpenMPI)
}
