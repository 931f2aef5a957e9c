package study

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/topology/classic"
	"github.com/manyrail/manyrail/internal/topology/metrics"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// fabric has two leaves with two hosts each, under a spine. One host's cable is slow, and one leaf has two uplinks.
func fabric() *network.Network {
	var b network.Builder
	left, right, spine := b.Switch("leaf--a"), b.Switch("leaf--b"), b.Switch("Spine")
	b.AddCables(left, spine, 2, 400)
	b.AddCables(right, spine, 1, 400)
	for i, gbps := range []float64{100, 100, 100, 25} {
		b.AddCables(b.Node("n"+string(rune('1'+i))), left+i/2, 1, gbps)
	}
	n, _ := b.Build("fabric")
	return n
}

func written(t *testing.T, q Questions, networks ...*network.Network) []byte {
	var studies []*Study
	for _, n := range networks {
		s, err := Make(n, q)
		if err != nil {
			t.Fatal(err)
		}
		studies = append(studies, s)
	}
	var text bytes.Buffer
	if err := Write(&text, studies); err != nil {
		t.Fatal(err)
	}
	return text.Bytes()
}

func TestNamesInTheFile(t *testing.T) {
	var got, want map[string]json.RawMessage
	var compact bytes.Buffer
	json.Compact(&compact, written(t, Questions{}, fabric()))
	json.Unmarshal(compact.Bytes(), &got)
	err := json.Unmarshal([]byte(`{"version":1,"kind":"topology","hosts":4,"switches":3,"links":7,"linked_pairs":6,"capacity_unit":"gbps",
		"diameter":4,"diameter_bounds":{"lower":4,"upper":4},"sampled_hosts":0,"host_pairs":6,
		"betweenness":{"Spine":4,"leaf--a":5,"leaf--b":5,"n1":0,"n2":0,"n3":0,"n4":0},
		"slow_links":[{"link":["leaf--b","n4"],"cable_gbps":25,"peer_cable_gbps":100}]}`), &want)
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range want {
		if !bytes.Equal(got[name], value) {
			t.Errorf("%s is %s, want %s", name, got[name], value)
		}
	}
}

func TestAFileKeepsEverything(t *testing.T) {
	torus, _ := classic.Build("torus:3x4")
	single, _ := classic.Build("path:1")
	for _, text := range [][]byte{written(t, Questions{Lose: []string{"Spine"}}, fabric()), written(t, Questions{}, torus, single)} {
		studies, err := parse(text)
		if err != nil {
			t.Fatal(err)
		}
		var again bytes.Buffer
		if Write(&again, studies); !bytes.Equal(again.Bytes(), text) || bytes.Contains(text, []byte("null")) {
			t.Errorf("%s\ncame back as\n%s", text, &again)
		}
		if n := studies[0].Network; len(studies) == 2 && !reflect.DeepEqual(n, torus) {
			t.Errorf("the torus came back as %+v", n)
		}
	}
}

func TestDamagedFiles(t *testing.T) {
	text := string(written(t, Questions{}, fabric()))
	for _, c := range []struct{ old, new, want string }{
		{`"graph": {`, `"graph": {{`, "damaged or cut short"},
		{`"version": 1`, `"version": 2`, "use a newer manyrail"},
		{`"version": 1,`, ``, `lacks "version"`},
		{`"hosts": 4`, `"hosts": "4"`, "line 6: "},
		{`"hosts": 4`, `"hosts": 5`, "not those of its graph"},
		{`"id": "n2"`, `"id": "n1"`, `graph.nodes[4]: "n1" is there twice`},
		{`"target": "n2"`, `"target": "n9"`, "graph.links[3]"},
		{`"target": "n2"`, `"target": "n1"`, "repeats another link"},
		{`"gbps": 800`, `"gbps": -1`, "negative or absurd"},
		{`"lower": 4`, `"lower": 5`, "lower bound 5 and the upper bound 4"},
		{`"graph": {`, `"graph": {"parted_hosts": [["n1", "n9"]],`, "graph.parted_hosts"},
		{`"graph": {`, `"loss": {}, "graph": {`, "a network lacks"},
		{`"graph": {`, `"networks": [null], "graph": {`, "a network lacks"},
		{`"graph": {`, `"traffic": {"placed": {}}, "graph": {`, "costs of"},
	} {
		if _, err := parse([]byte(strings.Replace(text, c.old, c.new, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: %v, want %q", c.new, err, c.want)
		}
	}
}

func TestFindParts(t *testing.T) {
	n := fabric()
	parts, err := findParts(n, []string{"leaf--a", "leaf--a--Spine", "Spine -- leaf--a", "leaf--a"})
	if want := []metrics.Part{{IsNode: true}, {}, {}}; err != nil || !reflect.DeepEqual(parts, want) {
		t.Errorf("got %v, %v", parts, err)
	}
	for names, want := range map[string]string{
		"spine":                   `called "spine"; the nearest names are "Spine"`,
		"laef--b":                 `the nearest names are "leaf--b"`,
		"n1,n2":                   `write a cable as "n1--n2"`,
		"n1--Spin":                `called "Spin"`,
		"n1--Spine":               `no cable joins them; "n1" has cables to "leaf--a"`,
		"n1 n2 n3 n4":             "no host would be left",
		"n1--leaf--a leaf--a--n1": "named 2 times",
	} {
		if _, err := findParts(n, strings.Fields(names)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", names, err, want)
		}
	}
}
