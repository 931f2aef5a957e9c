package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/outfile"
)

func isStandardOutput(path string) bool { return path == "-" || outfile.Standard(path) == os.Stdout }

func checkNotEmpty(command *cobra.Command, fileFlags ...string) error {
	for _, name := range fileFlags {
		if flag := command.Flag(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s is empty; name a file, or leave the flag out", name)
		}
	}
	return nil
}

func checkOneStandardInput(inputs []string) error {
	if first := slices.Index(inputs, "-"); slices.Contains(inputs[first+1:], "-") {
		return errors.New(`only one input can be "-", which is standard input`)
	}
	return nil
}

// checkWritable fails before the work, and not after it.
func checkWritable(flag, path string, inputs []string) error {
	if path == "" || isStandardOutput(path) {
		return nil
	}
	old, _ := os.Stat(path)
	for _, input := range inputs {
		info, _ := os.Stat(input)
		if input == "-" {
			info, _ = os.Stdin.Stat()
		}
		if os.SameFile(old, info) && old.Mode().IsRegular() {
			return fmt.Errorf("%s %s would overwrite an input (%s); write to another file", flag, path, input)
		}
	}
	return outfile.Check(path)
}
