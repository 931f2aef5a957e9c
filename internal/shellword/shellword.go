// Package shellword writes text so that a POSIX shell reads it as it is.
package shellword

import (
	"regexp"
	"strings"
)

// Quote returns text as one word, in single quotes.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// plainWord does not begin with =, which zsh would expand.
var plainWord = regexp.MustCompile(`^[\w@%+:,./-][\w@%+=:,./-]*$`)

// Join quotes only where it must, for people and for build systems that take a line apart themselves.
func Join(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !plainWord.MatchString(word) {
			quoted[i] = Quote(word)
		}
	}
	return strings.Join(quoted, " ")
}
