package polish

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Go's runtime has a table of all functions. It needs their frame sizes and pointer maps to collect garbage, but their names,
// files and lines only to print a trace. Those are a sixth of the download, and the linker has no flag that leaves them out.
// The layout is that of pcHeader in runtime/symtab.go and _func in runtime/runtime2.go.
const (
	// tableStart is the header's magic number, its padding, the least size of an instruction and the size of a pointer.
	tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// The header's words of eight bytes. All but the first are offsets from the header to a part of the table.
	functionCountWord, namesWord, unitsWord, valuesWord, functionsWord = 1, 4, 5, 7, 8

	// The fields of one function, of four bytes each. Those for frame sizes, files and lines are offsets into the values.
	nameField, frameSizesField, filesField, linesField, extraCountField, unitField, startLineField = 1, 4, 5, 6, 7, 8, 9
	// firstExtraField starts a list of further such offsets, which is as long as extraCountField says.
	firstExtraField = 11
	// Three of those serve no purpose here: where a signal may not preempt, since WebAssembly has none, which inlined call
	// the code is in, and which arguments a trace may show.
	unsafePoints, inlinedCallIndex, liveArguments = 0, 2, 3

	// A list of offsets to other data comes last, and its length is in a byte. A trace needs the inlined calls, and the last
	// three: two describe arguments, and one names what a wrapper calls.
	dataCountByte, inlinedCalls, firstTraceData, noData = 43, 3, 5, 1<<32 - 1
	// kindByte is 0 but for wrappers and some of the runtime's functions. Those keep their inlined calls, because recover
	// counts the calls that are no wrappers.
	kindByte = 40

	// mostPadding bounds the gap between two parts of the table.
	mostPadding = 64
)

var errNoTable = errors.New("Go's table of functions was not found") //nolint:staticcheck // Go is a name.

// stripSymbols zeroes what only a trace needs. The runtime's own names stay, since it recognises its goroutines by them.
func stripSymbols(memory []byte) error {
	table, err := findTable(memory)
	if err != nil {
		return err
	}
	word := func(index int) int { return wordAt(table, index) }
	names, values, functions := table[word(namesWord):word(unitsWord)], table[word(valuesWord):word(functionsWord)], table[word(functionsWord):]
	oldNames := slices.Clone(names)
	clear(names)
	clear(table[word(unitsWord):word(valuesWord)]) // The files' names, and which compilation unit has which.

	// The offset 0 stands for no list.
	kept := &valueTable{old: values, bytes: []byte{0}, moved: map[uint32]uint32{0: 0}}
	needed, end := map[uint32]bool{}, 0
	for i := range word(functionCountWord) {
		// Each function has its address and the offset of its fields in an index at the start.
		start := int(fields(functions).get(2*i + 1))
		f := fields(functions[start:])
		at := f.get(nameField)
		if name, _, _ := bytes.Cut(oldNames[at:], []byte{0}); bytes.HasPrefix(name, []byte("runtime.")) {
			copy(names[at:], name)
		} else {
			f.set(nameField, 0)
		}
		for _, field := range []int{filesField, linesField, unitField, startLineField} {
			f.set(field, 0)
		}
		f.set(frameSizesField, kept.keep(f.get(frameSizesField)))
		extras, isPlain := int(f.get(extraCountField)), f[kindByte] == 0
		for extra := range extras {
			if extra == unsafePoints || extra == liveArguments || extra == inlinedCallIndex && isPlain {
				f.set(firstExtraField+extra, 0)
			}
			f.set(firstExtraField+extra, kept.keep(f.get(firstExtraField+extra)))
		}
		for data := range int(f[dataCountByte]) {
			field, isDropped := firstExtraField+extras+data, data >= firstTraceData || data == inlinedCalls && isPlain
			needed[f.get(field)] = needed[f.get(field)] || !isDropped
			if isDropped {
				f.set(field, noData)
			}
		}
		end = start + 4*(firstExtraField+extras+int(f[dataCountByte]))
	}
	clear(values[copy(values, kept.bytes):])
	return clearData(memory, len(memory)-len(table), len(memory)-len(functions)+end, needed)
}

// clearData zeroes the functions' other data that is not needed. It follows their fields, and each piece of it ends where
// the next begins. Its address is in the runtime's moduledata, which starts with those of the table and of its names.
func clearData(memory []byte, table, fieldsEnd int, needed map[uint32]bool) error {
	const dataWord = 40
	address := binary.LittleEndian.AppendUint64(nil, uint64(table))
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(address, uint64(table+wordAt(memory[table:], namesWord))))
	base := wordAt(memory[max(module, 0):], dataWord)
	if base < fieldsEnd || base >= fieldsEnd+mostPadding {
		return errNoTable
	}
	delete(needed, noData)
	offsets := slices.Sorted(maps.Keys(needed))
	for i, next := range offsets[1:] {
		if !needed[offsets[i]] {
			clear(memory[base:][offsets[i]:next])
		}
	}
	return nil
}

// findTable returns the memory from the table's header on. Code that reads such tables may hold its first bytes too, but not
// the offset after them, since the names directly follow the header.
func findTable(memory []byte) ([]byte, error) {
	const headerSize = 8 * (functionsWord + 1)
	for {
		at := bytes.Index(memory, []byte(tableStart))
		if at < 0 || len(memory) < at+headerSize {
			return nil, errNoTable
		}
		if names := wordAt(memory[at:], namesWord); names >= headerSize && names < headerSize+mostPadding {
			return memory[at:], nil
		}
		memory = memory[at+1:]
	}
}

func wordAt(memory []byte, index int) int { return int(binary.LittleEndian.Uint64(memory[8*index:])) }

// fields is one function's entry.
type fields []byte

func (f fields) get(field int) uint32        { return binary.LittleEndian.Uint32(f[4*field:]) }
func (f fields) set(field int, value uint32) { binary.LittleEndian.PutUint32(f[4*field:], value) }

// valueTable gathers the lists of values that are still needed, without gaps. Functions share equal lists.
type valueTable struct {
	old, bytes []byte
	moved      map[uint32]uint32
}

// keep returns the new offset of a list. A list is pairs of varints, and a zero in place of any pair but the first ends it.
func (t *valueTable) keep(offset uint32) uint32 {
	if _, known := t.moved[offset]; !known {
		list := reader{rest: t.old[offset:]}
		for first := true; list.number() != 0 || first; first = false {
			list.number()
		}
		t.moved[offset] = uint32(len(t.bytes))
		t.bytes = append(t.bytes, t.old[offset:len(t.old)-len(list.rest)]...)
	}
	return t.moved[offset]
}
