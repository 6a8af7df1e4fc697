package collect

import (
	"bufio"
	"io"
	"path"
	"slices"
	"sync"
	"unsafe"

	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// provenance is the state behind telling where records come from and what they look like.
type provenance struct {
	// lines counts the lines that have been read from the last of the Sources.
	lines int32
	// splitBytes is the size of the splits that have begun.
	splitBytes int64
	// bytesRead estimates how much of them the mappers have read, from the text of their records.
	bytesRead int64
	// seen tells whether the mapper has asked for the key, and the value, of the last record.
	seen [2]bool
	// sites numbers the calls of write. siteAt has the same numbers by the index of the machine's Site. It adds 2 to them,
	// so that 0 means not yet known even though a number may be -1.
	sites  map[syntax.Span]int32
	siteAt []int32
	// line is the last that went straight to a text file.
	line hadoop.Line
	// outputSite is the site of the record that is going to the output format.
	outputSite int32
	// printed holds the last two objects that an output format turned into text, and those texts.
	printed, printedAs [2]vm.Value
	// codecs caches how to show the objects of each class, and lastCodecs spares most objects the map.
	lastCodecs [2]*codec
	codecs     map[*vm.Class]*codec
	text       []byte
}

// shownBytes bounds the text that one column keeps only to show it. Past that its cells are an ellipsis.
const shownBytes = 128 << 20

// shownLength bounds the text of one cell.
const shownLength = 2 * message.ClipLength

// The limits are checked after every checkedRows rows, and after any row of checkedBytes.
const checkedRows, checkedBytes = 1024, 32 << 10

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

// wrote notes a record that went to the output format.
func (j *recording) wrote(key, value vm.Value) {
	if len(j.PartPaths) == 0 {
		return // Code has kept the context of an earlier job.
	}
	j.text = j.appendShown(j.text[:0], key)
	keyLength := len(j.text)
	j.text = j.appendShown(j.text, value)
	j.line = hadoop.Line{Text: j.text, KeyLength: keyLength, ValueLength: len(j.text) - keyLength}
	j.printed = [2]vm.Value{}
	j.wroteLine(j.outputSite)
}

// wroteLine notes the record in line.
func (j *recording) wroteLine(site int32) {
	output, line := &j.Output, &j.line
	if len(output.Causes) == cap(output.Causes) {
		j.makeRoom(output, output.Columns)
	}
	text := vm.View(line.Text)
	keepShown(&output.Columns[0], text[:line.KeyLength])
	keepShown(&output.Columns[1], text[len(text)-line.ValueLength:])
	if line.KeyLength+line.ValueLength == 0 || hadoop.HasLineEnd(line.Text) {
		// The rows may no longer be the lines of the file, so a trace cannot follow them into a job that reads it.
		j.PartPaths[len(j.PartPaths)-1] = ""
	}
	j.note(output, site, 0)
}

// note adds the cause and the site of a row of that size that is being written.
func (j *recording) note(records *plan.Records, site int32, size int) {
	records.Causes = append(records.Causes, j.cause)
	records.Sites = append(records.Sites, site)
	if rows := uint(len(records.Causes)); rows%checkedRows == 0 || size >= checkedBytes {
		j.checkLimits(int(rows))
	}
}

func (j *recording) checkLimits(rows int) {
	if err := mapper.CheckSize(rows, j.kept+j.bytes(), j.options.MaxMemory); err != nil {
		j.refuse(message.ProblemsOf(err))
	}
}

func (j *recording) progress(stage report.Stage, done, all int64) {
	if j.options.Progress != nil {
		j.options.Progress(report.Progress{Stage: stage, Fraction: min(float64(done)/float64(all+1), 1)})
	}
}

// makeRoom lets a stage take its next rows. Appending would grow its slices by a quarter each time, and so copy them often.
func (j *recording) makeRoom(records *plan.Records, columns ...[]column.Column) {
	rows := records.Len()
	if rows < cap(records.Causes) || rows < checkedRows {
		return
	}
	growth := j.growth(records)
	if j.options.MaxMemory > 0 && growth*float64(j.bytes()) > float64(j.options.MaxMemory-j.kept) {
		return
	}
	wanted := int(growth * float64(rows))
	for _, list := range []*[]int32{&records.Causes, &records.Sites, &records.Partitions} {
		if len(*list) > 0 {
			*list = append(make([]int32, 0, wanted), *list...)
		}
	}
	for _, some := range columns {
		for i := range some {
			some[i].Reserve(wanted, int(growth*float64(len(some[i].Data))))
		}
	}
}

// growth returns by what factor to enlarge some records. What the tasks have made of their input so far tells what they
// will make of the rest.
func (j *recording) growth(records *plan.Records) float64 {
	var done, all int64
	switch {
	case j.cause < 0 || records == &j.Combined:
		return 2
	case j.stage == report.OutputStage:
		done, all = int64(len(j.ReduceCalls.Rows)), int64(j.Shuffled().Len())
	case j.lines > 0:
		done, all = j.bytesRead, j.splitBytes
	default:
		return 2
	}
	const margin, least, most = 1.05, 1.2, 64
	return min(max(margin*float64(all)/float64(done+1), least), most)
}

// refuse ends the run with problems that say more than a refusal's text can.
func (j *recording) refuse(problems message.Problems) {
	j.problems = problems
	j.m.Refuse(problems[0].Text)
}

// site returns the number of the call in the user's code that is under way, or -1.
func (j *recording) site() int32 {
	if at := uint(j.m.At); at < uint(len(j.siteAt)) && j.siteAt[at] != 0 {
		return j.siteAt[at] - 2
	}
	return j.findSite()
}

func (j *recording) findSite() int32 {
	var at syntax.Span
	if site := j.m.Site(); site != nil {
		at = site.Span
	}
	number, known := j.sites[at]
	if !known {
		number = -1
		if source := j.options.Locate(); source != nil {
			number, j.Sites = int32(len(j.Sites)), append(j.Sites, source)
		}
		if j.sites == nil {
			j.sites = map[syntax.Span]int32{}
		}
		j.sites[at] = number
	}
	if index := int(j.m.At); index != 0 {
		j.siteAt = append(j.siteAt, make([]int32, max(index+1-len(j.siteAt), 0))...)
		j.siteAt[index] = number + 2
	}
	return number
}

// keepShown adds as much of a text to a column as is shown.
func keepShown(c *column.Column, text string) {
	if len(c.Data) > shownBytes && text != "" {
		text = "…"
	}
	c.AppendString(text[:min(len(text), shownLength)])
}

// appendShown appends an object as the tables show it. It runs none of the user's code, which might print or count.
func (j *recording) appendShown(out []byte, object vm.Value) []byte {
	switch {
	case object.IsNull():
		return out
	case object.IsString() || object.Class() != nil && object.Class().Wraps != vm.Void:
		return j.m.Append(out, object)
	case object.Ref == j.printed[0].Ref:
		return append(out, j.printedAs[0].Str()...)
	case object.Ref == j.printed[1].Ref:
		return append(out, j.printedAs[1].Str()...)
	default:
		return j.codecOf(object).appendText(out, object)
	}
}

// print returns what an output format should write for an object: the object itself if it is of a class that the
// format knows, and otherwise its toString, which is then remembered for the tables.
func (j *recording) print(object vm.Value) vm.Value {
	class := object.Class()
	if class == nil || class == vm.StringClass || class.Wraps != vm.Void || j.codecOf(object).kind != beanKind || class.Extends(j.java.text) {
		return object
	}
	text := j.m.String(object)
	j.printed, j.printedAs = [2]vm.Value{object, j.printed[0]}, [2]vm.Value{text, j.printedAs[0]}
	return text
}

func (j *recording) codecOf(object vm.Value) *codec {
	class := object.Class()
	for _, c := range j.lastCodecs {
		if c != nil && c.class == class {
			return c
		}
	}
	c, known := j.codecs[class]
	if !known {
		if j.codecs == nil {
			j.codecs = map[*vm.Class]*codec{}
		}
		c = newCodec(j.m, class)
		j.codecs[class] = c
	}
	j.lastCodecs = [2]*codec{c, j.lastCodecs[0]}
	return c
}

// writesTo notes the name of the file that the running task writes. Files that it opens later are extra outputs.
func (j *recording) writesTo(name string) {
	part := len(j.PartPaths) - 1
	if j.stage == report.MapStage && !j.Report.Summary.MapOnly || part < 0 || j.PartPaths[part] != "" || j.cause != plan.Setup {
		return
	}
	j.Report.Parts[part], j.PartPaths[part] = name, j.options.Resolve(j.Report.Output+"/"+name)
}
