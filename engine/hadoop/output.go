package hadoop

import (
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
)

// The slots of a TextLines.
const (
	pendingSlot = iota
	separatorSlot
	batchSlot
)

// PendingLines is the output that a TextLines has gathered.
type PendingLines struct {
	bytes                     []byte
	text, null, integer, long *vm.Class
	pass                      *vm.Method
}

// Class lets a Java field hold the lines.
func (*PendingLines) Class() *vm.Class { return vm.ObjectClass }

// Holds implements vm.Holder.
func (p *PendingLines) Holds(func(value)) int { return cap(p.bytes) }

// PendingOf returns the lines of a TextLines.
func PendingOf(m machine, writer *vm.Instance) *PendingLines {
	if p, ok := writer.Fields[pendingSlot].Ref.(*PendingLines); ok {
		return p
	}
	class := func(name string) *vm.Class { return m.ClassNamed("org.apache.hadoop." + name) }
	p := &PendingLines{
		text: class("io.Text"), null: class("io.NullWritable"), integer: class("io.IntWritable"), long: class("io.LongWritable"),
		pass: m.Method(class("mapreduce.lib.output.TextLines"), "passPending", 0),
	}
	writer.Fields[pendingSlot].Ref = p
	return p
}

// Line is a record as it has been written.
type Line struct {
	// Text leaves out the line's end. The key is its first KeyLength bytes, and the value its last ValueLength.
	Text                   []byte
	KeyLength, ValueLength int
	// Plain has the bit 1 if writing the key has run no Java code, and the bit 2 likewise for the value.
	Plain int64
}

// printed returns what to write for an object, and whether that took no Java code. A number is left as a long.
func (p *PendingLines) printed(m machine, v value) (_ value, plain bool) {
	switch class := v.Class(); {
	case class == p.integer || class == p.long:
		return value{N: v.Fields()[0].N}, true
	case class == p.text || class != nil && class.Extends(p.text):
		return vm.OfCounted(TextOf(v), 0), true
	}
	text := m.String(v)
	if !text.IsASCII() {
		text = vm.OfCounted(vm.ToUTF8(text.Str()), 0)
	}
	return text, false
}

// add appends what printed has returned.
func (p *PendingLines) add(printed value) {
	if printed.Ref == nil {
		p.bytes = jvm.AppendInt(p.bytes, printed.N)
	} else {
		p.bytes = vm.AppendBytes(p.bytes, printed.Str())
	}
}

// Add is TextLines.add. A Text's bytes are written as they are, and anything else through its toString.
func (p *PendingLines) Add(m machine, writer *vm.Instance, key, content value, line *Line) {
	hasKey, hasValue := !key.IsNull() && key.Class() != p.null, !content.IsNull() && content.Class() != p.null
	plainKey, plainValue := true, true
	if hasKey {
		key, plainKey = p.printed(m, key)
	}
	if hasValue {
		content, plainValue = p.printed(m, content)
	}
	start := len(p.bytes)
	if hasKey {
		p.add(key)
	}
	line.KeyLength = len(p.bytes) - start
	if hasKey && hasValue {
		separator := required(m, writer.Fields[separatorSlot])
		if text := separator.Str(); len(text) == 1 {
			p.bytes = append(p.bytes, text[0])
		} else {
			p.bytes = append(p.bytes, vm.ToUTF8(text)...)
		}
	}
	valueStart := len(p.bytes)
	if hasValue {
		p.add(content)
	}
	line.Text, line.ValueLength, line.Plain = p.bytes[start:], len(p.bytes)-valueStart, vm.OfBool(plainKey).N|vm.OfBool(plainValue).N<<1
	if hasKey || hasValue {
		p.bytes = append(p.bytes, '\n')
	}
	m.Read(len(line.Text))
	if len(p.bytes) > writer.Fields[batchSlot].Int() {
		m.Invoke(p.pass, value{Ref: writer})
	}
}

//go:noinline
func outputNatives() natives {
	const textLines = "org.apache.hadoop.mapreduce.lib.output.TextLines."
	return natives{
		textLines + "add": func(m machine, a []value) value {
			writer := a[0].Ref.(*vm.Instance)
			PendingOf(m, writer).Add(m, writer, a[1], a[2], new(Line))
			return value{}
		},
		textLines + "takePending": func(m machine, a []value) value {
			p := PendingOf(m, a[0].Ref.(*vm.Instance))
			taken := p.bytes
			m.Read(len(taken))
			p.bytes = taken[:0]
			return m.OfBytes(taken)
		},
	}
}
