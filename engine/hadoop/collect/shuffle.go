package collect

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/spill"
)

// shuffle holds what the map tasks of one job write, and hands it to the combiners and the reducers.
type shuffle struct {
	*recording
	// self is the Java object, whose methods are the way back into Java.
	self       vm.Value
	key, value side
	hasBeans   bool
	// mapped holds the mappers' records, and combined the combiners'.
	mapped, combined store
	numbering

	sort, grouping, combinerGrouping *comparator
	// sortedKeys has the numbers of the keys in order, once they are ranked.
	sortedKeys []int32
	partitioning

	// written counts the serialised bytes of the current map task's records.
	written int64
	// mappedTasks has an entry for each map task whose mapper has finished. earlier, if set, stands in for the mappers.
	mappedTasks []mappedTask
	earlier     *MapOutput
	// waiting holds the current task's sorted runs that have yet to be combined, and runs each partition's finished ones.
	waiting []run
	runs    [][][]int32
	// combine is the run that the combiner is on, if it is running. Its output begins at the row combinedFrom.
	combine      *run
	combinedFrom int
	feed
	streams
}

// run is the sorted rows of one map task for one partition. passes counts how often they have been combined.
type run struct {
	partition int32
	rows      []int32
	passes    int
}

func (j *recording) openShuffle(self vm.Value, keyClass, valueClass *vm.Class) *shuffle {
	s := &shuffle{recording: j, self: self, runs: make([][][]int32, j.Report.Reducers)}
	s.earlier = j.options.Earlier(j.override.Job)
	shape := &j.Shape
	shape.KeyClass, shape.ValueClass, shape.Separator = keyClass.Name, valueClass.Name, "\t"
	s.key = declare(newCodec(j.m, keyClass), "k", shape, true)
	shape.KeyFields = len(shape.Fields)
	s.value = declare(newCodec(j.m, valueClass), "v", shape, false)
	j.KeyClass, j.ValueClass = sourceName(keyClass), sourceName(valueClass)
	j.Reads = slices.Concat(s.key.reads(shape.KeyFields), s.value.reads(len(shape.Fields)-shape.KeyFields))
	j.Report.Key, j.Report.Value = form.Fields(shape.Key()), form.Fields(shape.Value())

	columns := column.Empty(shape.Fields)
	j.Opaque = map[int]func([]byte) string{}
	for _, side := range []*side{&s.key, &s.value} {
		if side.kind == beanKind {
			s.hasBeans, side.write, side.readFields = true, j.m.Implementation(side.class, j.java.write), j.m.Implementation(side.class, j.java.readFields)
			side.written, side.read = transfersOf(j.options.Body(side.write)), transfersOf(j.options.Body(side.readFields))
		}
		if side.opaque() {
			j.Opaque[side.stored] = func(data []byte) string { return s.describe(side, data) }
		} else if side.kind == beanKind {
			side.stored, columns = len(columns), append(columns, column.Column{Type: column.String})
		}
	}
	s.mapped, s.combined = store{Records: &j.Map, columns: columns}, store{Records: &j.Combined, columns: slices.Clone(columns)}
	s.mapped.newKeys.Type, s.combined.newKeys.Type = columns[s.key.stored].Type, columns[s.key.stored].Type
	j.Map.Columns, j.Combined.Columns = s.mapped.columns[:len(shape.Fields)], s.combined.columns[:len(shape.Fields)]
	s.dictionary = column.NewDictionary(columns[s.key.stored:][:1])
	s.keys = &s.dictionary.Keys[0]
	j.shuffle, j.RecordSize = s, s.recordSize
	return s
}

func (s *shuffle) combining() bool { return s.combine != nil }

// write takes a record from a mapper or a combiner. It tells which of the two objects nothing has kept, in the bits that
// vm.Releases describes.
func (s *shuffle) write(key, value vm.Value) (released int64) {
	site, k, v := s.site(), instanceOf(key), instanceOf(value)
	fits := k != nil && v != nil && k.Of == s.key.class && v.Of == s.value.class
	switch {
	case s.combining():
		if !fits {
			s.checkClasses(key, value, "wrong %s class: class %[3]s is not class %[2]s")
		}
		s.add(&s.combined, k, v, site)
		s.Combined.Partitions = append(s.Combined.Partitions, s.combine.partition)
	case fits && (s.hashesLater || s.routesLater):
		s.written += int64(s.add(&s.mapped, k, v, site))
	default:
		partition := s.partitionOf(key, value)
		if !fits {
			s.checkClasses(key, value, "Type mismatch in %s from map: expected %s, received %s")
		}
		s.checkPartition(key, partition)
		s.written += int64(s.add(&s.mapped, k, v, site))
		s.Map.Partitions = append(s.Map.Partitions, partition)
		if !s.instance.IsNull() {
			return 0 // The program's own partitioner may have kept them.
		}
	}
	return vm.OfBool(s.key.kind != beanKind).N | vm.OfBool(s.value.kind != beanKind).N<<1
}

func (s *shuffle) checkClasses(key, value vm.Value, format string) {
	s.checkClass(key, &s.key, "key", format)
	s.checkClass(value, &s.value, "value", format)
}

// checkClass fails unless an object is of exactly a side's class. The format takes the side, and the classes wanted and given.
func (s *shuffle) checkClass(object vm.Value, side *side, name, format string) {
	switch {
	case object.Class() == side.class:
	case object.IsNull():
		s.m.Throw(vm.NullPointerException, `Cannot invoke "Object.getClass()" because "%s" is null`, name)
	default:
		s.m.Throw(s.m.ClassNamed("java.io.IOException"), format, name, side.class.FullName(), s.m.Call(s.java.className, object).Str())
	}
}

