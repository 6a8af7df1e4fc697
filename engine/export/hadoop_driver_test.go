//go:build hadoop

package export_test

import (
	"path/filepath"
	"strings"
	"testing"

	"shuffleboard/engine/export"
	"shuffleboard/engine/internal/randomjob"
)

const (
	linesJob      = `{"map": {"key": [{"name": "line", "type": "String"}]}, `
	totalOrderJob = linesJob + `"reducers": 2, "partition": {"kind": "totalOrder", "splitPoints": ["c"]}}`
)

var letters = []randomjob.File{{Name: "in.txt", Data: []byte("a\nb\nc\nd\n")}}

func exportLetters(t *testing.T, jobText string) []export.File {
	t.Helper()
	return exportRun(t, runEngine(t, randomjob.Case{Job: parse(t, jobText), Files: letters}))
}

func TestTheCommandLineSetsTheReducerCount(t *testing.T) {
	h := startHadoop(t)
	project := exportLetters(t, linesJob+`"reducers": 2}`)
	// Hadoop learns the old name with its first job, so that name is tried before and after it.
	for _, c := range []struct {
		setting string
		parts   int
	}{{"mapred.reduce.tasks=4", 4}, {"other=1", 2}, {"mapreduce.job.reduces=1", 1}, {"mapreduce.job.reduces=3", 3}, {"mapred.reduce.tasks=5", 5}} {
		if got := h.run(t, project, letters, c.setting); got.failed || len(got.parts) != c.parts {
			t.Errorf("-D %s gave %d part files, want %d:\n%s", c.setting, len(got.parts), c.parts, got.log)
		}
	}
	for _, fixed := range []string{totalOrderJob, linesJob + `"reducers": 0}`} {
		got := h.run(t, exportLetters(t, fixed), letters, "mapreduce.job.reduces=3")
		if !got.failed || !strings.Contains(got.log, "Export it again") {
			t.Errorf("%s took another count:\n%s", fixed, got.log)
		}
	}
}

func TestSplitPointsLastAsLongAsTheJob(t *testing.T) {
	h := startHadoop(t)
	project := exportLetters(t, totalOrderJob)
	pointFiles := func(o outcome) int {
		paths, err := filepath.Glob(filepath.Join(o.folder, "_split-points-*"))
		check(t, err)
		return len(paths)
	}
	if got := h.run(t, project, letters); got.failed || pointFiles(got) != 0 {
		t.Errorf("a finished job left %d files:\n%s", pointFiles(got), got.log)
	}
	if got := h.run(t, project, nil); !got.failed || pointFiles(got) != 0 {
		t.Errorf("a job with no input left %d files:\n%s", pointFiles(got), got.log)
	}
	// This client leaves while its job may still run. It closes its file systems, as a JVM does on exit.
	for i, file := range project {
		project[i].Text = strings.Replace(file.Text, "boolean succeeded =",
			"if (job != null) { org.apache.hadoop.fs.FileSystem.closeAll(); return 1; }\nboolean succeeded =", 1)
	}
	if got := h.run(t, project, letters); !got.failed || pointFiles(got) != 1 {
		t.Errorf("a client that left early left %d files:\n%s", pointFiles(got), got.log)
	}
}

// 1 + 2e-16 rounds up to the next double, and 1 + 1e-16 rounds down to 1. So a combiner that sees only the first two
// lines loses what the third would have added. docs/job-format.md lists this among the known differences.
func TestSplitsChangeTheLastDigitOfACombinedSum(t *testing.T) {
	j := parse(t, `{"input": {"header": false, "fields": [{"name": "k", "type": "String"}, {"name": "x", "type": "double"}]},
"map": {"key": [{"name": "k", "type": "String"}], "value": [{"name": "x", "type": "double"}]},
"reduce": {"kind": "aggregate", "columns": [{"op": "sum", "field": "x"}]}, "combine": true}`)
	c := randomjob.Case{Job: j, Files: []randomjob.File{{Name: "in.txt", Data: []byte("k 1.000\nk 1e-16\nk 1e-16\n")}}}
	h := startHadoop(t)
	result := h.agree(t, c)
	sameParts(t, partsOf(t, result), map[string]string{"part-r-00000": "k\t1.0000000000000002\n"})
	split := h.run(t, exportRun(t, result), c.Files, "mapreduce.input.fileinputformat.split.maxsize=12")
	sameParts(t, split.parts, map[string]string{"part-r-00000": "k\t1.0\n"})
}
