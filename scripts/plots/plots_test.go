package main

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gonum.org/v1/plot/plotter"
)

// file has lines of "RAILS|CASE|VALUE" for each of some contenders.
func file(contenders string, lines ...string) *fstest.MapFile {
	text := "rails\tcase\tcontender\tround\tvalue\n"
	for _, line := range lines {
		fields := strings.Split(line, "|")
		for who := range strings.FieldsSeq(contenders) {
			text += fmt.Sprintf("%s\t%s\t%s\t0\t%s\n", fields[0], fields[1], who, fields[2])
		}
	}
	return &fstest.MapFile{Data: []byte(text)}
}

const three = "manyrail openmpi mpich"

func TestEveryFigureIsDrawn(t *testing.T) {
	sizes := file(three+" ratio", "none|run latency 8|0.2", "none|run latency 1024|3", "none|run bandwidth 8|60", "none|run allreduce 8|1")
	dir := fstest.MapFS{
		"compare-stripe.tsv":  file(three+" iperf3", "1gbit|run bandwidth 4|119", "1gbit+1gbit|run bandwidth 4|239", "1gbit+1gbit|run latency 4|17"),
		"compare-unequal.tsv": file(three+" iperf3", "1gbit+250mbit|run bandwidth 4|149"),
		"compare-cable.tsv":   file(three, "x|received 200|240", "x|acted 200|0", "x|received 400|0", "x|acted 400|0", "x|summary|1"),
		"compare-overlap.tsv": file(three, "x|on_all_rails overlap 4|0", "x|on_all_rails ioverlap 4|87",
			"x|with_progress_thread overlap 4|98", "x|with_progress_thread ioverlap 4|41"),
	}
	for _, group := range []string{"sizes-shm", "sizes-refused", "sizes-rail", "sizes-shaped", "allreduce"} {
		dir["compare-"+group+".tsv"] = sizes
	}
	output := t.TempDir()
	if err := drawAll(dir, output); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][]string{
		"rails": {"239", "149", "1 Gbit/s + 250 Mbit/s"}, "cable": {"it is put back"}, "overlap": {"87", "41"},
		"latency": {"latency (µs)", "1 KiB"}, "bandwidth": {"One unshaped rail"}, "allreduce": {"time (µs)"},
		"latency-limited": {"Two rails of 1 Gbit/s"}, "bandwidth-limited": {"bandwidth (MB/s)"},
	} {
		data, err := os.ReadFile(filepath.Join(output, name+".svg"))
		if err != nil {
			t.Fatal(err)
		}
		if err := xml.Unmarshal(data, new(struct{})); err != nil || strings.Contains(string(data), "NaN") {
			t.Errorf("%s is not sound: %v", name, err)
		}
		for _, text := range append(want, "Open MPI") {
			if !strings.Contains(string(data), ">"+text+"</text>") {
				t.Errorf("%s lacks %q", name, text)
			}
		}
	}
}

func TestACurveHasMediansInOrder(t *testing.T) {
	all, err := readGroup(fstest.MapFS{"compare-x.tsv": file(three, "|run t 8|9", "|run t 2|1", "|run t 8|1", "|run t 8|2", "|run t 2|4", "|run u 2|7")}, "x")
	if err != nil {
		t.Fatal(err)
	}
	got, err := all.curve("t", "mpich", logSize)
	if want := (plotter.XYs{{X: 1, Y: 2.5}, {X: 3, Y: 2}}); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestBadSamplesAreNotDrawn(t *testing.T) {
	for want, samples := range map[string]*fstest.MapFile{
		`compare-allreduce.tsv:2: manyrail has "failed"`: file(three+" ratio", "none|run allreduce 8|failed"),
		"no sample of allreduce for mpich":               file("manyrail openmpi ratio", "none|run allreduce 8|1"),
		"logarithmic":                                    file(three+" ratio", "none|run allreduce 8|0"),
		"wrong number of fields":                         {Data: []byte("a\tb\n")},
	} {
		output := t.TempDir()
		err := drawAll(fstest.MapFS{"compare-allreduce.tsv": samples}, output)
		if drawn, _ := os.ReadDir(output); err == nil || !strings.Contains(err.Error(), want) || len(drawn) > 0 {
			t.Errorf("got %v and %d files, want %q and none", err, len(drawn), want)
		}
	}
}
