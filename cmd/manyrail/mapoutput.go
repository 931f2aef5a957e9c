package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/report"
	"github.com/manyrail/manyrail/internal/topology/choose"
	"github.com/manyrail/manyrail/internal/topology/plan"
)

const (
	// planVersion numbers planJSON. A new field does not change it.
	planVersion = 1
	// The text has so much of a name, and of a list of hosts.
	mostLettersShown, mostLettersListed = 60, 300
)

type planJSON struct {
	Version        int             `json:"version"`
	Kind           string          `json:"kind"`
	Network        string          `json:"network"`
	Traffic        string          `json:"traffic"`
	Measured       bool            `json:"measured"`
	HopBytesBefore float64         `json:"hop_bytes_before"`
	HopBytesAfter  float64         `json:"hop_bytes_after"`
	BusiestBefore  *plan.Busiest   `json:"busiest_link_before,omitzero"`
	BusiestAfter   *plan.Busiest   `json:"busiest_link_after,omitzero"`
	CutOffBefore   bool            `json:"cut_off_before"`
	OrderKept      bool            `json:"order_kept"`
	FreeHosts      int             `json:"free_hosts"`
	Hosts          []string        `json:"hosts"`
	Choice         *choose.Figures `json:"choice,omitzero"`
	Avoided        []plan.Avoided  `json:"avoided,omitzero"`
	Notes          []string        `json:"notes,omitzero"`
	Commands       []string        `json:"commands,omitzero"`
	Placement      []string        `json:"placement"`
}

func printPlanJSON(r plan.Request, p *plan.Plan, commands []string) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(planJSON{
		Version: planVersion, Kind: plan.Kind, Network: r.Network.Name, Traffic: r.Traffic.Name, Measured: r.Network.IsMeasured,
		HopBytesBefore: p.Before.HopBytes, HopBytesAfter: p.After.HopBytes, BusiestBefore: p.Before.Busiest, BusiestAfter: p.After.Busiest,
		CutOffBefore: p.Before.IsCutOff, OrderKept: p.IsKept,
		FreeHosts: p.FreeHosts, Hosts: r.Network.Names(p.Hosts), Choice: p.Figures, Avoided: p.Avoided,
		Notes: p.Notes, Commands: commands, Placement: r.Network.Names(p.NodeOfRank),
	})
}

func describePlan(r plan.Request, p *plan.Plan, commands []string) *report.Terminal {
	var t report.Terminal
	t.Paragraph(describeGain(p))
	t.Lines("")
	given := "the hosts in turn"
	if p.OldSource != "" {
		given = "as in " + report.Plain(p.OldSource, mostLettersShown)
	}
	header := []string{"placement", "hop-bytes", "most loaded link", "its load"}
	if r.Network.HasSpeeds() {
		header = append(header, "its time")
	}
	t.Table([][]string{header, costRow("before: "+given, p.Before)[:len(header)], costRow("after", p.After)[:len(header)]})
	t.Lines("")
	t.Paragraph(describeHosts(r, p))
	for _, note := range p.Notes {
		t.Paragraph("Note: " + strings.TrimSuffix(note, ".") + ".")
	}
	if t.Lines(""); len(commands) == 0 {
		t.Paragraph("Add -o FILE for a rank file, which manyrail run --rankfile FILE takes.")
	} else {
		t.Lines("Run it with:\n  " + strings.Join(commands, "\n  "))
	}
	return &t
}

func costRow(label string, c plan.Cost) []string {
	b := c.Busiest
	if b == nil {
		return []string{label, report.Load(c.HopBytes), "none", "-", "-"}
	}
	link := report.Plain(b.From, mostLettersShown) + " to " + report.Plain(b.To, mostLettersShown)
	if b.Cables > 1 {
		link += fmt.Sprintf(" (%d cables)", b.Cables)
	}
	return []string{label, report.Load(c.HopBytes), link, report.Load(b.Bytes), report.Seconds(b.Seconds)}
}

func describeGain(p *plan.Plan) string {
	before, after := p.Before, p.After
	change := func(from, to float64) string { return report.Digits(100*max(to-from, from-to)/from) + "%" }
	hops := "Hop-bytes stay the same"
	switch {
	case p.IsKept:
		return "The order given is kept: no better placement was found."
	case before.IsCutOff:
		return "The order given uses hosts that are dead or cannot reach each other, and this placement does not. " +
			"Its hop-bytes may be higher, as those before leave out all that has no path."
	case after.HopBytes < before.HopBytes:
		hops = "Hop-bytes fall by " + change(before.HopBytes, after.HopBytes)
	case after.HopBytes > before.HopBytes:
		return fmt.Sprintf("The most loaded link takes %s less time at the measured rates. For that, hop-bytes rise by %s.",
			change(before.Strain(), after.Strain()), change(before.HopBytes, after.HopBytes))
	}
	switch {
	case after.IsHeavierThan(before):
		return fmt.Sprintf("%s, but the most loaded link gets %s heavier. If that link limits the job, the order given is faster.",
			hops, change(before.Strain(), after.Strain()))
	case before.IsHeavierThan(after):
		return fmt.Sprintf("%s, and the most loaded link gets %s lighter.", hops, change(before.Strain(), after.Strain()))
	}
	return hops + ", and the most loaded link is as heavy as before."
}

func describeHosts(r plan.Request, p *plan.Plan) string {
	used := r.Network.Names(p.Hosts)
	job := "The job of " + report.Counted(r.Traffic.Ranks, "rank")
	text := fmt.Sprintf("%s uses every free host: %s.", job, someHosts(used))
	if len(used) < p.FreeHosts {
		text = fmt.Sprintf("%s uses %s of the %s: %s.", job, report.Number(float64(len(used))), report.Counted(p.FreeHosts, "free host"), someHosts(used))
		switch f := p.Figures; {
		case f != nil && len(used) > 1:
			text += fmt.Sprintf(" They are a compact set: %s links apart on average, with %s across the narrowest cut found between their halves and %s to the rest.",
				report.Digits(f.MeanDistance), report.Counted(f.Bisection, "cable"), report.Number(float64(f.Boundary)))
			if f.Sampled > 0 {
				text += fmt.Sprintf(" Those figures come from a sample of %d hosts.", f.Sampled)
			}
		case len(used) > 1 && !hadNoChoice(p):
			text += " No other set that was tried did better."
		}
	}
	if p.SlotsSource != "" {
		text += fmt.Sprintf(" A host takes as many ranks as the fullest had in %s; --slots changes that.", p.SlotsSource)
	}
	for _, fault := range []plan.Fault{plan.Dead, plan.CutOff, plan.Slow} {
		var names []string
		for _, avoided := range p.Avoided {
			if avoided.Fault == fault {
				names = append(names, avoided.Host)
			}
		}
		if len(names) > 0 {
			text += fmt.Sprintf(" Left out as %s: %s.", fault, someHosts(names))
		}
	}
	return text
}

// hadNoChoice reports whether every free host that gets no rank is out of reach.
func hadNoChoice(p *plan.Plan) bool {
	return len(p.Hosts)+len(p.Avoided) == p.FreeHosts && !slices.ContainsFunc(p.Avoided, func(a plan.Avoided) bool { return a.Fault == plan.Slow })
}

func someHosts(names []string) string {
	return report.Plain(strings.Join(hostlist.Compress(names), ", "), mostLettersListed)
}
