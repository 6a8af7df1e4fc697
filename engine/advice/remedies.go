package advice

import (
	"slices"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/recipe"
	"shuffleboard/engine/report"
	"shuffleboard/engine/system"
)

// isLighter reports whether the busiest of some loads is enough below that of others to be worth a change.
func isLighter(loads, than []int64) bool {
	return float64(slices.Max(loads)) <= 0.95*float64(slices.Max(than))
}

// offer adds a remedy, with the fix that makes it if the job can take that.
func (w *workbench) offer(remedy report.Remedy, edits ...message.Edit) {
	if edits != nil {
		if fix, ok := w.Steer(message.Fix{Label: remedy.Title, Edits: edits}); ok {
			remedy.Fix = &fix
		}
	}
	w.Remedies = append(w.Remedies, remedy)
}

func (w *workbench) recipeJob() *recipe.Job {
	j := &recipe.Job{Partition: w.Job.Partition, Partitions: w.Reducers}
	for _, at := range w.GroupFields() {
		field := w.Shape.Fields[at]
		j.Fields = append(j.Fields, recipe.Field{Name: field.Name, Type: j.Partition.KeyTypeOf(field.Name, field.Type)})
	}
	return j
}

// recipeKeys returns the keys of some rows, each with its Weight as its number. It is nil if code could not name them all.
func (w *workbench) recipeKeys(rows []report.Weighted) (keys []recipe.Key) {
	const longest = 2000
	nulls := w.Partitioner.Traits().Nulls
	for _, row := range rows {
		key := recipe.Key{Number: int(row.Weight)}
		for _, field := range w.GroupFields() {
			c := &w.Table.Key()[field]
			switch text := jvm.AppendCell(nil, c, row.Index); {
			case len(text) > longest || !utf8.Valid(text) || w.Opaque[field] != nil:
				return nil
			case nulls != nil && partition.IsNull(c, row.Index, nulls[field]):
				key.Cells = append(key.Cells, nil)
			default:
				key.Cells = append(key.Cells, new(string(text)))
			}
		}
		keys = append(keys, key)
	}
	return keys
}

// leaveOutNulls drops the null and the empty keys, if they are among the heaviest.
func (w *workbench) leaveOutNulls() {
	remedy := report.Remedy{Kind: report.NoNulls, Title: nullsTitle.With(), Detail: nullsDetail.With(), Loads: slices.Clone(w.Loads)}
	var dropped []report.Weighted
	var load int64
	for at, key := range w.Heaviest {
		if !isNull(w.Result, key.Index) {
			if joinedGroup(w.Result, key.Index, "") != "" {
				continue
			}
			remedy.Title, remedy.Detail = emptiesTitle.With(), emptiesDetail.With()
		}
		dropped, load = append(dropped, key), load+key.Weight
		for _, row := range w.Rows[at] {
			remedy.Loads[w.Routing.Of(int(row))] -= w.Table.Weight(int(row))
		}
	}
	if float64(load) < w.mean()/10 {
		return
	}
	if keys := w.recipeKeys(dropped); keys != nil {
		remedy.Recipes = w.recipeJob().LeaveOut(keys)
	}
	w.offer(remedy)
}

// canCombine reports whether the job's reducer could begin its work before the shuffle. A program's is not known.
func (w *workbench) canCombine() bool {
	j, kind := w.Job, w.Job.PartitionKind()
	needsGroup := func(a job.Aggregation) bool {
		return a.Op == column.Distinct || a.Op == column.List || a.Op == column.Avg
	}
	hasCombiners := !kind.IsSystem() || kind == job.SparkSQL || kind == job.SparkRDD || kind == job.PySparkRDD
	return hasCombiners && w.Map != nil && j.ReduceKind() == job.Aggregate && len(j.Group) == 0 && !slices.ContainsFunc(j.Reduce.Columns, needsGroup)
}

// combine leaves one record of a key from each map task. With a scale the tasks are not known, so there is taken to be
// one for each block of the shuffle's size, and each key to be spread over as many as it can.
func (w *workbench) combine() {
	if !w.canCombine() {
		return
	}
	scaled, tasks := w.Job.Scale.Weight != "" || w.Job.Scale.Sample != nil, max(int64(len(w.Table.Tasks)), (w.totalBytes+blockSize-1)/blockSize)
	loads, sorted, table := make([]int64, w.Reducers), w.inRecords.Input.Sorted, w.inRecords.Table
	// A combined record is as large as the key's first. Only a table that lost its values has to do with the mean size.
	var recordSize func(row int) int
	if w.InBytes {
		recordSize = recordSizes(w.Result)
	}
	size := func(row int) int64 {
		switch {
		case !w.InBytes:
			return 1
		case table.Rows != w.Table.Rows:
			return w.total / table.Load()
		default:
			return int64(recordSize(row))
		}
	}
	for start, end := 0, 0; start < len(sorted.Rows); start = end {
		var records, runs int64
		for last := -1; end == start || end < len(sorted.Rows) && sorted.Marks[end]&order.NewKey == 0; end++ {
			row := int(sorted.Rows[end])
			records += table.Weight(row)
			if row > last {
				last, runs = table.Tasks[table.TaskOfRow(row)].End-1, runs+1
			}
		}
		if scaled {
			runs = min(records, tasks)
		}
		row := int(sorted.Rows[start])
		loads[w.inRecords.Routing.Of(row)] += runs * size(row)
	}
	if !isLighter(loads, w.Loads) {
		return
	}
	remedy := report.Remedy{Kind: report.Combining, Title: combineTitle.With(), Detail: combineDetail.With(tasks), Loads: loads, Recipes: w.recipeJob().Combine()}
	if w.Job.Combine {
		remedy.Title = combiningTitle.With()
	}
	if _, refused := w.Job.WhyNoCombiner(); refused || w.Job.Combine {
		w.offer(remedy)
		return
	}
	w.offer(remedy, message.Edit{Path: "combine", Value: true})
}

