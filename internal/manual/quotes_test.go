package manual

import (
	"slices"
	"strings"
	"testing"
)

// goSource returns all Go files but the tests, end to end.
func goSource(t *testing.T) string {
	var source strings.Builder
	for _, name := range filesEndingIn(t, ".go") {
		if !strings.HasSuffix(name, "_test.go") {
			source.WriteString(read(t, name))
		}
	}
	return source.String()
}

// A message is the code in a table's first column, with … for what varies.
func TestTroubleshootingQuotesRealMessages(t *testing.T) {
	source := goSource(t)
	cells := captures("(?m)^\\| (`[^|]*)", readPage(t, "docs/troubleshooting.md").prose)
	if len(cells) == 0 {
		t.Fatal("no message was found")
	}
	for _, message := range captures(codeSpan, strings.Join(cells, "\n")) {
		for piece := range strings.SplitSeq(message, "…") {
			if !strings.Contains(source, strings.TrimSpace(piece)) {
				t.Errorf("the source no longer has %q, of %q", piece, message)
			}
		}
	}
}

func TestTheReferenceHasEveryVariable(t *testing.T) {
	internal := []string{"MANYRAIL_AGENT", "MANYRAIL_JOINED", "MANYRAIL_RECORD"}
	inSource := captures(`"(MANYRAIL_[A-Z_]+)"`, goSource(t))
	listed := captures(`(MANYRAIL_[A-Z_]+)`, readPage(t, "docs/commands.md").prose)
	for _, name := range inSource {
		if !slices.Contains(listed, name) && !slices.Contains(internal, name) {
			t.Errorf("docs/commands.md lacks %s", name)
		}
	}
	for _, page := range filesEndingIn(t, ".md") {
		for _, name := range captures(`(MANYRAIL_[A-Z_]+)`, read(t, page)) {
			if !slices.Contains(inSource, name) {
				t.Errorf("%s has %s, which no code uses", page, name)
			}
		}
	}
}
