//go:build hadoop

package export_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/column"
	"shuffleboard/engine/internal/randomjob"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// agree runs a case on the engine and, exported, on Hadoop, and fails where they differ by more than the known
// differences allow. It returns the engine's result.
func (h *hadoop) agree(t *testing.T, c randomjob.Case) *engine.Result {
	t.Helper()
	result := runEngine(t, c)
	if lacksSamples(result) {
		return result // Hadoop's sampler would fail before the job began, and TestRefusals has the export's answer.
	}
	project := exportRun(t, result)
	if result.Failed() {
		// Hadoop reports whichever task fails first, so it is given only the file at which a map failed.
		problem, files := result.Summary.Problems[0], c.Files
		if problem.Record != nil && !isOverflow(problem) {
			files = slices.DeleteFunc(slices.Clone(files), func(f randomjob.File) bool { return f.Name != problem.Record.File })
		}
		sameFailure(t, problem, h.run(t, project, files))
		return result
	}
	got := h.run(t, project, c.Files)
	if got.failed {
		t.Fatalf("the engine succeeded, but Hadoop failed:\n%s", got.log)
	}
	for _, name := range report.CounterNames {
		if want := result.Summary.Counters[name]; got.counters[name] != want {
			t.Errorf("%s is %d on Hadoop and %d on the engine", name, got.counters[name], want)
		}
	}
	if want := result.Summary.Input.Skipped; got.counters[skippedCounter] != want {
		t.Errorf("Hadoop skipped %d bad lines and the engine %d", got.counters[skippedCounter], want)
	}
	want := partsOf(t, result)
	if c.Ties {
		for name, runs := range tieRuns(t, c) {
			want[name], got.parts[name] = sortTies(want[name], runs), sortTies(got.parts[name], runs)
		}
	}
	sameParts(t, got.parts, want)
	return result
}

func partsOf(t *testing.T, result *engine.Result) map[string]string {
	t.Helper()
	parts := map[string]string{}
	for i := range result.Summary.Loads.OutputRecords {
		var part strings.Builder
		check(t, result.WritePart(&part, i))
		parts[report.PartName(i, result.Summary.MapOnly)] = part.String()
	}
	return parts
}

func sameParts(t *testing.T, got, want map[string]string) {
	t.Helper()
	names := slices.Sorted(maps.Keys(want))
	if written := slices.Sorted(maps.Keys(got)); !slices.Equal(written, names) {
		t.Fatalf("Hadoop wrote %v and the engine %v", written, names)
	}
	for _, name := range names {
		gotLines, wantLines := strings.SplitAfter(got[name], "\n"), strings.SplitAfter(want[name], "\n")
		for i := range min(len(gotLines), len(wantLines)) {
			if gotLines[i] != wantLines[i] {
				t.Fatalf("line %d of %s:\nHadoop %q\nengine %q", i+1, name, gotLines[i], wantLines[i])
			}
		}
	}
}

// tieRuns returns, for each part file, how many records sort as equal in each run of them.
func tieRuns(t *testing.T, c randomjob.Case) map[string][]int {
	t.Helper()
	c.Job = c.Job.Clone()
	c.Job.Group, c.Job.Output.Separator = nil, new("\x00")
	c.Job.Reduce = job.Reduce{Kind: job.Aggregate, Columns: []job.Aggregation{{Op: column.Count}}}
	runs := map[string][]int{}
	for name, part := range partsOf(t, runEngine(t, c)) {
		for _, match := range regexp.MustCompile(`\x00(\d+)\n`).FindAllStringSubmatch(part, -1) {
			length, err := strconv.Atoi(match[1])
			check(t, err)
			runs[name] = append(runs[name], length)
		}
	}
	return runs
}

// sortTies sorts the lines within each run. Where records hold line breaks, it can only sort the whole file.
func sortTies(part string, runs []int) string {
	lines, start := strings.SplitAfter(part, "\n"), 0
	for _, length := range runs {
		slices.Sort(lines[min(start, len(lines)):min(start+length, len(lines))])
		start += length
	}
	if start != len(lines)-1 {
		slices.Sort(lines)
	}
	return strings.Join(lines, "")
}

func isOverflow(problem *message.Problem) bool { return problem.Hint.Code == "sum-overflow-hint" }

var javaException = regexp.MustCompile(`java\.[a-z.]+\.[A-Z]\w*(Exception|Error)`)

// sameFailure checks that Hadoop failed in the engine's words, where they are Hadoop's, or with the same exception.
func sameFailure(t *testing.T, problem *message.Problem, got outcome) {
	t.Helper()
	text := problem.Text.English
	var want []string
	switch exception := javaException.FindString(text); {
	case strings.Contains(text, "Illegal partition"):
		want = strings.Split(text, "…") // A long key is clipped.
	case strings.Contains(text, "Can't read partitions file"):
		want = strings.Split(text, ": ") // The cause has a line of its own.
	case exception != "":
		want = []string{exception}
	case strings.Contains(got.log, "To read line breaks in quotes") && strings.Contains(text, "quote"):
		want = []string{"IllegalStateException"}
	default:
		want = []string{"java.io.IOException: Bad ", " of " + problem.Record.File + ": "}
	}
	for _, words := range want {
		if !got.failed || !strings.Contains(got.log, words) {
			t.Fatalf("the engine failed with %q at %+v, but Hadoop's log lacks %q:\n%s", text, problem.Record, words, got.log)
		}
	}
}
