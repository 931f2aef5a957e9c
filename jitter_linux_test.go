package manyrail_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/lab"
)

// inNamespace runs a function in a host's network.
func inNamespace(t *testing.T, l *lab.Lab, host string, f func() error) {
	t.Helper()
	namespace, err := os.Open("/run/netns/" + strings.TrimSpace(l.On(host, "ip", "netns", "identify")))
	if err != nil {
		t.Fatal(err)
	}
	defer namespace.Close()
	var running sync.WaitGroup
	running.Go(func() {
		runtime.LockOSThread() // for good: the thread ends with the goroutine
		if err = unix.Setns(int(namespace.Fd()), unix.CLONE_NEWNET); err == nil {
			err = f()
		}
	})
	if running.Wait(); err != nil {
		t.Fatal(err)
	}
}

// openTunnel gives a host a card whose packets the test carries.
func openTunnel(t *testing.T, l *lab.Lab, host, card string) *os.File {
	const device = "/dev/net/tun"
	if _, err := os.Stat(device); err != nil && os.Getenv("CI") != "true" {
		t.Skip("it needs " + device)
	}
	var fd int
	inNamespace(t, l, host, func() (err error) {
		if fd, err = unix.Open(device, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0); err != nil {
			return err
		}
		request, _ := unix.NewIfreq(card)
		request.SetUint16(unix.IFF_TUN | unix.IFF_NO_PI)
		return unix.IoctlIfreq(fd, unix.TUNSETIFF, request)
	})
	tunnel := os.NewFile(uintptr(fd), card)
	t.Cleanup(func() { tunnel.Close() })
	return tunnel
}

// carryWithJitter delays each packet by up to 15 ms, so that most are overtaken.
// Now and then it holds all back for long enough to make the rail suspect.
func carryWithJitter(from, to *os.File, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	var held time.Time
	for {
		packet := make([]byte, 1500)
		n, err := from.Read(packet)
		if err != nil {
			return
		}
		if time.Since(held) > 500*time.Millisecond {
			held = time.Now().Add(time.Duration(random.IntN(200)) * time.Millisecond)
		}
		delay := max(time.Until(held), 0) + time.Duration(random.IntN(15_000))*time.Microsecond
		time.AfterFunc(delay, func() { _, _ = to.Write(packet[:n]) })
	}
}

func TestJitterTakesNoRailDown(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "none")
	for i, card := range []string{"far0", "far1"} {
		a, b := openTunnel(t, l, "h1", card), openTunnel(t, l, "h2", card)
		onEach(l, 2, fmt.Sprintf("ip address add 10.66.%d.$1/24 dev %s; ip link set %[2]s up", i, card))
		go carryWithJitter(a, b, uint64(2*i))
		go carryWithJitter(b, a, uint64(2*i+1))
	}
	j := startLive(t, l, "mixed", "h1,h2", "--rails", "far0,far1")
	j.awaitUse("far0", "far1")
	j.awaitRounds(2)
	j.finish().mustSay(t)
}
