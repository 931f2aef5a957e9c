package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/launch"
)

func runCommand() *cobra.Command {
	var (
		flags jobFlags
		own   runFlags
	)
	command := &cobra.Command{
		Use:   "run [flags] PROGRAM|PACKAGE [ARG...]",
		Short: "Run a program or a Go package as the ranks of a job",
		Long: `Run a program or a Go package as the ranks of a job.

Other hosts need only ssh: manyrail copies itself and the program there.
All that follows the program is passed to it. Standard input goes to rank 0.
A rank that fails ends the job, and its exit code is the job's.
A program that was built with MPICH gets manyrail's MPI library instead.`,
		Example: `  manyrail run -n 4 ./solver
  manyrail run --hosts h1:8,h2:8 ./solver -steps 100
  manyrail run -n 4 --mpi python3 script.py`,
		RunE: func(command *cobra.Command, args []string) error {
			job, err := flags.job(command, 1)
			if err != nil {
				return err
			}
			if err := own.applyTo(&job, command); err != nil {
				return usageError(command, err)
			}
			if len(args) > 0 {
				job.Program, job.Args = args[0], args[1:]
				warnOfSecondProgram(job.Args)
			}
			if job.Program == "" && !job.DryRun {
				return usageError(command, errors.New("name a program or a Go package to run"))
			}
			return launch.Run(job)
		},
	}
	flags.addTo(command, "the hosts' slots, or 1")
	flags.addPlacementTo(command)
	own.addTo(command)
	command.Flags().SetInterspersed(false)
	return command
}
