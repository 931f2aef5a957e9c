//go:build linux

package launch

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"debug/elf"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/manyrail/manyrail/internal/launch/keeper"
	"github.com/manyrail/manyrail/internal/launch/slurm"
	"github.com/manyrail/manyrail/internal/shellword"
)

// Greetings mark where our own output starts, after any noise of login scripts.
const (
	greetingPrefix = "manyrail-"
	shellGreeting  = greetingPrefix + "shell-listens"
	agentGreeting  = greetingPrefix + "agent-listens"
)

// remoteCommand is a single word, which every login shell reads alike.
const remoteCommand = "/bin/sh"

// partBytes is the step in which executables are copied, and progress is noted.
const partBytes = 256 << 10

//go:embed bootstrap.sh
var bootstrapFunctions string

// errForeignHost is a cause that no output of the remote shell can improve on.
var errForeignHost = errors.New("all hosts of a job need Linux and one architecture")

// bootstrapScript leaves it to sh to expand nameSuffix and the agent's command.
func bootstrapScript(executableBytes int, patience time.Duration, nameSuffix string, agent []string) string {
	// The name is new for each host, as hosts may share a file system.
	call := fmt.Sprintf(`bootstrap %s %s %d %d %d %s "%s"`, shellGreeting, keeper.ScratchPrefix+rand.Text()+nameSuffix,
		keeper.ScratchRoomKiB, executableBytes, patience/time.Second+1, shellword.Quote(keeper.NoScratch), strings.Join(keeper.ScratchPlaces, `" "`))
	return bootstrapFunctions + "trap '' " + slurm.Warnings + "; " + call + "; " + startCommand(`"$dir/manyrail"`, `"$dir"`, agent)
}

// startCommand is the last line for an sh, which runs the agent under a keeper.
func startCommand(executable, scratch string, agent []string) string {
	return fmt.Sprintf("trap : %s; %s %s keeper %s %s; exit\n", slurm.Warnings, executable, HelperCommand, scratch, strings.Join(agent, " "))
}

// agentContent is this executable up to the end of what the kernel loads. The
// symbols and debugging data that follow would add half to every start-up's copying.
var agentContent = sync.OnceValues(func() ([]byte, error) {
	content, err := ownContent()
	file, notELF := elf.NewFile(bytes.NewReader(content))
	if notELF != nil || file.Section(".symtab") == nil {
		return content, err
	}
	var end uint64
	for _, segment := range file.Progs {
		end = max(end, segment.Off+segment.Filesz)
	}
	return content[:end], err
})

// logIn has the sh at the other end of out and in get ready for shipAgent.
// The sh cleans up and exits if the copy stalls for longer than patience.
func logIn(out io.Writer, in *bufio.Reader, patience time.Duration) error {
	executable, err := agentContent()
	if err != nil {
		return err
	}
	if _, err := io.WriteString(out, bootstrapScript(len(executable), patience, "", agentCommand)); err != nil {
		return err
	}
	platform, err := awaitGreeting(in, shellGreeting)
	if err != nil {
		return err
	}
	return checkPlatform(platform)
}

func checkPlatform(platform string) error {
	if !canRunOn(platform, runtime.GOARCH) {
		return fmt.Errorf("it is %s, and this manyrail is for Linux %s; %w", platform, runtime.GOARCH, errForeignHost)
	}
	return nil
}

// shipAgent sends this executable to an sh that has greeted, which starts it.
func shipAgent(out io.Writer, progress func()) error {
	executable, err := agentContent()
	if err != nil {
		return err
	}
	if _, err := io.WriteString(out, "\n"); err != nil { // its leave to make files
		return err
	}
	for part := range slices.Chunk(executable, partBytes) {
		progress()
		if _, err := out.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// awaitGreeting skips to the greeting, and returns the rest of its line.
func awaitGreeting(in *bufio.Reader, greeting string) (string, error) {
	var line []byte
	for {
		more, err := in.ReadSlice('\n')
		// Of a line of noise longer than the buffer, only the end matters.
		line = append(line[max(0, len(line)-in.Size()):], more...)
		if err == bufio.ErrBufferFull {
			continue
		}
		if err != nil {
			return "", err
		}
		if _, rest, found := bytes.Cut(line, []byte(greeting)); found {
			return string(bytes.TrimSpace(rest)), nil
		}
		line = line[:0]
	}
}

// canRunOn compares what `uname -sm` printed with one of Go's architectures.
// Where it knows no uname for the latter, it lets the host try.
func canRunOn(platform, architecture string) bool {
	machine, isLinux := strings.CutPrefix(platform, "Linux ")
	want, known := map[string]string{"amd64": "x86_64", "arm64": "aarch64"}[architecture]
	return isLinux && (!known || machine == want)
}
