package store

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"shuffleboard/engine/job"
	"shuffleboard/engine/property"
	"shuffleboard/engine/report"
)

func TestSelectionShowsTheRowTurnedTo(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s := shape{tables: rapid.IntRange(1, job.MaxReducers).Draw(t, "tables"), columns: rapid.IntRange(0, 2000).Draw(t, "columns")}
		index, row := rapid.IntRange(0, s.tables-1).Draw(t, "index"), rapid.Int64Range(0, 1<<40).Draw(t, "row")
		w := selectionOf(report.OutputStage)
		if rapid.Bool().Draw(t, "large") {
			w.Large = index
		}
		w.turnTo(index, row)
		shown := w.request(s).Windows
		if len(shown) > TablesPerPage || !slices.ContainsFunc(shown, func(v report.Window) bool {
			return v.Index == index && v.Offset <= row && row < v.Offset+int64(v.Limit)
		}) {
			t.Fatalf("not on show: %v", shown)
		}
	})
}

func TestSelectionFallsBackWhenPartitionsGo(t *testing.T) {
	w := selectionOf(report.OutputStage)
	w.turnTo(9999, 0)
	if shown := w.request(w.shapeOf(&job.Job{Reducers: 70}, nil, nil)).Windows; len(shown) != 6 || shown[0].Index != 64 {
		t.Errorf("70 reducers show %v", shown)
	}
	if shown := w.request(w.shapeOf(&job.Job{Reducers: -1}, nil, nil)).Windows; len(shown) != 0 {
		t.Errorf("-1 reducers show %v", shown)
	}
	if shown := w.request(w.shapeOf(&job.Job{}, nil, make([]File, 3))).Windows; len(shown) != 3 {
		t.Errorf("a map-only job over 3 files shows %v", shown)
	}
}
