// Manyrail runs message-passing programs on a cluster.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/launch"
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: "manyrail",
		Long: `Run message-passing programs over every network card of a cluster.

A program is written in Go, or built with MPICH. To make it faster, measure the machine
(check, bench), model it (fit, predict, topo), place the ranks (map), and run.

The exit code is 0 for success, 2 for a wrong command line, and otherwise 1, or a failed rank's own.`,
		Example: `  manyrail run -n 4 ./solver
  manyrail check --hosts h1,h2
  manyrail run --hosts h1:8,h2:8 --profile run.json ./solver && manyrail report run.json`,
		Version:       versionText(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(flagError)
	root.Flags().Bool("version", false, "print the release") // cobra's own would take -v
	root.SetVersionTemplate("manyrail {{.Version}}\n")
	root.AddCommand(runCommand(), benchCommand(), checkCommand(), compileCommand(), ccCommand(), envCommand(),
		fitCommand(), predictCommand(), mapCommand(), topoCommand(), reportCommand(), versionCommand())
	root.AddCommand(benchRankCommand(), checkRankCommand(), helperCommand())
	return root
}

func main() {
	root := rootCommand()
	root.SetArgs(respellLongFlags(root, os.Args[1:]))
	command, err := root.ExecuteC()
	if err == nil {
		return
	}
	exitCode := printFailure(err)
	if command == root { // no subcommand was understood
		exitCode = launch.ExitBadUsage
	}
	os.Exit(exitCode)
}

// printFailure prints err, and returns the exit code for it.
func printFailure(err error) int {
	if message := err.Error(); message != "" {
		fmt.Fprintln(os.Stderr, "manyrail:", message)
	}
	if failure, ok := errors.AsType[*launch.Failure](err); ok {
		return failure.ExitCode
	}
	return 1
}

func usageError(command *cobra.Command, err error) error {
	return &launch.Failure{Message: fmt.Sprintf("%v (see %s --help)", err, command.CommandPath()), ExitCode: launch.ExitBadUsage}
}
