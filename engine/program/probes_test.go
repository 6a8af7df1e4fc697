package program_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/program"
)

// Each probe is a program that tries a part of Hadoop's API and prints what it sees. The text beside it is what it printed on
// Hadoop, which TestProbesOnHadoop checks.
const probeFolder = "testdata/probes"

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// eachProbe runs each probe, and compares the lines that it prints.
func eachProbe(t *testing.T, run func(t *testing.T, main string) string) {
	for _, main := range []string{"HadoopFiles", "JavaFiles", "Writables", "Inputs", "Outputs", "OldApi", "Extras", "Shortcuts", "Merges"} {
		t.Run(main, func(t *testing.T) {
			got := strings.Split(run(t, main), "\n")
			want := strings.Split(readFile(t, filepath.Join(probeFolder, main+".txt")), "\n")
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("line %d is\n%s\nand on Hadoop\n%s", i+1, got[i], want[i])
				}
			}
			if len(got) != len(want) {
				t.Errorf("%d lines, and %d on Hadoop", len(got), len(want))
			}
		})
	}
}

func run(t *testing.T, p *job.Program, data ...input.File) *program.Outcome {
	t.Helper()
	compiled, problems := program.Compile(p)
	for _, problem := range problems {
		t.Fatalf("%v at %+v", problem, problem.Source)
	}
	outcome, err := compiled.Run(t.Context(), p, data, program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestProbes(t *testing.T) {
	eachProbe(t, func(t *testing.T, main string) string {
		p := &job.Program{Main: main}
		for _, name := range []string{"Probe.java", main + ".java"} {
			p.Files = append(p.Files, job.SourceFile{Name: name, Text: readFile(t, filepath.Join(probeFolder, name))})
		}
		outcome := run(t, p)
		for _, problem := range outcome.Problems {
			t.Logf("a failure: %v at %+v", problem, problem.Source)
		}
		return string(outcome.Stdout)
	})
}
