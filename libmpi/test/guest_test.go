//go:build linux

package test

// The scenes are in testdata/guest.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
	"github.com/manyrail/manyrail/internal/profile"
)

const (
	scenesDir = "../testdata/guest/"
	passed    = "passed on manyrail\n"
	// collectAlways has Go's collector scan and move stacks all the time.
	collectAlways = "GOGC=1"
)

// scene is a job, and how it must end.
type scene struct {
	name string
	env  []string
	// starter is what comes before the scene's name on the command line, if not manyrail run and the linked program.
	starter []string
	status  int
	// says has patterns.
	says []string
}

func (s scene) check(t *testing.T, program string) {
	command := job(2, program, s.name)
	if s.starter != nil {
		command = exec.Command(s.starter[0], append(slices.Clone(s.starter[1:]), s.name)...)
	}
	command.Env = slices.Concat(os.Environ(), s.env, []string{"MANYRAIL_DEADLOCK_GRACE=0", "SCENES=" + program})
	command.Dir = t.TempDir() // for cores
	output, status := run(t, command)
	if s.status >= 0 && status != s.status || s.status < 0 && status == 0 || strings.Contains(output, "goroutine") {
		t.Errorf("it exited with %d, for %d, and printed:\n%s", status, s.status, output)
	}
	for _, pattern := range s.says {
		if !regexp.MustCompile(pattern).MatchString(output) {
			t.Errorf("%q is not in:\n%s", pattern, output)
		}
	}
}

// anyFailure is for a status that the launcher chooses.
const anyFailure = -1

// siteLine finds the comment "site: NAME" in a source.
func siteLine(t *testing.T, source, name string) int {
	text, err := os.ReadFile(scenesDir + source)
	before, _, found := strings.Cut(string(text), "site: "+name+"\n")
	if !found {
		t.Fatalf("%s has no site %s: %v", source, name, err)
	}
	return strings.Count(before, "\n") + 1
}

// together is for subtests that mostly sleep, of which t.Parallel would run only one for each CPU.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, test := range tests {
		running.Go(func() { t.Run(name, test) })
	}
	running.Wait()
}

func TestGuest(t *testing.T) {
	t.Parallel()
	library := needLibrary(t)
	sources, _ := filepath.Glob(scenesDir + "*")
	for _, source := range sources {
		os.ReadFile(source) // so that a change to it discards cached results
	}
	compileScenes := func(flags ...string) string {
		return compileWith(t, scenesDir+"main.c", func(args []string) []string {
			return library.CompileCommand(slices.Concat(flags, []string{scenesDir + "signals.c", scenesDir + "process.c", scenesDir + "waiting.c"}, args))
		})
	}
	program, extension := compileScenes("-g", "-rdynamic"), compileScenes("-shared", "-fPIC")
	loader := compileWith(t, scenesDir+"loader.c", func(args []string) []string { return append([]string{"cc"}, args...) })
	loaded, hydra := launch("-n", "2", loader, extension), []string{"mpiexec.hydra", "-n", "2", program}
	at := func(site string) string { return fmt.Sprintf(`, at \S*waiting.c:%d\b`, siteLine(t, "waiting.c", site)) }

	tests := map[string]func(*testing.T){
		"profile":               func(t *testing.T) { testProfile(t, program) },
		"profile without lines": func(t *testing.T) { testProfileWithoutLines(t, loader, extension) },
		"Fortran":               testFortranGuest,
	}
	for _, s := range []scene{
		{name: "handlers", env: []string{collectAlways}, says: []string{passed}},
		{name: "handlers", env: []string{collectAlways}, starter: loaded, says: []string{passed}},
		{name: "urgent", env: []string{collectAlways}, says: []string{passed}},
		{name: "blocked", says: []string{passed}},
		{name: "dispositions", env: []string{collectAlways}, says: []string{passed}},
		{name: "caught_fault", says: []string{passed}},
		{name: "fault", status: 128 + 11, says: []string{"SIGSEGV"}},
		{name: "fault_in_callback", status: 128 + 11, says: []string{"SIGSEGV"}},
		{name: "broken_pipe", status: 128 + 13},
		{name: "terminated", status: 128 + 15},
		{name: "exit_in_handler", status: 3, says: []string{"exited with status 3 without calling MPI_Finalize"}},
		{name: "call_in_handler", status: 1, says: []string{"MPI_Abort was called from a signal handler that had interrupted MPI_Recv"}},
		{name: "quit", starter: hydra, status: anyFailure, says: []string{`waits in MPI_Recv from any rank with tag 5, at \S*signals.c:\d+`, "signal 3"}},

		{name: "children", says: []string{"MPI_Barrier was called in a forked child", passed}},
		{name: "children", starter: hydra, says: []string{passed}},
		{name: "fork_before_init", says: []string{passed}},
		{name: "setenv", status: 1, says: []string{"no-such-card"}},
		{name: "unsetenv", env: []string{"MANYRAIL_RAILS=no-such-card"}, starter: hydra, says: []string{passed}},
		{name: "finalize_at_exit", says: []string{passed}},
		{name: "finalize_at_exit", starter: loaded, says: []string{passed}},
		{name: "finalize_in_destructor", says: []string{passed}},
		{name: "dead_launcher", starter: []string{program}, status: 1, says: []string{"manyrail: .*launcher"}},
		{name: "no_finalize", status: 1, says: []string{"last words", "rank 1 .* without calling MPI_Finalize"}},
		{name: "no_finalize", starter: hydra, status: 1, says: []string{"last words", "rank 1 .* without calling MPI_Finalize"}},
		{name: "abort", status: 7, says: []string{"last words"}},
		{name: "slack", says: []string{"passed"}},
		{name: "slack_with_threads", says: []string{passed}},
		{name: "affinity", says: []string{passed}},

		{name: "deadlock", status: 1, says: []string{
			"manyrail: deadlock: all 2 ranks", "rank 0 .* in MPI_Recv from rank 1 with tag 7" + at("receive"), "rank 1 .* in MPI_Wait for MPI_Ibarrier for rank 0" + at("wait"),
		}},
		{name: "late_thread", says: []string{passed}},
		{name: "late_rank", says: []string{`\A` + passed}},
	} {
		name := s.name
		if s.starter != nil {
			name += " by " + filepath.Base(s.starter[0])
		}
		tests[strings.Replace(name, "by manyrail", "by dlopen", 1)] = func(t *testing.T) {
			if slices.Equal(s.starter, hydra) {
				lab.Need(t, hydra[0])
			}
			s.check(t, program)
		}
	}
	together(t, tests)
}

