package bench

import (
	"fmt"
	"os"
	"reflect"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestWorkloadsPassTheirChecks(t *testing.T) {
	for _, test := range tests {
		for _, ranks := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%d", test.name, ranks), func(t *testing.T) {
				err := manyrail.Local(ranks, func(c *manyrail.Comm) error {
					for _, bytes := range []int{0, 8, 1000} {
						w := test.prepare(c, bytes)
						if err := w.step(); err != nil {
							return err
						}
						if err := w.check(); err != nil {
							return err
						}
					}
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func TestChecksNoticeMissingData(t *testing.T) {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		for _, test := range tests {
			w := test.prepare(c, 8)
			if err := w.step(); err != nil {
				return err
			}
			w.erase()
			if c.Rank() == 1 && test.name != "barrier" && w.check() == nil {
				t.Errorf("%s passed its check with an erased buffer", test.name)
			}
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

func TestStepsDoNotAllocate(t *testing.T) {
	const steps = 200
	for _, test := range tests {
		err := manyrail.Local(2, func(c *manyrail.Comm) (err error) {
			w := test.prepare(c, 8)
			step := func() {
				if err == nil {
					err = w.step()
				}
			}
			if c.Rank() == 1 {
				for range 1 + steps { // AllocsPerRun warms up with one
					step()
				}
			} else if n := testing.AllocsPerRun(steps, step); n > 0 {
				t.Errorf("a step of %s allocates %v times", test.name, n)
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestLargeBuffersLieAsInC(t *testing.T) {
	page := uintptr(min(os.Getpagesize(), 8192)) // Go's own pages are 8 KiB
	for _, buffer := range []reflect.Value{
		reflect.ValueOf(allocateBytes(1 << 20)),
		reflect.ValueOf(allocateFloats(1 << 17)),
	} {
		if offset := buffer.Pointer() % page; offset != 16 {
			t.Errorf("a %v starts %d bytes into a page, want 16", buffer.Type(), offset)
		}
	}
}
