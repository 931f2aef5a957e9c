//go:build linux

package launch

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/profile"
	"github.com/manyrail/manyrail/internal/profile/gather"
	"github.com/manyrail/manyrail/internal/profile/record"
	"github.com/manyrail/manyrail/internal/setting"
	"github.com/manyrail/manyrail/internal/shellword"
)

// settleProfile adds the environment's files to the job's. The ranks do not get their names, which are for this host.
func settleProfile(job *Job, s *settings) error {
	named := gather.FromEnvironment()
	if named.Wanted() {
		s.forRanks = append(s.forRanks, setting.ProfileVariable+"=", setting.TraceVariable+"=")
	}
	if job.Program != "" {
		job.Files = gather.Files{Profile: cmp.Or(job.Files.Profile, named.Profile), Trace: cmp.Or(job.Files.Trace, named.Trace)}
	}
	_, err := job.Files.Check()
	return err
}

// saveProfile writes the files and tells the user, unless a signal says not to wait. It never changes the job's verdict.
func (s *supervisor) saveProfile(failure *Failure, signals <-chan os.Signal) {
	job := &gather.Job{
		Command: append([]string{s.program.name}, s.job.Args...), Snapshots: s.records,
		HostOf: func(rank int) string { return s.hostOf[rank].Host.Name },
	}
	if failure != nil {
		job.Failure = cmp.Or(failure.Message, "the reader of its output went away")
	}
	written := make(chan []string, 1)
	go func() { written <- writeProfile(job, s.job.Files) }()
	select {
	case lines := <-written:
		if s.console.stderrIsStuck() {
			return
		}
		for _, line := range lines {
			fmt.Fprintln(os.Stderr, "manyrail:", line)
		}
	case <-signals:
	}
}

func writeProfile(job *gather.Job, files gather.Files) (lines []string) {
	if !slices.ContainsFunc(job.Snapshots, func(s *record.Snapshot) bool { return s != nil }) {
		if job.Failure != "" {
			return []string{"no profile was written, since no rank had begun its work"}
		}
		return []string{"no profile was written, since no rank kept a record; the program must use this version of manyrail or of its package team"}
	}
	p, err := files.Write(job)
	if job.Failure == "" {
		lines = append(lines, summarize(p))
		if p.Unfinished != "" {
			lines = append(lines, p.Unfinished)
		}
	}
	if err != nil {
		return append(lines, strings.Split(err.Error(), "\n")...)
	}
	if rest := "the rest"; files.Profile != "" {
		if job.Failure != "" {
			rest = "where the time went until the job ended"
		}
		lines = append(lines, fmt.Sprintf("manyrail report %s shows %s", shellword.Join(files.Profile), rest))
	}
	if files.Trace != "" {
		lines = append(lines, fmt.Sprintf("ui.perfetto.dev or chrome://tracing opens the timeline, %s", files.Trace))
	}
	return lines
}

func summarize(p *profile.Profile) string {
	e := p.Efficiency()
	line := fmt.Sprintf("parallel efficiency %.0f%% over %.3g s: load balance %.0f%% × communication %.0f%%",
		100*e.Parallel, p.Seconds, 100*e.LoadBalance, 100*e.Communication)
	if slices.ContainsFunc(p.Ranks, func(r profile.Rank) bool { return r.Threads > 1 }) {
		line += fmt.Sprintf(", or ranks %.0f%% × threads %.0f%%", 100*e.Ranks.Parallel, 100*e.Threads.Parallel)
	}
	return line
}
