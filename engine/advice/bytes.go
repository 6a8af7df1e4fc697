package advice

import (
	"math/bits"
	"slices"

	"shuffleboard/engine"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
)

// blockSize is how much data one map task is taken to read, where the tasks are not known.
const blockSize = 128 << 20

// knowsSizes reports whether a run can tell the size of each record. A folded table has lost its values, and text differs in size.
func knowsSizes(r *engine.Result) bool {
	isText := func(f column.Field) bool { return f.Type == column.String }
	return r.Job.Scale.Bytes != nil || !r.Table.Plan.Fold || !slices.ContainsFunc(r.Shape.Value(), isText)
}

// recordSizes returns a function that gives the bytes of one of a row's records: those of the scale, or else as many as
// Hadoop serialises.
func recordSizes(r *engine.Result) func(row int) int {
	if given := r.Job.Scale.Bytes; given != nil {
		return func(int) int { return *given }
	}
	if r.RecordSize != nil {
		return r.RecordSize
	}
	var texts [][]uint64
	fixed := 0
	for i, field := range r.Shape.Fields {
		switch field.Type {
		case column.String:
			texts = append(texts, r.Table.Fields()[i].Cells)
		case column.Int:
			fixed += 4
		default:
			fixed += 8
		}
	}
	return func(row int) int {
		size := fixed
		for _, cells := range texts {
			// A Text begins with its length: in one byte up to 127, and otherwise after a byte that says how many follow.
			length := column.Length(cells[row])
			size += 1 + length
			if length > 127 {
				size += (bits.Len(uint(length)) + 7) / 8
			}
		}
		return size
	}
}

// partitionBytes returns the size of each partition of a run that knowsSizes. It may pass what an int64 holds.
func partitionBytes(r *engine.Result) (sizes []float64, total float64) {
	sizes = make([]float64, r.Reducers)
	if given := r.Job.Scale.Bytes; given != nil {
		for p, load := range r.Routing.Loads() {
			sizes[p] = float64(load) * float64(*given)
		}
	} else {
		size, weights := recordSizes(r), r.Table.Weights()
		for row := range r.Table.Rows {
			bytes := float64(size(row))
			if weights != nil {
				bytes *= float64(int64(weights[row]))
			}
			sizes[r.Routing.Of(row)] += bytes
		}
	}
	for _, size := range sizes {
		total += size
	}
	return sizes, total
}

// maxBytes bounds the size of a shuffle, so that sums of its parts fit in 64 bits.
const maxBytes = 1 << 62

// weigh finds the size of the shuffle and, if inBytes, has each row weigh its bytes.
func (w *workbench) weigh(inBytes bool) error {
	if !knowsSizes(w.Result) {
		if !inBytes { // Another run is worth it only to chart bytes.
			return nil
		}
		if err := w.unfold(); err != nil {
			return err
		}
	}
	if _, total := partitionBytes(w.Result); total < maxBytes {
		w.totalBytes = int64(total)
	} else if inBytes {
		return &message.Problem{Text: tooManyBytes.With(), Field: "scale"}
	}
	if !inBytes {
		return nil
	}
	size, weights, sizes := recordSizes(w.Result), w.Table.Weights(), make([]uint64, w.Table.Rows)
	for row := range sizes {
		sizes[row] = uint64(size(row))
	}
	for row, weight := range weights {
		sizes[row] *= weight
	}
	weighed, result := *w.Result, *w.Result.Result
	weighed.Result, w.Result = &result, &weighed
	w.Input = w.Input.Weighted(sizes)
	w.Table = w.Input.Table
	partitions := w.Routing.Partitions
	if classes := w.Routing.Classes; classes != nil {
		partitions = column.Pick(make([]int32, len(sizes)), partitions, classes.OfRow)
	}
	w.Routing = &partition.Routing{In: w.Input, Reducers: w.Reducers, Rows: len(sizes), Partitions: partitions}
	return nil
}

// unfold runs the job again so that its table has every record.
func (w *workbench) unfold() error {
	unfolded := w.Job.Clone()
	unfolded.Reduce, unfolded.Combine = job.Reduce{}, false
	tried, err := w.Try(w.ctx, unfolded)
	if err != nil {
		return err
	}
	if tried.Failed() {
		return tried.Summary.Problems
	}
	w.Result = tried.Scaled()
	w.Job = w.inRecords.Job
	return nil
}
