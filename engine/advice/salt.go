package advice

import (
	"math"
	"slices"

	"shuffleboard/engine/job"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

const (
	// A hot key is cut into pieces of a mean load divided by some fineness, from coarsest to finest. The first will do
	// that leaves the busiest partition within nearEnough of the best that could be.
	coarsest, finest = 2, 64
	nearEnough       = 1.2
	// maxPieces bounds the work, and the rows that a join copies.
	maxPieces = 50_000
)

// salt spreads each hot key over several partitions. It takes a key's salts to share its load equally.
func (w *workbench) salt() {
	hot, isHot := w.hotRows()
	place, most := w.saltedPlace()
	if len(hot) == 0 || place == nil {
		return
	}
	rest := make([]float64, w.Reducers)
	for row := range w.Table.Rows {
		if !isHot[row] {
			rest[place(row, 0)] += float64(w.Table.Weight(row))
		}
	}
	best := report.Remedy{Loads: w.Loads}
	goal := nearEnough * max(w.mean(), slices.Max(rest))
	for fineness := coarsest; fineness <= finest && fineness*w.Reducers <= maxPieces && float64(slices.Max(best.Loads)) > goal; fineness *= 2 {
		loads, salts := slices.Clone(rest), slices.Repeat([]int{1}, w.Hot)
		for _, at := range hot {
			key := w.Heaviest[at]
			// A salt is of no use unless it gets a couple of records.
			records := float64(key.Weight) / float64(w.total) * float64(w.inRecords.Table.Load())
			salts[at] = int(max(1, min(math.Ceil(float64(key.Weight)/w.mean()*float64(fineness)), records/2, float64(most))))
			for salt := range salts[at] {
				loads[place(key.Index, salt)] += float64(key.Weight) / float64(salts[at])
			}
		}
		tried := report.Remedy{Salts: salts}
		for _, load := range loads {
			tried.Loads = append(tried.Loads, int64(math.Round(load)))
		}
		if isLighter(tried.Loads, best.Loads) {
			best = tried
		}
	}
	if best.Salts != nil {
		w.offerSalts(best)
	}
}

func (w *workbench) offerSalts(remedy report.Remedy) {
	var salted []report.Weighted
	copies := 0
	for at, salts := range remedy.Salts {
		if salts > 1 {
			salted, copies = append(salted, report.Weighted{Index: w.Heaviest[at].Index, Weight: int64(salts)}), copies+salts-1
		}
	}
	if salted == nil {
		return
	}
	remedy.Kind, remedy.Title, remedy.Detail = report.Salting, saltTitle.With(len(salted)), saltDetail.With(copies)
	if w.Job.PartitionKind() == job.Kafka {
		remedy.Detail = saltKafkaDetail.With()
	}
	if keys := w.recipeKeys(salted); keys != nil {
		remedy.Recipes = w.recipeJob().Salt(keys)
	}
	w.Remedies = append(w.Remedies, remedy)
}

// hotRows lists the hot keys that lie whole in one partition, and marks their rows.
func (w *workbench) hotRows() (hot []int, marked []bool) {
	marked = make([]bool, w.Table.Rows)
	for at, rows := range w.Rows[:w.Hot] {
		if !isSplit(w.Result, rows) {
			hot = append(hot, at)
			for _, row := range rows {
				marked[row] = true
			}
		}
	}
	return hot, marked
}

// saltedPlace returns where a row goes with a salt, and the most salts that are of use. Where a partitioner can be
// written, as in Hadoop and Kafka, a salt counts on from the key's own partition. Elsewhere it is hashed with the key.
// place is nil if there is no such way.
func (w *workbench) saltedPlace() (place func(row, salt int) int32, most int) {
	kind, fields := w.Job.PartitionKind(), w.recipeJob().Fields
	switch {
	case !kind.IsSystem() || kind == job.Kafka:
		return func(row, salt int) int32 { return (w.Routing.Of(row) + int32(salt)) % int32(w.Reducers) }, w.Reducers
	case len(fields) < w.Shape.KeyFields,
		kind == job.Iceberg && !slices.Contains([]job.KeyType{job.StringKey, job.IntKey, job.LongKey}, fields[0].Type):
		return nil, 0
	default:
		return partition.Salted(w.ctx, w.Partitioner, w.Input, w.Reducers), maxPieces
	}
}
