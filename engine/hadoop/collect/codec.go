package collect

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
)

// codecKind says how the objects of a class are kept. The commonest Writables are a cell each. Any other is a bean, which
// is kept as the bytes that its write method gives.
type codecKind uint8

const (
	beanKind codecKind = iota
	nullKind
	textKind
	intKind
	longKind
	doubleKind
)

const (
	textClass       = "org.apache.hadoop.io.Text"
	comparatorClass = "org.apache.hadoop.io.WritableComparator"
)

var plainKinds = map[string]codecKind{
	"org.apache.hadoop.io.NullWritable":   nullKind,
	textClass:                             textKind,
	"org.apache.hadoop.io.IntWritable":    intKind,
	"org.apache.hadoop.io.LongWritable":   longKind,
	"org.apache.hadoop.io.DoubleWritable": doubleKind,
}

// codec describes the objects of one class.
type codec struct {
	class *vm.Class
	kind  codecKind
	// leaves are the numbers and texts within an object. whole is false if it holds anything else, such as a list.
	leaves []leaf
	whole  bool
}

// leaf is a number or a text that lies in an object, or in the objects that it holds.
type leaf struct {
	name string
	// read is as in plan.Recording's Reads.
	read string
	// slots leads from the object to the leaf, a field at a time.
	slots []int
	// kind is a primitive's, also if it is wrapped. It is Reference for a String or, with isText, a Text.
	kind   vm.Kind
	isText bool
}

// Bounds on the leaves of one class, which may hold objects of its own class.
const maxLeaves, maxNesting = 40, 3

func newCodec(m *vm.Machine, class *vm.Class) *codec {
	c := &codec{class: class, whole: true}
	if class != nil {
		c.kind = plainKinds[class.FullName()]
		c.addLeaves(m, class.Type(), leaf{read: "$"})
	}
	return c
}

func (c *codec) addLeaves(m *vm.Machine, t *vm.Type, at leaf) {
	class := t.Class
	switch kind := t.Unboxed(); {
	case len(c.leaves) == maxLeaves:
		c.whole = false
	case kind.IsPrimitive() && len(at.slots) > 0:
		at.kind = kind
		c.leaves = append(c.leaves, at)
	case t.Is(vm.StringClass) || t.Kind == vm.Reference && class.FullName() == textClass:
		at.kind, at.isText = vm.Reference, class != vm.StringClass
		c.leaves = append(c.leaves, at)
	case t.Kind != vm.Reference || len(at.slots) == maxNesting || !showsFields(m, class):
		c.whole = false
	default:
		fields := instanceFields(m, class)
		for _, field := range fields {
			// A Writable that wraps one value goes by the name of the field that holds it.
			inner := leaf{name: at.name, slots: append(slices.Clone(at.slots), field.Slot)}
			inner.read = readOf(m, at.read, class, field)
			if len(fields) > 1 || isUsers(class) {
				inner.name = joinNames(at.name, field.Name)
			}
			c.addLeaves(m, field.Type, inner)
		}
	}
}

func joinNames(outer, inner string) string {
	if outer == "" {
		return inner
	}
	return outer + "_" + inner
}

// showsFields reports whether a class's fields are its content: it is a plain class of the user's, or one of Hadoop's
// Writables for a primitive.
func showsFields(m *vm.Machine, class *vm.Class) bool {
	if class.Interface || class.Abstract || class.Extends(vm.EnumClass) {
		return false
	}
	if isUsers(class) {
		super := class.Superclass()
		return super == nil || super == vm.ObjectClass || isUsers(super) || showsFields(m, super)
	}
	fields := instanceFields(m, class)
	return class.Prefix == "org.apache.hadoop.io." && (len(fields) == 1 && fields[0].Type.Kind.IsPrimitive() || class.Name == "NullWritable")
}

// instanceFields returns a class's fields, after those that it inherits.
func instanceFields(m *vm.Machine, class *vm.Class) []*vm.Field {
	if class == nil || class == vm.ObjectClass {
		return nil
	}
	fields := instanceFields(m, class.Superclass())
	for _, field := range m.Fields[class] {
		if !field.Static {
			fields = append(fields, field)
		}
	}
	slices.SortFunc(fields, func(a, b *vm.Field) int { return a.Slot - b.Slot })
	return fields
}

// in returns the leaf's value, and false if a null is on the way to it.
func (l *leaf) in(object vm.Value) (vm.Value, bool) {
	for _, slot := range l.slots {
		if object.IsNull() {
			return vm.Value{}, false
		}
		object = object.Fields()[slot]
	}
	return object, l.kind != vm.Reference || !object.IsNull()
}

