package collect

import (
	"bufio"
	"io"
	"path"
	"slices"
	"sync"
	"unsafe"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

func (j *recording) beginSource(file, name string, linesBefore func() int64) {
	if file != "" {
		file = j.options.Resolve(file)
	}
	j.Sources, j.lines = append(j.Sources, plan.Source{Row: j.Input.Len(), Path: file, Name: name, LinesBefore: linesBefore}), 0
}

// beginLines notes that the next records are lines of a file, from an offset on.
func (j *recording) beginLines(file string, offset int64) {
	content, err := j.options.Open(file)
	if err == nil {
		j.beginSource(file, path.Base(file), sync.OnceValue(func() int64 { return countLines(io.NewSectionReader(content, 0, offset)) }))
	}
}

// countLines counts line ends as Hadoop does: LF, CR, or both.
func countLines(text io.Reader) (lines int64) {
	buffered, previous := bufio.NewReaderSize(text, 1<<16), byte(0)
	for b, err := buffered.ReadByte(); err == nil; b, err = buffered.ReadByte() {
		if b == '\r' || b == '\n' && previous != '\r' {
			lines++
		}
		previous = b
	}
	return lines
}

// read notes that a mapper is about to get a record. Its text is a line, or else is empty until got adds to it.
func (j *recording) read(text string) {
	input := &j.Input
	j.allow(0)
	row := len(input.Causes)
	if row == cap(input.Causes) {
		j.makeRoom(input)
		input.Columns[0].Reserve(cap(input.Causes), 0) // Its text mostly has its room from inputRoom.
	}
	j.cause, j.seen = int32(row), [2]bool{}
	j.bytesRead += int64(len(text)) + 1
	// A line that was read into inputRoom is in the column already.
	c := &input.Columns[0]
	if at := uintptr(unsafe.Pointer(unsafe.StringData(text))) - uintptr(unsafe.Pointer(unsafe.SliceData(c.Data))); at < uintptr(len(c.Data)) && text != "" {
		c.Cells = append(c.Cells, column.Span(int(at), min(len(text), shownLength)))
	} else {
		keepShown(c, text)
	}
	input.Causes = append(input.Causes, j.lines)
	if row%checkedRows == 0 {
		j.checkLimits(row)
		j.progress(report.MapStage, j.bytesRead, j.splitBytes)
	}
}

// inputRoom is Recorder.inputRoom.
func inputRoom(m *vm.Machine, a args) value {
	j, size := jobOf(m), a[0].Int()
	// Half of what may be shown is left for copies of the lines after, which are cut short if they are long.
	if j == nil || j.stage != report.MapStage || len(j.Input.Columns[0].Data)+size > shownBytes/2 {
		return m.NewArray(vm.ByteArray, size)
	}
	m.Read(size)
	c := &j.Input.Columns[0]
	start := len(c.Data)
	if start+size+column.Slack > cap(c.Data) {
		// Each buffer repeats the unfinished line of the one before, and the last reads on past the split.
		unread := max(j.splitBytes-j.bytesRead, 0)
		c.Data = slices.Grow(c.Data, int(min(unread+unread/64, shownBytes/2))+size+column.Slack)
	}
	c.Data = c.Data[:start+size]
	return m.OfBytes(c.Data[start : start+size : start+size])
}

// got adds the key or the value to the text of that record, the first time that the mapper asks for it.
// A line's offset is left out, since its number is shown.
func (j *recording) got(side int, object vm.Value) {
	if j.cause < 0 || j.seen[side] || side == 0 && j.lines > 0 && j.codecOf(object).kind == longKind {
		return
	}
	j.seen[side] = true
	c, row := &j.Input.Columns[0], j.Input.Len()-1
	j.text = append(j.text[:0], c.Bytes(row)...)
	if len(j.text) > 0 {
		j.text = append(j.text, '\t')
	}
	j.text = j.appendShown(j.text, object)
	j.bytesRead += int64(len(j.text) - len(c.Bytes(row)))
	c.Cells = c.Cells[:row]
	keepShown(c, vm.View(j.text))
}
