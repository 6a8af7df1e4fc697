package hadoop

import (
	"math/bits"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
)

// The slots of a LineReader.
const (
	bufferSlot = iota
	startSlot
	endSlot
	exhaustedSlot
	delimiterSlot
)

// takeLine is LineReader.take.
func takeLine(m machine, a []value) value {
	reader := a[0].Fields()
	unread := reader[bufferSlot].Bytes()[reader[startSlot].N:reader[endSlot].N]
	text := vm.View(unread)
	var length, ending int
	if delimiter := reader[delimiterSlot]; delimiter.IsNull() {
		length, ending = lineEnd(unread)
	} else if length = strings.Index(text, vm.View(delimiter.Bytes())); length >= 0 {
		ending = len(delimiter.Bytes())
	} else {
		length = len(text)
	}
	m.Read(length)
	// A line that reaches the buffer's end may go on, or its CR may have an LF to come.
	if length+ending == len(text) && reader[exhaustedSlot].N == 0 {
		return vm.OfInt(-1)
	}
	SetText(m, required(m, a[1]), text[:max(min(length, a[2].Int()), 0)])
	reader[startSlot].N += int64(length + ending)
	return vm.OfInt(length + ending)
}

// The slots of a SplitLines.
const (
	readerSlot = iota
	maxLengthSlot
	_
	splitEndSlot
	isLinesSlot
	positionSlot
	// MapperSlots is the first of the three that nextForMapper uses.
	MapperSlots
)

// NextPlainLine is SplitLines.nextPlain, and also returns the line.
func NextPlainLine(m machine, splitLines, offset, line *vm.Instance) (text string, ok bool) {
	split := (*[positionSlot + 1]value)(splitLines.Fields)
	position := split[positionSlot].N
	// The first line may have a byte order mark, and a subclass may have a set method of its own.
	if position == 0 || position > split[splitEndSlot].N || split[isLinesSlot].N == 0 || offset.Of.Pasted {
		return "", false
	}
	reader := (*[endSlot + 1]value)(split[readerSlot].Fields())
	unread := reader[bufferSlot].Bytes()[reader[startSlot].N:reader[endSlot].N]
	length, ending := lineEnd(unread)
	size := int64(length + ending)
	if size == int64(len(unread)) || size >= split[maxLengthSlot].N {
		return "", false
	}
	m.Steps -= length / vm.BytesPerStep
	text = vm.View(unread[:length])
	FillText(m, line, text)
	offset.Fields[0].N, split[positionSlot].N = position, position+size
	reader[startSlot].N += size
	return text, true
}

// HasLineEnd reports whether a text has an LF or a CR.
func HasLineEnd(text []byte) bool {
	_, ending := lineEnd(text)
	return ending > 0
}

// lineEnd returns the length of the first line, and that of the LF, CR or CRLF after it.
func lineEnd(text []byte) (length, ending int) {
	const ones, highBits = 0x0101010101010101, 0x8080808080808080
	for {
		// Subtracting sets a byte's high bit only if some byte of the word lies at or below CR, so other words are passed whole.
		// The lowest bit that it sets is that of the first such byte.
		for ; length+8 <= len(text); length += 8 {
			word := column.Word(text, length)
			if low := (word - ones*('\r'+1)) &^ word & highBits; low != 0 {
				length += bits.TrailingZeros64(low) >> 3
				break
			}
		}
		switch {
		case length >= len(text):
			return len(text), 0
		case text[length] == '\r' && length+1 < len(text) && text[length+1] == '\n':
			return length, 2
		case text[length] == '\n' || text[length] == '\r':
			return length, 1
		}
		length++
	}
}

// partLine is KeyValueLineRecordReader.part.
func partLine(m machine, a []value) value {
	key, rest, _ := strings.Cut(TextOf(a[0]), string([]byte{byte(a[1].N)}))
	m.Read(len(key))
	SetText(m, a[2], key)
	SetText(m, a[3], rest)
	return value{}
}

func lineNatives() natives {
	return natives{
		"org.apache.hadoop.util.LineReader.take":                              takeLine,
		"org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.part": partLine,
	}
}
