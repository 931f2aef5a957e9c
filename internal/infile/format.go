package infile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Format is a kind of file that holds one JSON object.
type Format struct {
	// Noun names it in messages, and is its "kind" if it has one.
	Noun string
	// Version is the newest that can be read.
	Version int
	// MostBytes keeps a wrong file from filling the memory.
	MostBytes int64
	// Maker is the command that writes one.
	Maker string
}

// Decode fills into, of which version and kind are fields. It refuses another kind and a newer version, whatever else is wrong.
func (f Format) Decode(text []byte, into any, version *int, kind *string) error {
	text = WithoutMark(text)
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return f.foreign("which is a JSON object in UTF-8")
	}
	// After a value of the wrong type, as a newer version may have, Unmarshal goes on with the other fields.
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: the file is damaged or cut short: %w", LineAt(text, syntax.Offset), err)
	}
	switch {
	case *kind == "":
		return f.foreign(fmt.Sprintf(`as it lacks "kind": %q`, f.Noun))
	case *kind != f.Noun:
		return f.foreign(fmt.Sprintf("as its kind is %.40q", *kind))
	case *version > f.Version:
		return fmt.Errorf("the file has version %d, and this manyrail reads version %d: use a newer manyrail", *version, f.Version)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("line %d: %.80s cannot be this %.40s", LineAt(text, wrong.Offset), wrong.Field, wrong.Value)
	}
	return f.Damaged(err)
}

func (f Format) foreign(reason string) error {
	return fmt.Errorf("this is not a %s, %s; %s makes one", f.Noun, reason, f.Maker)
}

// Damaged explains a fault in a file's content. It returns nil for none.
func (f Format) Damaged(fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("the %s is damaged: %w; run %s again", f.Noun, fault, f.Maker)
}
