//go:build !linux

package join

import "os"

// inheritedSocket finds no agent: jobs run on Linux only.
func inheritedSocket() (*os.File, error) { return nil, nil }
