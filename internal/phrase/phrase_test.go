package phrase

import (
	"strings"
	"testing"
)

func TestPhrases(t *testing.T) {
	letters := strings.Fields("a b c d e f")
	for _, test := range []struct{ got, want string }{
		{Count(0, "rank"), "0 ranks"},
		{Count(1, "switch"), "1 switch"},
		{Count(2, "switch"), "2 switches"},
		{And(nil), ""},
		{And(letters[:1]), "a"},
		{And(letters[:3]), "a, b and c"},
		{Few(letters[:4]), "a, b, c, d"},
		{Few(letters), "a, b, c, d and 2 more"},
		{Ranges([]int{1, 4, 5, 6}, 2), "1, 4-6"},
		{Ranges([]int{1, 4, 5, 8, 9}, 2), "1, 4-5 and 2 more"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
