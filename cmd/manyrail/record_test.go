package main

import (
	"fmt"
	"testing"

	"github.com/spf13/pflag"

	"github.com/manyrail/manyrail/internal/compat"
)

func TestRecordOfFlags(t *testing.T) {
	root := rootCommand()
	root.InitDefaultCompletionCmd()
	var lines []string
	for _, command := range append(root.Commands(), root) {
		if command.Hidden {
			continue
		}
		path, flags := command.CommandPath(), command.Flags()
		lines = append(lines, path)
		flags.VisitAll(func(flag *pflag.Flag) {
			lines = append(lines, fmt.Sprintf("%s --%s %s", path, flag.Name, flag.Value.Type()))
			if flag.Shorthand != "" {
				lines = append(lines, fmt.Sprintf("%s -%s is --%s", path, flag.Shorthand, flag.Name))
			}
		})
		for other := range otherFlagNames {
			if flag := flags.Lookup(other); flag != nil {
				lines = append(lines, fmt.Sprintf("%s --%s is --%s", path, other, flag.Name))
			}
		}
	}
	compat.Check(t, "flags.txt", lines)
}
