//go:build !js

package main

import (
	"math"
	"slices"
	"testing"

	"shuffleboard/cmd/internal/collector"
	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

func TestEveryWorkloadRuns(t *testing.T) {
	const scale = 0.005
	for _, w := range slices.Concat(tuned, wide) {
		text, err := w.jobText()
		if err != nil {
			t.Fatal(err)
		}
		j, err := job.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.NewSession(engine.Options{}).Run(t.Context(), j, w.generate(1, scale))
		if err != nil {
			t.Fatal(err)
		}
		s := result.Summary
		if result.Failed() || s.Counters[report.MapInputRecords] != int64(float64(w.lines)*scale) || s.Counters[report.ReduceOutputRecords] == 0 {
			t.Errorf("%s: %v %v", w.name, s.Problems, s.Counters)
		}
		if w.name != zipped.name && w.query.Reducers != j.Reducers {
			t.Errorf("%s: DuckDB has %d partitions, and we have %d", w.name, w.query.Reducers, j.Reducers)
		}
	}
}

func TestRaceAlternatesAndDropsWarmUps(t *testing.T) {
	order := ""
	contender := func(name string, times ...float64) trial {
		return func(round int) (float64, error) {
			order += name
			return times[round], nil
		}
	}
	medians, err := (&bench{repeats: 3}).race(contender("a", 99, 99, 3, 1, 2), contender("b", 0, 0, 5, 70, 6))
	if err != nil || !slices.Equal(medians, []float64{2, 6}) || order != "abbaabbaab" {
		t.Errorf("got %v in the order %s: %v", medians, order, err)
	}
	if got := geometricMean([]float64{2, 8}); math.Abs(got-4) > 1e-9 {
		t.Errorf("the geometric mean of 2 and 8 is not %v", got)
	}
}

func TestOnlyEqualResultsAgree(t *testing.T) {
	for pair, want := range map[[2]digest]bool{{{1, 7}, {1, 7}}: true, {{1, 7}, {1, 8}}: false, {{1, 7}, {2, 7}}: false, {}: false} {
		if got := agree(pair[0], pair[1], "a peer") == nil; got != want {
			t.Errorf("%v: got %v", pair, got)
		}
	}
}

func TestEveryProgramRuns(t *testing.T) {
	for _, w := range programs {
		j, err := w.program()
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.NewSession(engine.Options{}).Run(t.Context(), j, w.generate(1, 0.001))
		if err != nil {
			t.Fatal(err)
		}
		if s := result.Summary; result.Failed() || len(s.Loads.Groups) != programReducers || s.Counters[report.ReduceOutputRecords] == 0 {
			t.Errorf("%s: %v %v", w.name, s.Problems, s.Counters)
		}
	}
}

// BenchmarkEngine is for profiling the engine natively, with go test -bench Engine/Tokens -cpuprofile.
func BenchmarkEngine(b *testing.B) {
	for _, w := range slices.Concat(tuned, programs) {
		b.Run(w.name, func(b *testing.B) {
			j, err := w.parsedJob()
			if err != nil {
				b.Fatal(err)
			}
			files := w.generate(1, 1)
			b.ReportAllocs()
			collector.Tune()
			for b.Loop() {
				if result, err := engine.NewSession(engine.Options{}).Run(b.Context(), j, files); err != nil || result.Failed() {
					b.Fatal(err, result.Summary.Problems)
				}
			}
		})
	}
}
