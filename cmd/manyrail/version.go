package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/version"
)

// versionText follows the word "manyrail", in the output of both --version and the subcommand.
func versionText() string {
	return fmt.Sprintf("%s %s %s/%s", version.String(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print manyrail's release, the Go that built it, and its system",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError(command, fmt.Errorf("version takes no argument, and got %q", args[0]))
			}
			_, err := fmt.Println("manyrail", versionText())
			return err
		},
	}
}
