package manyrail_test

// Calls to a rank from a process that is not of its job. All stay inside the test's lab.

import (
	"bytes"
	"crypto/rand"
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/transport/handshake"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

func init() {
	special["among-strangers"] = amongStrangers
	programs["stranger"] = func() { exitOn(beStranger(os.Args[1], os.Args[2])) }
	programs["looks-for-secret"] = func() { exitOn(lookForSecret()) }
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func TestStrangersGetNothingAndHoldNothingUp(t *testing.T) {
	runInLab(t, upLab(t, 2, "none", "none"), "among-strangers", "h1:2,h2").mustSucceed(t)
}

// amongStrangers has the ranks make their first connections to rank 0 while strangers crowd its sockets.
func amongStrangers(c comm) error {
	work := func() error { return errors.Join(everySize(c), collectives(c, 1, 100_000)) }
	if c.Rank() != 0 {
		return errors.Join(second(manyrail.Recv[int](c, nil, 0, 0)), manyrail.Send[int](c, nil, 0, 0), work())
	}
	name, port, err := ownListeners()
	if err != nil {
		return err
	}
	stranger := exec.Command("/proc/self/exe", name, fmt.Sprint("10.77.0.1:", port))
	stranger.Env, stranger.Stderr = []string{scenarioVariable + "=stranger", "GORACE=atexit_sleep_ms=0"}, os.Stderr
	stay, inErr := stranger.StdinPipe()
	ready, outErr := stranger.StdoutPipe()
	if err := errors.Join(inErr, outErr, stranger.Start()); err != nil {
		return err
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil {
		return fmt.Errorf("the stranger has failed: %w", stranger.Wait())
	}
	for peer := 1; peer < c.Size(); peer++ {
		err = errors.Join(err, manyrail.Send[int](c, nil, peer, 0), second(manyrail.Recv[int](c, nil, peer, 0)))
	}
	return errors.Join(err, work(), stay.Close(), stranger.Wait())
}

// ownListeners returns the name of this rank's Unix socket, and its TCP port.
func ownListeners() (name string, port int, err error) {
	for fd := range 256 {
		if listens, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_ACCEPTCONN); listens != 1 {
			continue
		}
		switch address, _ := unix.Getsockname(fd); address := address.(type) {
		case *unix.SockaddrUnix:
			name = address.Name
		case *unix.SockaddrInet4:
			port = address.Port
		case *unix.SockaddrInet6:
			port = address.Port
		}
	}
	if name == "" || port == 0 {
		err = fmt.Errorf("the rank listens on socket %q and port %d", name, port)
	}
	return name, port, err
}

// beStranger prints a line once its silent calls are in place, and goes on calling until its input ends.
func beStranger(socket, port string) error {
	const silentCalls = 300
	hello, err := rankOnesHello()
	if err != nil {
		return err
	}
	addresses := map[string]string{"unix": socket, "tcp": port}
	var silent []net.Conn
	for network, address := range addresses {
		if err := callWithWrongSecret(network, address, hello); err != nil {
			return fmt.Errorf("with a wrong secret on %s: %w", network, err)
		}
		for i := range silentCalls {
			conn, err := net.Dial(network, address)
			if err != nil {
				return err
			}
			// Every other one falls silent in mid-hello. It may have been turned away already.
			_, _ = conn.Write(hello[:i%2*len(hello)/2])
			silent = append(silent, conn)
		}
	}
	fmt.Println("ready")
	leave := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		close(leave)
	}()
	for staying := true; staying; {
		for network, address := range addresses {
			if err := callWithGarbage(network, address); err != nil {
				return fmt.Errorf("with garbage on %s: %w", network, err)
			}
		}
		select {
		case <-leave:
			staying = false
		case <-time.After(5 * time.Millisecond):
		}
	}
	for _, conn := range silent {
		// That is an error on a connection that was turned away.
		_ = conn.(interface{ CloseWrite() error }).CloseWrite()
		if err := getsNothing(conn); err != nil {
			return fmt.Errorf("in silence: %w", err)
		}
	}
	return nil
}

// rankOnesHello returns what rank 1 would open with, which takes no secret.
func rankOnesHello() ([]byte, error) {
	events, err := poller.New()
	ends, pairErr := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK, 0)
	if err := errors.Join(err, pairErr); err != nil {
		return nil, err
	}
	if _, err := handshake.Dial(events, new(handshake.Secret), ends[0], handshake.Greeting{From: 1}, handshake.NoFile, func(int, error) {}); err != nil {
		return nil, err
	}
	events.Check()
	hello := make([]byte, 1024)
	n, err := unix.Read(ends[1], hello)
	return hello[:max(n, 0)], err
}

