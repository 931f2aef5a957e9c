package manual

// These tests follow a page as a reader would. Every code block is one of these:
//
//   - sh: a command on each line, which must succeed.
//   - console: commands after "$ ", each with lines that it must print, in any order. Blanks do not count,
//     and "..." stands for other lines. After figuresVary, lines with a digit are not compared.
//   - any other: a file, which the text before it names last, as in "Write `main.go`:".
//
// After needHosts, commands run on h1 of a lab of four hosts, where ssh leads to the others.

import (
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
)

const (
	figuresVary = "<!-- Figures vary. -->"
	needHosts   = "<!-- The commands below need hosts. -->"
	// testCommand is the only one that is not run, since it runs these tests.
	testCommand = "go test ./..."
)

func TestFollowingThePages(t *testing.T) {
	goSource(t) // so that a change to it discards cached results
	// They share a GOPATH, so that the command is linked only once.
	gopath := t.TempDir()
	t.Run("tutorial", func(t *testing.T) {
		follow(t, "docs/tutorial.md", newShell(t, gopath, t.TempDir()))
	})
	t.Run("README", func(t *testing.T) {
		s := newShell(t, gopath, checkout)
		s.run(t, `export PATH="$GOPATH/bin:$PATH"`)
		follow(t, "README.md", s)
	})
}

func follow(t *testing.T, name string, s *shell) {
	blocks := readPage(t, name).blocks
	firstOnHosts := slices.IndexFunc(blocks, func(b block) bool { return strings.Contains(b.lead, needHosts) })
	if firstOnHosts < 1 {
		t.Fatalf("%s must have blocks before and after %s", name, needHosts)
	}
	for _, b := range blocks[:firstOnHosts] {
		obey(t, b, s)
	}
	t.Run("hosts", func(t *testing.T) {
		s.logIn(t, lab.Up(t, 4, "200mbit", "200mbit")) // slow enough for a busy CPU to fill
		for _, b := range blocks[firstOnHosts:] {
			obey(t, b, s)
		}
	})
}

func obey(t *testing.T, b block, s *shell) {
	text := strings.Join(b.lines, "\n")
	switch b.language {
	case "sh":
		for _, command := range b.lines {
			if command != testCommand {
				s.run(t, command)
			}
		}
	case "console":
		transcript, hasPrompt := strings.CutPrefix(text, "$ ")
		if !hasPrompt {
			t.Fatalf("this block does not begin with a command:\n%s", text)
		}
		for exchange := range strings.SplitSeq(transcript, "\n$ ") {
			command, shown, _ := strings.Cut(exchange, "\n")
			printed := s.run(t, command)
			if missing := missingLines(shown, printed, strings.Contains(b.lead, figuresVary)); len(missing) > 0 {
				t.Errorf("%s did not print %q", command, missing)
			}
		}
	default:
		names := captures(codeSpan+`:\s*$`, b.lead)
		if len(names) == 0 {
			t.Fatalf("this block is neither commands nor a named file:\n%s", text)
		}
		s.run(t, "cat >"+names[0]+" <<'END'\n"+text+"\nEND")
	}
}

func missingLines(shown, printed string, skipFigures bool) (missing []string) {
	printedLines := squeezedLines(printed)
	for _, line := range squeezedLines(shown) {
		isCompared := line != "" && line != "..." && !(skipFigures && strings.ContainsAny(line, "0123456789"))
		if isCompared && !slices.Contains(printedLines, line) {
			missing = append(missing, line)
		}
	}
	return missing
}

func squeezedLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

func TestOnlyStableLinesAreCompared(t *testing.T) {
	const shown, printed = "A  B\n...\nsum 3\nverdict ok", "sum 4\nmore\n A B\n"
	if got := missingLines(shown, printed, false); !slices.Equal(got, []string{"sum 3", "verdict ok"}) {
		t.Errorf("with figures, missed %q", got)
	}
	if got := missingLines(shown, printed, true); !slices.Equal(got, []string{"verdict ok"}) {
		t.Errorf("without figures, missed %q", got)
	}
}
