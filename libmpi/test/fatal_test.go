//go:build linux

package test

import (
	"os/exec"
	"regexp"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
)

func TestAFatalErrorEndsTheJobWithOneLine(t *testing.T) {
	t.Parallel()
	program := compile(t, "../testdata/fatal.c")
	const rank1 = `manyrail: rank 1 on \S+ failed: `
	for _, test := range []struct {
		mistake  string
		exitCode int
		line     string
	}{
		{"comm", 1, rank1 + `MPI_Comm_size: MPI_ERR_COMM: 0x7 `},
		{"echoes", 1, rank1 + `MPI_Comm_size: MPI_ERR_COMM: `}, // streams are flushed only once
		{"errors-abort", 1, rank1 + `MPI_Comm_size: MPI_ERR_COMM: `},
		{"window", 1, rank1 + `MPI_Win_create: MPI_ERR_UNSUPPORTED_OPERATION: `},
		{"own-code", 1, rank1 + `MPI_Comm_call_errhandler: the mesh is torn`},
		{"second-init", 1, rank1 + `MPI_Init: MPI_ERR_OTHER: MPI_Init has been called before`},
		{"truncate", 1, rank1 + `MPI_Recv: MPI_ERR_TRUNCATE: .*rank 0 sent 8 bytes`},
		{"wild-pointer", 1, rank1 + `MPI_Send: MPI_ERR_BUFFER: the memory at 0x100000 `},
		{"abort", 7, rank1 + `it called MPI_Abort\(7\)`},
	} {
		// The program's own line was still in stdio's buffer.
		want := regexp.MustCompile(`^(unflushed\n` + test.line + `.*\n|` + test.line + `.*\nunflushed\n)$`)
		check := func(t *testing.T, command *exec.Cmd) {
			if output, exitCode := run(t, command); exitCode != test.exitCode || !want.MatchString(output) {
				t.Errorf("exited with %d and printed\n%s\nwant %d and %s", exitCode, output, test.exitCode, want)
			}
		}
		t.Run(test.mistake, func(t *testing.T) { check(t, job(3, program, test.mistake)) })
		if test.mistake == "comm" || test.mistake == "abort" {
			t.Run(test.mistake+" under Hydra", func(t *testing.T) {
				lab.Need(t, "mpiexec.hydra")
				check(t, exec.Command("mpiexec.hydra", "-n", "3", program, test.mistake))
			})
		}
	}
}

func TestErrorsOutsideTheJob(t *testing.T) {
	t.Parallel()
	program := compile(t, "../testdata/fatal.c")
	for _, test := range []struct {
		mistake  string
		exitCode int
		line     string
	}{
		{"before-init", 1, `a process on \S+ failed: MPI_Barrier: MPI_ERR_OTHER: it was called before MPI_Init`},
		{"abort-before-init", 9, `a process on \S+ failed: it called MPI_Abort\(9\)`},
		{"after-finalize", 1, `rank 0 on \S+ failed: MPI_Comm_rank: MPI_ERR_OTHER: it was called after MPI_Finalize`},
	} {
		want := regexp.MustCompile(`^manyrail: ` + test.line + `\n$`)
		if output, exitCode := run(t, exec.Command(program, test.mistake)); exitCode != test.exitCode || !want.MatchString(output) {
			t.Errorf("%s exited with %d and printed\n%s\nwant %d and %s", test.mistake, exitCode, output, test.exitCode, want)
		}
	}
}