func callWithWrongSecret(network, address string, hello []byte) error {
	conn, err := net.Dial(network, address)
	if err != nil {
		return err
	}
	defer conn.Close()
	challenge := make([]byte, 1)
	if err := errors.Join(second(conn.Write(hello)), second(conn.Read(challenge))); err != nil {
		return fmt.Errorf("no challenge came: %w", err)
	}
	// Zeros are a proof in good form, so only its being wrong can end the call.
	_, _ = conn.Write(make([]byte, 64))
	rest, err := untilHangUp(conn)
	// A challenge is a nonce, a MAC and a length, none of which tells anything, and zeros to fill a packet.
	if told := len(rest) - bytes.Count(rest, []byte{0}); told > 16+32+4 {
		return fmt.Errorf("the rank sent %d bytes that are not zero", told)
	}
	return err
}

func callWithGarbage(network, address string) error {
	conn, err := net.Dial(network, address)
	if err != nil {
		return err
	}
	garbage := make([]byte, 100_000)
	rand.Read(garbage)
	// The rank may hang up before it is all written.
	_, _ = conn.Write(garbage)
	return getsNothing(conn)
}

func getsNothing(conn net.Conn) error {
	defer conn.Close()
	got, err := untilHangUp(conn)
	return errors.Join(err, equal("the number of bytes from the rank", len(got), 0))
}

func untilHangUp(conn net.Conn) ([]byte, error) {
	_ = conn.SetReadDeadline(time.Now().Add(hangTimeout / 3))
	got, err := io.ReadAll(conn)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return got, errors.New("the rank did not hang up")
	}
	return got, nil
}

func TestTheSecretIsInNoCommandLineOrEnvironment(t *testing.T) {
	l := upLab(t, 2)
	// Like ssh, this remote shell stays, with the words that it was given.
	rsh := filepath.Join(t.TempDir(), "rsh")
	if err := os.WriteFile(rsh, []byte("#!/bin/sh\n"+l.Rsh()+" \"$@\"\nexit\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	start(t, l.Command("h1", jobCommand(t, "looks-for-secret", "--hosts", "h1,h2", "--rsh", rsh)...))().mustSucceed(t)
}

// lookForSecret looks at the processes of its lab host, which are all the job's.
func lookForSecret() error {
	session, err := join.Join()
	if err != nil {
		return err
	}
	secret := session.Secret[:]
	asNumbers, _ := json.Marshal([32]byte(secret))
	// 30 bytes need no padding in any encoding.
	front := secret[:30]
	spellings := []string{
		string(front), hex.EncodeToString(front), strings.ToUpper(hex.EncodeToString(front)), string(asNumbers),
		base64.StdEncoding.EncodeToString(front), base64.URLEncoding.EncodeToString(front), base32.StdEncoding.EncodeToString(front),
	}
	host, err := os.Readlink("/proc/self/ns/net")
	if err != nil {
		return err
	}
	processes, _ := filepath.Glob("/proc/[0-9]*")
	seen := 0
	for _, process := range processes {
		if network, _ := os.Readlink(process + "/ns/net"); network != host {
			continue
		}
		seen++
		for _, file := range []string{process + "/cmdline", process + "/environ"} {
			// A process may end meanwhile.
			content, _ := os.ReadFile(file)
			for _, spelling := range spellings {
				if bytes.Contains(content, []byte(spelling)) {
					return fmt.Errorf("the secret is in %s", file)
				}
			}
		}
	}
	if seen < 2 {
		return errors.New("the agent is not among the host's processes")
	}
	// No process of the job ends before all ranks have looked.
	return errors.Join(second(session.Exchange(cluster.Host{}, 0)), session.Leave())
}
