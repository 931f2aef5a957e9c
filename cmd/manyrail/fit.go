package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/report"
)

type fitFlags struct {
	options      results.Options
	output, plot string
	json, all    bool
	only, sizes  []string
	ranks        int
}

func fitCommand() *cobra.Command {
	var flags fitFlags
	command := &cobra.Command{
		Use:   "fit [flags] FILE...",
		Short: "Fit cost models to benchmarks' results, plot them, and say what a message would cost",
		Long: `Fit cost models to benchmarks' results, plot them, and say what a message would cost.

A FILE comes from manyrail bench, OSU, the Intel MPI Benchmarks, NetPIPE or nccl-tests,
or is CSV or TSV with units in its header. "-" is standard input.`,
		Example: `  manyrail fit osu_latency.out osu_bw.out --plot fit.png -o machine.json
  manyrail fit machine.json --only allreduce --size 8,64K,4M --ranks 256`,
		RunE: func(command *cobra.Command, files []string) error {
			sizes, err := flags.check(command, files)
			if err != nil {
				return usageError(command, err)
			}
			return flags.run(files, sizes)
		},
	}
	set := command.Flags()
	set.StringVarP(&flags.output, "output", "o", "", "write all models to `FILE`, such as machine.json")
	set.BoolVar(&flags.json, "json", false, "print JSON in place of tables")
	set.BoolVar(&flags.all, "all", false, "print every curve: each run, number of ranks and overhead")
	set.StringVar(&flags.plot, "plot", "", "draw to `PATH`: a .svg, a .png, or a directory for a file per plot")
	set.StringSliceVar(&flags.only, "only", nil, "show only the measurements with these `NAMES`, as in bcast,allreduce or 'pingpong async'")
	set.StringSliceVar(&flags.sizes, "size", nil, "say what these `SIZES` would cost, as in 8,64K,4M")
	set.IntVar(&flags.ranks, "ranks", 0, "with --size, for collectives on `P` ranks (default: as measured)")
	set.StringVar(&flags.options.TimeUnit, "time-unit", "", "the `UNIT` of times or rates where a file has none, such as us or MB/s")
	set.StringVar(&flags.options.SizeUnit, "size-unit", "", "the `UNIT` of sizes where a file has none, such as B or KiB")
	set.IntVar(&flags.options.Ranks, "ranks-measured", 0, "the `P` ranks on which a benchmark ran, where its file does not say")
	set.StringVar((*string)(&flags.options.Test), "test", "", "the `NAME` of what was measured, where a file does not say, such as pingpong or allreduce")
	return command
}

func (f *fitFlags) check(command *cobra.Command, files []string) (sizes []int64, err error) {
	given := command.Flags().Changed
	switch {
	case len(files) == 0:
		return nil, errors.New("name a file of results; manyrail bench -o machine.json makes one")
	case given("ranks") && f.ranks < 2:
		return nil, errors.New("--ranks must be at least 2")
	case given("ranks") && len(f.sizes) == 0:
		return nil, errors.New("--ranks asks for a cost, and needs --size; to say what a benchmark ran on, use --ranks-measured")
	}
	if isStandardOutput(f.output) { // tables would spoil the JSON
		f.output, f.json = "", true
	}
	for _, word := range f.sizes {
		bytes, err := report.ParseSize(word)
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, bytes)
	}
	return sizes, cmp.Or(report.CheckPlotPath(f.plot), f.options.Check())
}

func (f *fitFlags) run(files []string, sizes []int64) (err error) {
	if err := fit.CheckReplaceable(f.output, f.options); err != nil {
		return err
	}
	var all results.Set
	for _, file := range files {
		set, warnings, err := results.ReadFile(file, f.options)
		if printWarnings(warnings); err != nil {
			return err
		}
		all.Append(set)
	}
	whole := fit.Fit(all)
	shown := whole
	if len(f.only) > 0 {
		if shown, err = whole.Only(f.only); err != nil {
			return err
		}
	}
	if f.output != "" {
		if err := whole.WriteFile(f.output); err != nil {
			return err
		}
	}
	if f.plot != "" {
		if err := report.SavePlots(f.plot, report.Figures(shown)); err != nil {
			return err
		}
	}
	return f.print(shown, sizes)
}

func (f *fitFlags) print(m *fit.Machine, sizes []int64) error {
	var answers []fit.Answer
	for _, bytes := range sizes {
		answers = append(answers, m.Cost(bytes, f.ranks)...)
	}
	defer printWarnings(append(report.Doubts(m), report.Warnings(answers)...))
	hasAnswer := slices.ContainsFunc(answers, func(a fit.Answer) bool { return a.Micros > 0 })
	switch {
	case len(sizes) > 0 && !hasAnswer:
		return errors.New("no model gives that cost; without --size, manyrail fit lists what the files hold")
	case f.json:
		return m.Encode(os.Stdout, answers...)
	case len(sizes) > 0:
		return report.Answers(os.Stdout, m, answers)
	case f.all:
		return report.WholeMachine(os.Stdout, m)
	}
	return report.Machine(os.Stdout, m)
}

func printWarnings(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, "manyrail: warning:", warning)
	}
}
