package formats

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/infile"
)

const (
	mostFileBytes = 1 << 30
	// mostHeldBytes bounds what must be in memory at once: a pipe's content, a line, or a DOT or JSON file.
	mostHeldBytes = 256 << 20
	// headLines is how many lines are looked at to tell a format, a separator or a header.
	headLines = 40
)

// file is text that can be read many times, and what there is to say about it.
type file struct {
	name      string
	extension string // in lower case, with its dot
	flag      string // the one that names its format
	content   *io.SectionReader
	warnings  []string
	// err is why reading stopped early. It outranks whatever a reader made of the part before.
	err error
}

type line struct {
	number int
	// text has no blanks at its end but tabs, which may be separators.
	text string
}

func newFile(path, flag string, stream *os.File) (*file, error) {
	f := &file{name: shown(path), extension: strings.ToLower(filepath.Ext(path)), flag: flag}
	info, err := stream.Stat()
	switch {
	case err != nil:
		return nil, f.errorf(0, "%w", infile.WithoutPath(err))
	case info.Size() > mostFileBytes:
		return nil, f.errorf(0, "the file is over %d MiB, which is the limit", mostFileBytes>>20)
	case info.Mode().IsRegular():
		f.content = io.NewSectionReader(stream, 0, info.Size())
		return f, nil
	}
	held, err := io.ReadAll(io.LimitReader(stream, mostHeldBytes+1))
	switch {
	case err != nil:
		return nil, f.errorf(0, "%w", infile.WithoutPath(err))
	case len(held) > mostHeldBytes:
		return nil, f.errorf(0, "it is over %d MiB, which is the limit for a pipe; save it as a file", mostHeldBytes>>20)
	}
	f.content = io.NewSectionReader(bytes.NewReader(held), 0, int64(len(held)))
	return f, nil
}

// lines starts from the beginning each time.
func (f *file) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		scanner := bufio.NewScanner(transform.NewReader(io.NewSectionReader(f.content, 0, f.content.Size()), unicode.BOMOverride(transform.Nop)))
		scanner.Buffer(nil, mostHeldBytes)
		scanner.Split(lineSplitter())
		number := 1
		for ; scanner.Scan(); number++ {
			if !yield(line{number, strings.TrimRight(strings.ReplaceAll(scanner.Text(), "\u00a0", " "), " \x1a")}) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			f.err = f.errorf(number, "the line is over %d MiB, which is the limit", mostHeldBytes>>20)
		} else if err != nil {
			f.err = f.errorf(number, "%w", infile.WithoutPath(err))
		}
	}
}

var errNotText = errors.New("this is not text: unpack it if it is compressed, and save a spreadsheet as CSV in UTF-8")

// lineSplitter ends a line at LF, CRLF or CR, and looks at each byte once however long the line is.
func lineSplitter() bufio.SplitFunc {
	seen := 0
	return func(data []byte, atEnd bool) (advance int, text []byte, err error) {
		for i := seen; i < len(data); i++ {
			switch c := data[i]; {
			case c > '\r':
			case c == 0:
				return 0, nil, errNotText
			case c == '\r' && i+1 == len(data) && !atEnd:
				seen = i
				return 0, nil, nil
			case c == '\r' && i+1 < len(data) && data[i+1] == '\n':
				seen = 0
				return i + 2, data[:i], nil
			case c == '\r' || c == '\n':
				seen = 0
				return i + 1, data[:i], nil
			}
		}
		if seen = len(data); atEnd && len(data) > 0 {
			seen = 0
			return len(data), data, nil
		}
		return 0, nil, nil
	}
}

// text returns all lines, with line feeds between them.
func (f *file) text() (string, error) {
	if f.content.Size() > mostHeldBytes {
		return "", f.errorf(0, "the file is over %d MiB, which is the limit for its format", mostHeldBytes>>20)
	}
	var all strings.Builder
	all.Grow(int(f.content.Size()))
	for l := range f.lines() {
		if l.number > 1 {
			all.WriteByte('\n')
		}
		all.WriteString(l.text)
	}
	return all.String(), f.err
}

// head returns the first lines that are neither blank nor comments.
func (f *file) head() (head []line) {
	for l := range f.lines() {
		if l.text = withoutComment(l.text); strings.TrimSpace(l.text) != "" {
			if head = append(head, l); len(head) == headLines {
				break
			}
		}
	}
	return head
}

// errorCell is what a spreadsheet puts in place of a value.
var errorCell = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])`)

// isComment is also true of the fence around text that was pasted from Markdown.
func isComment(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return strings.HasPrefix(text, "#") && !errorCell.MatchString(text) ||
		strings.HasPrefix(text, "%") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "```")
}

// withoutComment leaves a # that is within a word or within quotes.
func withoutComment(text string) string {
	if isComment(text) {
		return ""
	}
	if at := strings.IndexByte(text, '#'); at > 0 && isBlank(text[at-1]) && isComment(text[at:]) && strings.Count(text[:at], `"`)%2 == 0 {
		return strings.TrimRight(text[:at], " \t")
	}
	return text
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// errorf names the file, and the line unless that is 0.
func (f *file) errorf(line int, format string, args ...any) error {
	place := f.name
	if line > 0 {
		place += ":" + strconv.Itoa(line)
	}
	return fmt.Errorf("%s: %w", place, fmt.Errorf(format, args...))
}

func (f *file) warn(line int, format string, args ...any) {
	f.warnings = append(f.warnings, f.errorf(line, format, args...).Error())
}

// shown is a path as messages have it.
func shown(path string) string {
	switch {
	case path == "-":
		return "standard input"
	case path == "" || !isPrintable(path):
		return strconv.Quote(path)
	}
	return path
}

// isPrintable admits the two joiners, which some scripts need within words.
func isPrintable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) && r != '\u200c' && r != '\u200d' })
}

func quote(text string) string { return hostlist.Quote(text) }
