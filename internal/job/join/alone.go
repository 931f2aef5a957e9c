package join

import (
	"fmt"
	"os"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/setting"
)

// alone stands in for the launcher of a process that was started by hand.
type alone struct{}

func soleIdentity() Identity {
	identity := NewJob()
	identity.Size, identity.Hosts, identity.Host = 1, 1, HostName()
	return identity
}

func (alone) exchange(own Address) (*cluster.Directory, error) {
	machine, err := setting.ReadMachine()
	return &cluster.Directory{Hosts: []cluster.Host{own.Host}, Ranks: []cluster.Endpoint{{Port: own.Port}}, Machine: machine}, err
}

func (alone) notify(notice cluster.Notice) { fmt.Fprintln(os.Stderr, "manyrail:", notice.Text) }

func (alone) fail(Failure) bool { return false }

func (alone) leave() error { return nil }
