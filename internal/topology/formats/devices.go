package formats

import (
	"regexp"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
)

// What the descriptions of InfiniBand devices say.
var (
	// hostAndCard is such as "node7 mlx5_0" or "node7 HCA-1", or a name alone from a node name map.
	hostAndCard = regexp.MustCompile(`(?i)^([a-z0-9][\w.-]*)(?:\s+(hca-?\d+|[a-z]\w*_\d+|(?:qib|mthca|ipath|ib\w*)\d+))?$`)
	// noHost is what stands in place of a host's name before that is set.
	noHost = regexp.MustCompile(`(?i)^(localhost(\..*)?|unknown|none|mt\d{4,}|connectx.*|bluefield.*|mellanox|nvidia|qlogic|intel|hca-?\d*|mlx\d_\d+)$`)
	// managedSwitch is such as "MF0;leaf1:MQM9700/U1", or with a slot "MF0;core:CS7500/L01/U1".
	managedSwitch = regexp.MustCompile(`^MF\d+;([^:]+):[^/]*((?:/.*)?)$`)
	punctuation   = regexp.MustCompile(`[^\pL\pN_./]+`)
)

// nameDevices gives the adapters of one host the same name, and every other device a name of its own.
func nameDevices(f *file, devices []*device) {
	var adapters, switches []*device
	isTaken := map[string]bool{}
	for _, d := range devices {
		isTaken[d.id] = true
		switch {
		case d.forwards:
			switches = append(switches, d)
		case !strings.Contains(strings.ToLower(d.description), "aggregation node"):
			adapters = append(adapters, d)
		}
	}
	if left := len(devices) - len(adapters) - len(switches); left > 0 {
		f.warn(0, "left out %s: they are within switches, and are not hosts", phrase.Count(left, "aggregation node"))
	}
	nameAdapters(f, adapters, isTaken)
	nameSwitches(switches, isTaken)
}

func nameAdapters(f *file, adapters []*device, isTaken map[string]bool) {
	// A name that comes twice with the same card, such as an installer's default, is that of several machines.
	hasCard, isShared, cardsOf := map[[2]string]bool{}, map[string]bool{}, map[string]int{}
	for _, d := range adapters {
		if match := hostAndCard.FindStringSubmatch(d.description); match != nil && !noHost.MatchString(match[1]) && !isTaken[match[1]] {
			d.name = match[1]
			card := [2]string{d.name, match[2]}
			isShared[d.name], hasCard[card] = isShared[d.name] || hasCard[card], true
			cardsOf[d.name]++
		}
	}
	merged, hosts, nameless := 0, 0, 0
	for _, d := range adapters {
		switch {
		case d.name == "" || isShared[d.name]:
			d.name = d.id
			nameless++
		case cardsOf[d.name] > 1:
			if merged++; !isTaken[d.name] {
				hosts++
			}
		}
		isTaken[d.name] = true
	}
	if merged > 0 {
		f.warn(0, "merged %d adapters into %s, by the names in their descriptions", merged, phrase.Count(hosts, "host"))
	}
	if nameless > 0 {
		f.warn(0, "no host of its own is named by %s; each counts as a host, with its id as its name", phrase.Count(nameless, "adapter"))
	}
}

// nameSwitches gives each the shortest name from its description that no other device has, or else its id.
func nameSwitches(switches []*device, isTaken map[string]bool) {
	choices, uses := make([][]string, len(switches)), map[string]int{}
	for i, d := range switches {
		choices[i] = []string{d.description}
		if match := managedSwitch.FindStringSubmatch(d.description); match != nil {
			if choices[i] = []string{match[1]}; match[2] != "" {
				choices[i] = append(choices[i], match[1]+match[2])
			}
		}
		for j, choice := range choices[i] {
			choices[i][j] = strings.Trim(punctuation.ReplaceAllLiteralString(choice, "-"), "-")
			uses[choices[i][j]]++
		}
	}
	for i, d := range switches {
		d.name = d.id
		for _, choice := range choices[i] {
			if choice != "" && len(choice) <= mostNameBytes && uses[choice] == 1 && !isTaken[choice] {
				d.name = choice
				break
			}
		}
	}
}
