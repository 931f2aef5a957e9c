package launch

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/setting"
)

// ResolveVariables turns entries of the form NAME[=VALUE] into a Job's Env. A
// bare name has the value that it has in this process.
func ResolveVariables(entries []string) ([]string, error) {
	var variables []string
	for _, entry := range entries {
		name, value, hasValue := strings.Cut(entry, "=")
		if !hasValue {
			value, hasValue = os.LookupEnv(name)
		}
		switch {
		case name == "" || strings.ContainsFunc(name, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }):
			return nil, fmt.Errorf("%s: not a variable's name; write NAME or NAME=VALUE, and repeat the flag for more", hostlist.Quote(name))
		case name == join.RankVariable || name == join.SizeVariable || name == join.AgentVariable || name == setting.CPUShareVariable:
			return nil, fmt.Errorf("%s: manyrail sets it for each rank; leave it out", name)
		case !hasValue:
			return nil, fmt.Errorf("%s: it is not set here; export it, or write %[1]s=VALUE", name)
		}
		variables = append(variables, name+"="+value)
	}
	return variables, nil
}
