package collect

import (
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
)

// streams is the Go side of the RecordOutput that a bean is serialised to, and of the RecordInput that it is refilled from.
type streams struct {
	output, input vm.Value
	outputBytes   []byte
	// inputBytes is the record, of which so many bytes are taken. It has the spare capacity of a column's Data.
	inputBytes []byte
	taken      int
}

// Class lets a Java field hold the shuffle.
func (*shuffle) Class() *vm.Class { return vm.ObjectClass }

// owner returns the shuffle that a RecordOutput or a RecordInput belongs to.
func owner(stream value) *shuffle { return stream.Fields()[0].Ref.(*shuffle) }

func (s *streams) unread() []byte { return s.inputBytes[s.taken:] }

// extend adds room for more bytes to the record that is being serialised, and returns where that starts. Eight further bytes
// may be overwritten.
func (s *shuffle) extend(size int) (at int) {
	at = len(s.outputBytes)
	if at+size+8 > cap(s.outputBytes) || at+size > column.MaxLength {
		s.growOutput(size)
	}
	s.outputBytes = s.outputBytes[:at+size]
	return at
}

func (s *shuffle) growOutput(size int) {
	if len(s.outputBytes)+size > column.MaxLength {
		s.m.Refuse(recordTooLarge.With((column.MaxLength + 1) >> 20))
	}
	s.outputBytes = slices.Grow(s.outputBytes, size+8)
}

// put writes the low bytes of a number, highest first.
func (s *shuffle) put(number int64, size int) {
	at := s.extend(size)
	column.PutWord(s.outputBytes, at, bits.ReverseBytes64(uint64(number)<<(uint(64-8*size)&63)))
}

func put(a args, number int64, size int) value {
	owner(a[0]).put(number, size)
	return value{}
}

func putBytes(m *vm.Machine, a args) value {
	s, data := owner(a[0]), a[1].Bytes()[a[2].Int():][:a[3].Int()]
	m.Read(len(data))
	at := s.extend(len(data))
	column.Copy(s.outputBytes[at:], vm.View(data))
	return value{}
}

// plainUnits returns a text's length in UTF-16 units if its UTF-8 is also the modified UTF-8 of writeUTF, which spells NUL and
// characters past U+FFFF otherwise.
func plainUnits(text string) (units int, ok bool) {
	ascii := true
	for i := range len(text) {
		if c := text[i]; c-1 >= utf8.RuneSelf-1 {
			if c == 0 || c >= 0xF0 {
				return 0, false
			}
			ascii = false
		}
	}
	if ascii {
		return len(text), true
	}
	return vm.CountUnits(text), utf8.ValidString(text)
}

// putPlainUTF is RecordOutput.writePlainUTF.
func (s *shuffle) putPlainUTF(v value) bool {
	if v.IsNull() || len(v.Str()) > math.MaxUint16 {
		return false
	}
	text := v.Str()
	s.m.Read(len(text))
	if _, ok := plainUnits(text); !ok {
		return false
	}
	at := s.extend(2 + len(text))
	s.outputBytes[at], s.outputBytes[at+1] = byte(len(text)>>8), byte(len(text))
	column.Copy(s.outputBytes[at+2:], text)
	return true
}

// take reads a number of so many bytes, which must be there, and extends its sign.
func (s *streams) take(size int) int64 {
	s.taken += size
	return int64(bits.ReverseBytes64(column.Word(s.inputBytes, s.taken-size))) >> (uint(64-8*size) & 63)
}

func take(a args, size int) value {
	s := owner(a[0])
	if s.taken+size > len(s.inputBytes) {
		s.taken = len(s.inputBytes)
		s.m.ThrowBare(s.m.ClassNamed("java.io.EOFException"))
	}
	return vm.OfInt(s.take(size))
}

func takeBytes(m *vm.Machine, a args) value {
	s := owner(a[0])
	size := copy(a[1].Bytes()[a[2].Int():][:a[3].Int()], s.unread())
	m.Read(size)
	s.taken += size
	return vm.OfInt(size)
}

// takePlainUTF is RecordInput.readPlainUTF.
func (s *shuffle) takePlainUTF() value {
	unread := s.unread()
	if len(unread) < 2 {
		return value{}
	}
	size := int(unread[0])<<8 | int(unread[1])
	if 2+size > len(unread) {
		return value{}
	}
	s.m.Read(size)
	text := vm.View(unread[2:][:size])
	units, ok := plainUnits(text)
	if !ok {
		return value{}
	}
	s.taken += 2 + size
	return vm.OfCounted(text, units)
}
