package advice

import (
	"slices"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
	"shuffleboard/engine/system"
)

// adaptiveExecution says what Spark SQL would make of the job's partitions, unless they are too small to be a cluster's.
func (a *adviser) adaptiveExecution() {
	if a.Job.PartitionKind() != job.SparkSQL || !knowsSizes(a.Result) {
		return
	}
	bytes, total := partitionBytes(a.Result)
	if total >= maxBytes/system.SkewedFactor || total < system.MinimumSize && a.Job.Scale.Bytes == nil {
		return
	}
	sizes := make([]int64, a.Reducers)
	for p, size := range bytes {
		sizes[p] = int64(size)
	}
	busiest, threshold := slices.Index(sizes, slices.Max(sizes)), system.SkewThreshold(sizes)
	switch size := sizes[busiest]; {
	case size > threshold:
		// The real map tasks are not known, so each is taken to send an equal share.
		const mostTasks = 100_000
		tasks := min(int64(total)/blockSize+1, mostTasks)
		pieces := system.SplitByTask(slices.Repeat([]int64{size / tasks}, int(tasks)), system.PieceSize(sizes))
		a.add(report.Info, splitsTitle.With(busiest), splitsDetail.With(mebibytes(size), mebibytes(threshold), len(pieces), tasks))
	case report.Skew(sizes) >= skewRatio && size > system.AdvisorySize:
		a.add(report.Info, noSplitTitle.With(busiest), noSplitDetail.With(mebibytes(size), mebibytes(threshold)))
	}
	if merged := len(system.Coalesce(sizes, system.AdvisorySize, 1, system.MinimumSize)); merged < a.Reducers {
		a.add(report.Info, mergesTitle.With(a.Reducers), mergesDetail.With(merged))
	}
}

func mebibytes(size int64) string { return message.Count((size+1<<19)>>20) + " MiB" }

// byRange offers Spark's ranges of keys in place of its hash. They part heavy keys that collide.
func (w *workbench) byRange() {
	kind, ranges := w.Job.PartitionKind(), system.Ranges
	if kind == job.PySparkRDD {
		ranges = system.PythonRanges
	}
	if kind != job.SparkSQL && kind != job.PySparkRDD || !w.sortsAsSpark() || !isLighter([]int64{w.Heaviest[0].Weight}, w.Loads) {
		return
	}
	// Spark counts records, also where the chart shows bytes.
	loads := w.loadsInOrder(w.Result)
	records := loads
	if w.InBytes {
		records = w.loadsInOrder(w.inRecords)
	}
	nulls := slices.IndexFunc(w.Keys, func(key report.Key) bool { return key.Key == nil })
	if len(records) != len(loads) || nulls >= 0 && (kind == job.PySparkRDD || w.Rows[nulls][0] != w.Input.Sorted.Rows[0]) {
		return // Python cannot sort None, and SQL puts null first.
	}
	remedy := report.Remedy{Kind: report.Ranging, Title: rangeTitle.With(), Detail: rangeDetail.With(), Recipes: w.recipeJob().Range()}
	start := 0
	for _, end := range ranges(records, w.Reducers) {
		remedy.Loads, start = append(remedy.Loads, report.Total(loads[start:end])), end
	}
	if isLighter(remedy.Loads, w.Loads) {
		w.offer(remedy)
	}
}

// sortsAsSpark reports whether the job's groups come in the order in which Spark would sort their keys.
func (w *workbench) sortsAsSpark() bool {
	for at, field := range w.Shape.Key() {
		if at >= w.GroupKeys || w.Sort[at].Column != at || w.Sort[at].Descending ||
			w.Job.Partition.KeyTypeOf(field.Name, field.Type) != job.OwnKeyType(field.Type) {
			return false
		}
	}
	return true
}

// loadsInOrder returns the load of each of a run's groups.
func (w *workbench) loadsInOrder(r *engine.Result) []int64 {
	loads := make([]int64, 0, w.Groups)
	r.Input.EachGroups(func(_ []int32, batch []int64) { loads = append(loads, batch...) })
	return loads
}
