package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// signatures are lines that give a format away, or a kind of file that has none, with what to say of it.
var signatures = []struct {
	pattern         *regexp.Regexp
	format, refusal string
}{
	{pattern: regexp.MustCompile(`(?i)^\s*"?(SwitchName|BlockName|BlockSizes)\s*=`), format: slurmFormat},
	{pattern: regexp.MustCompile(`(?i)^\s*((vendid|devid|sysimgguid|switchguid|caguid)=0x|(Switch|Ca|Hca|Rt)\s+\d+\s+")`), format: infinibandFormat},
	{pattern: regexp.MustCompile(`(?i)^\s*(/\*|(strict\s+)?(di)?graph\s*("[^"]*"|[^\s{]*)\s*(\{($|[^'}]|\}$)|//|/\*)|(strict\s+)?digraph(\s|$)|strict\s+graph)`), format: dotFormat},
	{pattern: regexp.MustCompile(`^\s*(SW|CA)\s+\d+\s+\d+\s+0x[0-9a-f]{16} |^(Switch|Ca)\s+: 0x`), refusal: "this is ibnetdiscover's list of ports or nodes; run it with no options"},
	{pattern: regexp.MustCompile(`^(Switch|CA):? .*:$`), refusal: "this is the output of iblinkinfo; give that of ibnetdiscover"},
	{pattern: regexp.MustCompile(`^\s*- topology:`), refusal: "this is Slurm's topology.yaml; give the output of scontrol show topology"},
	{pattern: regexp.MustCompile(`(?i)^\s*(ClusterName|NodeName|SlurmctldHost|PartitionName)\s*=`), refusal: "this is slurm.conf, which has no links; give topology.conf"},
	{pattern: regexp.MustCompile(`(?i)^\s*(rank\s+\d+\s*=|\S+\s+(slots|max[-_]slots|cpu)\s*=)`), refusal: hostFileRefusal},
	{pattern: regexp.MustCompile(`(?i)^\s*(<(\?xml|!doctype|html|svg|graphml|gexf)|graph\s*\[\s*$)`), refusal: "XML, HTML and GML cannot be read; save the graph as DOT or as a list"},
}

const hostFileRefusal = "this is a list of hosts, with no links or traffic between them"

var (
	checkMark   = regexp.MustCompile(`"findings"\s*:|"ends"\s*:`)
	profileMark = regexp.MustCompile(`"kind"\s*:\s*"profile"`)
	dotOpening  = regexp.MustCompile(`(?i)^\s*graph(\s+("[^"]*"|\S+))?\s*\n\s*\{`)
)

// detectNamed returns a format that announces itself, and the line that does so, or else "".
func detectNamed(f *file) (format string, line int, err error) {
	for l := range f.lines() {
		if isMarketBanner(l.text) {
			return marketFormat, l.number, nil
		}
		if l.number == headLines {
			break
		}
	}
	head := f.head()
	switch {
	case len(head) == 0:
		return "", 0, f.errorf(0, "the file is empty, or has only comments")
	case strings.HasPrefix(strings.TrimSpace(head[0].text), "{"):
		return detectJSON(f), head[0].number, nil
	case len(head) > 1 && dotOpening.MatchString(head[0].text+"\n"+head[1].text):
		return dotFormat, head[0].number, nil
	}
	for _, l := range head {
		for _, s := range signatures {
			// No signature is long, and a row of a matrix may be.
			if !s.pattern.MatchString(l.text[:min(len(l.text), 1000)]) {
				continue
			}
			if s.refusal != "" {
				return "", 0, f.errorf(l.number, "%s", s.refusal)
			}
			return s.format, l.number, nil
		}
	}
	switch f.extension {
	case ".dot", ".gv":
		format = dotFormat
	case ".mtx", ".mm":
		format = marketFormat
	}
	return format, head[0].number, nil
}

// otherJSON goes to the reader of whatever JSON is wanted, which says best what is wrong with it.
const otherJSON = "json"

func detectJSON(f *file) string {
	for l := range f.lines() {
		switch {
		case strings.Contains(l.text, `"kind"`) && profileMark.MatchString(l.text):
			return profileFormat
		case checkMark.MatchString(l.text):
			return checkFormat
		}
	}
	return otherJSON
}

func hasListExtension(f *file) bool {
	return slices.Contains([]string{".edges", ".edgelist", ".el", ".list", ".ncol"}, f.extension)
}

// isMETIS tells a METIS graph, even a damaged one, from a list or a matrix. It returns the error of one in doubt.
func isMETIS(f *file, other string) (bool, error) {
	h, err := readMETISHeader(f)
	hasExtension := f.extension == ".graph" || f.extension == ".metis" || f.extension == ".mgraph"
	head := metisHead(f)
	header := wholes(words(head[0].text))
	if hasListExtension(f) || len(header) < 2 || len(header) > 4 {
		return false, nil
	}
	resembles := err == nil && resemblesMETIS(f, h)
	unlike := 0 // rows that are neither those of a list nor as wide as the first
	for _, l := range head[1:] {
		if cells := words(l.text); (len(cells) == 1 || len(cells) > 3) && len(cells) != len(header) && wholes(cells) != nil {
			unlike++
		}
	}
	isUnlike := unlike > 0 && 2*unlike >= len(head)-1 && header[0] > 0 && !strings.ContainsAny(head[0].text, ",;")
	if resembles && (hasExtension || isUnlike) {
		return true, nil
	}
	if _, err = readMETIS(f); err == nil || !resembles && !hasExtension && !isUnlike {
		return err == nil, nil
	}
	return false, fmt.Errorf("%w (if this is not a METIS graph, give %s to %s)", err, other, f.flag)
}