func (l *leaf) columnType() column.Type { return hadoop.ColumnType(l.kind) }

func (l *leaf) appendText(out []byte, object vm.Value) []byte {
	switch v, found := l.in(object); {
	case !found:
		return append(out, "null"...)
	case l.isText:
		return append(out, hadoop.TextOf(v)...)
	case l.kind == vm.Reference:
		return append(out, v.Str()...)
	default:
		return vm.AppendPrimitive(out, v, l.kind)
	}
}

// appendTo adds the leaf's value to a column.
func (l *leaf) appendTo(c *column.Column, object vm.Value) {
	if c.Type == column.String {
		if v, found := l.in(object); found && v.IsString() {
			c.AppendString(v.Str())
			return
		}
		start := len(c.Data)
		c.Data = slices.Grow(l.appendText(c.Data, object), column.Slack)
		c.Cells = append(c.Cells, column.Span(start, len(c.Data)-start))
		return
	}
	v, _ := l.in(object)
	cell := uint64(v.N)
	if c.Type == column.Double {
		cell = jvm.DoubleBits(cell)
	}
	c.Cells = append(c.Cells, cell)
}

// appendText appends an object's leaves, with a tab between them. Of an object that has none it names the class, but a
// BytesWritable, which mostly holds a whole file, is shown as text.
func (c *codec) appendText(out []byte, object vm.Value) []byte {
	if c.class != nil && c.class.Name == "BytesWritable" && !isUsers(c.class) {
		data, size := object.Fields()[0], object.Fields()[1].Int()
		if !data.IsNull() && size >= 0 {
			return append(out, data.Bytes()[:min(size, len(data.Bytes()), 2*message.ClipLength)]...)
		}
	}
	if len(c.leaves) == 0 && c.kind != nullKind && c.class != nil {
		return append(append(append(out, '('), c.class.Name...), ')')
	}
	for i := range c.leaves {
		if i > 0 {
			out = append(out, '\t')
		}
		out = c.leaves[i].appendText(out, object)
	}
	return out
}

// side is the key's or the value's part of a job's records.
type side struct {
	*codec
	// The columns from first on show the leaves. stored is the column from which an object is refilled.
	first, stored int
	// write and readFields are those that the class's objects run. Each has its transfers, if that is all that it does.
	write, readFields *vm.Method
	written, read     []transfer
}

// declare adds a side's fields to a shape. A side that has one field gives it that name. A bean that its leaves do not
// show whole gets a further field, which is its bytes.
func declare(c *codec, name string, shape *column.Shape, isKey bool) side {
	s := side{codec: c, first: len(shape.Fields), stored: len(shape.Fields)}
	add := func(wanted string, t column.Type) {
		taken := func(name string) bool {
			return name == "key" || name == "value" || name == "numPartitions" ||
				slices.ContainsFunc(shape.Fields, func(f column.Field) bool { return f.Name == name })
		}
		unique := wanted
		for n := 2; taken(unique); n++ {
			unique = wanted + strconv.Itoa(n)
		}
		shape.Fields = append(shape.Fields, column.Field{Name: unique, Type: t})
	}
	for i := range c.leaves {
		add(cmp.Or(c.leaves[i].name, name), c.leaves[i].columnType())
	}
	if s.opaque() || c.kind == nullKind && isKey {
		s.stored = len(shape.Fields)
		add(name, column.String)
	}
	return s
}

// opaque reports whether the side's bytes are among its fields.
func (s *side) opaque() bool { return s.kind == beanKind && (!s.whole || len(s.leaves) == 0) }

// appendSerialised appends a row of a stored column as the object's write method gives it.
func (s *side) appendSerialised(out []byte, stored *column.Column, row int) []byte {
	switch s.kind {
	case nullKind:
		return out
	case intKind:
		return binary.BigEndian.AppendUint32(out, uint32(stored.Cells[row]))
	case longKind, doubleKind:
		return binary.BigEndian.AppendUint64(out, stored.Cells[row])
	case textKind:
		length := column.Length(stored.Cells[row])
		following := lengthBytes(length) - 1
		if following == 0 {
			out = append(out, byte(length))
		} else {
			out = append(append(out, byte(-112-following)), binary.BigEndian.AppendUint32(nil, uint32(length))[4-following:]...)
		}
	case beanKind:
	}
	return append(out, stored.Bytes(row)...)
}

// lengthBytes returns the size of a Text's length: one byte, or past 127 a marker and then the bytes that it needs.
func lengthBytes(length int) int {
	if length <= math.MaxInt8 {
		return 1
	}
	return 1 + (bits.Len(uint(length))+7)/8
}

func isUsers(class *vm.Class) bool { return class.Pasted }
