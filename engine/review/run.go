package review

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/input"
	"shuffleboard/engine/program"
	"shuffleboard/engine/program/disk"
	"shuffleboard/engine/report"
)

// A run is small, and cheap enough to repeat several times after each edit, within all of these.
const (
	smallInput = 256 << 10
	smallSteps = 200_000_000
	// sampleBytes is how much of each file of a larger input is used to test beans and comparators.
	sampleBytes = 16 << 10
)

// run is one run of a program, with its output as lines.
type run struct {
	*engine.Result
	program *report.Program
	// output is empty unless the run is small.
	output []string
}

func newRun(result *engine.Result) *run {
	r := &run{Result: result, program: result.Summary.Program}
	if r.program == nil {
		r.program = &report.Program{}
	}
	if r.Failed() || r.Outcome == nil || !r.isSmall() {
		return r
	}
	// A job with an output format of its own may write all its files elsewhere.
	r.output = linesOf(r.Outcome.Output.Files())
	if len(r.output) == 0 {
		r.output = r.linesIn("")
	}
	return r
}

func (r *run) isSmall() bool { return r.inputSize() <= smallInput && r.Outcome.Steps <= smallSteps }

func (r *run) inputSize() (size int64) {
	for _, file := range r.Files() {
		size += file.Size
	}
	return size
}

func (r *run) largestInput() (size int64) {
	for _, file := range r.Files() {
		size = max(size, file.Size)
	}
	return size
}

// rerun repeats a run under an experiment. It returns nil if base is nil, or if the work was cancelled.
func (r *reviewer) rerun(base *run, experiment program.Experiment) *run {
	if base == nil {
		return nil
	}
	result, err := base.Rerun(r.ctx, base.Job, base.Files(), experiment)
	if err != nil || result.Outcome == nil {
		return nil
	}
	return newRun(result)
}

// sample returns a small run as it is, and otherwise a run on the first lines of the first files. It returns nil if that
// would be no quicker.
func (r *reviewer) sample(whole *run) *run {
	switch {
	case whole.isSmall():
		return whole
	case whole.largestInput() <= sampleBytes && whole.inputSize() <= smallInput:
		return nil
	}
	var files []input.File
	room := int64(smallInput)
	for _, file := range whole.Files() {
		head := firstLines(file, min(sampleBytes, room))
		files, room = append(files, input.FromBytes(file.Name, head)), room-int64(len(head))
	}
	result, err := whole.Rerun(r.ctx, whole.Job, files, program.Experiment{})
	if err != nil || result.Outcome == nil || result.Outcome.Steps > smallSteps {
		return nil
	}
	return newRun(result)
}

// firstLines returns the whole lines among a file's first bytes.
func firstLines(file input.File, size int64) []byte {
	head := readHead(io.NewSectionReader(file.Data, 0, file.Size), size)
	if int64(len(head)) < file.Size {
		return head[:bytes.LastIndexByte(head, '\n')+1]
	}
	return head
}

// readHead returns up to size bytes. A file that cannot be read has failed the run itself, and counts as ending there.
func readHead(file io.Reader, size int64) []byte {
	head, _ := io.ReadAll(io.LimitReader(file, size))
	return head
}

// linesIn returns the lines of the files that the program wrote within a folder; with "", of all that it wrote.
func (r *run) linesIn(folder string) []string {
	var files []disk.File
	for _, written := range r.program.Files {
		if folder != "" && !strings.HasPrefix(disk.Normal(written.Path), disk.Normal(folder)+"/") {
			continue
		}
		if data, err := r.Outcome.Open(written.Path); err == nil {
			files = append(files, disk.File{Name: written.Path, Data: data})
		}
	}
	return linesOf(files)
}

// linesOf pools the lines of the text files among some. A line of any file but a part file begins with the file's name,
// less its task's number.
func linesOf(files []disk.File) (lines []string) {
	const largest = 16 << 20
	for _, file := range files {
		text := readHead(io.NewSectionReader(file.Data, 0, file.Data.Size()), largest)
		name := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(file.Name, "-0123456789"), "-r"), "-m")
		if isBinary(text) || strings.HasPrefix(path.Base(name), "_") {
			continue
		}
		prefix := name + ": "
		if path.Base(name) == "part" {
			prefix = ""
		}
		for line := range strings.Lines(string(text)) {
			lines = append(lines, prefix+strings.TrimSuffix(line, "\n"))
		}
	}
	return lines
}

// isBinary knows a sequence file or a compressed one by its first bytes.
func isBinary(head []byte) bool {
	return slices.ContainsFunc([]string{"SEQ\x06", "\x1f\x8b", "\x78\x9c", "BZh1", "BZh9", "\x00\x00"}, func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) })
}

// driverPrinted returns the lines that the driver wrote to standard output.
func (r *run) driverPrinted() (lines []string) {
	for _, printed := range r.program.Printed {
		if printed.Job == 0 && !printed.Error {
			lines = append(lines, strings.Split(strings.TrimSuffix(printed.Text, "\n"), "\n")...)
		}
	}
	return lines
}
