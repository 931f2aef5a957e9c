//go:build !linux

package mpilib

import (
	"context"
	"errors"
	"io"
	"runtime"
)

func fromCache(context.Context, io.Writer) (Library, error) {
	return Library{}, errors.New("it needs Linux, and this is " + runtime.GOOS + "; use a Linux host or container")
}
