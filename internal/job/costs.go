package job

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/setting"
)

// adoptCosts puts the directory's measurements into the Model, and warns of those that are of no use.
func (m *Member) adoptCosts(directory *cluster.Directory) {
	measured := directory.Machine
	if measured == nil {
		if os.Getenv(setting.MachineVariable) != "" {
			m.session.Notify(cluster.Notice{Subject: setting.MachineVariable, Text: fmt.Sprintf(
				"rank %d on %s ignores %s: it counts only where manyrail run is called or, under another launcher, on rank 0",
				m.Rank, m.session.Host, setting.MachineVariable)})
		}
		return
	}
	var cards []string
	for _, host := range directory.Hosts {
		for _, card := range host.Interfaces {
			cards = append(cards, card.Name)
		}
	}
	m.Model.Adopt(measured, cards)
	if m.Rank != 0 || slices.Max(m.Hosts) == 0 || measured.Over(cards) != nil {
		return
	}
	lack := "has no costs between hosts"
	if len(measured.Rails) > 0 {
		lack = fmt.Sprintf("was measured on the rails %q, of which this job uses none", slices.Sorted(maps.Keys(measured.Rails)))
	}
	m.say("the machine file " + lack + ", so the rails keep their default costs; make it again by manyrail bench -o, with this job's --hosts and --rails")
}

// explain shows the Model, and has each choice that is made by it shown.
func (m *Member) explain() {
	if m.Model.Explain = m.say; m.Rank != 0 {
		return
	}
	show := func(path string, l cost.Link) {
		m.say(fmt.Sprintf("%s: %s latency %.4g us, overhead %.4g us, %.0f MB/s; eager limit %d bytes",
			path, origin(l.IsMeasured), l.Latency*1e6, l.Overhead*1e6, 1e-6/l.PerByte, l.EagerBytes))
	}
	show("shared memory", m.Model.Near)
	if slices.Max(m.Hosts) > 0 {
		show("rails", m.Model.Far)
	}
	m.say(fmt.Sprintf("combining: %.0f MB/s; ranks for each CPU: %.3g", 1e-6/m.Model.PerReducedByte, m.Model.RanksPerCPU))
}

func origin(isMeasured bool) string {
	if isMeasured {
		return "measured"
	}
	return "assumed"
}

// say shows a line once, however often and by whichever ranks it is said.
func (m *Member) say(line string) { m.session.Notify(cluster.Notice{Subject: line, Text: line}) }
