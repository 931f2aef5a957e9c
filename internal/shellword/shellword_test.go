package shellword

import "testing"

func TestJoin(t *testing.T) {
	const want = `cc -Wl,-rpath=/a.b '' 'two words' 'it'\''s' '$HOME' '=ls' '*'`
	if got := Join("cc", "-Wl,-rpath=/a.b", "", "two words", "it's", "$HOME", "=ls", "*"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
