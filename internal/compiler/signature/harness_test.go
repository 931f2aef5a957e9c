package signature

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/manyrail/manyrail/internal/compiler/loops"
)

// programs has every main package that the tests use, by its path in the module.
var programs = sync.OnceValues(func() (map[string]loops.Source, error) {
	patterns := []string{"../../../examples/...", "../../../scripts/probes/...", "../acceptance/testdata/kernels"}
	own, err := os.ReadDir("testdata")
	if err != nil {
		return nil, err
	}
	for _, entry := range own {
		patterns = append(patterns, "./testdata/"+entry.Name())
	}
	found, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, patterns...)
	sources := map[string]loops.Source{}
	for _, p := range found {
		if p.Name != "main" {
			continue
		} else if len(p.Errors) > 0 {
			return nil, p.Errors[0]
		}
		sources[strings.TrimPrefix(p.PkgPath, manyrailPath+"/")] = loops.Source{Fset: p.Fset, Files: p.Syntax, Types: p.Types, Info: p.TypesInfo}
	}
	return sources, err
})

func sourceOf(t testing.TB, name string) loops.Source {
	t.Helper()
	all, err := programs()
	if err != nil {
		t.Fatal(err)
	}
	var dirs []string
	for dir := range all {
		if strings.HasSuffix(dir, "/"+name) {
			dirs = append(dirs, dir)
		}
	}
	if len(dirs) != 1 {
		t.Fatalf("%s must name one program, and names %q", name, dirs)
	}
	return all[dirs[0]]
}

func signatureOf(t testing.TB, name string) *Signature {
	t.Helper()
	s, err := deriveAlone(sourceOf(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// run is what one rank does, by the comment that ends each line of the source, or else by file and line.
type run struct {
	*testing.T
	figures map[string]float64
	peers   map[string][]int
}

var sourceLines = map[string][]string{}

func markOf(site Site) string {
	if sourceLines[site.File] == nil {
		content, _ := os.ReadFile(site.File)
		sourceLines[site.File] = strings.Split(string(content), "\n")
	}
	if _, comment, found := strings.Cut(sourceLines[site.File][site.Line-1], " // "); found {
		return comment
	}
	return fmt.Sprintf("%s:%d", path.Base(site.File), site.Line)
}

// play goes through a signature trip by trip. given has the rank, the ranks and the Unknowns, by their stems.
func play(t *testing.T, s *Signature, args string, given Values) run {
	t.Helper()
	values, err := s.Bind(strings.Fields(args))
	if err != nil {
		t.Fatal(err)
	}
	values[Rank], values[Ranks], values[Threads] = 0, 1, 1
	maps.Copy(values, given)
	for _, u := range s.Unknowns {
		stem, _, _ := strings.Cut(u.Name, "@")
		value, ok := given[stem]
		if values[u.Name] = value; !ok {
			t.Fatalf("%s is unknown: %s", u.Name, u.What)
		}
	}
	r := run{t, map[string]float64{}, map[string][]int{}}
	r.steps(s.Steps, values, 1)
	return r
}

func (r run) steps(steps []Step, values Values, share float64) {
	eval := func(f Formula) float64 {
		for _, v := range amountOf(f).ready().inputs {
			if _, ok := values[v.name]; !ok {
				r.Fatalf("%s uses %s, which has no value", f, v.name)
			}
		}
		return amountOf(f).Eval(values)
	}
	for _, step := range steps {
		site, call := SiteOf(step)
		if share == 0 {
			return
		}
		count := func(amounts map[string]Formula) {
			for name, f := range amounts {
				r.figures[markOf(site)+" "+name] += share * eval(f)
			}
		}
		switch s := step.(type) {
		case *Repeat:
			for i := range int(eval(s.Trips)) {
				values[s.Counter] = float64(i)
				r.steps(s.Steps, values, share)
			}
			delete(values, s.Counter)
		case *Branch:
			r.steps(s.Then, values, share*eval(s.Share))
			r.steps(s.Else, values, share*(1-eval(s.Share)))
		case *Work:
			count(map[string]Formula{"trips": s.Trips, "float": s.Operations.Float, "slow": s.Operations.Slow, "library": s.Operations.Library, "bytes": s.Bytes,
				"touched": s.Touched, "written": s.Written, "scattered": s.Scattered, "strided": s.Strided, "columns": s.Columns, "unwritten": s.Unwritten, "allocated": s.Allocated, "threads": s.Threads})
		case *Message:
			way := map[bool]string{true: "sent", false: "received"}[s.Sends]
			if peer := eval(s.Peer); peer >= 0 {
				count(map[string]Formula{way: s.Bytes})
				r.peers[markOf(site)+" "+way] = append(r.peers[markOf(site)+" "+way], int(peer))
				if call == exchangeCall && !s.Sends {
					r.figures["exchanged"] += share * eval(s.Bytes)
				}
			}
		case *Collective:
			count(map[string]Formula{s.Test: s.Bytes, "calls": one, "members": s.Members, "stride": s.Stride})
			// All but the root get a broadcast.
			if others := eval(s.Members) - 1; call == exchangeCall && s.Test == "bcast" {
				r.figures["exchanged"] += share * eval(s.Bytes) * others / (others + 1)
			} else if call == exchangeCall {
				r.figures["exchanged"] += share * eval(s.Bytes) * others
			}
		}
	}
}

func (r run) want(figures map[string]float64) {
	r.Helper()
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		if got, want := r.figures[name], figures[name]; math.Abs(got-want) > 1e-9*want {
			r.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func (r run) wantPeers(name string, want ...int) {
	r.Helper()
	if got := r.peers[name]; !slices.Equal(got, want) {
		r.Errorf("%s: got peers %v, want %v", name, got, want)
	}
}

func wantDoubts(t *testing.T, s *Signature, want map[string]string) {
	t.Helper()
	for mark, words := range want {
		if !slices.ContainsFunc(s.Doubts, func(d Doubt) bool { return markOf(d.Site) == mark && strings.Contains(d.What, words) }) {
			t.Errorf("no doubt at %s says %q: %v", mark, words, s.Doubts)
		}
	}
	if len(want) == 0 && len(s.Doubts) > 0 {
		t.Errorf("got doubts %v, want none", s.Doubts)
	}
}

// deriveAlone sees no other package, and of what the compiler refuses only the loops and the imports.
func deriveAlone(source loops.Source) (*Signature, error) {
	return derive([]loops.Source{source}, (*runner).runMain)
}
