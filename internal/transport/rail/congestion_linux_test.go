package rail

import (
	"testing"

	"golang.org/x/sys/unix"
)

func TestOnlyBBRIsReplaced(t *testing.T) {
	for before, want := range map[string]string{"bbr": "reno", "cubic": "cubic", "reno": "reno"} {
		t.Run(before, func(t *testing.T) {
			fd, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0)
			if err != nil {
				t.Fatal(err)
			}
			defer unix.Close(fd)
			if err := setCongestionControl(fd, before); err != nil {
				t.Skipf("this kernel does not offer %s: %v", before, err)
			}
			if avoidBBR(fd); congestionControl(fd) != want {
				t.Errorf("it has %s, want %s", congestionControl(fd), want)
			}
		})
	}
}

func TestBothEndsOfARailHaveTheSameCongestionControl(t *testing.T) {
	sender, receiver := connectedPair(t, mode{})
	var names [2]string
	for i, m := range []*member{sender, receiver} {
		m.Locked(func() { names[i] = congestionControl(m.far.connected[0].fd) })
	}
	if names[0] != names[1] || names[0] == "bbr" {
		t.Errorf("they have %q", names)
	}
}
