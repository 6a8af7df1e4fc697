package collect

import (
	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// callbacks are the Java methods that Go calls, and the classes that it recognises.
type callbacks struct {
	write, readFields, compareBytes                                              *vm.Method
	compareObjects, refillsKeys, partition, newPartitioner, newObject, className *vm.Method
	shuffleClass, countingWriter, textLines, text, groupValues                   *vm.Class
	// outputSlot is that of a task context's writer.
	outputSlot int
}

const (
	contextClass   = "org.apache.hadoop.mapreduce.task.TaskInputOutputContextImpl"
	valuesClass    = "org.apache.hadoop.mapreduce.task.GroupValues"
	linesClass     = "org.apache.hadoop.mapreduce.lib.input.SplitLines"
	collectorClass = "shuffleboard.WriterCollector"
)

func findCallbacks(m *vm.Machine) callbacks {
	shuffle, writable := m.ClassNamed("shuffleboard.Shuffle"), m.ClassNamed("org.apache.hadoop.io.Writable")
	java := callbacks{
		write: m.Method(writable, "write", 1), readFields: m.Method(writable, "readFields", 1),
		compareBytes:   m.Method(m.ClassNamed("org.apache.hadoop.io.RawComparator"), "compare", 6),
		compareObjects: m.Method(shuffle, "compareObjects", 3), refillsKeys: m.Method(shuffle, "refillsKeys", 1),
		partition: m.Method(shuffle, "partitionBy", 4), newPartitioner: m.Method(shuffle, "newPartitioner", 1),
		newObject: m.Method(shuffle, "newObject", 1), className: m.Method(shuffle, "className", 1),

		shuffleClass: shuffle, countingWriter: m.ClassNamed("shuffleboard.CountingWriter"), groupValues: m.ClassNamed(valuesClass),
		textLines: m.ClassNamed("org.apache.hadoop.mapreduce.lib.output.TextLines"), text: m.ClassNamed(textClass),
	}
	for _, field := range m.Fields[m.ClassNamed(contextClass)] {
		if field.Name == "output" {
			java.outputSlot = field.Slot
		}
	}
	return java
}

type (
	value = vm.Value
	args  = []vm.Value
)

// Natives holds the native methods of shuffle.java.
var Natives = map[string]vm.Native{
	"shuffleboard.Recorder.beginLines": inTask(func(j *recording, a args) { j.beginLines(a[0].Str(), a[1].N) }),
	"shuffleboard.Recorder.line":       inTask(func(j *recording, _ args) { j.lines++ }),
	"shuffleboard.Recorder.read":       inTask(func(j *recording, _ args) { j.read("") }),
	"shuffleboard.Recorder.key":        passesOn(0),
	"shuffleboard.Recorder.value":      passesOn(1),
	"shuffleboard.Recorder.inputEnded": inTask(func(j *recording, _ args) { j.cause = plan.Cleanup }),
	"shuffleboard.Recorder.writesTo":   inTask(func(j *recording, a args) { j.writesTo(a[0].Str()) }),
	"shuffleboard.Recorder.writing":    inTask(func(j *recording, _ args) { j.outputSite = j.site() }),
	"shuffleboard.Recorder.wrote":      inTask(func(j *recording, a args) { j.wrote(a[0], a[1]) }),
	"shuffleboard.Recorder.inputRoom":  inputRoom,
	"shuffleboard.Recorder.printable": func(m *vm.Machine, a args) value {
		if j := jobOf(m); j != nil {
			return j.print(a[0])
		}
		return a[0]
	},

	"shuffleboard.Shuffle.open": func(m *vm.Machine, a args) value {
		self, keyClass, valueClass, sort, grouping, combinerGrouping, output, input := a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]
		s := jobOf(m).openShuffle(self, library.TypeOf(keyClass).Class, library.TypeOf(valueClass).Class)
		s.output, s.input = output, input
		output.Fields()[0], input.Fields()[0] = value{Ref: s}, value{Ref: s}
		s.sort = s.newComparator(sort)
		s.grouping, s.combinerGrouping = s.sort, s.sort
		if grouping.Ref != sort.Ref {
			s.grouping = s.newComparator(grouping)
		}
		if combinerGrouping.Ref != sort.Ref && !combinerGrouping.IsNull() {
			s.combinerGrouping = s.newComparator(combinerGrouping)
		}
		s.noteOrder()
		return value{}
	},
	"shuffleboard.Shuffle.choosePartitioner": asks(func(s *shuffle, _ args) value { return vm.OfBool(s.choosePartitioner()) }),
	"shuffleboard.Shuffle.begin":             does(func(s *shuffle, a args) { s.instance, s.written = a[1], 0 }),
	"shuffleboard.Shuffle.write":             does(func(s *shuffle, a args) { s.write(a[1], a[2]) }),
	"shuffleboard.Shuffle.replay":            asks(func(s *shuffle, _ args) value { return s.replayTask() }),
	"shuffleboard.Shuffle.mapped":            does(func(s *shuffle, a args) { s.mappedTasks = append(s.mappedTasks, mappedTask{s.written, a[1]}) }),
	"shuffleboard.Shuffle.sort":              does(func(s *shuffle, a args) { s.sortTask(a[1].N != 0, a[2].N != 0) }),
	"shuffleboard.Shuffle.nextCombine":       asks(func(s *shuffle, _ args) value { return vm.OfBool(s.nextCombine()) }),
	"shuffleboard.Shuffle.records":           asks(func(s *shuffle, _ args) value { return vm.OfInt(count(s.Map.Range(s.task))) }),
	"shuffleboard.Shuffle.bytes":             asks(func(s *shuffle, _ args) value { return vm.OfInt(s.written) }),
	"shuffleboard.Shuffle.merge":             does(func(s *shuffle, a args) { s.beginReduce(a[1].Int()) }),

	"shuffleboard.Records.hasNext":   asks(func(s *shuffle, _ args) value { return vm.OfBool(len(s.rest) > 0) }),
	"shuffleboard.Records.peekKey":   does(func(s *shuffle, a args) { s.withRecord().readKey(instanceOf(a[1])) }),
	"shuffleboard.Records.readValue": does(func(s *shuffle, a args) { s.withRecord().readValue(instanceOf(a[1])) }),
	"shuffleboard.Records.beginCall": does(func(s *shuffle, _ args) { s.beginCall() }),

	contextClass + ".write": writeFromContext, collectorClass + ".collect": writeFromCollector,
	linesClass + ".nextPlain": nextPlainLine, linesClass + ".nextForMapper": nextLineForMapper,
	valuesClass + ".nextGroup": nextGroup, valuesClass + ".nextRecord": nextRecord,
	valuesClass + ".hasNext": hasNextValue, valuesClass + ".next": nextValue,

	"shuffleboard.RecordOutput.put":           func(_ *vm.Machine, a args) value { return put(a, a[1].N, a[2].Int()) },
	"shuffleboard.RecordOutput.writeInt":      func(_ *vm.Machine, a args) value { return put(a, a[1].N, 4) },
	"shuffleboard.RecordOutput.writeLong":     func(_ *vm.Machine, a args) value { return put(a, a[1].N, 8) },
	"shuffleboard.RecordOutput.writeDouble":   func(_ *vm.Machine, a args) value { return put(a, int64(jvm.DoubleBits(uint64(a[1].N))), 8) },
	"shuffleboard.RecordOutput.putBytes":      putBytes,
	"shuffleboard.RecordOutput.writePlainUTF": func(_ *vm.Machine, a args) value { return vm.OfBool(owner(a[0]).putPlainUTF(a[1])) },
	"shuffleboard.RecordInput.available":      func(_ *vm.Machine, a args) value { return vm.OfInt(len(owner(a[0]).unread())) },
	"shuffleboard.RecordInput.take":           func(_ *vm.Machine, a args) value { return take(a, a[1].Int()) },
	"shuffleboard.RecordInput.readInt":        func(_ *vm.Machine, a args) value { return take(a, 4) },
	"shuffleboard.RecordInput.readLong":       func(_ *vm.Machine, a args) value { return take(a, 8) },
	"shuffleboard.RecordInput.readDouble":     func(_ *vm.Machine, a args) value { return take(a, 8) },
	"shuffleboard.RecordInput.takeBytes":      takeBytes,
	"shuffleboard.RecordInput.readPlainUTF":   func(_ *vm.Machine, a args) value { return owner(a[0]).takePlainUTF() },
}

