package explain

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"

	"github.com/manyrail/manyrail/internal/profile"
	"github.com/manyrail/manyrail/internal/topology/formats"
)

// These stand for a Chrome trace and a network's own file, which have no kind.
const traceKind, networkKind = "trace", "network"

// kindOf reads only as far as it must. It returns "" for a file that does not say, such as a benchmark's.
func kindOf(path string) (string, error) {
	if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
		return "", errors.New("this is a directory, a pipe or a device: name a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer file.Close()
	text := bufio.NewReader(io.LimitReader(file, profile.MostBytes))
	const byteOrderMark = "\ufeff"
	start, _ := text.Peek(text.Size())
	isEventList := bytes.Contains(start, []byte(`"ph"`))
	if bytes.HasPrefix(start, []byte(byteOrderMark)) {
		text.Discard(len(byteOrderMark))
	}
	decoder := json.NewDecoder(text)
	opening, _ := decoder.Token()
	if opening == json.Delim('[') && isEventList {
		return traceKind, nil
	}
	if opening != json.Delim('{') && formats.AnnouncesNetwork(path) {
		return networkKind, nil
	}
	for opening == json.Delim('{') && decoder.More() {
		switch key, _ := decoder.Token(); key {
		case "kind":
			var kind string
			decoder.Decode(&kind)
			return kind, nil
		case "traceEvents":
			return traceKind, nil
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return "", nil
}
