// Package formats reads networks and traffic from the files that people have, without being told the format.
//
// A file can be read again from its start, so detect looks at it before a reader does, and a large matrix is never
// in memory as text. Readers of networks fill a wiring; readers of matrices return a sparse, which can become either.
package formats

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/infile"
	"github.com/manyrail/manyrail/internal/topology/classic"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/shorthand"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

const (
	slurmFormat      = "slurm"
	infinibandFormat = "ibnetdiscover"
	dotFormat        = "dot"
	edgesFormat      = "edges"
	metisFormat      = "metis"
	marketFormat     = "mtx"
	checkFormat      = "check"
	profileFormat    = "profile"
	matrixFormat     = "matrix"
	listFormat       = "list"
)

// NetworkFormats lists what Options.Format may be.
func NetworkFormats() []string {
	return []string{slurmFormat, infinibandFormat, dotFormat, edgesFormat, metisFormat, marketFormat, checkFormat}
}

// TrafficFormats lists the formats that ReadTraffic takes.
func TrafficFormats() []string {
	return []string{profileFormat, matrixFormat, listFormat, marketFormat, metisFormat}
}

// Options says what a file may not.
type Options struct {
	// Format is one of NetworkFormats, or empty to tell it from the file.
	Format string
	// Switches names nodes that are switches, with Slurm's ranges or * and ?, separated by commas.
	Switches string
}

// ReadNetwork takes a file, "-" for standard input, or a classic network such as torus:8x8.
func ReadNetwork(name string, options Options) (n *network.Network, warnings []string, err error) {
	if isAbsent(name) {
		n, err = classic.Build(name)
		err = explainUnknown(err, name, "network", classic.Forms())
	} else {
		n, warnings, err = read(name, "--network-format", options.Format, NetworkFormats(), readNetwork)
	}
	if err != nil {
		return nil, nil, err
	}
	if options.Switches == "" {
		return n, append(warnings, hintAtSwitches(n)...), nil
	}
	if n, err = markSwitches(n, options.Switches); err != nil {
		return nil, nil, fmt.Errorf("%s: --switches: %w", shown(name), err)
	}
	return n, warnings, nil
}

// ReadTraffic takes a file, "-" for standard input, or a pattern such as stencil:8x8x8. format may be empty.
func ReadTraffic(name, format string) (t *traffic.Matrix, warnings []string, err error) {
	if isAbsent(name) {
		t, err = traffic.Pattern(name)
		return t, nil, explainUnknown(err, name, "pattern", traffic.Forms())
	}
	return read(name, "--traffic-format", format, TrafficFormats(), readTraffic)
}

func isAbsent(name string) bool {
	_, err := os.Stat(name)
	return name != "-" && errors.Is(err, fs.ErrNotExist)
}

func explainUnknown(err error, name, what string, forms []shorthand.Form) error {
	if !errors.Is(err, shorthand.ErrUnknown) {
		return err
	}
	if strings.ContainsAny(name, "./") && !strings.Contains(name, ":") {
		return fmt.Errorf("%s: there is no such file", shown(name))
	}
	var examples []string
	for _, form := range forms {
		examples = append(examples, form.Example)
	}
	return fmt.Errorf("%s: there is no such file, and no such %s; those with names are like %s", shown(name), what, strings.Join(examples, ", "))
}

func read[T any](path, flag, format string, formats []string, reader func(*file, string) (*T, error)) (*T, []string, error) {
	if format = strings.ToLower(format); format != "" && !slices.Contains(formats, format) {
		return nil, nil, fmt.Errorf("%s: %s is none of %s", flag, quote(format), strings.Join(formats, ", "))
	}
	stream := os.Stdin
	if path != "-" {
		var err error
		if stream, err = os.Open(path); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", shown(path), infile.WithoutPath(err))
		}
		defer stream.Close()
	}
	f, err := newFile(path, flag, stream)
	if err != nil {
		return nil, nil, err
	}
	result, err := reader(f, format)
	if err := cmp.Or(f.err, err); err != nil {
		return nil, nil, err
	}
	return result, f.warnings, nil
}

func readNetwork(f *file, format string) (n *network.Network, err error) {
	if format == "" {
		if format, err = detectNetwork(f); err != nil {
			return nil, err
		}
	}
	w := newWiring(f)
	switch format {
	case checkFormat:
		return readCheck(f)
	case slurmFormat:
		err = readSlurm(w)
	case infinibandFormat:
		err = readInfiniBand(w)
	case dotFormat:
		err = readDOT(w)
	case edgesFormat:
		err = readEdges(w)
	case metisFormat:
		err = w.addMatrix(readMETIS(f))
	case marketFormat:
		err = w.addMatrix(readMarket(f))
	}
	if err != nil {
		return nil, err
	}
	return w.build()
}

func readTraffic(f *file, format string) (t *traffic.Matrix, err error) {
	if format == "" {
		if format, err = detectTraffic(f); err != nil {
			return nil, err
		}
	}
	m, err := map[string]func(*file) (*sparse, error){
		profileFormat: readProfile, matrixFormat: readDense, listFormat: readFlows, marketFormat: readMarket, metisFormat: readMETIS,
	}[format](f)
	if err != nil {
		return nil, err
	}
	if t = traffic.New(f.name, m.size, m.entries); len(t.Flows) == 0 {
		f.warn(0, "no rank sends anything to another")
	}
	t.Hosts = m.hosts
	return t, nil
}
