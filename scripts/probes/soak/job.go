package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

// patience is how long the conductor waits for anything. It is below the 30 s
// after which a rank gives a peer up, and far above any pause of a sound job.
const patience = 25 * time.Second

// A job is the launcher and all that it starts.
type job struct {
	launcher *exec.Cmd
	input    io.WriteCloser
	// ended is done once the launcher has exited, and exit then says how.
	ended   context.Context
	exit    error
	latest  atomic.Pointer[report]
	sampled atomic.Pointer[report]
	// complaints is the job's standard error, to be read after its end.
	complaints strings.Builder
}

func startJob(s settings) (*job, error) {
	j := &job{launcher: exec.Command(labScript, "on", "h1",
		filepath.Join(s.work, "manyrail"), "run", "--hosts", s.hosts, "--rsh", labScript+" ssh",
		filepath.Join(s.work, "soak"), "-rank", "-seed", fmt.Sprint(s.seed), "-work", s.work)}
	// By default megabytes of garbage gather between collections, which would pass for growth.
	j.launcher.Env = append(os.Environ(), "GOGC=2")
	j.launcher.Stderr, j.launcher.WaitDelay = &j.complaints, time.Second
	j.launcher.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	input, inputErr := j.launcher.StdinPipe()
	output, outputErr := j.launcher.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, j.launcher.Start()); err != nil {
		return nil, err
	}
	ended, end := context.WithCancel(context.Background())
	j.input, j.ended = input, ended
	j.latest.Store(&report{Round: -1})
	go func() {
		j.exit = errors.Join(j.readReports(output), j.launcher.Wait())
		end()
	}()
	return j, nil
}

func (j *job) readReports(output io.Reader) error {
	for reports := json.NewDecoder(output); reports.More(); {
		r := new(report)
		if err := reports.Decode(r); err != nil {
			return err
		}
		if r.Sampled {
			j.sampled.Store(r)
		}
		j.latest.Store(r)
	}
	return nil
}

// await waits for a condition, while the job runs.
func (j *job) await(what string, met func() bool) error {
	for began := time.Now(); !met(); time.Sleep(10 * time.Millisecond) {
		if j.ended.Err() != nil {
			return errors.New("the job has ended early")
		}
		if time.Since(began) > patience {
			return fmt.Errorf("waited %v for %s; the last report was %+v", patience, what, *j.latest.Load())
		}
	}
	return nil
}

// awaitRounds waits for the job to report so many more.
func (j *job) awaitRounds(more int) error {
	before := j.latest.Load().Round
	return j.await("the job to go on", func() bool { return j.latest.Load().Round >= before+more })
}

// railCounts adds up those of the ranks' latest reports.
func (j *job) railCounts() (out, notUp int) {
	for _, rank := range j.latest.Load().Ranks {
		out, notUp = out+rank.RailsOut, notUp+rank.RailsNotUp
	}
	return out, notUp
}

// sample measures the ranks, their agents and the launcher, between two rounds.
func (j *job) sample() (sample, error) {
	j.sampled.Store(nil)
	if _, err := fmt.Fprintln(j.input); err != nil {
		return sample{}, err
	}
	if err := j.await("a sample", func() bool { return j.sampled.Load() != nil }); err != nil {
		return sample{}, err
	}
	s := sample{Ranks: map[string]usage{}, Launch: map[string]usage{}}
	others := map[int]string{j.launcher.Process.Pid: "the launcher"}
	for number, rank := range j.sampled.Load().Ranks {
		s.Ranks[fmt.Sprint("rank ", number)] = rank.Usage
		s.Messages, s.Bytes = s.Messages+rank.Messages, s.Bytes+rank.Bytes
		status, err := statusOf(rank.Process)
		if err != nil {
			return s, err
		}
		if agent := status["PPid"]; others[agent] == "" {
			others[agent] = fmt.Sprint("rank ", number, "'s agent")
		}
	}
	for process, name := range others {
		u, err := usageOf(process)
		if err != nil {
			return s, err
		}
		s.Launch[name] = u
	}
	return s, nil
}

// finish lets the job end by itself.
func (j *job) finish() error {
	j.input.Close()
	if err := j.await("the job to end", func() bool { return j.ended.Err() != nil }); err != nil {
		return err
	}
	return j.exit
}

var railNotice = regexp.MustCompile(`(?m)^manyrail: the rail between .*\n`)

// abandon has a job that still runs say what each rank waits for, and ends it.
// It returns all that the job said, other than of rails.
func (j *job) abandon() string {
	for _, signal := range []os.Signal{syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGKILL} {
		_ = j.launcher.Process.Signal(signal) // it may have ended
		select {
		case <-j.ended.Done():
		case <-time.After(4 * time.Second):
		}
	}
	<-j.ended.Done()
	return railNotice.ReplaceAllString(j.complaints.String(), "")
}
