package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/launch"
	"github.com/manyrail/manyrail/internal/mpilib"
	"github.com/manyrail/manyrail/internal/shellword"
)

func ccCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cc [-show] ARG...",
		Short: "Compile and link a C program that uses MPI",
		Long: `Compile and link a C program that uses MPI, as mpicc does.

The arguments go to $CC, or to cc, along with manyrail's header and library.
-show prints that command, and does not run it.`,
		Example: `  manyrail cc -O2 -o solver solver.c && manyrail run -n 4 ./solver
  make CC="manyrail cc"`,
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(command, errors.New("name the files to compile"))
			case len(args) == 1 && (args[0] == "--help" || args[0] == "-h"):
				return command.Help()
			}
			library, err := findLibrary()
			if err != nil {
				return err
			}
			show := slices.Contains(args, "-show")
			argv := library.CompileCommand(slices.DeleteFunc(args, func(arg string) bool { return arg == "-show" }))
			if show {
				_, err := fmt.Println(shellword.Join(argv...))
				return err
			}
			return runCompiler(argv)
		},
	}
}

// runCompiler returns only if the compiler cannot take this process's place.
func runCompiler(argv []string) error {
	const exitNotFound = 127
	path, err := exec.LookPath(argv[0])
	if err != nil {
		return &launch.Failure{Message: fmt.Sprintf("there is no C compiler %s; install gcc, or name another with CC", argv[0]), ExitCode: exitNotFound}
	}
	// A $CC that is a script around this command would otherwise call itself for ever.
	os.Unsetenv("CC")
	return fmt.Errorf("cannot run %s: %w", path, syscall.Exec(path, argv, os.Environ()))
}

func envCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "env",
		Short: "Print the environment in which srun and mpiexec run MPI programs on manyrail",
		Long: `Print the environment in which srun and mpiexec run MPI programs on manyrail.

The lines are for sh, and keep what the variables hold now. Every host needs
the library at the same path. manyrail run needs none of this.`,
		Example: `  eval "$(manyrail env)"
  srun --mpi=pmi2 -n 64 ./solver`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError(command, fmt.Errorf("env takes no argument, and got %q", args[0]))
			}
			library, err := findLibrary()
			if err != nil {
				return err
			}
			variables, err := mpilib.Environment(library.Dir(), true, os.Getenv)
			if err != nil {
				return err
			}
			var lines strings.Builder
			for _, variable := range append(variables, mpilib.PrefixVariable+"="+library.Prefix) {
				name, value, _ := strings.Cut(variable, "=")
				fmt.Fprintf(&lines, "export %s=%s;\n", name, shellword.Join(value))
			}
			_, err = fmt.Print(lines.String())
			return err
		},
	}
}

// findLibrary lets a build that is interrupted remove its files.
func findLibrary() (mpilib.Library, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return mpilib.Find(ctx, os.Stderr)
}
