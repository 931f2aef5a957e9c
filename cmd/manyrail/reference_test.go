package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var updateReference = flag.Bool("update", false, "write docs/commands.md anew")

const (
	referenceFile   = "../../docs/commands.md"
	referenceMarker = "<!-- The rest is generated: go test ./cmd/manyrail -run Reference -update -->\n"
)

// guides holds the page that explains each subcommand.
var guides = map[string]string{
	"bench": "bench.md", "cc": "mpi.md", "check": "check.md", "compile": "compiler.md", "completion": "install.md",
	"env": "mpi.md", "fit": "fit.md", "map": "map.md", "predict": "predict.md", "report": "report.md",
	"run": "running.md", "topo": "topo.md", "version": "compatibility.md",
}

func TestReferenceIsCurrent(t *testing.T) {
	page, err := os.ReadFile(referenceFile)
	if err != nil {
		t.Fatal(err)
	}
	byHand, generated, _ := strings.Cut(string(page), referenceMarker)
	current := subcommandReference()
	if *updateReference {
		if err := os.WriteFile(referenceFile, []byte(byHand+referenceMarker+current), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if generated != current {
		t.Error("docs/commands.md is stale; run go test ./cmd/manyrail -run Reference -update")
	}
}

func subcommandReference() string {
	root := rootCommand()
	root.InitDefaultCompletionCmd()
	index, sections := "\n| command | does | guide |\n|---|---|---|\n", ""
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() {
			index += fmt.Sprintf("| [`%s`](#manyrail-%[1]s) | %s | [%s](%[3]s) |\n", command.Name(), command.Short, guides[command.Name()])
			sections += referenceSection(command)
		}
	}
	return index + sections
}

func referenceSection(command *cobra.Command) string {
	help := command.UseLine()
	separator := " "
	for _, choice := range command.Commands() {
		help, separator = help+separator+choice.Name(), "|"
	}
	if command.Long != "" {
		help += "\n\n" + strings.TrimSpace(command.Long)
	}
	if command.Example != "" {
		help += "\n\nExamples:\n" + command.Example
	}
	section := fmt.Sprintf("\n### `%s`\n\n```\n%s\n```\n", command.CommandPath(), help)
	if command.HasAvailableFlags() {
		section += "\n| flag | meaning |\n|---|---|\n"
	}
	command.Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			section += referenceRow(f)
		}
	})
	return section
}

var markdownEscapes = strings.NewReplacer("|", `\|`, "*", `\*`)

// referenceRow cuts a flag's line of --help in two.
func referenceRow(f *pflag.Flag) string {
	alone := pflag.NewFlagSet("", pflag.ContinueOnError)
	alone.AddFlag(f)
	spelling, meaning, _ := strings.Cut(strings.TrimSpace(alone.FlagUsages()), "   ")
	return fmt.Sprintf("| `%s` | %s |\n", spelling, markdownEscapes.Replace(meaning))
}
