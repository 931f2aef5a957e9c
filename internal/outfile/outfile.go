// Package outfile writes to a path that a user has named, so that no reader sees a part of a file.
package outfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"

	"github.com/manyrail/manyrail/internal/infile"
)

// mostLinks is as many as Linux follows.
const mostLinks = 40

// Save replaces a file whole or not at all, and never widens its permissions. It writes through a link, and into a
// device or a pipe. write need not check its writes: the first error among them is returned.
func Save(path string, write func(io.Writer) error) error {
	fill := func(file *os.File) error {
		out := bufio.NewWriterSize(file, 64<<10)
		return cmp.Or(write(out), out.Flush())
	}
	// /dev/stdout may lead to a log, which must keep what it holds.
	if stream := Standard(path); stream != nil {
		return cannotWrite(path, fill(stream))
	}
	file, target, err := begin(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	err = cmp.Or(fill(file), file.Close())
	if target != "" {
		if err == nil {
			err = os.Rename(file.Name(), target)
		}
		os.Remove(file.Name())
	}
	return cannotWrite(path, err)
}

// SaveBytes is Save for content that is at hand.
func SaveBytes(path string, content []byte) error {
	return Save(path, func(out io.Writer) error {
		_, err := out.Write(content)
		return err
	})
}

// Check says why Save would fail, and changes nothing.
func Check(path string) error {
	if IsStream(path) {
		return nil // to open and close a pipe would end its reader
	}
	file, _, err := begin(path)
	if err == nil {
		file.Close()
		os.Remove(file.Name())
	}
	return cannotWrite(path, err)
}

// IsStream reports whether a path leads to a device, a pipe, or this process's own output, where nothing can be replaced.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !info.Mode().IsRegular() || Standard(path) != nil
}

// Standard returns standard output or standard error, if path leads to it.
func Standard(path string) *os.File {
	target, _ := os.Stat(path)
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, _ := stream.Stat(); os.SameFile(target, info) {
			return stream
		}
	}
	return nil
}

// begin opens the file to write to. Unless target is empty, that is to be renamed to it.
func begin(path string) (file *os.File, target string, err error) {
	if IsStream(path) {
		// A pipe with no reader is an error, not a wait.
		if file, err = os.OpenFile(path, os.O_WRONLY|syscall.O_NONBLOCK, 0); errors.Is(err, syscall.ENXIO) {
			err = errors.New("nothing reads from it; start the reader first")
		}
		return file, "", err
	}
	// Renaming alone would not mind a file that is protected, nor say "is a directory".
	mode := fs.FileMode(0o666)
	if old, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		defer old.Close()
		if info, err := old.Stat(); err == nil {
			mode = info.Mode().Perm()
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, "", err
	}
	target = followLinks(path)
	dir, _ := filepath.Split(target)
	file, err = os.OpenFile(fmt.Sprintf("%s.manyrail-%x", dir, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return file, target, err
}

// followLinks, unlike filepath.EvalSymlinks, also finds a target that does not exist yet.
func followLinks(path string) string {
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next
		}
		path = next
	}
	return path
}

// cannotWrite keeps the temporary name from the user.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, infile.WithoutPath(err))
}
