package report

import (
	"io"
	"strings"
)

// Terminal gathers text. Nothing that it is given can control the terminal.
type Terminal struct{ page page }

// Section begins one, after an empty line.
func (t *Terminal) Section(title string) { t.page.section(title) }

// Paragraph folds text at the page's width.
func (t *Terminal) Paragraph(text string) { t.page.paragraph(text) }

// Lines keeps the layout of text.
func (t *Terminal) Lines(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		t.page.line(printable(line))
	}
}

// Table aligns rows, of which the first is the header.
func (t *Terminal) Table(rows [][]string) { t.page.table(rows) }

// Print writes all that was gathered.
func (t *Terminal) Print(w io.Writer) error { return t.page.writeTo(w) }
