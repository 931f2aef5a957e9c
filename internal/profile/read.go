package profile

import "github.com/manyrail/manyrail/internal/infile"

// MostBytes is the size of the largest file that Read takes.
const MostBytes = 512 << 20

var format = infile.Format{Noun: Kind, Version: Version, MostBytes: MostBytes, Maker: "manyrail run --profile FILE"}

// Read returns the profile in a file. Its indices and ranks are in range, and no figure is negative or absurd.
func Read(path string) (*Profile, error) { return infile.Load(path, format, Parse) }

// Parse is Read for a file's content.
func Parse(text []byte) (*Profile, error) {
	p := new(Profile)
	if err := format.Decode(text, p, &p.Version, &p.Kind); err != nil {
		return nil, err
	}
	if err := p.check(); err != nil {
		return nil, format.Damaged(err)
	}
	return p, nil
}
