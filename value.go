package manyrail

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"reflect"
)

// SendValue is a [Send] of any one value that [encoding/gob] can encode, such
// as a string, a map or a struct with slices. Unexported fields stay behind.
// It takes microseconds where Send takes a fraction of one.
func SendValue[T any](c *Comm, value T, to, tag int) error {
	var encoded bytes.Buffer
	// As a field, a value may be a nil pointer or an interface.
	if err := gob.NewEncoder(&encoded).Encode(boxed[T]{value}); err != nil {
		return c.core.Explain("SendValue", fmt.Errorf("encoding %v: %w", reflect.TypeFor[T](), err))
	}
	return c.core.Send("SendValue", encoded.Bytes(), to, tag)
}

// RecvValue is a [Recv] of a value from [SendValue]. The status has a Count of 1.
func RecvValue[T any](c *Comm, from, tag int) (T, Status, error) {
	var box boxed[T]
	encoded, status, err := c.core.RecvNew("RecvValue", 1, from, tag)
	if err != nil || from == NoRank {
		return box.Value, Status(status), err
	}
	status.Count = 1
	if err = gob.NewDecoder(bytes.NewReader(encoded)).Decode(&box); err != nil {
		err = c.core.Explain("RecvValue", fmt.Errorf("the message from rank %d with tag %d is not a SendValue of %v: %w",
			status.Source, status.Tag, reflect.TypeFor[T](), err))
	}
	return box.Value, Status(status), err
}

type boxed[T any] struct{ Value T }
