package collect

import (
	"context"
	"fmt"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// partitioning is how a job's records find their partitions.
type partitioning struct {
	// hashes is set if the partitioner is a HashPartitioner. Otherwise instance is the current map task's, if it has one.
	hashes   bool
	instance vm.Value
	// hashesLater is set if the hashing needs no Java code and cannot fail, so that it can wait until the task ends.
	// keyPartitions then has the partition of each distinct key so far.
	hashesLater   bool
	keyPartitions []int32
	// overriding is a form's partitioner, which replaces the program's. With several reducers it routesLater: all of a
	// task's records at once, when the task ends.
	overriding  partition.Partitioner
	routesLater bool
}

// choosePartitioner reports whether the program's own partitioner has to be made and called.
func (s *shuffle) choosePartitioner() bool {
	defer func() { s.hashesLater = s.hashes && s.key.kind > nullKind }()
	own := s.Report.Roles[report.PartitionerRole]
	switch setting := s.override.Partition; {
	case setting == nil:
		s.hashes = own.Name == "HashPartitioner" && own.Source == nil
		return !s.hashes && s.Report.Reducers > 1
	case setting.Kind == "" || setting.Kind == job.Hash:
		s.hashes = true
	default:
		var problems message.Problems
		p := &plan.Plan{Shape: s.Shape, Sort: s.Sort, GroupKeys: s.GroupKeys, Reducers: s.Report.Reducers}
		if s.overriding, problems = form.CompileOverride(p, *setting); len(problems) > 0 {
			s.refuse(s.inOverride(problems...))
		}
		s.routesLater = s.Report.Reducers > 1
	}
	return false
}

// inOverride lays the problems of a form's partitioner at the override that holds it.
func (s *shuffle) inOverride(problems ...*message.Problem) message.Problems {
	index := slices.IndexFunc(s.options.Overrides.Overrides, func(o job.Override) bool { return o.Job == s.override.Job })
	return job.Within(fmt.Sprintf("program.overrides[%d].", index), problems)
}

func (s *shuffle) partitionOf(key, value vm.Value) int32 {
	switch n := s.Report.Reducers; {
	case n == 1 || s.routesLater:
		return 0
	case s.hashes:
		return partition.Bucket(s.hashOf(key), n)
	default:
		return int32(s.m.Call(s.java.partition, s.instance, key, value, vm.OfInt(n)).N)
	}
}

func (s *shuffle) hashOf(key vm.Value) int32 {
	if key.IsNull() {
		s.m.Throw(vm.NullPointerException, `Cannot invoke "Object.hashCode()" because "key" is null`)
	}
	return s.m.Hash(key)
}

// hashRest gives their partitions to the rows that hashesLater has left without.
func (s *shuffle) hashRest() {
	start, end := len(s.Map.Partitions), s.Map.Len()
	if !s.hashesLater {
		return
	}
	hashed, count := len(s.keyPartitions), len(s.keys.Cells)
	s.keyPartitions = append(s.keyPartitions, make([]int32, count-hashed)...)
	fresh := s.keyPartitions[hashed:]
	jvm.WritableHashes([]column.Column{s.keys.Slice(hashed, count)}, fresh)
	for i, hash := range fresh {
		fresh[i] = partition.Bucket(hash, s.Report.Reducers)
	}
	s.Map.Partitions = extended(s.Map.Partitions, end-start, 0)
	column.Pick(s.Map.Partitions[start:], s.keyPartitions, s.mapped.ids[start:])
}

func (s *shuffle) checkPartition(key vm.Value, given int32) {
	if given < 0 || int(given) >= s.Report.Reducers {
		s.Report.Summary.Strays = []report.Stray{{Partition: int(given), Records: 1}}
		s.m.Throw(s.m.ClassNamed("java.io.IOException"), "Illegal partition for %s (%d)", s.m.String(key).Str(), given)
	}
}

// route has the overriding partitioner route the rows of some tasks, which end at end.
func (s *shuffle) route(tasks plan.Tasks, end int) (*partition.Routing, error) {
	in := &partition.Input{Table: s.Table(tasks, end)}
	if s.override.Partition.Kind == job.TotalOrder {
		var err error
		if in.Sorted, err = order.Sort(s.ctx, in.Table.Key(), in.Table.Rows, s.Sort, 0); err != nil {
			return nil, err
		}
	}
	return s.overriding.Route(s.ctx, in, s.Report.Reducers)
}

// routeTask gives the current task's records the partitions that an override has for them.
func (s *shuffle) routeTask(end int) {
	if !s.routesLater {
		return
	}
	routing, err := s.route(s.Map.Tasks[s.task:], end)
	s.check(err)
	failure, row := routing.Failure, routing.Rows
	if illegal := routing.FirstIllegal(); illegal >= 0 {
		key := message.Clip(jvm.AppendFields(nil, routing.In.Table.Key(), illegal, s.Shape.Separator))
		failure, row = routing.Illegal(s.overriding.Traits(), illegal, key), illegal
		s.Report.Summary.Strays = routing.Strays()
	}
	start := s.Map.Tasks[s.task]
	for i := range row {
		s.Map.Partitions = append(s.Map.Partitions, routing.Of(i))
	}
	if failure == nil {
		return
	}
	placed := *failure
	if !routing.AtStart && s.Map.Causes[start+row] >= 0 {
		place, _ := s.Recording.Place(int(s.Map.Causes[start+row]))
		placed.Record = &place
	}
	s.refuse(s.inOverride(&placed))
}

// finishRouting gives the Recording its Partitioner and its Routing.
func (s *shuffle) finishRouting() {
	if s.overriding == nil {
		in := &partition.Input{Table: s.Table(s.Map.Tasks, s.Map.Len())}
		s.Partitioner = ownPartitioner{s}
		s.Routing = &partition.Routing{In: in, Reducers: s.Report.Reducers, Rows: len(s.Map.Partitions), Partitions: s.Map.Partitions}
		return
	}
	// Routing all the records at once gives the same partitions again, with the counts of the whole job.
	if routing, err := s.route(s.Map.Tasks, s.Map.Len()); err == nil {
		s.Partitioner, s.Routing = s.overriding, routing
		s.Report.Summary.Mapping, s.Report.Summary.SplitPoints = routing.RuleCounts(), routing.Points()
	}
}

// ownPartitioner is the program's partitioner, called again after the program has ended. It only routes the job's own table.
type ownPartitioner struct{ *shuffle }

func (p ownPartitioner) Traits() partition.Traits {
	return partition.Traits{Reads: column.Indexes(p.Shape.KeyFields), PerRecord: true, Modular: p.hashes, Default: p.hashes}
}

// objects returns a function that refills one key and one value with a row of the map's output.
func (p ownPartitioner) objects() func(row int) (key, value vm.Value) {
	key, value := p.newObject(&p.key), p.newObject(&p.value)
	return func(row int) (_, _ vm.Value) {
		p.refill(&p.key, key, p.mapped.storedOf(&p.key), row)
		if !p.hashes {
			p.refill(&p.value, value, p.mapped.storedOf(&p.value), row)
		}
		return vm.Value{Ref: key}, vm.Value{Ref: value}
	}
}

func (p ownPartitioner) Route(ctx context.Context, in *partition.Input, n int) (*partition.Routing, error) {
	routing := &partition.Routing{In: in, Reducers: n}
	err := p.afterwards(ctx, p.Map.Len(), func() {
		refilled := p.objects()
		for _, task := range in.Table.Tasks {
			var instance vm.Value
			if !p.hashes {
				instance = p.m.Call(p.java.newPartitioner, p.self, vm.OfInt(n))
			}
			for row := task.Start; row < task.End; row++ {
				key, value := refilled(row)
				var result int32
				if p.hashes {
					result = partition.Bucket(p.hashOf(key), n)
				} else {
					result = int32(p.m.Call(p.java.partition, instance, key, value, vm.OfInt(n)).N)
				}
				routing.Partitions = append(routing.Partitions, result)
			}
		}
	})
	if err != nil && ctx.Err() == nil {
		routing.Failure = message.ProblemsOf(err)[0]
	}
	routing.Rows = len(routing.Partitions)
	return routing, ctx.Err()
}

func (p ownPartitioner) Explain(routing *partition.Routing, record []column.Column, number int64) partition.Explanation {
	if p.hashes && p.key.kind > nullKind {
		hash, _ := partition.Compile(&partition.Spec{Shape: p.Shape}) // The default has no settings that could be wrong.
		return hash.Explain(routing, record, number)
	}
	if int(number) >= routing.Rows {
		return partition.Explanation{} // A limit ended the run as this record was written.
	}
	e := partition.Explanation{Partition: routing.Of(int(number))}
	step := func(call string, result int32, role report.Role) {
		e.Steps = append(e.Steps, report.Step{
			Stage: report.ShuffleStage, Title: message.Verbatim(call), Value: message.Verbatim(fmt.Sprint(result)), Source: p.Report.Roles[role].Source,
		})
	}
	// The call is made again on new objects. A partitioner with state, or a key that hashes by its identity, may then
	// answer otherwise, and its lines are not shown.
	n, explained := routing.Reducers, false
	var lines []snippet.Step
	var hash int32
	_ = p.afterwards(context.Background(), 1, func() { // A failure leaves no lines.
		key, value := p.objects()(int(number))
		var instance vm.Value
		if !p.hashes {
			instance = p.m.Call(p.java.newPartitioner, p.self, vm.OfInt(n))
		}
		var again int32
		steps, fault := snippet.Follow(p.m, p.options.Code(true), p.options.Code(false), false, func() {
			if p.hashes {
				hash = p.hashOf(key)
				again = partition.Bucket(hash, n)
			} else {
				again = int32(p.m.Call(p.java.partition, instance, key, value, vm.OfInt(n)).N)
			}
		})
		if fault == nil && again == e.Partition {
			lines, explained = steps, true
		}
	})
	for _, line := range lines {
		shown := report.Step{Stage: report.ShuffleStage, Title: message.Verbatim(line.Source), Value: message.Verbatim(line.Value)}
		if line.Line > 0 {
			shown.Source = line.At.Place()
		}
		e.Steps = append(e.Steps, shown)
	}
	switch {
	case !p.hashes:
		step(fmt.Sprintf("%s.getPartition(key, value, %d)", p.Report.Roles[report.PartitionerRole].Name, n), e.Partition, report.PartitionerRole)
	case explained:
		step(p.Shape.KeyClass+".hashCode()", hash, report.KeyRole)
		e.Bucket(hash, n)
	default:
		step(fmt.Sprintf("(key.hashCode() & Integer.MAX_VALUE) %% %d", n), e.Partition, report.KeyRole)
	}
	return e
}
