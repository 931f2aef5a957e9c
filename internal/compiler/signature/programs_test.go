package signature

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/compiler/load"
)

func TestEveryProgramHasASignature(t *testing.T) {
	all, err := programs()
	if err != nil || len(all) < 20 {
		t.Fatalf("got %d programs: %v", len(all), err)
	}
	for name, source := range all {
		t.Run(name, func(t *testing.T) {
			s, err := deriveAlone(source)
			if err != nil {
				t.Fatal(err)
			}
			if s.Incomplete != strings.HasSuffix(name, "/compiled") {
				t.Errorf("Incomplete is %v: %v", s.Incomplete, s.Doubts)
			}
			declared := map[string]bool{}
			Walk(s.Steps, func(step Step) {
				if r, ok := step.(*Repeat); ok {
					declared[r.Counter] = true
				}
				for _, f := range formulasOf(step) {
					for _, v := range amountOf(*f).ready().inputs {
						if !declared[v.name] && !s.declares(v.name) && s.unknownCalled(v.name) == nil {
							t.Errorf("%s uses %s, which is not declared", *f, v.name)
						}
					}
					if value := typical(amountOf(*f)); math.IsNaN(value) || math.IsInf(value, 0) {
						t.Errorf("%s is %v", *f, value)
					}
				}
			})
			var text strings.Builder
			if err := s.Write(&text); err != nil || strings.Contains(text.String(), "#") {
				t.Errorf("got %v and\n%s", err, &text)
			}
		})
	}
}

func TestHybridHeat(t *testing.T) {
	s := signatureOf(t, "heat/hybrid")
	wantDoubts(t, s, nil)
	// 100 inner rows make strips of 34, 33 and 33.
	r := play(t, s, "-n 102 -check 5", Values{Rank: 0, Ranks: 3, "trips": 20})
	r.want(map[string]float64{
		"strip.go:65 trips": 20 * 32, "strip.go:65 float": 20 * 32 * 100 * 4, "strip.go:65 bytes": 20 * 32 * 100 * 5 * 8,
		"strip.go:65 touched": 20 * 8 * (34*102 + 32*100), "strip.go:65 written": 20 * 8 * 32 * 100,
		"strip.go:82 trips": 20 * 2 * 100, "strip.go:56 sent": 0, "strip.go:57 sent": 20 * 102 * 8, "strip.go:98 calls": 4,
		"strip.go:112 gatherv": 8 * 100.0 / 3, "strip.go:113 trips": 100,
	})
	if u := s.Unknowns[0]; u.Most.String() != "steps" || !slices.Contains(u.Evidence, Evidence{Site{strings.Replace(u.Site.File, "main.go", "strip.go", 1), 65}, "team.For", CallCount}) {
		t.Errorf("got %+v", u)
	}
}

func TestConjugateGradients(t *testing.T) {
	s := signatureOf(t, "testdata/cg")
	wantDoubts(t, s, nil)
	// Rank 0 has 251 rows, of which the first has two entries.
	const rows, entries = 251, 3*251 - 1
	play(t, s, "-n=1002", Values{Ranks: 4, Threads: 8, "trips": 10}).want(map[string]float64{
		"gather allgatherv": 10 * 8 * 1002.0 / 4, "allreduce calls": 10, "dot float": 10 * 2 * rows, "copy trips": 9 * rows,
		"product trips": 10 * rows, "product float": 10 * 2 * entries, "product scattered": 10 * entries, "product threads": 10 * 2,
		"product touched": 10 * 8 * (2*entries + entries + rows + 1 + rows),
	})
	play(t, s, "-n=1002", Values{Rank: 2, Ranks: 4, "trips": 1}).want(map[string]float64{"product float": 2 * 3 * 250})
}

func TestRing(t *testing.T) {
	s := signatureOf(t, "testdata/ring")
	wantDoubts(t, s, nil)
	r := play(t, s, "400 10", Values{Ranks: 4})
	r.want(map[string]float64{
		"send sent": 10 * 3 * 3200, "forces float": 10 * 4 * 4 * 100 * 100, "forces slow": 10 * 4 * 2 * 100 * 100,
		"forces touched": 10 * 4 * 100 * (32 + 32 + 8), "snapshot calls": 2,
	})
	if from, to := r.peers["receive received"][0], r.peers["send sent"][0]; from != 3 || to != 1 {
		t.Errorf("got bodies from %d and to %d, want 3 and 1", from, to)
	}
}

