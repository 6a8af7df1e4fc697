package hadoop

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
)

// The slots of a Text.
//
// Hadoop's Text reuses one array, and getBytes hands that out with whatever longer texts have left behind the content.
// Programs depend on this by mistake, so the array is kept as Hadoop would have it. Most Texts never need it, though.
const (
	// contentSlot holds the bytes, which need not be UTF-8, as a string. It is null once code has the array, and may change it.
	contentSlot = iota
	// arraySlot is null until the Text is reused or asked for its array.
	arraySlot
	// sizeSlot is the length of the content if there is an array, and otherwise the length that the array would have.
	sizeSlot
)

// TextOf returns a Text's bytes. They stay as they are, whatever happens to the Text.
func TextOf(text value) string { return ContentOf(text.Ref.(*vm.Instance)) }

// ContentOf is TextOf for a caller that has the object itself.
func ContentOf(text *vm.Instance) string {
	if content := &text.Fields[contentSlot]; content.IsString() {
		return content.Str()
	}
	return copyOfArray(text)
}

func copyOfArray(text *vm.Instance) string {
	return string(text.Fields[arraySlot].Bytes()[:text.Fields[sizeSlot].N])
}

// SetText is FillText for a caller that has a reference to the Text.
func SetText(m machine, text value, content string) { FillText(m, text.Ref.(*vm.Instance), content) }

// FillText fills a Text as reading it from bytes does.
func FillText(m machine, text *vm.Instance, content string) {
	fields := (*[sizeSlot + 1]value)(text.Fields)
	if array, ok := fields[arraySlot].Ref.(*vm.Array); ok && len(content) <= len(array.Data) {
		column.Copy(array.Data, content)
	} else if ok || fields[sizeSlot].N != 0 {
		if room := len(arrayOf(m, value{Ref: text})); room < len(content) {
			fields[arraySlot] = m.NewArray(vm.ByteArray, max(len(content), room+room/2))
		}
		copy(fields[arraySlot].Bytes(), content)
	}
	held := vm.OfCounted(content, 0)
	fields[contentSlot].N, fields[contentSlot].Ref, fields[sizeSlot].N = held.N, held.Ref, int64(len(content))
}

// Holds reports whether a Text was last filled with those very bytes, so that filling it again would change nothing.
func Holds(text *vm.Instance, content string) bool {
	held := &text.Fields[contentSlot]
	return held.IsString() && len(held.Str()) == len(content) && unsafe.StringData(held.Str()) == unsafe.StringData(content)
}

// SetString fills a Text as its set(String) does.
func SetString(text, s value) {
	content := s.Str()
	if !s.IsASCII() {
		content = vm.ToUTF8(content)
	}
	// Java's encoder starts with a tenth more bytes than there are characters, and doubles that until they fit.
	size := int(float32(s.Len()) * 1.1)
	for size < len(content) {
		size = 2*size + 1
	}
	fields, held := (*[sizeSlot + 1]value)(text.Fields()), vm.OfCounted(content, 0)
	fields[contentSlot].N, fields[contentSlot].Ref, fields[arraySlot].Ref, fields[sizeSlot].N = held.N, held.Ref, nil, int64(size)
}

// arrayOf returns a Text's array, and makes it if there is none yet.
func arrayOf(m machine, text value) []byte {
	fields := text.Fields()
	if fields[arraySlot].IsNull() {
		content := fields[contentSlot].Str()
		fields[arraySlot] = m.NewArray(vm.ByteArray, fields[sizeSlot].Int())
		fields[sizeSlot].N = int64(copy(fields[arraySlot].Bytes(), content))
	}
	return fields[arraySlot].Bytes()
}

func compareBytes(m machine, a, b string) value {
	m.Read(min(len(a), len(b)))
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return vm.OfInt(int(a[i]) - int(b[i]))
		}
	}
	return vm.OfInt(len(a) - len(b))
}

func textToString(m machine, a []value) value {
	content := TextOf(a[0])
	m.Read(len(content))
	if vm.IsASCII(content) {
		return vm.OfCounted(content, len(content))
	}
	return library.DecodeUTF8(m, content)
}

func textCharAt(m machine, a []value) value {
	content, at := TextOf(a[0]), a[1].Int()
	switch {
	case at == len(content):
		m.ThrowBare(library.Class("java.nio.BufferUnderflowException"))
	case at < 0 || at > len(content) || !utf8.RuneStart(content[at]):
		return vm.OfInt(-1)
	}
	r, _ := utf8.DecodeRuneInString(content[at:])
	return vm.OfInt(r)
}

func textFind(m machine, a []value) value {
	content, wanted, start := TextOf(a[0]), vm.ToUTF8(required(m, a[1]).Str()), a[2].Int()
	m.Read(len(content))
	if wanted == "" {
		m.ThrowBare(library.Class("java.nio.BufferUnderflowException"))
	}
	if start < 0 || start > len(content) {
		m.ThrowVague(library.Class("java.lang.IllegalArgumentException"))
	}
	if at := strings.Index(content[start:], wanted); at >= 0 {
		return vm.OfInt(start + at)
	}
	return vm.OfInt(-1)
}

func textAppend(m machine, a []value) value {
	joined := TextOf(a[0]) + vm.View(part(m, a[1], a[2], a[3]))
	m.Allocate(len(joined))
	SetText(m, a[0], joined)
	return value{}
}

func textNatives() natives {
	const text = "org.apache.hadoop.io.Text."
	return natives{
		text + "set/1": func(m machine, a []value) value {
			SetString(a[0], required(m, a[1]))
			return value{}
		},
		text + "set/3": func(m machine, a []value) value {
			content := string(part(m, a[1], a[2], a[3]))
			m.Allocate(len(content))
			SetText(m, a[0], content)
			return value{}
		},
		text + "copy": func(m machine, a []value) value {
			SetText(m, a[0], TextOf(required(m, a[1])))
			return value{}
		},
		text + "clear": func(m machine, a []value) value {
			SetText(m, a[0], "")
			return value{}
		},
		text + "append": textAppend, text + "toString": textToString, text + "charAt": textCharAt, text + "find": textFind,
		text + "getLength": func(_ machine, a []value) value {
			fields := a[0].Fields()
			if fields[arraySlot].IsNull() {
				return vm.OfInt(len(fields[contentSlot].Str()))
			}
			return value{N: fields[sizeSlot].N}
		},
		text + "getBytes": func(m machine, a []value) value {
			arrayOf(m, a[0])
			a[0].Fields()[contentSlot] = value{}
			return a[0].Fields()[arraySlot]
		},
		text + "copyBytes": func(m machine, a []value) value {
			content := TextOf(a[0])
			m.Allocate(len(content))
			return m.OfBytes([]byte(content))
		},
		text + "hashCode": func(m machine, a []value) value {
			content := TextOf(a[0])
			m.Read(len(content))
			return vm.OfInt(jvm.BytesHash(1, content))
		},
		text + "compareText": func(m machine, a []value) value { return compareBytes(m, TextOf(a[0]), TextOf(a[1])) },
		"org.apache.hadoop.io.WritableComparator.compareBytes": func(m machine, a []value) value {
			return compareBytes(m, vm.View(part(m, a[0], a[1], a[2])), vm.View(part(m, a[3], a[4], a[5])))
		},
	}
}
