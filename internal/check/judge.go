package check

import "slices"

// judge puts the gravest findings first. A rail keeps the first verdict that it gets.
func (seen *evidence) judge() Report {
	report := Report{Version: Version, Kind: Kind, Rails: seen.rails, Findings: []Finding{}}
	for _, h := range seen.hosts {
		report.Hosts = append(report.Hosts, h.Name)
	}
	for _, find := range []func() []Finding{
		seen.unpairedHosts, seen.deadRails,
		seen.barredHosts, seen.unequalMTUs, seen.strayTraffic, seen.missingCards,
		seen.stalledRails, seen.slowRails,
		seen.sharedSubnets, seen.idleCards,
	} {
		report.Findings = append(report.Findings, find()...)
	}
	return report
}

func condemn(rails []*Rail, verdict Verdict) {
	for _, r := range rails {
		if r.Verdict == OK {
			r.Verdict = verdict
		}
	}
}

func (r *Rail) isUp() bool   { return r.State == Up }
func (r *Rail) isDown() bool { return r.State == Down }

// fabric names the network that a rail is on. Routed rails are told apart by their cards' names.
func (r *Rail) fabric() string {
	if r.subnet.IsValid() {
		return "subnet " + r.subnet.String()
	}
	return "the routes between cards named " + list([]string{min(r.Ends[0].Card, r.Ends[1].Card), max(r.Ends[0].Card, r.Ends[1].Card)})
}

func (r *Rail) hosts() string { return r.Ends[0].Host + " and " + r.Ends[1].Host }

func only(rails []*Rail, keep func(*Rail) bool) []*Rail {
	return slices.DeleteFunc(slices.Clone(rails), func(r *Rail) bool { return !keep(r) })
}
