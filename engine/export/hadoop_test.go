//go:build hadoop

package export_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export"
	"shuffleboard/engine/internal/jdk"
	"shuffleboard/engine/internal/randomjob"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

func TestConformanceOnHadoop(t *testing.T) {
	h := startHadoop(t)
	for _, name := range caseNames(t, conformance) {
		t.Run(name, func(t *testing.T) { h.agree(t, readCase(t, conformance+name)) })
	}
}

// An awkward case is meant to fail if its name says so.
func TestAwkwardJobsOnHadoop(t *testing.T) {
	h := startHadoop(t)
	for _, name := range caseNames(t, awkward) {
		t.Run(name, func(t *testing.T) {
			if result := h.agree(t, readCase(t, awkward+name)); result.Failed() != strings.HasSuffix(name, "-fails") {
				t.Errorf("both agree, but not on what the case is about: %v", result.Summary.Problems)
			}
		})
	}
}

// Each paste needs another kind of adapter, or has names that the export would like for itself.
func TestPastesOnHadoop(t *testing.T) {
	h := startHadoop(t)
	pastes, err := os.ReadFile("testdata/pastes.txt")
	check(t, err)
	for _, paste := range strings.Split("\n"+string(pastes), "\n==== ")[1:] {
		name, source, _ := strings.Cut(paste, "\n")
		t.Run(name, func(t *testing.T) {
			c := readCase(t, awkward+"irregular-accessors")
			c.Job.Map.Value, c.Job.Partition.Source = c.Job.Map.Value[1:], strings.ReplaceAll(source, "\n", "\r\n")
			if result := h.agree(t, c); result.Failed() {
				t.Error(result.Summary.Problems)
			}
		})
	}
}

// Each of these would overflow a method, the constant pool or javac's stack if it were written naively.
func TestLargestJobsOnHadoop(t *testing.T) {
	h := startHadoop(t)
	data := []randomjob.File{{Name: "in.txt", Data: []byte("0\n199\n200\n9998\n19999\n20000\n")}}
	const start = `{"version": 1, "input": {"fields": [{"name": "n", "type": "long"}]}, "map": {"key": [{"name": "n", "type": "long"}]}, "reducers": 3}`

	mapping := parse(t, start)
	mapping.Partition = job.Partition{Kind: job.Mapping, By: "n", Default: &job.Target{Hash: true}}
	for n := range export.MaxConstants {
		mapping.Partition.Rules = append(mapping.Partition.Rules, job.Rule{Equals: []string{strconv.Itoa(n)}, Partition: n % 3})
	}
	h.agree(t, randomjob.Case{Job: mapping, Files: data})

	// Hadoop reads all the points before it finds too many, and 10,000 reducers would take minutes.
	points := parse(t, start)
	points.Partition.Kind = job.TotalOrder
	for n := range job.MaxReducers - 1 {
		points.Partition.SplitPoints = append(points.Partition.SplitPoints, job.SplitPoint{{Text: fmt.Sprint(n << 32), IsNumber: true}})
	}
	h.agree(t, randomjob.Case{Job: points, Files: data})

	wide := parse(t, start)
	wide.Reduce.Kind = job.Aggregate
	for n := range job.MaxFields - 1 {
		name := fmt.Sprint("f", n)
		wide.Input.Fields = append(wide.Input.Fields, job.InputField{Name: name, Type: column.Double, Column: &job.Column{Position: 1}})
		wide.Map.Key = append(wide.Map.Key, job.Field{Name: name, Type: column.Double})
		wide.Reduce.Columns = append(wide.Reduce.Columns, job.Aggregation{Op: column.List, Field: name})
	}
	wide.Reduce.Columns = wide.Reduce.Columns[:export.MaxColumns]
	h.agree(t, randomjob.Case{Job: wide, Files: data})
}

func TestSmallSplitsGiveTheSameFiles(t *testing.T) {
	h := startHadoop(t)
	for folder, splits := range map[string]bool{
		conformance + "traffic-by-prefix": true, conformance + "staff-aggregates": true,
		awkward + "title-header-underline-gbk": true, awkward + "quotes-on-one-line": true,
		awkward + "quoted-line-breaks": false, awkward + "stateful-partitioner": false,
	} {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			test := readCase(t, folder)
			result := runEngine(t, test)
			size := max(len(test.Files[0].Data)/12, 1)
			got := h.run(t, exportRun(t, result), test.Files, fmt.Sprint("mapreduce.input.fileinputformat.split.maxsize=", size))
			sameParts(t, got.parts, partsOf(t, result))
			if lines := result.Summary.Counters[report.MapInputRecords]; got.counters[report.MapInputRecords] != lines {
				t.Errorf("Hadoop read %d lines of %d", got.counters[report.MapInputRecords], lines)
			}
			oneMapEach := fmt.Sprintf("Shuffled Maps =%d\n", len(test.Files)*test.Job.Reducers)
			if !strings.Contains(got.log, "Shuffled Maps =") || strings.Contains(got.log, oneMapEach) == splits {
				t.Errorf("files should be split: %v\n%s", splits, got.log)
			}
		})
	}
}

// The JVM gets a Turkish locale, in which "i" and "I" are not each other's cases.
func TestDriverFromTheCommandLine(t *testing.T) {
	compile, run := jdk.ClassPaths(t)
	c := readCase(t, awkward+"letter-case")
	result := runEngine(t, c)
	folder := layOut(t, exportRun(t, result), c.Files)
	exitCode := func(tool string, args ...string) (int, string) {
		command := exec.CommandContext(t.Context(), jdk.Tool(tool), args...)
		command.Env = append(os.Environ(), "LC_ALL=C")
		output, err := command.CombinedOutput()
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			check(t, err)
		}
		return command.ProcessState.ExitCode(), string(output)
	}
	sources, err := filepath.Glob(filepath.Join(folder, "src/main/java/shuffleboard/job/*.java"))
	check(t, err)
	classes := filepath.Join(folder, "classes")
	if code, output := exitCode("javac", append([]string{"-encoding", "UTF-8", "--release", "8", "-cp", compile, "-d", classes}, sources...)...); code != 0 {
		t.Fatalf("javac exited with %d:\n%s", code, output)
	}
	driver := []string{"-Duser.language=tr", "-cp", run + string(os.PathListSeparator) + classes, "shuffleboard.job.Driver"}
	for _, setting := range quickSettings(folder) {
		driver = append(driver, "-D"+setting)
	}
	input, output := filepath.Join(folder, "input"), filepath.Join(folder, "output")
	bad := layOut(t, nil, []randomjob.File{{Name: "bad.txt", Data: []byte("\xff\n")}})
	for _, call := range []struct {
		args []string
		want int
	}{
		{[]string{input, output}, 0},
		{[]string{filepath.Join(bad, "input"), filepath.Join(bad, "output")}, 1},
		{[]string{input}, 2},
	} {
		if code, log := exitCode("java", slices.Concat(driver, call.args)...); code != call.want {
			t.Errorf("Driver %v exited with %d, want %d:\n%s", call.args, code, call.want, log)
		}
	}
	sameParts(t, readOutcome(t, folder, false, "").parts, partsOf(t, result))
}
