package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/launch"
	"github.com/manyrail/manyrail/internal/setting"
)

// jobFlags are the flags of every subcommand that starts a job.
type jobFlags struct {
	ranks       string
	hosts       hostFlags
	placement   *placementFlags // nil for a subcommand that places its ranks itself
	switchHost  string
	offloadCPU  bool
	machine     string
	remoteShell string
	rails       string
	ports       string
	railTimeout string
}

func (f *jobFlags) addTo(command *cobra.Command, defaultRanks string) {
	flags := command.Flags()
	flags.StringVarP(&f.ranks, "np", "n", "", "start `N` ranks; also -np (default "+defaultRanks+")")
	flags.SetNormalizeFunc(usualFlagName)
	f.hosts.addTo(flags)
	flags.StringVar(&f.remoteShell, "rsh", "ssh", "reach other hosts with `CMD`, which may have arguments")
	flags.StringVar(&f.rails, "rails", "", "use only the network cards in this `LIST` of names or CIDR prefixes (default all)")
	flags.StringVar(&f.ports, "ports", "", "listen only on TCP ports in this `RANGE`, such as 50000-50099 (default any)")
	flags.StringVar(&f.railTimeout, "rail-timeout", "", "wait this `DURATION` when every rail to a peer is down (default "+setting.DefaultRailTimeout.String()+")")
}

// addPlacementTo is for the subcommands that run programs or benchmarks.
func (f *jobFlags) addPlacementTo(command *cobra.Command) {
	f.placement = new(placementFlags)
	f.placement.addTo(command.Flags())
	command.Flags().BoolVar(&f.offloadCPU, "offload-cpu", false, "give each rank's background engine a CPU of its own")
	command.Flags().StringVar(&f.machine, "machine", "", "choose algorithms and eager limits by the costs in this `FILE` from manyrail bench -o or fit")
	command.Flags().StringVar(&f.switchHost, "switch", "", "combine long Allreduce and Bcast calls on this well-connected `[USER@]HOST`, where that is faster")
}

func parseSwitch(text string) (hostlist.Host, error) {
	if strings.TrimSpace(text) == "" {
		return hostlist.Host{}, errors.New("it is empty; name a host, or leave the flag out")
	}
	hosts, err := hostlist.Parse(text)
	if err != nil {
		return hostlist.Host{}, err
	}
	if hostlist.Slots(hosts) != 1 {
		return hostlist.Host{}, fmt.Errorf("%q: name one host, without slots", text)
	}
	return hosts[0], nil
}

// job returns the job that the flags describe, still without a program.
func (f *jobFlags) job(command *cobra.Command, fewestRanks int) (launch.Job, error) {
	job := launch.Job{RemoteShell: f.remoteShell, PreferSrun: !command.Flags().Changed("rsh"), Rails: f.rails, OffloadCPU: f.offloadCPU}
	var err error
	if err = f.hosts.applyTo(&job); err != nil {
		return job, usageError(command, err)
	}
	if command.Flags().Changed("switch") {
		if job.Switch, err = parseSwitch(f.switchHost); err != nil {
			return job, usageError(command, fmt.Errorf("--switch: %w", err))
		}
	}
	if command.Flags().Changed("rails") && strings.Trim(f.rails, ", ") == "" {
		return job, usageError(command, errors.New("--rails is empty; name a network card, or leave the flag out"))
	}
	// A job with no program and no test is a check or a survey.
	job.Machine, job.Measuring = f.machine, command.Flags().NArg() == 0
	switch given := command.Flags().Changed("machine"); {
	case given && job.Measuring:
		return job, usageError(command, errors.New("--machine is for a TEST: a machine is measured with the default costs, and -o names the file to write"))
	case given && f.machine == "":
		return job, usageError(command, errors.New("--machine is empty; name a file from manyrail bench -o, or leave the flag out"))
	}
	if command.Flags().Changed("ports") {
		if job.Ports, err = setting.ParsePorts(f.ports); err != nil {
			return job, usageError(command, fmt.Errorf("--ports: %w", err))
		}
	}
	if command.Flags().Changed("rail-timeout") {
		if job.RailTimeout, err = setting.ParseTimeout(f.railTimeout); err != nil {
			return job, usageError(command, fmt.Errorf("--rail-timeout: %w", err))
		}
	}
	job.Ranks = max(hostlist.Slots(job.Hosts), fewestRanks)
	if command.Flags().Changed("np") {
		if job.Ranks, err = strconv.Atoi(f.ranks); err != nil || job.Ranks < fewestRanks {
			return job, usageError(command, fmt.Errorf("-n %q: the number of ranks must be a whole number, at least %d", f.ranks, fewestRanks))
		}
	}
	if f.placement == nil {
		job.Hosts, err = hostlist.Merge(job.Hosts)
	} else {
		err = f.placement.applyTo(&job, command.Flags(), fewestRanks)
	}
	if err != nil {
		return job, usageError(command, err)
	}
	return job, nil
}

// otherFlagNames are what mpirun and mpiexec call our flags.
var otherFlagNames = map[string]string{"host": "hosts", "machinefile": "hostfile", "rf": "rankfile", "wd": "wdir"}

func usualFlagName(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(cmp.Or(otherFlagNames[name], name))
}

// respellLongFlags gives a second dash to a long flag of ours that has one, as
// mpirun's -np and -hosts do: the flag parser would read -np as -n p.
func respellLongFlags(root *cobra.Command, args []string) []string {
	if len(args) == 0 {
		return args
	}
	command, _, err := root.Find(args[:1])
	if err != nil || command.Flags().Lookup("np") == nil {
		return args
	}
	command.InitDefaultHelpFlag()
	args = slices.Clone(args)
	runsProgram := command.Name() == "run"
	for i := 1; i < len(args) && args[i] != "--"; i++ {
		if runsProgram && !strings.HasPrefix(args[i], "-") {
			break
		}
		flag, _, _ := strings.Cut(args[i], "=")
		if name, dashed := strings.CutPrefix(flag, "-"); dashed && command.Flags().Lookup(name) != nil {
			args[i] = "-" + args[i]
		}
		if takesValue(command, args[i]) {
			i++
		}
	}
	return args
}

// takesValue reports whether arg is a flag whose value is the next argument.
func takesValue(command *cobra.Command, arg string) bool {
	flag := command.Flags().Lookup(strings.TrimPrefix(arg, "--"))
	if len(arg) == 2 {
		flag = command.Flags().ShorthandLookup(arg[1:])
	}
	return strings.HasPrefix(arg, "-") && flag != nil && flag.NoOptDefVal == ""
}
