package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/compiler/translate"
)

func compileCommand() *cobra.Command {
	var (
		job     = translate.Job{Warnings: os.Stderr}
		explain bool
	)
	command := &cobra.Command{
		Use:   "compile [flags] PACKAGE|FILE.go...",
		Short: "Turn a program with team loops into one that runs across hosts",
		Long: `Turn a program with team loops into one that runs across hosts.

DIR gets a Go package for manyrail run or go build. Its ranks share the
iterations of each loop, and exchange the elements that they need. A program
that might then behave differently is refused, with the lines at fault.`,
		Example: `  manyrail compile -o heat-ranks ./heat && manyrail run -n 4 ./heat-ranks
  manyrail compile --explain ./heat`,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(command, errors.New("name a main package to compile"))
			case job.Dir == "" && !explain:
				return usageError(command, errors.New("give a directory with -o, or ask for --explain"))
			case explain:
				job.Explanation = os.Stdout
			}
			job.Source = args
			return translate.Compile(job)
		},
	}
	command.Flags().StringVarP(&job.Dir, "output", "o", "", "write the new package to `DIR`")
	command.Flags().BoolVar(&explain, "explain", false, "print what each loop reads, writes and exchanges")
	return command
}
