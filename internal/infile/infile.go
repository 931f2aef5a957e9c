// Package infile reads a file that a user has named. Format does so for the versioned JSON that manyrail writes.
package infile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Load returns what parse makes of a file of some format. Every error begins with the path.
func Load[T any](path string, f Format, parse func(text []byte) (T, error)) (result T, err error) {
	text, err := f.read(path)
	if err == nil {
		result, err = parse(text)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", path, WithoutPath(err))
	}
	return result, err
}

func (f Format) read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	tooLarge := fmt.Errorf("the file is larger than %d MiB, the limit for a %s", f.MostBytes>>20, f.Noun)
	var text bytes.Buffer
	if info, err := file.Stat(); err == nil {
		if info.Size() > f.MostBytes {
			return nil, tooLarge
		}
		text.Grow(int(info.Size()) + bytes.MinRead)
	}
	// A pipe or a device has no size.
	length, err := text.ReadFrom(io.LimitReader(file, f.MostBytes+1))
	if length > f.MostBytes {
		return nil, tooLarge
	}
	return text.Bytes(), err
}

// WithoutPath is for a message that names the file itself.
func WithoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// WithoutMark drops the byte-order mark that some editors put before UTF-8.
func WithoutMark(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\ufeff")) }

// LineAt counts from 1.
func LineAt(text []byte, offset int64) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
