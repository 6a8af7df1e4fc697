package system

import (
	"slices"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

func sparkRDDHash(key []Value, trace Trace) (int64, *message.Problem) {
	return int64(key[0].javaHash(trace)), nil
}

// sparkSQLHash seeds each field's hash with the hash so far. A null leaves that as it is.
func sparkSQLHash(key []Value, trace Trace) (int64, *message.Problem) {
	hash := int32(42)
	for i := range key {
		seed := hash
		if !key[i].Null {
			hash = sparkMurmur3(&key[i], seed)
		}
		if trace != nil {
			key[i].step(trace, seededStep.With(seed), int64(hash))
		}
	}
	return int64(hash), nil
}

func sparkMurmur3(v *Value, seed int32) int32 {
	word := uint64(v.Int)
	switch v.Type {
	case job.StringKey:
		return murmur3(seed, v.Bytes, sparkTail)
	case job.IntKey, job.BooleanKey, job.DateKey:
		return finish(round(uint32(seed), uint32(word)), 4)
	case job.DoubleKey:
		word = v.doubleBits()
		if v.Float == 0 {
			word = 0 // -0.0 too
		}
	default:
	}
	return finish(round(round(uint32(seed), uint32(word)), uint32(word>>32)), 8)
}

// The defaults of Spark's adaptive execution, in bytes of a shuffle.
const (
	AdvisorySize = 64 << 20
	MinimumSize  = 1 << 20
	// A partition of a join is skewed above both SkewedSize and SkewedFactor times the median.
	SkewedSize   = 256 << 20
	SkewedFactor = 5
)

// Coalesce merges neighbouring partitions of some sizes as adaptive execution does on that many cores. It returns the
// partition at which each merged one ends.
func Coalesce(sizes []int64, advisory, cores, minimum int64) (ends []int) {
	target := max(min((report.Total(sizes)+cores-1)/cores, advisory), minimum)
	// open is the size of the run that began at start, and closed that of the run before it.
	start, open, closed := 0, int64(0), int64(0)
	for at, size := range sizes {
		switch {
		case at == start || open+size <= target:
		case open >= minimum:
			ends, start, open, closed = append(ends, at), at, 0, open
		case len(ends) > 0 && closed < size:
			ends[len(ends)-1], start, open, closed = at, at, 0, closed+open
		}
		open += size
	}
	if open < minimum && len(ends) > 0 {
		ends = ends[:len(ends)-1]
	}
	return append(ends, len(sizes))
}

// SkewThreshold returns the size above which adaptive execution splits a partition on one side of a join.
func SkewThreshold(sizes []int64) int64 {
	sorted := slices.Sorted(slices.Values(sizes))
	median := (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
	return max(SkewedSize, SkewedFactor*median)
}

// PieceSize returns the size of the pieces into which adaptive execution splits a skewed partition.
func PieceSize(sizes []int64) int64 {
	threshold := SkewThreshold(sizes)
	var total, count int64
	for _, size := range sizes {
		if size <= threshold {
			total, count = total+size, count+1
		}
	}
	return max(AdvisorySize, total/max(count, 1))
}

// SplitByTask cuts a partition into pieces of about a target size, given what each map task sends to it. It returns the
// task at which each piece starts.
func SplitByTask(sizes []int64, target int64) (starts []int) {
	starts = []int{0}
	// open is the size of the last piece, and closed that of the one before it.
	var open, closed int64
	endPiece := func() {
		small, full := 0.2*float64(target), 1.2*float64(target)
		if len(starts) > 1 && (float64(open+closed) < full || float64(min(open, closed)) < small) {
			starts, open = starts[:len(starts)-1], open+closed
		}
		open, closed = 0, open
	}
	for task, size := range sizes {
		if task > 0 && open+size > target {
			endPiece()
			starts = append(starts, task)
		}
		open += size
	}
	endPiece()
	return starts
}