// pin gives heavy keys partitions of the user's choosing, where the system lets one choose.
func (w *workbench) pin() {
	if !isLighter([]int64{w.Heaviest[0].Weight}, w.Loads) {
		return
	}
	remedy := report.Remedy{Kind: report.Pinning, Title: pinTitle.With(), Detail: pinDetail.With()}
	switch kind := w.Job.PartitionKind(); {
	case !kind.IsSystem():
		// Balance asks the routing for its classes, which one that is weighed in bytes does not have.
		r := *w.Result
		if w.InBytes && kind == job.Mapping {
			r.Job = r.Job.Clone()
			r.Job.Partition = job.Partition{}
		}
		if b, err := evenOut(w.ctx, &r); err == nil && len(b.loads) == w.Reducers && isLighter(b.loads, w.Loads) {
			remedy.Title, remedy.Detail, remedy.Loads = balanceTitle.With(), b.remark, b.loads
			w.offer(remedy, message.Edit{Path: "partition", Value: b.partition})
		}
	case kind == job.Kafka || kind == job.SparkRDD || kind == job.PySparkRDD && len(w.GroupFields()) == w.Shape.KeyFields:
		remedy.Loads = slices.Clone(w.Loads)
		moved := w.Heaviest[:min(len(w.Heaviest), maxHotKeys)]
		for at, key := range moved {
			remedy.Loads[w.Keys[at].Partition] -= key.Weight
		}
		var pinned []report.Weighted
		for at, key := range moved {
			to := slices.Index(remedy.Loads, slices.Min(remedy.Loads))
			if home := w.Keys[at].Partition; remedy.Loads[home] == remedy.Loads[to] {
				to = home
			} else {
				pinned = append(pinned, report.Weighted{Index: key.Index, Weight: int64(to)})
			}
			remedy.Loads[to] += key.Weight
		}
		if keys := w.recipeKeys(pinned); keys != nil && isLighter(remedy.Loads, w.Loads) {
			remedy.Recipes = w.recipeJob().Pin(keys)
			w.offer(remedy)
		}
	}
}

// recount offers as many partitions as give each the size that Spark aims at, if that is far from the job's count. A
// stream has no size.
func (w *workbench) recount() {
	kind, n := w.Job.PartitionKind(), int(min((w.totalBytes+system.AdvisorySize-1)/system.AdvisorySize, job.MaxReducers))
	if kind == job.Kafka || kind == job.Flink || w.Partitioner.Traits().IgnoresCount || n < 2 || 2*n < 3*w.Reducers && 3*n > 2*w.Reducers {
		return
	}
	if loads := w.loadsBy(w.Partitioner, n); loads != nil {
		j := w.recipeJob()
		j.Partitions = n
		w.offer(report.Remedy{
			Kind: report.Recounting, Title: w.Say(countTitle, n), Detail: w.Say(countDetail, mebibytes(w.totalBytes/int64(n))), Loads: loads, Recipes: j.Recount(),
		}, partition.UseReducers(n).Edits...)
	}
}

// javaHash has another Kafka client place keys as the Java client does.
func (w *workbench) javaHash() {
	j := w.recipeJob()
	recipes := j.JavaHash()
	if recipes == nil || w.Reducers == 1 {
		return
	}
	setting := w.Job.Clone().Partition
	setting.SetKeyType(j.Fields[0].Name, j.Fields[0].Type)
	setting.Client = job.JavaClient
	java, problems := partition.Compile(&partition.Spec{Partition: setting, Shape: w.Shape, Sort: w.Sort})
	if len(problems) > 0 {
		return
	}
	if loads := w.loadsBy(java, w.Reducers); loads != nil {
		w.offer(report.Remedy{Kind: report.JavaHash, Title: javaHashTitle.With(), Detail: javaHashDetail.With(), Loads: loads, Recipes: recipes},
			message.Edit{Path: "partition", Value: setting})
	}
}

// loadsBy returns the loads that a partitioner gives n partitions, or nil if it fails.
func (w *workbench) loadsBy(p partition.Partitioner, n int) []int64 {
	routing, err := p.Route(w.ctx, w.Input, n)
	if err != nil || routing.Failure != nil || routing.FirstIllegal() >= 0 {
		return nil
	}
	return routing.Loads()
}