func TestGrid(t *testing.T) {
	s := signatureOf(t, "grid")
	wantDoubts(t, s, nil)
	// In a grid of 4 × 3, rank 9 is at the bottom left.
	r := play(t, s, "", Values{Rank: 9, Ranks: 12})
	r.want(map[string]float64{
		"vertical sent": 160, "vertical received": 0, "horizontal sent": 120, "row members": 3, "row stride": 1, "row bcast": 160,
		"column members": 4, "column stride": 3, "column allreduce": 120, "fives members": 5,
	})
	r.wantPeers("vertical sent", 6)
	r.wantPeers("horizontal sent", 10)
	r.wantPeers("horizontal received", 11)
	r.wantPeers("along sent", 0)
	r.wantPeers("corner sent")
	play(t, s, "", Values{Rank: 3, Ranks: 12}).wantPeers("corner sent", 8)
	play(t, s, "", Values{Rank: 11, Ranks: 12}).want(map[string]float64{"fives members": 2})
}

func TestGridsHaveTheShapeThatCartChooses(t *testing.T) {
	for _, ranks := range []int{1, 2, 7, 12, 16, 36, 72} {
		err := manyrail.Local(ranks, func(c *manyrail.Comm) error {
			for count := 2; count <= 3; count++ {
				grid, err := c.Cart(make([]int, count), nil)
				if err != nil {
					return err
				} else if got := gridSides(ranks, count); !slices.Equal(got, grid.Dims()) {
					return fmt.Errorf("got %v, want %v", got, grid.Dims())
				}
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestTreesAndPeers(t *testing.T) {
	s := signatureOf(t, "tree")
	wantDoubts(t, s, nil)
	r := play(t, s, "", Values{Rank: 4, Ranks: 7})
	r.wantPeers("child received", 5, 6)
	r.wantPeers("parent sent", 0)
	r = play(t, s, "-kind halving -n 64", Values{Rank: 5, Ranks: 8})
	r.wantPeers("partner sent", 1, 7, 4)
	r.want(map[string]float64{"partner sent": 4 * (32 + 16 + 8), "parent sent": 0})
	r = play(t, s, "--kind=peers", Values{Rank: 2, Ranks: 4})
	r.wantPeers("peer sent", 0, 1, 3)
	r.want(map[string]float64{"peer sent": 4 * (1 + 3)})
}

func TestUnevenCollectives(t *testing.T) {
	s := signatureOf(t, "uneven")
	play(t, s, "10", Values{Rank: 1, Ranks: 4, "size": 50}).want(map[string]float64{
		"scatter scatterv": 8 * 2.5, "clear written": 8 * 3, "alltoallv alltoallv": 8 * 3, "alltoall alltoall": 24,
		"reducescatter reduce_scatter": 80, "codec sent": 4 * 3, "value sent": 8, "total bcast": 10, "prefix scan": 100,
	})
	if u := s.Unknowns[0]; markOf(u.Site) != "scan" || len(u.Evidence) != 1 || u.Evidence[0].Figure != CallBytes || markOf(u.Evidence[0].Site) != "prefix" {
		t.Errorf("got %+v", u)
	}
}

func TestSequentialLoops(t *testing.T) {
	s := signatureOf(t, "plain")
	wantDoubts(t, s, map[string]string{"data": "half of the time"})
	const n = 32
	play(t, s, "-end 0.6", Values{Threads: 2}).want(map[string]float64{
		"rows allocated": 8 * n * n, "triangle float": n * (n + 1) / 2, "triangle written": 8 * n * (n + 1) / 2, "triangle scattered": 0,
		"elimination float": 2 * (n - 1) * n * (2*n - 1) / 6, "columns scattered": n * n, "columns touched": 8 * n * n,
		"tiles slow": n * n, "halves library": n * n / 2, "sort touched": 8 * n * n, "clock calls": 5,
	})
	play(t, s, "-n 3", Values{Threads: 2}).want(map[string]float64{"triangle float": 6})
}

func TestWhatCannotBeFollowedIsNamed(t *testing.T) {
	s := signatureOf(t, "murky")
	wantDoubts(t, s, map[string]string{"recursion": "recursive", "goroutine": "goroutine", "interface": "interface", "package": "url.PathEscape", "peer": "depends on data"})
	play(t, s, "", Values{"trips": 11, "length": 3}).want(map[string]float64{"values bcast": 88, "bin sent": 24, "counted alltoallv": 24})
}

func TestRefusedProgramIsForOneRank(t *testing.T) {
	s := signatureOf(t, "seidel")
	if wantDoubts(t, s, map[string]string{"sweep": "depend on each other"}); !s.ForCompiler || !s.OneRank {
		t.Errorf("got %+v", s)
	}
	play(t, s, "", Values{Ranks: 4}).want(map[string]float64{"sweep trips": 999})
}

func TestLoadFollowsTheProgramsModule(t *testing.T) {
	s := loadFiles(t, map[string]string{
		"main.go":    "package main\nimport \"solver/mesh\"\nfunc main() { mesh.Smooth() }\n",
		"mesh/a.go":  "package mesh\nimport \"solver/sizes\"\nfunc Smooth() {\nfor range sizes.Cells { // cells\nprintln()\n}\n}\n",
		"sizes/a.go": "package sizes\nvar Cells = 300\n",
	})
	play(t, s, "", nil).want(map[string]float64{"cells trips": 300})
}

func TestLoadSeesWhatTheCompilerRefusesInSequentialCode(t *testing.T) {
	s := loadFiles(t, map[string]string{"main.go": "package main\nfunc main() {\ngo println() // go\n}\n"})
	if wantDoubts(t, s, map[string]string{"go": "would refuse"}); !s.OneRank {
		t.Errorf("got %+v", s)
	}
}

func TestAnalysisGivesUpOnTooManyCalls(t *testing.T) {
	program := "package main\nfunc main() { f0() }\nfunc f60() {}\n"
	for i := range 60 {
		program += fmt.Sprintf("func f%d() { f%d(); f%[2]d() }\n", i, i+1)
	}
	sources, err := load.WithModule(writeModule(t, map[string]string{"main.go": program}))
	if err != nil {
		t.Fatal(err)
	}
	if s, err := deriveAlone(sources[0]); err != nil || !s.Incomplete || len(s.Doubts) != 1 {
		t.Errorf("got %+v and %v", s, err)
	}
}

func writeModule(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	dir, files["go.mod"] = t.TempDir(), "module solver\ngo 1.26\n"
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func loadFiles(t *testing.T, files map[string]string) *Signature {
	t.Helper()
	s, err := Load(writeModule(t, files))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBindRefusesWhatTheProgramWould(t *testing.T) {
	for _, test := range []struct{ program, args, want string }{
		{"testdata/cg", "-side 3", "not defined: -side"},
		{"testdata/cg", "-n many", `invalid value "many"`},
		{"testdata/ring", "400", "a number as argument 2"},
		{"testdata/ring", "x 1", `argument 1, and has "x"`},
	} {
		if _, err := signatureOf(t, test.program).Bind(strings.Fields(test.args)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s %s: got %v, want %s", test.program, test.args, err, test.want)
		}
	}
}

func TestOutline(t *testing.T) {
	var text strings.Builder
	if err := signatureOf(t, "heat/hybrid").Write(&text); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\n      strip.go:56 Isend: 8·width2 bytes to up\n", "float ops     4·(rows - 2)⁺·(width2 - 2)⁺\n", "\n  rows = [(n - 2) % P > rank] + ⌊(n - 2)/P⌋\n"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("%q is not in\n%s", want, &text)
		}
	}
}

// BenchmarkEval evaluates all formulas of the hybrid stencil for one rank.
func BenchmarkEval(b *testing.B) {
	s := signatureOf(b, "heat/hybrid")
	values, _ := s.Bind(nil)
	values[Rank], values[Ranks], values[s.Unknowns[0].Name] = 3, 8, 100
	var all []Formula
	Walk(s.Steps, func(step Step) {
		for _, f := range formulasOf(step) {
			if *f != nil {
				all = append(all, *f)
			}
		}
	})
	b.ReportAllocs()
	for b.Loop() {
		for _, f := range all {
			f.Eval(values)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(all)), "ns/formula")
}

func TestColumnsAndUnwrittenArrays(t *testing.T) {
	// Each of two ranks has 50 rows of 100. The last loop reads what has arrived, and what it adds to.
	play(t, signatureOf(t, "probes/transpose"), "-n 100 -steps 1", Values{Ranks: 2}).want(map[string]float64{
		"main.go:30 strided": 5000, "main.go:30 columns": 100, "main.go:30 unwritten": 0, "main.go:38 strided": 0, "main.go:38 unwritten": 2 * 8 * 5000,
	})
	play(t, signatureOf(t, "testdata/cg"), "", Values{"trips": 1}).want(map[string]float64{"product strided": 0})
}
