// Package version says which release of manyrail this process holds.
package version

import "runtime/debug"

// Module is manyrail's module path.
const Module = "github.com/manyrail/manyrail"

// stamped is set by the linker, for builds whose own information names no release.
var stamped string

// LinkerFlag returns the word for -ldflags that makes a build report release.
func LinkerFlag(release string) string {
	return "-X=" + Module + "/internal/version.stamped=" + release
}

// String returns the release, such as v1.0.0, or "devel" for a checkout that Go has given no version.
func String() string {
	release, _ := Release()
	return release
}

// Release is String, and also reports whether go mod download can fetch the source by that version.
func Release() (release string, published bool) {
	if stamped != "" {
		return stamped, true
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return devel, false
	}
	return releaseIn(info)
}

const devel = "devel"

// releaseIn looks at the dependencies too, since manyrail is one of them in a user's program.
func releaseIn(info *debug.BuildInfo) (release string, published bool) {
	for _, module := range append([]*debug.Module{&info.Main}, info.Deps...) {
		if module.Path == Module && module.Replace == nil && module.Version != "" && module.Version != "(devel)" {
			return module.Version, module.Sum != ""
		}
	}
	return devel, false
}
