package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/outfile"
	"github.com/manyrail/manyrail/internal/report/explain"
	"github.com/manyrail/manyrail/internal/topology/classic"
	"github.com/manyrail/manyrail/internal/topology/formats"
	"github.com/manyrail/manyrail/internal/topology/measured"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/study"
)

type topoFlags struct {
	networks                         []string
	options                          formats.Options
	questions                        study.Questions
	measured, traffic, trafficFormat string
	output, svg                      string
	json                             bool
	top                              int
}

func topoCommand() *cobra.Command {
	var flags topoFlags
	command := &cobra.Command{
		Use:   "topo [flags] NETWORK...",
		Short: "Say where a network saturates and what can break it, draw it, or compare several",
		Long: `Say where a network saturates and what can break it, draw it, or compare several.

A NETWORK is a file: Slurm's topology.conf, the output of ibnetdiscover or of manyrail
check -o, DOT, an edge list, METIS or Matrix Market. "-" is standard input.
Or it is one of these:
` + classicHelp(),
		Example: `  manyrail topo topology.conf --svg network.svg
  manyrail topo fabric.txt --lose spine1 --lose leaf3--spine2
  manyrail topo torus:8x8x8 hypercube:9 fattree:14 --traffic run.json`,
		RunE: func(command *cobra.Command, networks []string) error {
			flags.networks = networks
			if err := flags.check(command); err != nil {
				return usageError(command, err)
			}
			return flags.run()
		},
	}
	set := command.Flags()
	set.StringArrayVar(&flags.questions.Lose, "lose", nil, "say what losing this `PART` costs: a switch, a host, or one cable as A--B; may be repeated")
	set.StringVar(&flags.traffic, "traffic", "", "also load the network with this `TRAFFIC`: a profile, a matrix, or a pattern such as stencil:8x8")
	set.IntVar(&flags.questions.Slots, "slots", 0, "with --traffic, put up to `N` ranks on a host (default as in a profile, or 1)")
	set.StringVar(&flags.measured, "measured", "", "lay the rates and dead links in this `FILE` of manyrail check -o over the network")
	set.IntVar(&flags.top, "top", explain.DefaultTop, "show `N` rows of each ranking")
	set.BoolVar(&flags.json, "json", false, "print JSON in place of text")
	set.StringVarP(&flags.output, "output", "o", "", "write the JSON to `FILE`, for manyrail report")
	set.StringVar(&flags.svg, "svg", "", "draw the network, coloured by load, to `FILE`; - is standard output")
	set.StringVar(&flags.options.Switches, "switches", "", "the nodes with these `NAMES` are switches, as in 'sw*,core[1-2]'")
	set.StringVar(&flags.options.Format, "network-format", "", "the networks' `FORMAT`, if it cannot be told: "+strings.Join(formats.NetworkFormats(), ", "))
	set.StringVar(&flags.trafficFormat, "traffic-format", "", "the traffic's `FORMAT`, if it cannot be told: "+strings.Join(formats.TrafficFormats(), ", "))
	return command
}

func classicHelp() (text string) {
	for _, form := range classic.Forms() {
		text += fmt.Sprintf("\n  %-31s %s", form.Usage(), form.Meaning)
	}
	return text
}

func (f *topoFlags) check(command *cobra.Command) error {
	given := command.Flags().Changed
	if err := checkNotEmpty(command, "traffic", "measured", "output", "svg"); err != nil {
		return err
	}
	if isStandardOutput(f.output) { // text would spoil the JSON
		f.output, f.json = "", true
	}
	switch extension := strings.ToLower(filepath.Ext(f.svg)); {
	case len(f.networks) == 0 || slices.Contains(f.networks, ""):
		return errors.New("name a network: a file such as topology.conf, or one such as torus:8x8")
	case len(f.networks) > study.MostNetworks:
		return fmt.Errorf("name at most %d networks", study.MostNetworks)
	case f.top < 1:
		return errors.New("--top must be at least 1")
	case f.traffic == "" && (given("slots") || given("traffic-format")):
		return errors.New("--slots and --traffic-format need --traffic")
	case given("slots") && (f.questions.Slots < 1 || f.questions.Slots > hostlist.MaxSlots):
		return fmt.Errorf("--slots must be from 1 to %d", hostlist.MaxSlots)
	case extension != "" && extension != ".svg":
		return fmt.Errorf("--svg writes SVG, so give it a name such as network.svg, and not %s", hostlist.Quote(f.svg))
	case f.json && isStandardOutput(f.svg), f.svg != "" && filepath.Clean(f.svg) == filepath.Clean(f.output):
		return errors.New("the JSON and the drawing cannot go to the same place")
	}
	return checkOneStandardInput(f.inputs())
}

// inputs has the check once for each time that it is read.
func (f *topoFlags) inputs() []string {
	return slices.Concat(f.networks, []string{f.traffic}, slices.Repeat([]string{f.measured}, len(f.networks)))
}

func (f *topoFlags) run() error {
	if err := cmp.Or(checkWritable("-o", f.output, f.inputs()), checkWritable("--svg", f.svg, f.inputs())); err != nil {
		return err
	}
	if !outfile.IsStream(f.output) && formats.AnnouncesNetwork(f.output) { // as after "-o *.conf"
		return fmt.Errorf("-o %s would overwrite a network; write to another file, such as network.json", f.output)
	}
	networks, err := f.read()
	if err != nil {
		return err
	}
	studies := make([]*study.Study, len(networks))
	for i, n := range networks {
		if studies[i], err = study.Make(n, f.questions); err != nil {
			return err
		}
	}
	return f.write(studies)
}

// read finds every bad input before the work begins.
func (f *topoFlags) read() (networks []*network.Network, err error) {
	for _, name := range f.networks {
		n, warnings, err := formats.ReadNetwork(name, f.options)
		if printWarnings(warnings); err == nil && f.measured != "" {
			n, warnings, err = measured.Overlay(n, f.measured)
			printWarnings(warnings)
		}
		if err != nil {
			return nil, err
		}
		networks = append(networks, n)
	}
	if f.traffic != "" {
		var warnings []string
		f.questions.Traffic, warnings, err = formats.ReadTraffic(f.traffic, f.trafficFormat)
		printWarnings(warnings)
	}
	return networks, err
}

func (f *topoFlags) write(studies []*study.Study) error {
	writeJSON := func(w io.Writer) error { return study.Write(w, studies) }
	draw := func(w io.Writer) error { return explain.Draw(w, studies) }
	if f.output != "" {
		if err := outfile.Save(f.output, writeJSON); err != nil {
			return err
		}
	}
	if isStandardOutput(f.svg) {
		return draw(os.Stdout)
	}
	if f.svg != "" {
		if err := outfile.Save(f.svg, draw); err != nil {
			return err
		}
	}
	if f.json {
		return writeJSON(os.Stdout)
	}
	return explain.Networks(studies, f.top).WriteText(os.Stdout)
}
