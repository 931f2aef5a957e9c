package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/outfile"
	"github.com/manyrail/manyrail/internal/topology/formats"
	"github.com/manyrail/manyrail/internal/topology/plan"
	"github.com/manyrail/manyrail/internal/topology/rankfile"
)

type mapFlags struct {
	network, traffic, measured, before string
	networkOptions                     formats.Options
	trafficFormat                      string
	hosts                              hostFlags
	slots                              int
	output, launcher                   string
	json                               bool
}

func mapCommand() *cobra.Command {
	var flags mapFlags
	command := &cobra.Command{
		Use:   "map --network NETWORK [flags] TRAFFIC",
		Short: "Place ranks on hosts so that their traffic crosses few links",
		Long: `Place ranks on hosts so that their traffic crosses few links, and write a rank file.

NETWORK is any that manyrail topo reads, such as Slurm's topology.conf, the output of
manyrail check -o, or torus:8x8. TRAFFIC is a profile from manyrail run --profile,
a matrix of bytes (CSV, blanks, Matrix Market), a METIS graph, or a pattern such as
stencil:8x8x8. "-" is standard input. Hop-bytes never rise above those of the order
given, unless a check shows that order to be slower or cut off.`,
		Example: `  manyrail map --network topology.conf run.json -o ranks
  manyrail map --network topology.conf --measured check.json --hosts 'n[01-32]:8' run.json -o ranks
  manyrail map --network fattree:8 --slots 4 stencil:8x8x4 --json`,
		RunE: func(command *cobra.Command, args []string) error {
			form, err := flags.check(command, args)
			if err != nil {
				return usageError(command, err)
			}
			return flags.run(form)
		},
	}
	set := command.Flags()
	set.StringVar(&flags.network, "network", "", "the `NETWORK`: a file, or a classic one such as torus:8x8")
	set.StringVar(&flags.measured, "measured", "", "lay the rates and dead links in this `FILE` of manyrail check -o over the network")
	flags.hosts.addTo(set)
	set.Lookup("hosts").Usage = "the free hosts: a `LIST` of [USER@]HOST[:SLOTS], such as node[01-04]:8 (default Slurm's allocation, or all)"
	set.Lookup("hostfile").Usage = "take the free hosts from this `FILE`, with lines such as \"h1 slots=4\" or \"h1:4\""
	set.IntVar(&flags.slots, "slots", 0, "put up to `N` ranks on a host that has no count of its own (default as in a profile, or 1)")
	set.StringVar(&flags.before, "before", "", "compare with the placement in this rank `FILE` (default a profile's, or the free hosts in turn)")
	set.StringVarP(&flags.output, "output", "o", "", "write a rank file to `FILE`; - is standard output")
	set.StringVar(&flags.launcher, "for", "manyrail", "write the rank file for this `LAUNCHER`: manyrail, openmpi, hydra or slurm")
	set.BoolVar(&flags.json, "json", false, "print JSON in place of text")
	set.StringVar(&flags.networkOptions.Format, "network-format", "", "the network's `FORMAT`, if it cannot be told: "+strings.Join(formats.NetworkFormats(), ", "))
	set.StringVar(&flags.trafficFormat, "traffic-format", "", "the traffic's `FORMAT`, if it cannot be told: "+strings.Join(formats.TrafficFormats(), ", "))
	set.StringVar(&flags.networkOptions.Switches, "switches", "", "the nodes with these `NAMES` are switches, as in 'sw*,core[1-2]'")
	return command
}

func (f *mapFlags) check(command *cobra.Command, args []string) (form rankfile.Form, err error) {
	given := command.Flags().Changed
	if err := checkNotEmpty(command, "measured", "before", "output"); err != nil {
		return form, err
	}
	switch {
	case f.network == "":
		return form, errors.New("name the network, as in --network topology.conf or --network torus:8x8")
	case len(args) == 0 || args[0] == "":
		return form, errors.New("name the traffic: a profile, a matrix, or a pattern such as stencil:8x8")
	case len(args) > 1:
		return form, fmt.Errorf("unexpected argument %q; name one job's traffic", args[1])
	case given("slots") && (f.slots < 1 || f.slots > hostlist.MaxSlots):
		return form, fmt.Errorf("--slots must be from 1 to %d", hostlist.MaxSlots)
	case given("for") && f.output == "":
		return form, errors.New("--for is the form of a rank file; add -o FILE, or -o - to print it")
	case f.json && f.printsRankFile():
		return form, errors.New("--json and the rank file cannot both go to standard output; give -o a file")
	}
	f.traffic = args[0]
	if err := checkOneStandardInput(f.inputs()); err != nil {
		return form, err
	}
	if form, err = rankfile.Find(f.launcher); err != nil {
		return form, fmt.Errorf("--for %w", err)
	}
	return form, f.hosts.check()
}

func (f *mapFlags) inputs() []string {
	return append([]string{f.network, f.traffic, f.measured, f.before}, f.hosts.files...)
}

func (f *mapFlags) printsRankFile() bool {
	return isStandardOutput(f.output)
}

func (f *mapFlags) run(form rankfile.Form) error {
	if err := checkWritable("-o", f.output, f.inputs()); err != nil {
		return err
	}
	request, err := f.request()
	if err != nil {
		return err
	}
	made, err := plan.Make(request)
	if err != nil {
		return err
	}
	printWarnings(made.Warnings)
	var commands []string
	if f.output != "" {
		if commands, err = f.save(form, made.Logins); err != nil {
			return err
		}
	}
	switch {
	case f.json:
		return printPlanJSON(request, made, commands)
	case f.printsRankFile():
		return describePlan(request, made, commands).Print(os.Stderr)
	}
	return describePlan(request, made, commands).Print(os.Stdout)
}

// save returns the commands that use the file.
func (f *mapFlags) save(form rankfile.Form, hosts []hostlist.Host) (commands []string, err error) {
	file, warnings, err := form.Of(hosts)
	if printWarnings(warnings); err != nil {
		return nil, fmt.Errorf("-o %s: %w", f.output, err)
	}
	if f.printsRankFile() {
		return file.Commands("FILE"), file.Write(os.Stdout)
	}
	return file.Commands(f.output), outfile.Save(f.output, file.Write)
}
