//go:build !purego

package reduce

import (
	"slices"
	"testing"
)

func TestAssemblyGetsBoundedWholeVectors(t *testing.T) {
	var assembly, plain []int
	kernel := vectorize(
		func(_, _, _ *byte, bytes int) { assembly = append(assembly, bytes) },
		func(dst, _, _ []byte) { plain = append(plain, len(dst)) },
	)
	buf := make([]byte, 2<<20+40)
	kernel(buf, buf, buf)
	if !slices.Equal(assembly, []int{1 << 20, 1 << 20, 32}) || !slices.Equal(plain, []int{8}) {
		t.Errorf("the assembly got %v bytes and its twin %v", assembly, plain)
	}
}
