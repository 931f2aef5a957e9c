package join

// With no agent, ranks build the directory in two rounds through rank 0. In the
// first they learn who shares a host. In the second each gives its port, and
// the first of each host gives the host's cards.

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/meeting"
	"github.com/manyrail/manyrail/internal/setting"
)

// charter is the result of the first round.
type charter struct {
	Job string
	// Salt and the user's secret, if any, make the job's.
	Salt string
	// Firsts has the lowest rank of each host.
	Firsts []int
}

// round is meeting.Meeting's, on JSON values.
func round[Part, Result any](m meeting.Meeting, own Part, combine func([]Part) (Result, error)) (result Result, err error) {
	encoded, err := json.Marshal(own)
	if err != nil {
		return result, err
	}
	encoded, err = m.Round(encoded, func(all [][]byte) ([]byte, error) {
		parts := make([]Part, len(all))
		for rank := range all {
			if err := json.Unmarshal(all[rank], &parts[rank]); err != nil {
				return nil, fmt.Errorf("rank %d is not understood (%w); build all ranks from one version of manyrail", rank, err)
			}
		}
		combined, err := combine(parts)
		if err != nil {
			return nil, err
		}
		return json.Marshal(combined)
	})
	if err == nil {
		err = json.Unmarshal(encoded, &result)
	}
	return result, err
}

// introduce completes the rank's Identity.
func (f *Foreign) introduce(usersSecret string) error {
	c, err := round(f.meeting, describeSelf(f.self.Host), func(all []introduction) (c charter, err error) {
		if f.census, err = takeCensus(all); err != nil {
			return c, err
		}
		return charter{Job: NewJob().Job, Salt: rand.Text(), Firsts: f.census.firsts}, nil
	})
	if err != nil {
		return err
	}
	secret := hmac.New(sha256.New, []byte(usersSecret))
	secret.Write([]byte(c.Salt))
	f.self.Job, f.self.Secret, f.self.Hosts = c.Job, [32]byte(secret.Sum(nil)), len(c.Firsts)
	f.isFirst = slices.Contains(c.Firsts, f.self.Rank)
	return nil
}

func (f *Foreign) exchange(own Address) (*cluster.Directory, error) {
	type part struct {
		Port  uint16
		Cards []cluster.Interface `json:",omitzero"`
	}
	mine := part{Port: own.Port}
	if f.isFirst {
		mine.Cards = own.Host.Interfaces
	}
	directory, err := round(f.meeting, mine, func(all []part) (_ *cluster.Directory, err error) {
		d := &f.census.Directory
		for rank := range d.Ranks {
			d.Ranks[rank].Port = all[rank].Port
		}
		for host, first := range f.census.firsts {
			d.Hosts[host].Interfaces = all[first].Cards
		}
		if d.Machine, err = setting.ReadMachine(); err != nil {
			return nil, fmt.Errorf("rank 0 on %s reads %w", f.self.Host, err)
		}
		return d, nil
	})
	if err != nil {
		return nil, f.giveUpIf(err)
	}
	f.adjourn()
	f.self.Host = directory.Hosts[directory.Ranks[f.self.Rank].Host].Name
	return directory, nil
}
