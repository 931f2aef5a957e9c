package cpus

import (
	"runtime"
	"testing"
	"testing/fstest"
)

type files map[string]string

func (f files) tree() fstest.MapFS {
	tree := fstest.MapFS{}
	for name, text := range f {
		tree[name] = &fstest.MapFile{Data: []byte(text + "\n")}
	}
	return tree
}

func TestUsableOnEightCPUs(t *testing.T) {
	const (
		v2 = "30 24 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate"
		v1 = "38 36 0:35 / /cpuset rw - cgroup cgroup rw,cpuset\n" +
			"37 36 0:33 / /cpu rw - cgroup cgroup rw,cpu,cpuacct"
		container = "37 36 0:33 /docker/ab /cpu ro master:9 - cgroup cgroup rw,cpu"
	)
	for _, test := range []struct {
		name, mounts, groups string
		files                files
		want                 int
	}{
		{"no cgroups", "", "", files{}, 8},
		{"v2 without a quota", v2, "0::/a", files{"cg/a/cpu.max": "max 100000"}, 8},
		{"v2", v2, "0::/a", files{"cg/a/cpu.max": "150000 50000"}, 3},
		{"quota above the mask", v2, "0::/a", files{"cg/a/cpu.max": "1600000 100000"}, 8},
		{"fraction", v2, "0::/a", files{"cg/a/cpu.max": "250000 100000"}, 2},
		{"less than one", v2, "0::/a", files{"cg/a/cpu.max": "10000 100000"}, 1},
		{"tighter ancestor", v2, "0::/a/b/c",
			files{"cg/a/cpu.max": "200000 100000", "cg/a/b/c/cpu.max": "400000 100000"}, 2},
		{"looser ancestor", v2, "0::/a/b",
			files{"cg/a/cpu.max": "600000 100000", "cg/a/b/cpu.max": "400000 100000"}, 4},
		{"sibling", v2, "0::/a", files{"cg/b/cpu.max": "100000 100000"}, 8},
		{"cgroup namespace", v2, "0::/", files{"cg/cpu.max": "200000 100000"}, 2},
		{"outside the namespace", v2, "0::/../b", files{"cg/cpu.max": "200000 100000"}, 8},
		{"colon in the group", v2, "0::/a:b", files{"cg/a:b/cpu.max": "200000 100000"}, 2},
		{"space in the mount point", `30 24 0:26 / /c\040g rw - cgroup2 none rw`, "0::/",
			files{"c g/cpu.max": "200000 100000"}, 2},
		{"zero period", v2, "0::/", files{"cg/cpu.max": "200000 0"}, 8},
		{"garbage", "a - b\n\n" + v2, "what\n0::/", files{"cg/cpu.max": "lots"}, 8},
		{"v1 without a quota", v1, "2:cpu,cpuacct:/",
			files{"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8},
		{"v1 ancestor, beside v2", v2 + "\n" + v1, "3:cpuset:/x\n2:cpu,cpuacct:/a/b\n0::/",
			files{"cpu/a/cpu.cfs_quota_us": "300000", "cpu/a/cpu.cfs_period_us": "100000"}, 3},
		{"v1 container", container, "2:cpu:/docker/ab",
			files{"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "100000"}, 2},
		{"another container's mount", container, "2:cpu:/docker/abc",
			files{"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "100000"}, 8},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.files["proc/self/mountinfo"] = test.mounts
			test.files["proc/self/cgroup"] = test.groups
			if got := usable(8, test.files.tree()); got != test.want {
				t.Errorf("got %d CPUs, want %d", got, test.want)
			}
		})
	}
}

func TestUsableIgnoresGOMAXPROCS(t *testing.T) {
	want := Usable()
	if want < 1 || want > runtime.NumCPU() {
		t.Fatalf("got %d of %d CPUs", want, runtime.NumCPU())
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, procs := range []int{1, want + 3} {
		runtime.GOMAXPROCS(procs)
		if got := Usable(); got != want {
			t.Errorf("got %d CPUs at GOMAXPROCS %d, want %d", got, procs, want)
		}
	}
}

func TestBootID(t *testing.T) {
	if got := bootID(files{"proc/sys/kernel/random/boot_id": "1f-2e"}.tree()); got != "1f-2e" {
		t.Errorf("got %q, want 1f-2e", got)
	}
	if got := bootID(files{}.tree()); got != "" {
		t.Errorf("got %q with no /proc, want nothing", got)
	}
}
