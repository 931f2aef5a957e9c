package manual

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const checkout = "../.."

// A block is a fenced code block.
type block struct {
	language string
	lines    []string
	// lead is the text between the block before and this one.
	lead string
}

type page struct {
	blocks []block
	// prose is all that is in no block.
	prose string
}

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(checkout, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func readPage(t *testing.T, name string) (p page) {
	t.Helper()
	var current block
	isFenced := false
	for line := range strings.Lines(read(t, name)) {
		language, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isFence && isFenced:
			p.blocks, current, isFenced = append(p.blocks, current), block{}, false
		case isFence:
			current.language, isFenced = language, true
		case isFenced:
			current.lines = append(current.lines, strings.TrimSuffix(line, "\n"))
		default:
			current.lead += line
			p.prose += line
		}
	}
	if isFenced {
		t.Fatalf("%s ends within a code block", name)
	}
	return p
}

// captures returns the first group of every match.
func captures(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

const codeSpan = "`([^`]+)`"

// filesEndingIn lists the checkout's files, apart from test data.
func filesEndingIn(t *testing.T, suffix string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(checkout), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, suffix) {
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d files that end in %s: %v", len(names), suffix, err)
	}
	return names
}
