package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/compiler/signature"
	"github.com/manyrail/manyrail/internal/model/predict"
	"github.com/manyrail/manyrail/internal/outfile"
	"github.com/manyrail/manyrail/internal/profile"
	"github.com/manyrail/manyrail/internal/report"
)

type predictFlags struct {
	predict.Question
	machine, output    string
	profiles, settings []string
	signature, json    bool
}

func predictCommand() *cobra.Command {
	var flags predictFlags
	command := &cobra.Command{
		Use:   "predict --machine FILE --nodes N --cores C [flags] PACKAGE [ARG...]",
		Short: "Predict a program's time for each split of ranks and threads, and recommend one",
		Long: `Predict a program's time for each split of ranks and threads, and recommend one.

It reads the program's source, which may be hybrid by hand or for manyrail compile, and
the machine's costs from manyrail bench. Profiles of small runs make it accurate.
Flags end at PACKAGE, and the rest are the arguments of the run to predict.`,
		Example: `  manyrail bench --hosts h1,h2 -o machine.json
  manyrail run --profile small.json ./solver -n 500
  manyrail predict --machine machine.json --nodes 16 --cores 32 --profile small.json ./solver -n 20000
  manyrail predict --signature ./solver`,
		RunE: func(command *cobra.Command, args []string) error {
			if err := flags.check(command, args); err != nil {
				return usageError(command, err)
			}
			return flags.run()
		},
	}
	set := command.Flags()
	set.SetInterspersed(false)
	set.StringVar(&flags.machine, "machine", "", "take the machine's costs from `FILE`, of manyrail bench -o")
	set.IntVar(&flags.Nodes, "nodes", 0, "predict for `N` nodes")
	set.IntVar(&flags.Cores, "cores", 0, "each node has `C` cores")
	set.StringArrayVar(&flags.profiles, "profile", nil, "calibrate with `FILE`, of manyrail run --profile; may be repeated")
	set.StringArrayVar(&flags.settings, "set", nil, "give one of the signature's unknowns a value, as `NAME=VALUE`; may be repeated")
	set.IntSliceVar(&flags.MoreRails, "more-rails", nil, "what if each node had `K` more rails like its fastest (default 1)")
	set.Float64SliceVar(&flags.Speedups, "faster-rails", nil, "what if the rails were `X` times as fast (default 4)")
	set.Lookup("faster-rails").DefValue = "" // or pflag would add "(default [])"
	set.BoolVar(&flags.signature, "signature", false, "print the program's loops and messages as formulas, and predict nothing")
	set.BoolVar(&flags.json, "json", false, "print JSON in place of tables")
	set.StringVarP(&flags.output, "output", "o", "", "write the JSON to `FILE`, for manyrail report")
	return command
}

func (f *predictFlags) check(command *cobra.Command, args []string) error {
	const mostAlternatives, mostRails, mostSpeedup = 16, 64, 1e4
	if len(args) == 0 {
		return errors.New("name a main package, and then its arguments")
	}
	f.Package, f.Args = args[0], args[1:]
	given := command.Flags().Changed
	switch {
	case f.signature && (f.json || f.output != ""):
		return errors.New("--signature prints text, and goes with neither --json nor -o")
	case f.signature:
		return nil
	case f.machine == "" || !given("nodes") || !given("cores"):
		return errors.New("give --machine, --nodes and --cores before the package; manyrail bench -o machine.json makes the file")
	case f.Nodes < 1 || f.Nodes > predict.MostNodes:
		return fmt.Errorf("--nodes must be from 1 to %d", predict.MostNodes)
	case f.Cores < 1 || f.Cores > predict.MostCoresInNode:
		return fmt.Errorf("--cores must be from 1 to %d", predict.MostCoresInNode)
	case f.Nodes*f.Cores > predict.MostCores:
		return fmt.Errorf("--nodes times --cores must be at most %d", predict.MostCores)
	case slices.ContainsFunc(f.MoreRails, func(count int) bool { return count < 1 || count > mostRails }):
		return fmt.Errorf("--more-rails must be from 1 to %d", mostRails)
	case slices.ContainsFunc(f.Speedups, func(x float64) bool { return !(x >= 1/mostSpeedup && x <= mostSpeedup) }):
		return fmt.Errorf("--faster-rails must be from %g to %g", 1/mostSpeedup, mostSpeedup)
	case len(f.MoreRails)+len(f.Speedups) > mostAlternatives:
		return fmt.Errorf("ask for at most %d other networks at a time", mostAlternatives)
	}
	if isStandardOutput(f.output) { // tables would spoil the JSON
		f.output, f.json = "", true
	}
	f.Set = map[string]float64{}
	for _, setting := range f.settings {
		name, text, _ := strings.Cut(setting, "=")
		value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || !(value >= 0 && value <= 1e18) {
			return fmt.Errorf("--set %q: give a name and a number from 0 to 1e18, as in trips=500; --signature lists the names", setting)
		}
		f.Set[strings.TrimSpace(name)] = value
	}
	return checkWritable("-o", f.output, append([]string{f.machine}, f.profiles...))
}

func (f *predictFlags) run() error {
	if f.signature {
		program, err := signature.Load(f.Package)
		if err != nil {
			return err
		}
		return program.Write(os.Stdout)
	}
	prediction, err := f.predict()
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(prediction, "", " ")
	if err != nil {
		return err
	}
	text = append(text, '\n')
	if f.output != "" {
		if err := outfile.SaveBytes(f.output, text); err != nil {
			return err
		}
	}
	if f.json {
		_, err = os.Stdout.Write(text)
		return err
	}
	return report.Prediction(os.Stdout, prediction)
}

func (f *predictFlags) predict() (*predict.Prediction, error) {
	machine, err := predict.ReadMachine(f.machine)
	if err != nil {
		return nil, err
	}
	for _, path := range f.profiles {
		run, err := profile.Read(path)
		if err != nil {
			return nil, err
		}
		f.Runs = append(f.Runs, predict.Run{Path: path, Profile: run})
	}
	program, err := signature.Load(f.Package)
	if err != nil {
		return nil, err
	}
	return predict.Predict(program, machine, f.Question)
}