// takeProfile returns the calls of a job of two ranks, as "RANK CALL PLACE COUNT BYTES".
func takeProfile(t *testing.T, argv ...string) (path string, calls []string) {
	path = filepath.Join(t.TempDir(), "profile.json")
	mustRun(t, job(2, append([]string{"--profile", path}, argv...)...))
	p, err := profile.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range p.Ranks {
		for _, c := range r.Calls {
			site := p.Sites[c.Site]
			site.File = filepath.Base(site.File)
			calls = append(calls, fmt.Sprint(r.Rank, " ", site.Call, " ", site.Place(), " ", c.Count, c.Bytes))
		}
	}
	return path, calls
}

func testProfile(t *testing.T, program string) {
	path, calls := takeProfile(t, program, "profile")
	send, take, sum := siteLine(t, "waiting.c", "send"), siteLine(t, "waiting.c", "take"), siteLine(t, "waiting.c", "sum")
	want := []string{
		fmt.Sprintf("0 MPI_Send waiting.c:%d 2 160", send), fmt.Sprintf("0 MPI_Allreduce waiting.c:%d 1 800", sum),
		fmt.Sprintf("1 MPI_Recv waiting.c:%d 2 160", take), fmt.Sprintf("1 MPI_Allreduce waiting.c:%d 1 800", sum),
	}
	if !slices.Equal(calls, want) {
		t.Errorf("the calls are %q, not %q", calls, want)
	}
	command, page := launch()[0], filepath.Join(t.TempDir(), "report.html")
	mustRun(t, exec.Command(command, "report", path, "-o", page))
	if text, _ := os.ReadFile(page); !strings.Contains(string(text), fmt.Sprint("waiting.c:", sum)) {
		t.Error("the report does not name the line of MPI_Allreduce")
	}
	mustRun(t, exec.Command(command, "map", "--network", "ring:4", path))
}

func testProfileWithoutLines(t *testing.T, loader, extension string) {
	_, calls := takeProfile(t, loader, extension, "profile")
	if !slices.ContainsFunc(calls, regexp.MustCompile(`^1 MPI_Allreduce scene_profile\+0x\w+ in main 1 800$`).MatchString) {
		t.Errorf("the calls are %q", calls)
	}
}

func testFortranGuest(t *testing.T) {
	lab.Need(t, "mpif90.mpich")
	program := filepath.Join(t.TempDir(), "alarms")
	mustRun(t, exec.Command("mpif90.mpich", "-g", "-ffpe-trap=invalid,zero,overflow", "-o", program, scenesDir+"alarms.f90"))
	_, calls := takeProfile(t, "--mpi", "env", collectAlways, program)
	if want := fmt.Sprintf("0 MPI_Barrier alarms.f90:%d 1 0", siteLine(t, "alarms.f90", "barrier")); !slices.Contains(calls, want) {
		t.Errorf("%q is not among %q", want, calls)
	}
}
