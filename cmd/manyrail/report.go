package main

import (
	"bufio"
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/outfile"
	"github.com/manyrail/manyrail/internal/report/explain"
)

func reportCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:   "report [flags] FILE...",
		Short: "Explain profiles, benchmarks, predictions and networks, in words and charts",
		Long: `Explain profiles, benchmarks, predictions and networks, in words and charts.

A FILE comes from manyrail run --profile or from the -o of predict, topo or check, is any
that manyrail fit reads, or is topology.conf, the output of ibnetdiscover, or DOT. Profiles
of one program are compared with each other, and with its prediction; networks with each
other. Without -o, the findings and the main tables are printed as text.`,
		Example: `  manyrail report run.json
  manyrail report 1.json 4.json 16.json prediction.json machine.json -o report.html`,
		RunE: func(command *cobra.Command, files []string) error {
			if len(files) == 0 {
				return usageError(command, errors.New("name a file; manyrail run --profile run.json PROGRAM makes one"))
			}
			return writeReport(files, output)
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write one self-contained web page to `FILE`; - is standard output")
	return command
}

func writeReport(files []string, output string) error {
	if err := cmp.Or(checkWritable("-o", output, files), explain.CheckOutput(output)); err != nil {
		return err
	}
	page, warnings, err := explain.Files(files)
	if printWarnings(warnings); err != nil {
		return err
	}
	switch output {
	case "":
		return page.WriteText(os.Stdout)
	case "-":
		buffered := bufio.NewWriter(os.Stdout)
		return cmp.Or(page.WriteHTML(buffered), buffered.Flush())
	}
	return outfile.Save(output, page.WriteHTML)
}
