package report

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
)

// drawn returns a figure's SVG and its texts, after checking that it holds nothing but shapes with finite coordinates.
func drawn(t *testing.T, f Figure) (svg string, texts []string) {
	t.Helper()
	var out bytes.Buffer
	if err := f.SVG(&out); err != nil {
		t.Fatal(err)
	}
	svg = out.String()
	if !strings.HasPrefix(svg, "<svg") || !strings.Contains(svg, "sans-serif") || strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
		t.Fatalf("%s: %.2000s", f.Title, svg)
	}
	for decoder := xml.NewDecoder(&out); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return svg, texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "g", "path", "text"}, token.Name.Local) {
				t.Errorf("element %s", token.Name.Local)
			}
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
}

func figureOf(test results.Test, points ...results.Point) Figure {
	return Figures(fit.Fit(results.Set{Curves: []results.Curve{{Subject: results.Subject{Test: test}, Points: points}}}))[0]
}

func TestRelatedCurvesShareAFigure(t *testing.T) {
	wants := [][]string{
		{"pingpong, all rails", "sync", "async", "break", "outlier, left out of the fit", "0", "1 KiB", "100 µs"},
		{"stream, all rails, async"},
		{"allreduce, all rails, blocking", "2 ranks", "16 ranks"},
		{"allreduce, all rails, non-blocking"},
		{"barrier, all rails", "ranks", "16", "blocking", "non-blocking"},
	}
	figures := Figures(survey())
	if len(figures) != len(wants) {
		t.Fatalf("%d figures", len(figures))
	}
	for i, f := range figures {
		_, texts := drawn(t, f)
		for _, want := range wants[i] {
			if !slices.Contains(texts, want) {
				t.Errorf("%s lacks %q", f.Title, want)
			}
		}
	}
}

func TestOddCurvesAreDrawn(t *testing.T) {
	dense := make([]results.Point, 20_000)
	for i := range dense {
		dense[i] = results.Point{Bytes: int64(i), Micros: 1 + float64(i)/1000 + float64(i%7)/100}
	}
	for _, points := range [][]results.Point{
		{{Bytes: 0, Micros: 1}},
		{{Bytes: 3, Micros: 1}},
		{{Bytes: 0, Micros: 2}, {Bytes: 1, Micros: 2}, {Bytes: 2, Micros: 2}, {Bytes: 3, Micros: 2}},
		{{Bytes: 0, Micros: 1e-12}, {Bytes: 1, Micros: 1}, {Bytes: 2, Micros: 2}, {Bytes: 1<<63 - 1, Micros: 1e18}},
		dense,
	} {
		if svg, _ := drawn(t, figureOf("x", points...)); len(svg) > 500<<10 {
			t.Errorf("%d points take %d bytes", len(points), len(svg))
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `../<script>&"$\frac{ 日本`
	f := figureOf(name+"\x00\n", results.Point{Bytes: 8, Micros: 1})
	if _, texts := drawn(t, f); !slices.Contains(texts, name) {
		t.Errorf("the title is not among %q", texts)
	}
	directory := t.TempDir()
	if err := SavePlots(directory, []Figure{f, f}); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"script-frac-日本.svg", "script-frac-日本-2.png"} {
		if _, err := os.Stat(filepath.Join(directory, file)); err != nil {
			t.Error(err)
		}
	}
}

func TestPictureHasEachFigure(t *testing.T) {
	path := filepath.Join(t.TempDir(), "all.PNG")
	if err := SavePlots(path, Figures(survey())[:2]); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(path)
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	var inked [2][2]bool // by figure and series
	for y := range picture.Bounds().Dy() / 2 {
		for x := range picture.Bounds().Dx() {
			for k := range 2 {
				if picture.At(x, y) == Palette[k].Color {
					inked[2*x/picture.Bounds().Dx()][k] = true
				}
			}
		}
	}
	if inked != [2][2]bool{{true, true}, {true, false}} {
		t.Errorf("series drawn: %v", inked)
	}
}
