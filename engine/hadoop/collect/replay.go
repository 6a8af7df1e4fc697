package collect

import (
	"errors"
	"maps"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
)

// MapOutput is what the mappers of one job read and wrote. Another run of the same program, with other reducers or
// another partitioner, can take it in place of running them. Whether the mappers allow that is the caller's to judge.
type MapOutput struct {
	input, records plan.Records
	sources        []plan.Source
	sites          []*message.Source
	siteNumbers    map[syntax.Span]int32
	ids            []int32
	keys           column.Column
	tasks          []mappedTask
}

// mappedTask is what a map task counted: its serialised bytes, and its counters as the runner lists them.
type mappedTask struct {
	written  int64
	counters vm.Value
}

// ErrMustMap ends a run in which a MapOutput turns out not to do. The run must be made again without it.
var ErrMustMap = errors.New("the mappers must run")

// Records returns how many records the mappers read and wrote together.
func (o *MapOutput) Records() int { return o.input.Len() + o.records.Len() }

// mapOutput returns the MapOutput of a job whose map tasks have all ended, or else nil.
func (s *shuffle) mapOutput() *MapOutput {
	if s.earlier != nil || len(s.mappedTasks) == 0 || len(s.mappedTasks) < len(s.Map.Tasks) || len(s.mapped.ids) < s.Map.Len() {
		return s.earlier
	}
	records := s.Map
	records.Columns, records.Partitions = s.mapped.columns, nil
	return &MapOutput{s.Input, records, s.Sources, s.Sites, s.sites, s.mapped.ids, *s.keys, s.mappedTasks}
}

// replayTask takes the current map task's records from an earlier run, and partitions them. It returns the task's
// counters, or null if there is no such run.
func (s *shuffle) replayTask() vm.Value {
	o := s.earlier
	if o == nil {
		return vm.Value{}
	}
	if s.task == 0 {
		s.Sites, s.sites, s.siteAt = slices.Clone(o.sites), maps.Clone(o.siteNumbers), nil
		// With no room to spare, a combiner's keys go to a copy, and not to memory that other runs share.
		s.keys, s.dictionary = new(o.keys), nil
		s.keys.Cells = slices.Clip(s.keys.Cells)
		s.keys.Data = s.keys.Data[:len(s.keys.Data):min(len(s.keys.Data)+column.Slack, cap(s.keys.Data))]
	}
	_, read := o.input.Range(s.task)
	start, end := o.records.Range(s.task)
	s.Input.Columns[0], s.Input.Causes = o.input.Columns[0].Slice(0, read), o.input.Causes[:read]
	s.Sources = slices.Clone(o.sources)
	for i := range s.mapped.columns {
		s.mapped.columns[i] = o.records.Columns[i].Slice(0, end)
	}
	s.Map.Causes, s.Map.Sites, s.mapped.ids = o.records.Causes[:end], o.records.Sites[:end], o.ids[:end:end]
	s.written = o.tasks[s.task].written
	s.allow(int(s.written) + len(s.Input.Columns[0].Data)/len(o.tasks))
	if !s.routesLater && !s.hashesLater {
		s.partitionAgain(start, end)
	}
	return o.tasks[s.task].counters
}

// partitionAgain gives some rows their partitions, by objects that are refilled from them.
func (s *shuffle) partitionAgain(start, end int) {
	s.Map.Partitions = append(s.Map.Partitions, make([]int32, end-start)...)
	partitions := s.Map.Partitions[start:]
	if s.Report.Reducers == 1 {
		return
	}
	world, refilled := s.m.World, ownPartitioner{s}.objects()
	scratch := column.Like(s.mapped.columns)
	for i := range partitions {
		key, value := refilled(start + i)
		if !s.key.isRow(key, s.mapped.columns, start+i, scratch) || !s.hashes && !s.value.isRow(value, s.mapped.columns, start+i, scratch) {
			s.m.Stop(ErrMustMap)
		}
		given := s.partitionOf(key, value)
		s.checkPartition(key, given)
		partitions[i] = given
	}
	// Identity hashes and random numbers would have been drawn for each of the mapper's own objects.
	if s.m.World != world {
		s.m.Stop(ErrMustMap)
	}
}

// isRow reports whether a refilled object is all that the mapper's own was. A bean may have fields that it does not write.
func (s *side) isRow(object vm.Value, columns []column.Column, row int, scratch []column.Column) bool {
	if s.kind != beanKind {
		return true
	}
	leaves := scratch[s.first:][:len(s.leaves)]
	for i := range leaves {
		leaves[i].Reset()
		s.leaves[i].appendTo(&leaves[i], object)
	}
	return s.whole && column.SameRow(leaves, 0, columns[s.first:], row)
}
