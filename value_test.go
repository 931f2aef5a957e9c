package manyrail_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

func init() { everywhere["values"] = values }

func values(c *manyrail.Comm) error {
	type metres float64
	type record struct {
		Name  string
		Parts map[int][]byte
		self  *record
		notes map[string]any
	}
	manyrail.RegisterValue[metres]()
	manyrail.RegisterValue[time.Time]()
	recordOf := func(rank int) *record {
		r := &record{Name: "ü", Parts: map[int][]byte{7: pattern(300_000, rank), 8: {}, 9: nil}}
		r.self, r.notes = r, map[string]any{"depth": metres(rank), "rest": []any{nil, new(int), time.Unix(1e9, 0).UTC()}}
		return r
	}
	left, right := neighbours(c)
	return concurrently(2, func(i int) error {
		if i == 0 {
			return errors.Join(manyrail.SendValue(c, recordOf(c.Rank()), right, 3),
				manyrail.SendValue[*record](c, nil, right, 4), manyrail.SendValue(c, "", manyrail.NoRank, 0))
		}
		got, status, err := manyrail.RecvValue[*record](c, manyrail.AnySource, manyrail.AnyTag)
		nothing, _, nilErr := manyrail.RecvValue[*record](c, left, 4)
		_, _, noRankErr := manyrail.RecvValue[string](c, manyrail.NoRank, 0)
		return errors.Join(err, nilErr, noRankErr, equal("the status", status, manyrail.Status{Source: left, Tag: 3, Count: 1}),
			equal("whether the record is intact", reflect.DeepEqual(got, recordOf(left)) && got.self == got, true),
			equal("the nil pointer", nothing, nil))
	})
}

func TestValueErrors(t *testing.T) {
	type stranger struct{}
	err := manyrail.Local(1, func(c *manyrail.Comm) error {
		err := errors.Join(manyrail.Send(c, pattern(100, 0), 0, 1), manyrail.SendValue(c, int64(1), 0, 2))
		_, _, plain := manyrail.RecvValue[[]byte](c, 0, 1)
		_, _, other := manyrail.RecvValue[float64](c, 0, 2)
		return errors.Join(err,
			mentions(plain, "RecvValue", "tag 1", "not an encoded value"),
			mentions(other, "RecvValue", "tag 2", "float64", "holds the type int64"),
			mentions(manyrail.SendValue(c, []any{stranger{}}, 0, 0), "SendValue", "value[0]", "RegisterValue[manyrail_test.stranger]"))
	})
	if err != nil {
		t.Fatal(err)
	}
}
