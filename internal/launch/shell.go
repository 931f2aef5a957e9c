//go:build linux

package launch

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const (
	// hangUpPatience is how long a shell gets to exit before each harder hint.
	hangUpPatience = time.Second
	// hungShellPatience takes its place, at first, for a shell whose connection has failed.
	hungShellPatience = 100 * time.Millisecond
	// strayPatience is how long its standard error may stay open after it has exited,
	// held by something like a login script's background job.
	strayPatience = 200 * time.Millisecond
)

// shell is the local process through which an agent is reached: a remote
// shell, or on this machine the agent's keeper.
type shell struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *os.File
	stderr tail // not to be read before exited is closed
	exited chan struct{}
}

func startShell(cmd *exec.Cmd) (*shell, error) {
	s := &shell{cmd: cmd, exited: make(chan struct{})}
	// Unlike StdoutPipe's, this pipe can still be read after Wait.
	stdout, theirStdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirStdout.Close()
	s.stdout, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdout, theirStdout, &s.stderr, strayPatience
	if s.stdin, err = cmd.StdinPipe(); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		stdout.Close()
		return nil, err
	}
	go func() {
		cmd.Wait()
		close(s.exited)
		// Likewise for its output, once there has been time to read the rest.
		time.AfterFunc(hangUpPatience, func() { stdout.Close() })
	}()
	return s, nil
}

// end closes the shell's input, which makes the other end clean up and exit.
// After patience it uses signals.
func (s *shell) end(patience time.Duration) {
	s.stdin.Close()
	for _, hint := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		select {
		case <-s.exited:
			return
		case <-time.After(patience):
			syscall.Kill(-s.cmd.Process.Pid, hint)
			patience = hangUpPatience
		}
	}
	<-s.exited
}

// lastWords says in one line why the shell, which has exited, failed with err.
func (s *shell) lastWords(err error) string {
	var lines []string
	for line := range strings.Lines(string(s.stderr)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, strings.TrimSuffix(strings.TrimPrefix(line, "manyrail: "), "."))
		}
	}
	cause := s.cmd.ProcessState.String()
	if err != nil && !isHangUp(err) {
		cause = err.Error()
	}
	if len(lines) == 0 {
		return "the connection ended (" + cause + ")"
	}
	return strings.Join(lines[max(0, len(lines)-3):], "; ") + " (" + cause + ")"
}

func isHangUp(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, syscall.EPIPE) || errors.Is(err, os.ErrClosed)
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const keep = 2048
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-keep):]
	return len(data), nil
}
