package plan

import (
	"math"

	"shuffleboard/engine/message"
	"shuffleboard/engine/reduce"
)

// maxLoad bounds the records that a job's input may stand for, so that every sum of loads is exact in a float64.
const maxLoad = 1 << 53

// Scale fills in the Loads.Scaled of a job that succeeded. Each row stands for its weight in records, or for what it
// does in the table if weights is nil, in a sample that is some share of the whole. It returns the result as advice
// should see it: with those numbers in its table, its routing and its summary's loads.
func (r *Result) Scale(weights []uint64, share float64) (*Result, error) {
	if weights == nil {
		weights = make([]uint64, r.Table.Rows)
		for row := range weights {
			weights[row] = uint64(r.Table.Weight(row))
		}
	}
	var total float64
	for row, weight := range weights {
		if int64(weight) < 0 {
			return nil, r.atRow(&message.Problem{Text: negativeWeight.With(int64(weight)), Field: "scale.weight"}, row)
		}
		total += float64(weight)
	}
	if total/share > maxLoad {
		return nil, &message.Problem{Text: tooHeavy.With(int64(maxLoad)), Field: "scale"}
	}
	inSample := r.Table.Weighted(weights)
	r.Summary.Loads.Scaled = make([]int64, r.Parts())
	for i, entries := range r.Shuffle.All() {
		r.Summary.Loads.Scaled[i] = int64(math.Round(float64(reduce.Records(inSample, entries)) / share))
	}
	if r.Reducers == 0 {
		return r, nil
	}

	scaled := *r
	scaled.Input = r.Input.Weighted(enlarge(weights, r.Input.Sorted.Rows, share))
	scaled.Table = scaled.Input.Table
	scaled.Summary.Loads.MapOutputRecords = r.Summary.Loads.Scaled
	scaled.Routing = r.Routing.Weighted(scaled.Input)
	scaled.Summary.Mapping = scaled.Routing.RuleCounts()
	return &scaled, nil
}

// enlarge divides weights by a share. It rounds their running total in the order of the sort, and not each weight, so
// that no key's total is out by more than one.
func enlarge(weights []uint64, sorted []int32, share float64) []uint64 {
	if share == 1 {
		return weights
	}
	enlarged := make([]uint64, len(weights))
	var total, given uint64
	for _, row := range sorted {
		total += weights[row]
		enlarged[row] = uint64(math.Round(float64(total)/share)) - given
		given += enlarged[row]
	}
	return enlarged
}