// check ends the run if it has been cancelled, which is what the error says.
func (s *shuffle) check(err error) {
	if err != nil {
		s.m.Stop(err)
	}
}

// settle completes the columns of the rows that have been written.
func (s *shuffle) settle() {
	s.number(&s.mapped)
	s.number(&s.combined)
	s.hashRest()
}

// sortTask sorts what the current map task has written into a run for each partition.
func (s *shuffle) sortTask(hasCombiner, isOnly bool) {
	start, end := s.Map.Range(s.task)
	s.settle()
	s.routeTask(end)
	task := spill.Task{Keys: s.mapped.ids[start:], Partitions: s.Map.Partitions[start:], Serialised: *s.keys}
	if s.value.kind != nullKind {
		task.Values = s.mapped.columns[s.value.stored].Slice(start, end)
	}
	rows, err := spill.Sort(s.ctx, task, s.sort.ready())
	s.check(err)
	for i := 0; start > 0 && i < len(rows); i++ {
		rows[i] += int32(start)
	}
	combines := hasCombiner && s.options.CombinerRuns >= 0
	// If this is the only task, its calls read the rows in this very order, so their list can take the same memory.
	// It never overtakes the reading, since a combiner's second pass waits until every first pass is done.
	if isOnly {
		calls := &s.ReduceCalls
		if combines {
			calls = &s.CombineCalls
		}
		calls.Rows = rows[:0]
	}
	if combines {
		s.Combined.Tasks = append(s.Combined.Tasks, s.Combined.Len())
		s.CombineCalls.Tasks = append(s.CombineCalls.Tasks, len(s.CombineCalls.Starts))
	}
	for len(rows) > 0 {
		partition := s.Map.Partitions[rows[0]]
		size := sort.Search(len(rows), func(i int) bool { return s.Map.Partitions[rows[i]] != partition })
		if combines {
			s.waiting = append(s.waiting, run{partition: partition, rows: rows[:size]})
		} else {
			s.runs[partition] = append(s.runs[partition], rows[:size])
		}
		rows = rows[size:]
	}
}

// nextCombine keeps what the combiner has just written, and feeds it the next run. It returns false if there is none.
func (s *shuffle) nextCombine() bool {
	if done := s.combine; done != nil && s.Combined.Len() > s.combinedFrom {
		s.number(&s.combined)
		output := run{done.partition, make([]int32, s.Combined.Len()-s.combinedFrom), done.passes + 1}
		for i := range output.rows {
			output.rows[i] = int32(s.combinedFrom + i)
		}
		if output.passes < s.options.CombinerRuns {
			s.waiting = append(s.waiting, output)
		} else {
			s.runs[done.partition] = append(s.runs[done.partition], output.rows)
		}
	}
	if len(s.waiting) == 0 {
		s.combine = nil
		return false
	}
	s.combine, s.waiting, s.combinedFrom = new(s.waiting[0]), s.waiting[1:], s.Combined.Len()
	from := &s.mapped
	if s.combine.passes > 0 {
		from = &s.combined
	}
	s.beginFeed(from, s.combine.rows, s.combinerGrouping, &s.CombineCalls)
	return true
}

func (s *shuffle) shuffled() *store {
	if s.Shuffled() == &s.Combined {
		return &s.combined
	}
	return &s.mapped
}

// beginReduce merges a partition's runs, and feeds them to its reducer.
func (s *shuffle) beginReduce(partition int) {
	from := s.shuffled()
	s.dropDictionary()
	s.rankKeys()
	size := func(rows []int32) int { return s.transferSize(from, rows) }
	rows, err := spill.Merge(s.ctx, s.runs[partition], size, from.ids, s.sort.ready())
	s.check(err)
	s.runs[partition] = nil
	s.beginFeed(from, rows, s.grouping, &s.ReduceCalls)
}

// finish completes the Recording, and lets go of what only the running job needed.
func (s *shuffle) finish() {
	for _, partition := range s.Shuffled().Partitions {
		s.Report.Summary.Loads.ReduceInputRecords[partition]++
	}
	s.runs, s.waiting, s.combine, s.feed = nil, nil, nil, feed{}
	if len(s.Map.Tasks) > 0 {
		// A bean's fields may differ where its bytes do not.
		if s.key.kind != beanKind && len(s.keys.Cells) < len(s.mapped.ids)/2 {
			s.KeyNumbers = s.mapped.ids
		}
		s.SortAll = s.sortAll
		s.finishRouting()
	}
}

// newObject makes an empty object of a side's class.
func (s *shuffle) newObject(side *side) *vm.Instance {
	return instanceOf(s.m.Call(s.java.newObject, s.self, vm.OfBool(side == &s.key)))
}

// describe returns the toString of a serialised object, once the program has ended.
func (s *shuffle) describe(side *side, data []byte) (text string) {
	err := s.afterwards(context.Background(), 1, func() {
		object := s.newObject(side)
		s.refill(side, object, &column.Column{Cells: []uint64{column.Span(0, len(data))}, Data: slices.Grow(data, column.Slack)}, 0)
		text = s.m.String(vm.Value{Ref: object}).Str()
	})
	// Object's own toString says nothing, and differs from one call to the next.
	if err != nil || strings.HasPrefix(text, side.class.FullName()+"@") {
		return fmt.Sprintf("%s % X", side.class.Name, data[:min(len(data), message.ClipLength)])
	}
	return text
}
