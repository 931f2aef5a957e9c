package report

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/manyrail/manyrail/internal/outfile"
)

const (
	mostOnSheet     = 60
	mostInDirectory = 500
)

// SVG writes one svg element, with no ids and no references, which may stand in a file or in HTML.
func (f Figure) SVG(w io.Writer) error { return sheet{f}.svg(w) }

// sheet is some figures in one picture.
type sheet []Figure

func (s sheet) columns() int {
	if len(s) > 6 {
		return 3
	}
	return min(len(s), 2)
}

func (s sheet) rowHeight() (height vg.Length) {
	for _, f := range s {
		height = max(height, f.height())
	}
	return height
}

func (s sheet) size() (width, height vg.Length) {
	for row := range slices.Chunk(s, s.columns()) {
		height += row.rowHeight()
	}
	return vg.Length(s.columns()) * figureWidth, height
}

func (s sheet) draw(c draw.Canvas) {
	c.SetColor(color.White)
	c.Fill(c.Rectangle.Path())
	top := c.Max.Y
	for row := range slices.Chunk(s, s.columns()) {
		for i, f := range row {
			left := vg.Length(i) * figureWidth
			c.Rectangle = vg.Rectangle{Min: vg.Point{X: left, Y: top - f.height()}, Max: vg.Point{X: left + figureWidth, Y: top}}
			f.draw(c)
		}
		top -= row.rowHeight()
	}
}

func (s sheet) svg(w io.Writer) error {
	canvas := vgsvg.New(s.size())
	s.draw(draw.New(canvas))
	return WriteSVG(w, canvas)
}

// WriteSVG writes what is on a canvas as one svg element.
func WriteSVG(w io.Writer, canvas *vgsvg.Canvas) error {
	var document strings.Builder
	if _, err := canvas.WriteTo(&document); err != nil {
		return err
	}
	// HTML takes no XML declaration, and few desktops have the one font that gonum names.
	_, element, _ := strings.Cut(document.String(), "<svg")
	_, err := io.WriteString(w, "<svg"+strings.ReplaceAll(element, `"font-family:Liberation Sans;`, `"font-family:Liberation Sans,Arial,Helvetica,sans-serif;`))
	return err
}

func (s sheet) png(w io.Writer) error {
	dotsPerInch := 144
	if s.columns() > 2 {
		dotsPerInch = 96
	}
	canvas := vgimg.NewWith(vgimg.UseWH(s.size()), vgimg.UseDPI(dotsPerInch))
	s.draw(draw.New(canvas))
	_, err := vgimg.PngCanvas{Canvas: canvas}.WriteTo(w)
	return err
}

var encoders = map[string]func(sheet, io.Writer) error{".svg": sheet.svg, ".png": sheet.png}

func (s sheet) save(path string) error {
	return outfile.Save(path, func(out io.Writer) error { return encoders[strings.ToLower(filepath.Ext(path))](s, out) })
}

// CheckPlotPath refuses a name that gives SavePlots no format.
func CheckPlotPath(path string) error {
	if !namesDirectory(path) && encoders[strings.ToLower(filepath.Ext(path))] == nil {
		return fmt.Errorf("cannot plot to %s: end the name in .svg or .png, or in / for a directory", path)
	}
	return nil
}

func namesDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || filepath.Ext(path) == ""
}

// SavePlots draws all figures in one picture if path ends in .svg or .png.
// Otherwise path is a directory, which gets each figure in both formats.
func SavePlots(path string, figures []Figure) error {
	if err := CheckPlotPath(path); err != nil {
		return err
	}
	switch {
	case len(figures) == 0:
		return errors.New("there are no curves to plot")
	case len(figures) > mostInDirectory:
		return fmt.Errorf("%d plots are over the limit of %d: choose some with --only", len(figures), mostInDirectory)
	case namesDirectory(path):
		return saveEach(path, figures)
	case len(figures) > mostOnSheet:
		return fmt.Errorf("%d plots are over the limit of %d for one picture: name a directory, or choose some with --only", len(figures), mostOnSheet)
	}
	return sheet(figures).save(path)
}

func saveEach(directory string, figures []Figure) error {
	if err := os.MkdirAll(directory, 0o777); err != nil {
		return err
	}
	taken := map[string]bool{}
	for _, f := range figures {
		name := f.fileName()
		for n := 2; taken[name]; n++ {
			name = fmt.Sprintf("%s-%d", f.fileName(), n)
		}
		taken[name] = true
		for extension := range encoders {
			if err := (sheet{f}).save(filepath.Join(directory, name+extension)); err != nil {
				return err
			}
		}
	}
	return nil
}

// fileName keeps only a title's letters and digits.
func (f Figure) fileName() string {
	words := strings.FieldsFunc(strings.ToLower(f.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "plot"
	}
	return fmt.Sprintf("%.60s", strings.Join(words, "-"))
}
