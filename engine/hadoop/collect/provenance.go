package collect

import (
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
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

func (j *recording) progress(stage report.Stage, done, all int64) {
	if j.options.Progress != nil {
		j.options.Progress(report.Progress{Stage: stage, Fraction: min(float64(done)/float64(all+1), 1)})
	}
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

// writesTo notes the name of the file that the running task writes. Files that it opens later are extra outputs.
func (j *recording) writesTo(name string) {
	part := len(j.PartPaths) - 1
	if j.stage == report.MapStage && !j.Report.Summary.MapOnly || part < 0 || j.PartPaths[part] != "" || j.cause != plan.Setup {
		return
	}
	j.Report.Parts[part], j.PartPaths[part] = name, j.options.Resolve(j.Report.Output+"/"+name)
}
