package cpus

import (
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
)

const unlimited = math.MaxInt

// quota returns the whole CPUs that the tightest cgroup over this process allows.
// A machine may mount both versions at once, so every hierarchy is consulted.
func quota(root fs.FS) int {
	tightest := unlimited
	memberships := readText(root, "/proc/self/cgroup")
	for line := range strings.Lines(readText(root, "/proc/self/mountinfo")) {
		h, ok := parseMount(line)
		if !ok {
			continue
		}
		for _, dir := range h.lineage(h.ownGroup(memberships)) {
			tightest = min(tightest, h.quota(root, dir))
		}
	}
	return tightest
}

// A hierarchy is a mounted tree of cgroups that can hold CPU quotas.
type hierarchy struct {
	v2         bool
	mountPoint string
	top        string // the group at mountPoint; in a container, often not "/"
}

var mountEscapes = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

// parseMount reads "ID PARENT DEVICE TOP MOUNTPOINT ... - TYPE SOURCE OPTIONS".
func parseMount(line string) (hierarchy, bool) {
	before, after, _ := strings.Cut(line, " - ")
	place, kind := strings.Fields(before), strings.Fields(after)
	if len(place) < 5 || len(kind) < 2 {
		return hierarchy{}, false
	}
	h := hierarchy{
		v2:         kind[0] == "cgroup2",
		top:        mountEscapes.Replace(place[3]),
		mountPoint: mountEscapes.Replace(place[4]),
	}
	return h, h.v2 || kind[0] == "cgroup" && listsCPU(kind[len(kind)-1])
}

func listsCPU(controllers string) bool {
	return slices.Contains(strings.Split(controllers, ","), "cpu")
}

// ownGroup finds this process's group among lines of "ID:CONTROLLERS:GROUP".
func (h hierarchy) ownGroup(memberships string) string {
	for line := range strings.SplitSeq(memberships, "\n") {
		fields := strings.SplitN(line, ":", 3)
		if len(fields) == 3 && (h.v2 && fields[0] == "0" || !h.v2 && listsCPU(fields[1])) {
			return fields[2]
		}
	}
	return ""
}

// lineage returns the directories of a group and of its visible ancestors,
// or none if the group lies outside what is mounted.
func (h hierarchy) lineage(group string) []string {
	below, ok := strings.CutPrefix(group+"/", strings.TrimSuffix(h.top, "/")+"/")
	if group == "" || !ok || strings.HasPrefix(below, "../") {
		return nil
	}
	dirs := []string{h.mountPoint}
	for name := range strings.FieldsFuncSeq(below, func(r rune) bool { return r == '/' }) {
		dirs = append(dirs, path.Join(dirs[len(dirs)-1], name))
	}
	return dirs
}

func (h hierarchy) quota(root fs.FS, dir string) int {
	var allowedText, periodText string
	if h.v2 {
		allowedText, periodText, _ = strings.Cut(readText(root, path.Join(dir, "cpu.max")), " ")
	} else {
		allowedText = readText(root, path.Join(dir, "cpu.cfs_quota_us"))
		periodText = readText(root, path.Join(dir, "cpu.cfs_period_us"))
	}
	// No quota is spelt "max", -1, or by a missing file.
	allowed, _ := strconv.Atoi(allowedText)
	period, _ := strconv.Atoi(periodText)
	if allowed <= 0 || period <= 0 {
		return unlimited
	}
	return allowed / period
}
