package cost

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/manyrail/manyrail/internal/infile"
)

// FileVersion is that of machine.json, for its writer and all its readers. It changes only when an older reader would misread a file.
const FileVersion = 1

const howToMake = `make one with "manyrail bench -o machine.json" and the job's --hosts`

// The limit is far more than a fit of 100,000 rows.
var format = infile.Format{Noun: "machine file", MostBytes: 128 << 20}

// ReadFile returns the checked costs in a machine file.
func ReadFile(path string) (*Measured, error) { return infile.Load(path, format, parse) }

// parse has its own messages, since a machine file has no kind and may be corrected by hand.
func parse(text []byte) (*Measured, error) {
	text = infile.WithoutMark(text)
	var file struct {
		Version int       `json:"version"`
		Runtime *Measured `json:"runtime"`
	}
	err := json.Unmarshal(text, &file)
	lineAt := func(offset int64) int { return infile.LineAt(text, max(offset-1, 0)) }
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d: it is not a machine file, which is JSON (%w); %s", lineAt(bad.Offset), err, howToMake)
	}
	if file.Version > FileVersion {
		return nil, fmt.Errorf("it has version %d, and this manyrail reads version %d; make it again with this one", file.Version, FileVersion)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && bad.Field != "" {
		return nil, fmt.Errorf("line %d: %s cannot be this %s; correct it, or make the file again", lineAt(bad.Offset), bad.Field, bad.Value)
	}
	if err != nil || file.Version != FileVersion {
		return nil, fmt.Errorf(`it is not a machine file, which has "version": %d; %s`, FileVersion, howToMake)
	}
	switch err := file.Runtime.Check(); {
	case err == errNoCosts:
		return nil, fmt.Errorf("%w; %s", err, howToMake)
	case err != nil:
		return nil, fmt.Errorf("%w; correct it, or make the file again", err)
	}
	return file.Runtime, nil
}
