package system

import "shuffleboard/engine/report"

// Spark picks ranges from a random sample. These are the ranges of a sample that holds every record. Each function takes
// the number of records of each key, in the order of the keys, and returns the index at which each partition's keys end.

// Ranges is repartitionByRange, and the RangePartitioner of the JVM. There may be fewer than n.
func Ranges(records []int64, n int) (ends []int) {
	total := report.Total(records)
	partitions := min(int64(n), total)
	step := float64(total) / float64(partitions)
	target, seen := step, int64(0)
	for at, count := range records {
		seen += count
		if count > 0 && float64(seen) >= target && int64(len(ends)) < partitions-1 {
			ends, target = append(ends, at+1), target+step
		}
	}
	return append(ends, len(records))
}

// PythonRanges is sortByKey in PySpark. A key that is picked as several bounds leaves partitions empty.
func PythonRanges(records []int64, n int) (ends []int) {
	total, end, seen := report.Total(records), 0, int64(0)
	for bound := 1; bound < n; bound++ {
		for place := int64(float64(total) * float64(bound) / float64(n)); seen <= place && end < len(records); end++ {
			seen += records[end]
		}
		ends = append(ends, end)
	}
	return append(ends, len(records))
}
