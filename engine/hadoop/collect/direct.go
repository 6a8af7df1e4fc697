package collect

import (
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/vm"
)

// A record would pass through several Java objects on its way to a mapper, and from a call of write. Where those objects are
// all our own, the natives here do their work in one step. Otherwise they leave it to the Java.

// targetSlot and counterSlot are a CountingWriter's, and countSlot is a Counter's. A WriterCollector has the same targetSlot.
const (
	targetSlot, counterSlot = 0, 1
	countSlot               = 2
)

func increment(counter value) { counter.Fields()[countSlot].N++ }

// nextPlainLine is SplitLines.nextPlain.
func nextPlainLine(m *vm.Machine, a args) value {
	offset, line := instanceOf(a[1]), instanceOf(a[2])
	if offset == nil || line == nil {
		return vm.OfBool(false)
	}
	_, ok := hadoop.NextPlainLine(m, instanceOf(a[0]), offset, line)
	if j := jobOf(m); ok && j != nil && j.stage != "" {
		j.lines++
	}
	return vm.OfBool(ok)
}

// nextLineForMapper is SplitLines.nextForMapper.
func nextLineForMapper(m *vm.Machine, a args) value {
	j := jobOf(m)
	if j == nil || j.stage == "" {
		return vm.OfBool(false)
	}
	lines := instanceOf(a[0])
	fields := (*[3]value)(lines.Fields[hadoop.MapperSlots:])
	offset, line, records := instanceOf(fields[0]), instanceOf(fields[1]), fields[2]
	text, ok := hadoop.NextPlainLine(m, lines, offset, line)
	if ok {
		j.lines++
		increment(records)
		j.read(text)
	}
	return vm.OfBool(ok)
}

func writeFromContext(m *vm.Machine, a args) value {
	if j := jobOf(m); j != nil {
		if released, done := j.writeDirectly(instanceOf(a[0].Fields()[j.java.outputSlot]), a); done {
			return value{N: released}
		}
	}
	return passOn(m, contextClass, a)
}

func writeFromCollector(m *vm.Machine, a args) value {
	if j := jobOf(m); j != nil {
		if released, done := j.writeDirectly(instanceOf(a[0].Fields()[targetSlot]), a); done {
			return value{N: released}
		}
	}
	return passOn(m, collectorClass, a)
}

// passOn leaves a write to the Java method passOn of a class. That may keep the key and the value, so neither is released.
func passOn(m *vm.Machine, class string, a args) value {
	r := m.Host.(*Recorder)
	if r.passOn[class] == nil {
		r.passOn[class] = m.Method(m.ClassNamed(class), "passOn", 2)
	}
	m.Invoke(r.passOn[class], a...)
	return value{}
}

// writeDirectly gives a writer the key a[1] and the value a[2], if it knows all that the writer would do with them.
// released tells which of the two nothing has kept, in the bits that vm.Releases describes.
func (j *recording) writeDirectly(writer *vm.Instance, a args) (released int64, done bool) {
	if writer == nil {
		return 0, false
	}
	counter := value{}
	if writer.Of == j.java.countingWriter {
		writer, counter = instanceOf(writer.Fields[targetSlot]), writer.Fields[counterSlot]
	}
	switch {
	case writer == nil:
		return 0, false
	case writer.Of == j.java.shuffleClass && j.shuffle != nil:
		released = j.shuffle.write(a[1], a[2])
	case writer.Of == j.java.textLines && !counter.IsNull() && j.stage != "" && len(j.PartPaths) > 0:
		site := j.site()
		hadoop.PendingOf(j.m, writer).Add(j.m, writer, a[1], a[2], &j.line)
		released = j.line.Plain
		j.wroteLine(site)
	default:
		return 0, false
	}
	if !counter.IsNull() {
		increment(counter)
	}
	return released, true
}
