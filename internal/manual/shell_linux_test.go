package manual

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/lab"
)

// prelude makes the working tree stand in for the published module. A proxy could serve it too, but at a new
// path, for which Go would compile all of it again, and with a made-up version that would stay in the module cache.
const prelude = `
go() {
  case "$1 $2" in
  "install $module/"*@latest) command go install -C "$checkout" "${2%@latest}" ;;
  "get $module") command go mod edit -replace "$module=$checkout" && GOPROXY=off GOSUMDB=off command go "$@" ;;
  *) command go "$@" ;;
  esac
}
source "$shell_state"
set -eo pipefail
trap 'declare -p PATH >"$shell_state"; printf "cd %q\n" "$PWD" >>"$shell_state"' EXIT
`

// A shell runs commands one by one, and keeps its directory and PATH between them.
type shell struct {
	dir, bin string
	env      []string
	// login is the words that run a program on the reader's host, if that is not this machine.
	login []string
}

// newShell returns a shell in dir, in which go installs to gopath and keeps its usual caches.
func newShell(t *testing.T, gopath, dir string) *shell {
	lab.Need(t, "bash")
	tree, err := filepath.Abs(checkout)
	if err != nil {
		t.Fatal(err)
	}
	s := &shell{dir: dir, bin: t.TempDir()}
	state := filepath.Join(s.bin, "state")
	write(t, state, "")
	write(t, filepath.Join(s.bin, "ssh"), "#!/bin/sh\necho 'this command needs hosts, and the page must say so' >&2\nexit 255\n")
	// A manyrail that is installed already must not answer for the one that the page installs.
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool {
		_, err := exec.LookPath(filepath.Join(dir, "manyrail"))
		return err == nil
	})
	s.env = append(os.Environ(), "shell_state="+state, "checkout="+tree, "module=github.com/manyrail/manyrail",
		"PATH="+s.bin+":"+strings.Join(path, ":"), "GOWORK=off")
	s.env = append(s.env, "GOMODCACHE="+strings.TrimSpace(s.run(t, "go env GOMODCACHE")), "GOPATH="+gopath, "GOBIN="+gopath+"/bin")
	// go get wants more of the modules' files than a build has fetched.
	s.run(t, `go mod download -C "$checkout"`)
	return s
}

// logIn moves the shell to the lab's first host.
func (s *shell) logIn(t *testing.T, cluster *lab.Lab) {
	write(t, filepath.Join(s.bin, "ssh"), "#!/bin/sh\nexec "+cluster.Rsh()+` "$@"`+"\n")
	s.login = cluster.Command("h1").Args
}

// run returns all that a command prints, and ends the test if it fails.
func (s *shell) run(t *testing.T, command string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	argv := slices.Concat(s.login, []string{"bash", "-c", prelude + command})
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = s.dir, s.env, 10*time.Second
	start := time.Now()
	output, err := cmd.CombinedOutput()
	firstLine, _, _ := strings.Cut(command, "\n")
	t.Logf("$ %s (%.1f s)\n%s", firstLine, time.Since(start).Seconds(), output)
	if err != nil {
		t.Fatalf("%s: %v", firstLine, err)
	}
	return string(output)
}

func write(t *testing.T, path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o755); err != nil {
		t.Fatal(err)
	}
}
