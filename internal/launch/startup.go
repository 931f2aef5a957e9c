//go:build linux

package launch

// The supervisor's part from the agents' greetings until all ranks have the directory.

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/setting"
)

// startUpAdvanced drops the start-up deadline, unless the job has already failed.
func (s *supervisor) startUpAdvanced() (carryOn bool) {
	if s.verdict.reached() {
		return false
	}
	s.deadline.Stop()
	s.silence = 0
	return true
}

func (s *supervisor) greet(e event) {
	if e.host.link = e.link; s.stopOrder != nil {
		e.link.Send(*s.stopOrder)
	} else {
		e.link.Send(e.host.setup)
	}
}

func (s *supervisor) noteListening(h *host, listening wire.Listening) {
	s.dialer.Keep(h.link, h.setup, listening)
	if listening.Refusal != "" {
		text := fmt.Sprintf("the job will not outlive its remote shell to %s, whose agent cannot listen: %s", h.Host.Name, listening.Refusal)
		s.notify(wire.Notice{Rank: h.Ranks[0], Notice: cluster.Notice{Subject: "the agents' ports", Text: text}})
	}
}

func (s *supervisor) sendFile(h *host, name string) {
	content, err := s.program.files[name]()
	if err != nil {
		s.fail(&Failure{fmt.Sprintf("cannot copy the program to %s: %v", h.Host.Name, err), 1})
		return
	}
	for part := range slices.Chunk(content, partBytes) {
		h.link.Send(wire.FilePart{Data: part})
	}
	h.link.Send(wire.FilePart{Last: true})
}

// noteReady runs no rank until all can, so that a bad host costs no side effects.
func (s *supervisor) noteReady(h *host) {
	h.ready = true
	if s.ready++; s.ready == len(s.agents()) && s.startUpAdvanced() {
		tell(s.hosts, wire.Start{})
		s.startInput()
	}
}

func (s *supervisor) startInput() {
	if link := s.hostOf[0].link; s.job.NoInput {
		link.Send(wire.Input{})
	} else {
		go forwardInput(os.Stdin, link, s.inputCredits, s.console.noteTypedLine)
	}
}

func (s *supervisor) noteWaiting(waiting wire.Waiting) {
	s.joined[waiting.Rank] = true
	if s.waiting == nil && s.startUpAdvanced() {
		s.waiting = &waiting
		s.after(s.startTimeout, s.blameSlowRanks)
		s.blameAbsentRank()
	}
}

func (s *supervisor) noteAddresses(h *host, addresses wire.Addresses) {
	h.addresses = &addresses
	if s.addressed++; s.addressed == len(s.hosts) && s.startUpAdvanced() {
		tell(s.agents(), s.directory())
	}
}

func (s *supervisor) directory() wire.Directory {
	directory := wire.Directory{Ranks: make([]cluster.Endpoint, len(s.hostOf)), Machine: s.machine}
	for index, h := range s.hosts {
		directory.Hosts = append(directory.Hosts, h.addresses.Host)
		for i, rank := range h.Ranks {
			directory.Ranks[rank] = cluster.Endpoint{Host: index, Port: h.addresses.Ports[i]}
		}
	}
	if s.switchHost != nil {
		s.locateSwitch(&directory)
	}
	return directory
}

func (s *supervisor) blameAbsentRank() {
	if s.absent != nil && s.waiting != nil {
		s.fail(&Failure{fmt.Sprintf("rank %d on %s exited without joining the job, while rank %d waits for it; every rank must call manyrail.Main or Init, or MPI_Init",
			s.absent.Rank, s.hostOf[s.absent.Rank].Host.Name, s.waiting.Rank), 1})
	}
}

func (s *supervisor) blameSlowHosts() {
	isSlow := func(h *host) bool { return !h.ready }
	advice := ""
	if first := s.agents()[slices.IndexFunc(s.agents(), isSlow)]; first.copying {
		advice = "the login worked and the copying stalled, so check the network and try again, or "
	} else if first.remoteShell != nil {
		advice = first.loginAdvice() + ", or "
	}
	s.fail(&Failure{fmt.Sprintf("no answer from %s in %v; %sraise %s",
		nameHosts(s.agents(), isSlow), s.startTimeout, advice, setting.StartTimeoutVariable), 1})
}

func (s *supervisor) blameSlowRanks() {
	var slow []string
	for rank, h := range s.hostOf {
		if !s.joined[rank] {
			slow = append(slow, fmt.Sprintf("rank %d on %s", rank, h.Host.Name))
		}
	}
	s.fail(&Failure{fmt.Sprintf("rank %d has waited %v for %s to join the job; call manyrail.Main or Init sooner, or raise %s",
		s.waiting.Rank, s.startTimeout, cmp.Or(phrase.Few(slow), "the others"), setting.StartTimeoutVariable), 1})
}

// nameHosts lists the first few hosts that match.
func nameHosts(hosts []*host, match func(*host) bool) string {
	var names []string
	for _, h := range hosts {
		if match(h) {
			names = append(names, h.Host.Name)
		}
	}
	return phrase.Few(names)
}
