package join

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
)

func TestRankExitsWhenItsAgentGoes(t *testing.T) {
	if os.Getenv(AgentVariable) != "" { // this is the rank
		session, err := Join()
		if err != nil {
			t.Fatal(err)
		}
		session.Exchange(cluster.Host{}, 1)
		return
	}

	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		t.Fatal(err)
	}
	ours, theirs := os.NewFile(uintptr(ends[0]), "ours"), os.NewFile(uintptr(ends[1]), "theirs")
	defer theirs.Close()
	var stat unix.Stat_t
	if err := unix.Fstat(ends[1], &stat); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer ours.Close()
		requests := json.NewDecoder(ours)
		requests.Decode(new(Request))
		json.NewEncoder(ours).Encode(Reply{Identity: &Identity{Rank: 3, Size: 4, Host: "h"}})
		requests.Decode(new(Request))
	}()

	rank := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=30s")
	rank.ExtraFiles = []*os.File{theirs}
	rank.Env = append(os.Environ(), fmt.Sprintf("%s=3:%d", AgentVariable, stat.Ino))
	output, err := rank.CombinedOutput()
	if err == nil || !strings.Contains(string(output), "rank 3 on h exits because its agent is gone") {
		t.Errorf("the rank ended with %v: %s", err, output)
	}
}
