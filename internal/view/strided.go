package view

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/phrase"
)

// Strided picks count blocks of blockLen elements, whose starts are stride apart.
func Strided(a Array, count, blockLen, stride int) (*Layout, error) {
	switch {
	case count < 0 || blockLen < 0 || stride < 0:
		return nil, fmt.Errorf("Strided has count %d, blockLen %d and stride %d; none may be negative", count, blockLen, stride)
	case count == 0 || blockLen == 0:
		return newLayout(0, a.ElemBytes), nil
	case blockLen > a.Len || !productFits(count-1, stride) || (count-1)*stride > a.Len-blockLen:
		return nil, fmt.Errorf("Strided has count %d, blockLen %d and stride %d, which reach beyond the %s of buf", count, blockLen, stride, phrase.Count(a.Len, "element"))
	case !productFits(count, blockLen) || !productFits(count*blockLen, a.ElemBytes):
		return nil, fmt.Errorf("Strided has count %d and blockLen %d, which make a message too long for an int", count, blockLen)
	}
	l := newLattice(a, 0, []axis{{blockLen, 1}, {count, stride}})
	if count > 1 && stride < blockLen {
		l.repeats = func() error {
			return fmt.Errorf("Strided has blockLen %d and stride %d, so its blocks overlap; it can be sent, but not received into", blockLen, stride)
		}
	}
	return l, nil
}