// instanceOf returns the object that a value refers to, or nil if it is null or of a class that Go defines.
func instanceOf(v value) *vm.Instance {
	object, _ := v.Ref.(*vm.Instance)
	return object
}

// inTask makes a native that does nothing outside a task, where a driver or a sampler uses the same readers and writers.
//
//go:noinline
func inTask(do func(*recording, args)) vm.Native {
	return func(m *vm.Machine, a args) value {
		if j := jobOf(m); j != nil && j.stage != "" {
			do(j, a)
		}
		return value{}
	}
}

// passesOn makes the native that notes the key or the value of an input record, and returns it.
//
//go:noinline
func passesOn(side int) vm.Native {
	return func(m *vm.Machine, a args) value {
		if j := jobOf(m); j != nil && j.stage == report.MapStage {
			j.got(side, a[0])
		}
		return a[0]
	}
}

// asks makes a native of the running job's shuffle.
//
//go:noinline
func asks(ask func(*shuffle, args) value) vm.Native {
	return func(m *vm.Machine, a args) value { return ask(shuffleOf(m), a) }
}

// shuffleOf returns the running job's shuffle. Code that keeps a context past its job finds none.
func shuffleOf(m *vm.Machine) *shuffle {
	j := jobOf(m)
	if j == nil || j.shuffle == nil {
		refuseEnded(m)
	}
	return j.shuffle
}

func refuseEnded(m *vm.Machine) { m.Refuse(taskHasEnded.With()) }

//go:noinline
func does(do func(*shuffle, args)) vm.Native {
	return asks(func(s *shuffle, a args) value {
		do(s, a)
		return value{}
	})
}

// withRecord refuses code that has kept an iterator past its task.
func (s *shuffle) withRecord() *shuffle {
	if len(s.rest) == 0 {
		refuseEnded(s.m)
	}
	return s
}
