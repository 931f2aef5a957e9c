//go:build !linux

package manyrail_test

import "errors"

func refuseDirectCopies() error { return errors.ErrUnsupported }
