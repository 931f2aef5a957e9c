//go:build linux

package channel

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

// openDoor returns a function that calls an agent's port.
func openDoor(t *testing.T, keys keys) func() path {
	listener, err := listen("127.0.0.1:0", func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	shell, _ := net.Pipe()
	c := Open(shell, shell)
	t.Cleanup(c.Close)
	go (&door{channel: c, keys: keys}).serve(listener)
	return func() path {
		p, err := connect(cluster.Port{}, listener.Addr().(*net.TCPAddr).AddrPort())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { p.Close() })
		return p
	}
}

func TestBothEndsProveTheSecret(t *testing.T) {
	job := join.NewJob()
	own := keysFor(wire.Setup{Identity: job, Ranks: []int{0}})
	otherHost := keysFor(wire.Setup{Identity: job, Ranks: []int{1}})
	otherJob := keysFor(wire.Setup{Identity: join.NewJob(), Ranks: []int{0}})
	trusting := func(config func() *tls.Config) func() *tls.Config {
		config().VerifyConnection = nil
		return config
	}
	for name, test := range map[string]struct {
		keys
		admitted bool
	}{
		"the job's own":          {own, true},
		"another job's launcher": {keys{trusting(otherJob.asLauncher), own.asAgent}, false},
		"another job's agent":    {keys{own.asLauncher, trusting(otherJob.asAgent)}, false},
		"another host's agent":   {keys{own.asLauncher, trusting(otherHost.asAgent)}, false},
	} {
		if _, err := test.greet(openDoor(t, test.keys)(), resume.Route{}); (err == nil) != test.admitted {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestStrangersMakeRoom(t *testing.T) {
	keys := keysFor(wire.Setup{Identity: join.NewJob(), Ranks: []int{0}})
	call := openDoor(t, keys)
	oldest := call()
	for range 2 * maxCallers {
		call()
	}
	call().Write([]byte("GET / HTTP/1.0\r\n\r\n"))
	if _, err := keys.greet(call(), resume.Route{}); err != nil {
		t.Errorf("the launcher was kept out: %v", err)
	}
	oldest.SetDeadline(time.Now().Add(handshakePatience / 2))
	if _, err := io.ReadAll(oldest); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the oldest stranger still holds a descriptor")
	}
}
