package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/launch"
	"github.com/manyrail/manyrail/internal/outfile"
)

const checkRankName = "internal-check"

func checkCommand() *cobra.Command {
	var flags jobFlags
	var asJSON bool
	var output string
	command := &cobra.Command{
		Use:   "check --hosts LIST [flags]",
		Short: "Test every rail between hosts",
		Long: `Test every rail between hosts, and print its addresses, MTU, latency and rate.

Any that is dead, slow or misconfigured gets a verdict, and the exit code is then 1.
One rank runs on each host, whatever its slots. Each host adds about a second.`,
		Example: `  manyrail check --hosts h1,h2,h3
  manyrail check --hosts h1,h2 -o check.json`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError(command, fmt.Errorf("unexpected argument %q; name the hosts with --hosts", args[0]))
			}
			if err := checkNotEmpty(command, "output"); err != nil {
				return usageError(command, err)
			}
			if isStandardOutput(output) { // the table would spoil the JSON
				output, asJSON = "", true
			}
			if err := checkWritable("-o", output, flags.hosts.files); err != nil {
				return err
			}
			report, err := runCheck(command, &flags)
			if err != nil {
				return err
			}
			err = writeCheck(report, output, asJSON)
			if err == nil && !report.Passed() {
				return &launch.Failure{ExitCode: 1}
			}
			return err
		},
	}
	flags.addTo(command, "one for each host")
	command.Flags().Lookup("np").Hidden = true
	command.Flags().Lookup("hosts").Usage = "check this `LIST` of [USER@]HOST, such as h1,h2"
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON in place of the table")
	command.Flags().StringVarP(&output, "output", "o", "", "write the JSON to `FILE`, for manyrail topo, map and report")
	return command
}

func writeCheck(report check.Report, output string, asJSON bool) error {
	writeJSON := func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(report)
	}
	if output != "" {
		if err := outfile.Save(output, writeJSON); err != nil {
			return err
		}
	}
	if asJSON {
		return writeJSON(os.Stdout)
	}
	_, err := io.WriteString(os.Stdout, formatCheck(report))
	return err
}

func runCheck(command *cobra.Command, flags *jobFlags) (check.Report, error) {
	survey, err := flags.job(command, 1)
	if err != nil {
		return check.Report{}, err
	}
	if len(survey.Hosts) < 2 {
		return check.Report{}, usageError(command, errors.New("a rail joins two hosts: name at least two, as in --hosts h1,h2"))
	}
	for i := range survey.Hosts {
		survey.Hosts[i].Slots = 1
	}
	var records bytes.Buffer
	survey.Ranks, survey.Args, survey.Stdout, survey.NoInput = len(survey.Hosts), []string{checkRankName}, &records, true
	fmt.Fprintf(os.Stderr, "manyrail: checking %d hosts, which takes about %v\n", survey.Ranks, check.Estimate(survey.Ranks))
	if err := launch.Run(survey); err != nil {
		return check.Report{}, err
	}
	report, err := check.Judge(&records)
	if errors.Is(err, check.ErrOneHost) {
		err = usageError(command, err)
	}
	return report, err
}

func formatCheck(report check.Report) string {
	var out strings.Builder
	if len(report.Rails) > 0 {
		table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "FROM\t\t\tTO\t\t\tMTU\tLATENCY\tRATE\tRATE BACK\tVERDICT")
		for _, r := range report.Rails {
			a, b := r.Ends[0], r.Ends[1]
			mtu := strconv.Itoa(a.MTU)
			if b.MTU != a.MTU {
				mtu += "/" + strconv.Itoa(b.MTU)
			}
			fmt.Fprintf(table, "%s\t%s\t%v\t%s\t%s\t%v\t%s\t%s\t%s\t%s\t%s\n", a.Host, a.Card, a.Address, b.Host, b.Card, b.Address,
				mtu, figure(r.LatencyMicros, "us"), figure(a.SendRate, "MB/s"), figure(b.SendRate, "MB/s"), r.Verdict)
		}
		table.Flush()
		out.WriteString("\n")
	}
	for _, f := range report.Findings {
		fmt.Fprintf(&out, "%s: %s.\n", f.Verdict, f.Text)
		for _, advice := range f.Advice {
			fmt.Fprintf(&out, "  %s\n", advice)
		}
		out.WriteString("\n")
	}
	return out.String() + summarize(report) + "\n"
}

func figure(value float64, unit string) string {
	if value == 0 {
		return "-"
	}
	return check.FormatFigure(value) + " " + unit
}

func summarize(report check.Report) string {
	counts := map[check.Verdict]int{}
	for _, r := range report.Rails {
		counts[r.Verdict]++
	}
	var tally []string
	for _, verdict := range []check.Verdict{check.OK, check.Dead, check.Slow, check.Misconfigured} {
		if counts[verdict] > 0 {
			tally = append(tally, fmt.Sprintf("%d %s", counts[verdict], verdict))
		}
	}
	if len(tally) == 0 {
		tally = []string{"none"}
	}
	outcome := "All is well."
	if !report.Passed() {
		outcome = "The check failed."
	}
	return fmt.Sprintf("%s Rails between %d hosts: %s.", outcome, len(report.Hosts), strings.Join(tally, ", "))
}

// checkRankCommand is what the ranks of a check run.
func checkRankCommand() *cobra.Command {
	return &cobra.Command{
		Use:    checkRankName,
		Hidden: true,
		RunE: func(*cobra.Command, []string) error {
			reported, err := check.Survey(os.Stdout)
			if reported {
				return &launch.Failure{ExitCode: 1}
			}
			return err
		},
	}
}
