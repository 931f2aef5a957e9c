package explain

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manyrail/manyrail/internal/topology/classic"
	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/measured"
	"github.com/manyrail/manyrail/internal/topology/measured/checktest"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/study"
	jobs "github.com/manyrail/manyrail/internal/topology/traffic"
)

func studyOf(t testing.TB, name string, q study.Questions) *study.Study {
	n, err := classic.Build(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := study.Make(n, q)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func networkText(studies ...*study.Study) string {
	var text strings.Builder
	Networks(studies, DefaultTop).WriteText(&text)
	return text.String()
}

func hostileNetwork(t testing.TB) string {
	var b network.Builder
	for i := range 6 {
		b.AddCables(b.Node(hostile+strconv.Itoa(i)), b.Switch(hostile+strings.Repeat("W", 500*(i%2))), 1, float64(1+i))
	}
	n, _ := b.Build(hostile)
	job := jobs.New(hostile, 2, []jobs.Flow{{From: 0, To: 1, Bytes: 5}})
	s, err := study.Make(n, study.Questions{Lose: []string{hostile}, Traffic: job})
	if err != nil {
		t.Fatal(err)
	}
	return save(t, "network.json", s)
}

func TestPairsWithNoLiveRailAreAFinding(t *testing.T) {
	n, _, err := measured.Network("check.json", checktest.Text([]string{"a", "b", "c"}, 1, checktest.Cards(100, 100, 100).Pair(0, 2, 0)))
	if err != nil {
		t.Fatal(err)
	}
	for lost, isParted := range map[string]bool{"b": true, "c": false} {
		made, err := study.Make(n, study.Questions{Lose: []string{lost}})
		if err != nil {
			t.Fatal(err)
		}
		saved, err := study.Read(save(t, "network.json", made))
		if err != nil {
			t.Fatal(err)
		}
		if text := networkText(saved...); !strings.Contains(text, "No live rail joins 1 pair of hosts. They are a and c.") {
			t.Errorf("got\n%s", text)
		}
		if after := saved[0].Loss.After.Network.Parted; (after != nil) != isParted {
			t.Errorf("without %s, %v are parted", lost, after)
		}
	}
}

func TestNetworkFindings(t *testing.T) {
	for name, wanted := range map[string][]string{
		// A leaf's 4 hosts send 8 of every 11 bytes up its one cable.
		"tree:3x4": {"3 links saturate first, when each host sends 34.4% of a cable's rate", "4 switches and 3 cables are single points of failure",
			"whose loss cuts off 8 of the 12 hosts", "12 hosts each hang by a single cable", "Oversubscription is 4:1 at level 1", "3 switches: s1-[0-2]"},
		"fattree:4": {"The hosts' own links saturate first", "No level as a whole is oversubscribed"},
		"ring:8":    {"All 8 links saturate together", "There is no single point of failure", "betweenness 4.5 all equal"},
		"star:5":    {"Host 0 is a single point of failure. Its loss cuts off 3 of the 5 hosts"},
		"path:1":    {"No two hosts reach each other"},
	} {
		wantAll(t, networkText(studyOf(t, name, study.Questions{})), wanted...)
	}
}

func TestASampleNamesCandidates(t *testing.T) {
	s := studyOf(t, "ring:8", study.Questions{})
	s.SampledHosts = 4
	wantAll(t, networkText(s), "Some of 8 links saturate first", "a few may fill sooner")
}

func TestACheckDoesNotVouchForUplinks(t *testing.T) {
	s := studyOf(t, "fattree:4", study.Questions{})
	s.Graph.IsMeasured = true
	wantAll(t, networkText(s), "The check shows no oversubscription", "are taken to be fast enough")
}

func TestAnUnfinishedSearchPromisesNothing(t *testing.T) {
	s := studyOf(t, "ring:8", study.Questions{})
	s.NodeConnectivity.Lower = 1
	wantAll(t, networkText(s), "No single point of failure was found. Not every")
}

func TestNetworkLoss(t *testing.T) {
	wantAll(t, networkText(studyOf(t, "star:5", study.Questions{Lose: []string{"0"}})), "Losing host 0 leaves no two hosts that reach each other")
	wantAll(t, networkText(studyOf(t, "tree:3x4", study.Questions{Lose: []string{"s1-2--s2-0"}})),
		"Losing cable s1-2 -- s2-0 cuts off 4 hosts. They are [8-11], and 32 pairs can no longer talk", "pieces 1 2")
	wantAll(t, networkText(studyOf(t, "fattree:2,2,4", study.Questions{Lose: []string{"spine0"}})),
		"Losing switch spine0 cuts off no host", "sends 43.8% of a cable's rate, against 87.5%", "switches 4 3")
}

func TestNetworksCompared(t *testing.T) {
	var flows []jobs.Flow
	for i := range int32(8 * 8) {
		flows = append(flows, jobs.Flow{From: i / 8, To: i % 8, Bytes: 1})
	}
	q := study.Questions{Traffic: jobs.New("all", 8, flows)}
	wantAll(t, networkText(studyOf(t, "ring:8", q), studyOf(t, "hypercube:3", q), studyOf(t, "path:3", q)),
		"For all, choose hypercube:3", "hypercube:3 carries the most", "ring:8 128 B 128 B 8 B 8 B", "hypercube:3 96 B 96 B 4 B 4 B", "path:3 too small")
}

func TestEstimatesAndBoundsSaySo(t *testing.T) {
	s := studyOf(t, "ring:8", study.Questions{})
	s.SampledHosts, s.DiameterBounds.Upper, s.Bisection.Bound, s.Bisection.Proof = 3, 6, cuts.Bound{Lower: 1, Upper: 2}, "by flows"
	wantAll(t, networkText(s), "sends about 87.5%", "mean distance about 2.29", "betweenness about 4.5", "diameter 4 to 6", "bisection width 1 to 2", "by flows", "sample of 3 hosts")
	wantAll(t, networkText(s, s), "4 to 6 about 2.29 1 to 2 about 0.875 cables", "by flows", "sample of 3 hosts")
}

func TestARangeEnclosesItsBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lower := float64(rapid.IntRange(0, 1e6).Draw(t, "cables")) / float64(rapid.IntRange(1, 1e5).Draw(t, "hosts"))
		b := cuts.Bound{Lower: lower, Upper: lower + rapid.SampledFrom([]float64{1e-11 * (lower + 1), 1e-6, 0.3, 7}).Draw(t, "gap")}
		text := bound(b)
		from, to, _ := strings.Cut(strings.ReplaceAll(text, ",", ""), " to ")
		low, _ := strconv.ParseFloat(from, 64)
		high, _ := strconv.ParseFloat(to, 64)
		if !(low < high && low <= b.Lower*(1+1e-9) && high >= b.Upper*(1-1e-9)) {
			t.Fatalf("%v is written as %s", b, text)
		}
	})
}

