// Plots draws the SVG files of docs/performance.md from the samples that scripts/benchmarks keeps.
//
//	plots SAMPLES OUTPUT
//
// Both are directories. A plot whose groups have not been measured is left as it is.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

var figures = []struct {
	name string
	make func(dir fs.FS) (figure, error)
}{
	{"rails", railsFigure},
	{"cable", cableFigure},
	{"overlap", overlapFigure},
	{"latency", latency.figure(sharedMemory, unshapedRail)},
	{"bandwidth", bandwidth.figure(sharedMemory, unshapedRail)},
	{"latency-limited", latency.figure(refusedMemory, shapedRails)},
	{"bandwidth-limited", bandwidth.figure(refusedMemory, shapedRails)},
	{"allreduce", allreduce.figure(path{"allreduce", "Allreduce, 2 ranks on one host"})},
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: plots SAMPLES OUTPUT")
		os.Exit(2)
	}
	if err := drawAll(os.DirFS(os.Args[1]), os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "plots:", err)
		os.Exit(1)
	}
}

func drawAll(samples fs.FS, output string) (problems error) {
	for _, f := range figures {
		file := filepath.Join(output, f.name+".svg")
		made, err := f.make(samples)
		if errors.Is(err, fs.ErrNotExist) {
			fmt.Fprintf(os.Stderr, "plots: skipping %s: %v\n", file, err)
			continue
		}
		if err == nil {
			err = save(made, file)
		}
		if err != nil {
			problems = errors.Join(problems, fmt.Errorf("cannot draw %s: %w", file, err))
		}
	}
	return problems
}

func save(f figure, file string) error {
	var svg bytes.Buffer
	if err := f.writeSVG(&svg); err != nil {
		return err
	}
	return os.WriteFile(file, svg.Bytes(), 0o666)
}
