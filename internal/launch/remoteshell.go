//go:build linux

package launch

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// findRemoteShell splits the command line of a remote shell, and checks that its program exists.
func findRemoteShell(commandLine string) ([]string, error) {
	words, err := splitWords(commandLine)
	if err == nil && len(words) == 0 {
		err = errors.New("it is empty")
	}
	if err == nil {
		_, err = exec.LookPath(words[0])
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the remote shell %q: %w; give a command such as ssh with --rsh", commandLine, err)
	}
	return words, nil
}

// splitWords follows a shell's rules for quotes and backslashes, and expands nothing.
func splitWords(line string) ([]string, error) {
	var (
		words  []string
		word   []byte
		inWord bool
		quote  byte
	)
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\' && i+1 < len(line) && (quote == 0 || quote == '"' && strings.IndexByte("\"\\$`", line[i+1]) >= 0):
			i++
			word, inWord = append(word, line[i]), true
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote, inWord = c, true
		case quote == 0 && (c == ' ' || c == '\t' || c == '\n'):
			if inWord {
				words, word, inWord = append(words, string(word)), nil, false
			}
		default:
			word, inWord = append(word, c), true
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a closing %c is missing", quote)
	}
	if inWord {
		words = append(words, string(word))
	}
	return words, nil
}