func TestALongRangeIsCutBetweenNumbers(t *testing.T) {
	var names []string
	for i := range 100 {
		names = append(names, "n"+strconv.Itoa(1000+2*i)+"-ib")
	}
	if got, want := nameList(append(names, "login"), 25), "n[1000,1002,1004,1006,…]-ib and others"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestManyPiecesStayShort(t *testing.T) {
	var b network.Builder
	for i := range 3000 {
		b.Join(b.Node("a"+strconv.Itoa(i)), b.Node(strconv.Itoa(i)+"b"+strconv.Itoa(i)), 0)
	}
	n, _ := b.Build("pairs")
	s, _ := study.Make(n, study.Questions{})
	text := networkText(s)
	wantAll(t, text, "in 3,000 pieces", "And 2,990 more pieces", "6,000 hosts each hang by a single cable")
	if lines := strings.Count(text, "\n"); lines > 80 {
		t.Errorf("%d lines:\n%s", lines, text)
	}
}

// TestNoDamageToANetworkPanics replaces one value, list or object of a file.
func TestNoDamageToANetworkPanics(t *testing.T) {
	job := jobs.New("job", 2, []jobs.Flow{{From: 0, To: 1, Bytes: 5}})
	var file strings.Builder
	study.Write(&file, []*study.Study{studyOf(t, "tree:2x2", study.Questions{Lose: []string{"s2-0"}, Traffic: job})})
	text, sound := file.String(), studyOf(t, "ring:4", study.Questions{Traffic: job})
	keys := regexp.MustCompile(`"\w+": `).FindAllStringIndex(text, -1)
	rapid.Check(t, func(r *rapid.T) {
		at := rapid.SampledFrom(keys).Draw(r, "key")[1]
		value := rapid.SampledFrom([]string{"null", "0", "-1", "1e300", "9000000000000000000", `""`, "[]", "[{}, {}]", "{}"}).Draw(r, "value")
		studies, err := study.Read(save(t, "damaged.json", text[:at]+value+`, "former": `+text[at:]))
		if err != nil {
			return
		}
		p := (&inputs{networks: append(studies, sound)}).page()
		if err := p.WriteHTML(io.Discard); err != nil {
			r.Fatal(err)
		}
	})
}

func BenchmarkLargeNetwork(b *testing.B) {
	s := studyOf(b, "fattree:34", study.Questions{})
	for b.Loop() {
		networkText(s)
		study.Write(io.Discard, []*study.Study{s})
		Draw(io.Discard, []*study.Study{s})
	}
}
