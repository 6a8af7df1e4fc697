package library

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/vm"
)

// builder is a StringBuilder or a StringBuffer.
type builder struct {
	class *vm.Class
	units []uint16
}

func (b *builder) Class() *vm.Class { return b.class }

func (b *builder) Holds(func(value)) int { return 2 * cap(b.units) }

func (b *builder) Append(m machine, out []byte) []byte {
	m.Allocate(len(b.units))
	return vm.AppendUTF16(slices.Grow(out, len(b.units)), b.units)
}

func (b *builder) splice(m machine, start, end int, s value) {
	m.Allocate(2 * s.Len())
	if start == len(b.units) {
		if b.units == nil {
			b.units = make([]uint16, 0, vm.TypicalText)
		}
		b.units = vm.AppendUnits(b.units, s.Str())
		return
	}
	m.Read(len(b.units) - start)
	b.units = slices.Replace(b.units, start, end, vm.AppendUnits(nil, s.Str())...)
}

func (b *builder) add(m machine, s value) { b.splice(m, len(b.units), len(b.units), s) }

func builderClass(name string) definition {
	class := &vm.Class{}
	// An edit returns its receiver.
	edit := func(change func(m machine, b *builder, a []value)) vm.Native {
		return func(m machine, a []value) value {
			change(m, a[0].Ref.(*builder), a[1:])
			return a[0]
		}
	}
	appending := func(text vm.Native) vm.Native {
		return edit(func(m machine, b *builder, a []value) { b.add(m, text(m, a)) })
	}
	inserting := func(text vm.Native) vm.Native {
		return edit(func(m machine, b *builder, a []value) {
			s := text(m, a[1:])
			checkStringRange(m, a[0].Int(), len(b.units), len(b.units))
			b.splice(m, a[0].Int(), a[0].Int(), s)
		})
	}
	members := []member{
		{"new(); new(int); new(CharSequence)", func(m machine, a []value) value {
			b := &builder{class: class}
			if len(a) > 0 && !a[0].IsNull() {
				b.splice(m, 0, 0, m.String(a[0]))
			} else if capacity := optional(a, 0, 0); capacity < 0 {
				m.ThrowVague(vm.NegativeSizeException)
			}
			return value{Ref: b}
		}},
		{"mutates # append(Object); mutates nullable # append(String)", appending(stringOf)},
		{"mutates # append(char[]); mutates # append(char[],int,int)", appending(stringOfChars)},
		{"mutates # append(CharSequence,int,int)", appending(func(m machine, a []value) value {
			s := m.String(a[0])
			checkSlice(m, indexException, a[1].Int(), a[2].Int()-a[1].Int(), s.Len())
			return substring(m, s, a[1].Int(), a[2].Int())
		})},
		{"mutates # insert(int,Object); mutates nullable # insert(int,String)", inserting(stringOf)},
		{"mutates # insert(int,char[])", inserting(stringOfChars)},
		{"mutates # delete(int,int); mutates # replace(int,int,String)", edit(func(m machine, b *builder, a []value) {
			end := min(a[1].Int(), len(b.units))
			checkStringRange(m, a[0].Int(), end, len(b.units))
			b.splice(m, a[0].Int(), end, append(a[2:len(a):len(a)], vm.OfString(""))[0])
		})},
		{"mutates # deleteCharAt(int)", edit(func(m machine, b *builder, a []value) {
			checkStringIndex(m, a[0].Int(), len(b.units))
			b.splice(m, a[0].Int(), a[0].Int()+1, vm.OfString(""))
		})},
		{"mutates void setCharAt(int,char)", edit(func(m machine, b *builder, a []value) {
			checkStringIndex(m, a[0].Int(), len(b.units))
			b.units[a[0].N] = uint16(a[1].N)
		})},
		{"mutates void setLength(int)", edit(func(m machine, b *builder, a []value) {
			if a[0].N < 0 {
				m.Throw(stringIndex, "String index out of range: %d", a[0].N)
			}
			more := max(a[0].Int()-len(b.units), 0)
			m.Allocate(2 * more)
			b.units = append(b.units, make([]uint16, more)...)[:a[0].N]
		})},
		{"mutates # reverse()", edit(func(m machine, b *builder, _ []value) {
			m.Spend(len(b.units))
			slices.Reverse(b.units)
			for i := 0; i+1 < len(b.units); i++ {
				if b.units[i]&0xFC00 == 0xDC00 && b.units[i+1]&0xFC00 == 0xD800 {
					b.units[i], b.units[i+1] = b.units[i+1], b.units[i]
					i++
				}
			}
		})},
		{"mutates # appendCodePoint(int)", appending(stringOfCodePoint)},
		{"void ensureCapacity(int); void trimToSize()", nothing},
		{"int codePointAt(int)", codePointAt},
		{"fills void getChars(int,int,char[],int)", getChars},
		{"since11 int compareTo(#)", func(m machine, a []value) value { return vm.OfInt(m.Compare(m.String(a[0]), m.String(a[1]))) }},
		{"since15 boolean isEmpty()", predicate(func(_ machine, a []value) bool { return len(a[0].Ref.(*builder).units) == 0 })},
		{"int length()", func(_ machine, a []value) value { return vm.OfInt(len(a[0].Ref.(*builder).units)) }},
		{"char charAt(int)", func(m machine, a []value) value {
			units := a[0].Ref.(*builder).units
			checkStringIndex(m, a[1].Int(), len(units))
			return vm.OfInt(units[a[1].N])
		}},
		{"String substring(int); String substring(int,int); CharSequence subSequence(int,int)", func(m machine, a []value) value {
			units := a[0].Ref.(*builder).units
			begin, end := a[1].Int(), optional(a, 2, len(units))
			checkStringRange(m, begin, end, len(units))
			return newStringOfUnits(m, units[begin:end])
		}},
		{"int indexOf(String); int indexOf(String,int)", indexOf},
		{"int lastIndexOf(String); int lastIndexOf(String,int)", lastIndexOf},
	}
	for i := range members {
		members[i].Signatures = strings.ReplaceAll(members[i].Signatures, "#", name)
	}
	return definition{"final java.lang." + name + " : CharSequence", class, members}
}
