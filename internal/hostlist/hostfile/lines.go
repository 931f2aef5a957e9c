// Package hostfile reads host files and rank files, as Open MPI, Hydra and
// Slurm write them. It is for the command alone: users' programs do not link x/text.
package hostfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/manyrail/manyrail/internal/infile"
)

const (
	maxFileBytes = 64 << 20
	maxLineBytes = 1 << 20
)

// line is one that has more than a comment. It has no space around its signs.
type line struct {
	path   string
	number int
	fields []string
}

func (l line) String() string { return fmt.Sprintf("%s:%d", l.path, l.number) }

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// A colon after another is the end of an IPv6 address.
	spacedColon = regexp.MustCompile(`([^: ]) ?: ?([\d*])`)
	spacedSigns = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=", " , ", ",", " ,", ",", ", ", ",")
)

// readLines visits the lines in order, and puts the file's name and the line's number before an error.
func readLines(path string, visit func(line) error) error {
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, infile.WithoutPath(err))
	}
	l := line{path: path}
	for text := range strings.Lines(lineEnds.Replace(text)) {
		l.number++
		if len(text) > maxLineBytes {
			return fmt.Errorf("%v: the line is over %d MiB, which is the limit; write one host on each", l, maxLineBytes>>20)
		}
		if l.fields = split(text); len(l.fields) == 0 {
			continue
		}
		if err := visit(l); err != nil {
			return fmt.Errorf("%v: %w", l, err)
		}
	}
	return nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	var text strings.Builder
	_, err = io.Copy(&text, io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	switch {
	case err != nil:
		return "", err
	case strings.Contains(text.String(), "\x00"):
		return "", errors.New("it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8")
	case text.Len() > maxFileBytes:
		return "", fmt.Errorf("it is over %d MiB, which is the limit; check the name", maxFileBytes>>20)
	}
	return text.String(), nil
}

func split(text string) []string {
	text, _, _ = strings.Cut(text, "#")
	text, _, _ = strings.Cut(text, "//")
	text = spacedSigns.Replace(strings.Join(strings.Fields(text), " "))
	if strings.Contains(text, " :") || strings.Contains(text, ": ") {
		text = spacedColon.ReplaceAllString(text, "$1:$2")
	}
	return strings.Fields(text)
}