func detectNetwork(f *file) (string, error) {
	format, line, err := detectNamed(f)
	switch {
	case err != nil:
		return "", err
	case format == profileFormat:
		return "", f.errorf(line, "this is a profile, which is traffic and not a network")
	case format == otherJSON:
		return checkFormat, nil
	case format != "":
		return format, nil
	}
	if ok, err := isMETIS(f, edgesFormat); ok || err != nil {
		return metisFormat, err
	}
	l := newList(f)
	if len(l.top) == 0 {
		return edgesFormat, nil
	}
	switch last := l.top[len(l.top)-1]; {
	case l.width() == 1:
		return "", f.errorf(l.top[0].line, "each line has one word, as in a list of hosts; a link is two nodes with a blank or a comma between them")
	case l.header.cells == nil && 2*l.rowsWiderThan(3) > len(l.top) && !slices.ContainsFunc(last.cells[1:], isWord):
		return "", f.errorf(l.top[0].line, "this is a matrix, with %d cells in a row; that is traffic, and a network's must be in Matrix Market's format", len(last.cells))
	}
	return edgesFormat, checkForCounts(l)
}

func (l *list) rowsWiderThan(width int) (count int) {
	for _, r := range l.top {
		if len(r.cells) > width {
			count++
		}
	}
	return count
}

// checkForCounts refuses an edge list whose first row may be its counts of nodes and links.
func checkForCounts(l *list) error {
	counts := wholes(l.top[0].cells)
	if len(counts) != 2 || counts[1] < 3 {
		return nil
	}
	links := -1
	for r := range l.rows() {
		if len(r.filled()) == 0 {
			continue
		}
		ends := wholes(r.cells[:min(2, len(r.cells))])
		if links++; links > counts[1] || links > 0 && (ends == nil || slices.Max(ends) > counts[0]) {
			return nil
		}
	}
	if links < counts[1] {
		return nil
	}
	return l.errorf(l.top[0].line, "this may be a link, or the counts of nodes and links; remove it if it is counts, or else give %s to %s", edgesFormat, l.flag)
}

func detectTraffic(f *file) (string, error) {
	format, line, err := detectNamed(f)
	switch {
	case err != nil:
		return "", err
	case format == otherJSON:
		return profileFormat, nil
	case format != "" && !slices.Contains(TrafficFormats(), format):
		return "", f.errorf(line, "this is a network (%s), and not traffic; that is a profile, a matrix, a list of \"from to bytes\" or a METIS graph", format)
	case format != "":
		return format, nil
	}
	if ok, err := isMETIS(f, listFormat+" or "+matrixFormat); ok || err != nil {
		return metisFormat, err
	}
	l := newList(f)
	body := slices.DeleteFunc(slices.Clone(l.top), func(r row) bool { return isWords(r.cells) })
	switch {
	case l.header.cells != nil || hasListExtension(f):
		return listFormat, nil
	case len(body) == 0 && len(l.top) > 0 && l.width() == 1:
		return "", f.errorf(l.top[0].line, hostFileRefusal)
	case len(body) == 0 || f.extension == ".mat" || f.extension == ".matrix":
		return matrixFormat, nil
	}
	return listOrMatrix(l, body)
}

// listOrMatrix judges by the first rows of numbers. Only a table of two or three columns can be either.
func listOrMatrix(l *list, body []row) (string, error) {
	narrow := slices.DeleteFunc(slices.Clone(body), func(r row) bool {
		return len(r.cells) < 2 || len(r.cells) > 3 || !isNumeric(r.cells[0]) || r.cells[1] == ""
	})
	const mostInDoubt = 4
	switch {
	case len(body) > mostInDoubt && 2*len(narrow) > len(body):
		return listFormat, nil
	case len(narrow) < len(body) || slices.ContainsFunc(body, func(r row) bool { return len(r.cells) != len(body[0].cells) }):
		return matrixFormat, nil
	}
	width, hasZeroDiagonal, isNamed := len(body[0].cells), len(body) > 1, map[int]bool{}
	for i, r := range body {
		ranks := wholes(r.cells[:2])
		// A bad weight is an error either way, and a matrix's names the cell.
		if _, err := l.weight(r.cells[width-1]); err != nil && len(body) == width || ranks == nil || slices.Max(ranks) >= traffic.MostRanks {
			if len(body) == 1 {
				return listFormat, nil
			}
			return matrixFormat, nil
		}
		isNamed[ranks[0]], isNamed[ranks[1]] = true, true
		value, _ := number(r.cell(i))
		hasZeroDiagonal = hasZeroDiagonal && value == 0
	}
	hasGaps := false
	for rank := range len(isNamed) {
		hasGaps = hasGaps || !isNamed[rank]
	}
	above := slices.IndexFunc(l.top, func(r row) bool { return r.line == body[0].line }) - 1
	hasHeader := above >= 0 && len(l.top[above].cells) == width
	const remedy = "add the header \"from to bytes\" to a list, or give list or matrix to %s"
	switch last := body[len(body)-1].line; {
	case hasHeader && (len(body) == width || l.top[above].cells[0] == ""),
		len(body) == width && (width == 2 || hasZeroDiagonal && (l.extension == ".csv" || l.extension == ".tsv")):
		return matrixFormat, nil
	case len(body) == width:
		return "", l.errorf(body[0].line, "three rows of three numbers may be a matrix or a list; "+remedy, l.flag)
	case len(body) > 1 && !hasHeader && (hasZeroDiagonal || hasGaps):
		return "", l.errorf(last, "the matrix is not square: it has %s of %d numbers, unless it is a list; "+remedy, phrase.Count(len(body), "row"), width, l.flag)
	}
	return listFormat, nil
}
