package message

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// Problem is a mistake in a job or its input, or a failure of a run.
type Problem struct {
	// Text says what is wrong. It does not repeat the place that the other fields give.
	Text Text `json:"text"`
	// Hint says what to do about it, if Text does not.
	Hint Text `json:"hint,omitzero"`
	// Field is the path of the setting at fault, such as "map.key[1].expr". Indexes count from 0.
	Field  string  `json:"field,omitempty"`
	Source *Source `json:"source,omitempty"`
	Record *Record `json:"record,omitempty"`
	Fixes  []Fix   `json:"fixes,omitempty"`
	// Stack and Task are given for a program that failed while it ran. Stack has the user's own calls, innermost first.
	Stack []Frame `json:"stack,omitempty"`
	Task  *Task   `json:"task,omitempty"`
}

// Frame is a call under way.
type Frame struct {
	// Method has its class before it, as in "FlowMapper.map".
	Method string  `json:"method"`
	Source *Source `json:"source"`
}

// Task is a map or reduce task of one of a program's jobs.
type Task struct {
	// Job counts from 1, and Number from 0.
	Job    int  `json:"job"`
	Reduce bool `json:"reduce,omitempty"`
	Number int  `json:"number"`
	// Key and Value are the record that a reducer or a combiner had, as text. A mapper's is the Problem's Record.
	Key   string `json:"key,omitempty"`
	Value string `json:"value,omitempty"`
}

// Source is a place in Java code or in the text of a job file.
type Source struct {
	// File names one of a program's files. It is empty where the source is a setting or a job file.
	File string `json:"file,omitempty"`
	// Line and Column count from 1. Column and Length are in code points.
	Line   int `json:"line"`
	Column int `json:"column"`
	Length int `json:"length,omitempty"`
	// Text is the whole line.
	Text string `json:"text"`
}

// Record is a place in the input.
type Record struct {
	File string `json:"file"`
	// Line counts from 1; 0 means the file as a whole.
	Line int64 `json:"line,omitempty"`
	// Text is the line, cut by Clip.
	Text string `json:"text,omitempty"`
}

// Fix is a change to the job that the user can take with one click.
type Fix struct {
	Label Text   `json:"label"`
	Edits []Edit `json:"edits"`
}

// Edit sets the setting at Path, written as Problem.Field is, to Value's JSON form. A nil Value removes the setting.
type Edit struct {
	Path  string `json:"path"`
	Value any    `json:"value"`
}

// UnmarshalJSON keeps numbers as they were written, since a float64 cannot hold every long.
func (e *Edit) UnmarshalJSON(data []byte) error {
	type plain Edit
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode((*plain)(e))
}

// Set makes a Fix of one Edit.
func Set(label Text, path string, value any) Fix {
	return Fix{Label: label, Edits: []Edit{{Path: path, Value: value}}}
}

// And returns the fix with one more Edit.
func (f Fix) And(path string, value any) Fix {
	f.Edits = append(slices.Clip(f.Edits), Edit{Path: path, Value: value})
	return f
}

// Error returns the English text, without the place.
func (p *Problem) Error() string { return p.Text.English }

// Problems is every mistake that one check found.
type Problems []*Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// ProblemsOf returns the problems inside err. Any other error becomes one untranslated problem; nil gives nil.
func ProblemsOf(err error) Problems {
	if err == nil {
		return nil
	}
	if many, ok := errors.AsType[Problems](err); ok {
		return many
	}
	if one, ok := errors.AsType[*Problem](err); ok {
		return Problems{one}
	}
	return Problems{{Text: Verbatim(err.Error())}}
}

// ClipLength is how many bytes of one piece of user's data a message or a table cell shows.
const ClipLength = 500

// Clip makes user's data fit to show: valid UTF-8, and cut with an ellipsis past ClipLength.
func Clip[Bytes string | []byte](data Bytes) string {
	if len(data) <= ClipLength {
		return strings.ToValidUTF8(string(data), "\uFFFD")
	}
	end := ClipLength
	for end > 0 && data[end]&0xC0 == 0x80 {
		end--
	}
	return Clip(data[:end]) + "…"
}

// InFile returns a problem with a file as a whole.
func InFile(name string, text Text) *Problem {
	return &Problem{Text: text, Record: &Record{File: Clip(name)}}
}

// FirstInvalidLine returns the first line of a file's text that is not UTF-8.
func FirstInvalidLine(file string, text []byte) *Record {
	record := &Record{File: file}
	for line := range bytes.Lines(text) {
		record.Line++
		if !utf8.Valid(line) {
			record.Text = Clip(bytes.TrimRight(line, "\r\n"))
			break
		}
	}
	return record
}

// At returns a copy of the problem, laid at the setting with that path.
func (p *Problem) At(path string) *Problem {
	placed := *p
	placed.Field = path
	return &placed
}

// At returns copies of the problems, laid at the setting with that path.
func (ps Problems) At(path string) Problems {
	var placed Problems
	for _, p := range ps {
		placed = append(placed, p.At(path))
	}
	return placed
}

// Later returns a copy of the problem, that many lines further down its file.
func (p *Problem) Later(lines int64) *Problem {
	moved := *p
	if p.Record != nil && p.Record.Line > 0 {
		moved.Record = &Record{File: p.Record.File, Line: p.Record.Line + lines, Text: p.Record.Text}
	}
	return &moved
}
