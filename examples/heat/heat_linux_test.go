package heat

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/compiler/translate"
	"github.com/manyrail/manyrail/internal/lab"
)

// wayToSource is the part of a line directive that depends on where the output is.
var wayToSource = regexp.MustCompile(`line .*/threads/`)

func readCompiled(t *testing.T, dir string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "main.go"))
	if err != nil {
		t.Fatal(err)
	}
	return wayToSource.ReplaceAllString(string(text), "line ")
}

func TestCompiledIsUpToDate(t *testing.T) {
	fresh := t.TempDir()
	if err := translate.Compile(translate.Job{Source: []string{"./threads"}, Dir: fresh, Warnings: t.Output()}); err != nil {
		t.Fatal(err)
	}
	if readCompiled(t, "compiled") != readCompiled(t, fresh) {
		t.Error("compiled/main.go is out of date; run go generate ./examples/heat")
	}
}

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	text, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, text)
	}
	return string(text)
}

func TestPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts processes")
	}
	built := t.TempDir() + "/"
	output(t, "go", "build", "-o", built, "./threads", "./hybrid", "./compiled", "../../cmd/manyrail")
	t.Run("all three print the same", func(t *testing.T) { allThreePrintTheSame(t, built) })
	t.Run("one C binary agrees on both libraries", func(t *testing.T) { cAgreesWithGo(t, built) })
	t.Run("C notices an old border", func(t *testing.T) { cNoticesAnOldBorder(t, built) })
}

func allThreePrintTheSame(t *testing.T, built string) {
	// The first converges and has fewer rows than some jobs have ranks. The second runs out of steps.
	for _, side := range []string{"-n=6", "-n=45"} {
		flags := []string{side, "-steps=203", "-check=7", "-tolerance=1e-6"}
		want := output(t, built+"threads", flags...)
		for _, program := range []string{"hybrid", "compiled"} {
			for _, job := range []string{"-n 1", "-n 2 --threads 3", "-n 3", "-n 7"} {
				args := append(strings.Fields("run --timeout 2m "+job), built+program)
				if got := output(t, built+"manyrail", append(args, flags...)...); got != want {
					t.Errorf("%s %s with %s printed %q, want %q", program, side, job, got, want)
				}
			}
		}
	}
}

// result returns the steps, the last change and the total heat that a command prints with -time.
func result(t *testing.T, command string) (numbers [3]float64) {
	t.Helper()
	words := strings.Fields(command + " -time")
	run := exec.Command(words[0], words[1:]...)
	run.Stderr = t.Output()
	text, err := run.Output()
	if err == nil {
		_, err = fmt.Sscanf(string(text), "steps %g, last change %g, total heat %g\na step took %g ms\n", &numbers[0], &numbers[1], &numbers[2], new(float64))
	}
	if err != nil {
		t.Fatalf("%s printed %q: %v", command, text, err)
	}
	return numbers
}

func cAgreesWithGo(t *testing.T, built string) {
	lab.Need(t, "cc", "mpicc.mpich", "mpiexec.hydra")
	output(t, "mpicc.mpich", "-O2", "-Wall", "-Wextra", "-Werror", "-o", built+"c", "c/heat.c", "-lm")
	ours := built + "manyrail run --timeout 2m -n "
	for flags, launchers := range map[string][]string{
		" -n 6 -check 7 -tolerance 1e-6":      {ours + "1", ours + "5"},
		" -n 13 -width 20000 -steps 15":       {ours + "3", "mpiexec.hydra -n 2"},
		" -n 45 -width 9 -steps 60 -blocking": {ours + "2"},
	} {
		want := result(t, built+"hybrid"+flags)
		for _, launcher := range launchers {
			got := result(t, launcher+" "+built+"c"+flags)
			for i := range got {
				if !(math.Abs(got[i]-want[i]) <= 1e-13*want[i]) {
					t.Errorf("%s with%s gave %v, want %v", launcher, flags, got, want)
				}
			}
		}
	}
}

func cNoticesAnOldBorder(t *testing.T, built string) {
	lab.Need(t, "cc")
	source, err := os.ReadFile("c/heat.c")
	if err != nil {
		t.Fatal(err)
	}
	spoiled := strings.Replace(string(source), "MPI_Isend(row_of(s, s->plate, 1)", "MPI_Isend(row_of(s, s->next, 1)", 1)
	if err := os.WriteFile(built+"spoiled.c", []byte(spoiled), 0o666); err != nil {
		t.Fatal(err)
	}
	output(t, built+"manyrail", "cc", "-o", built+"spoiled", built+"spoiled.c", "-lm")
	text, err := exec.Command(built+"manyrail", "run", "--timeout", "2m", "-n", "2", built+"spoiled", "-n=10", "-steps=50").CombinedOutput()
	if err == nil || !strings.Contains(string(text), "has a mean of") || strings.Contains(string(text), "total heat") {
		t.Errorf("got %v and %q, want a complaint about a row", err, text)
	}
}
