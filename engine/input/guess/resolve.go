// Package guess works out how files are laid out, as far as a job leaves that open, and suggests fields for new data.
//
// Two rules hold throughout. A line that reads as the fields is data, unless it is a header or a title above one.
// Where two readings both fit and give different rows, the job stops with a question that has a fix for each.
//
// Guesses rest on the top and the last lines of each file. Quotes, comments and number marks can matter anywhere, so
// their questions are handed to the Reader, as input.Questions. docs/input.md lists the rules.
package guess

import (
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	jsonlayout "shuffleboard/engine/jsonl/layout"
	"shuffleboard/engine/message"
)

// The first fullHeads files are sampled in depth, and the rest at a glance.
const (
	fullHeads    = 8
	fullHeadSize = 32 << 10
	glanceSize   = 1 << 10
)

// source is a file on its way to a FileLayout.
type source struct {
	*input.Head
	file input.File
	// given is the job's settings, and own its entry for this file. set is those in force, which guessing completes.
	given    *job.Input
	own, set job.InputFile
	// alone is set for a job's only file.
	alone bool
	// sample is the reading that the guesses rest on, if there are any, and foot has the last rows of the data.
	sample    *reading
	foot      []row
	doubt     input.Doubt
	questions input.Questions
}

func openSources(settings *job.Input, files []input.File) []*source {
	overrides := settings.FilesByName()
	sources := make([]*source, len(files))
	for i, f := range files {
		size := fullHeadSize
		if i >= fullHeads {
			size = glanceSize
		}
		s := &source{Head: input.OpenHead(f, size), file: f, given: settings, own: overrides[f.Name], alone: len(files) == 1}
		s.set = s.own.Unlike(job.InputFile{Separator: new(""), Decimal: new("")}).Over(settings.ForAllFiles())
		s.SkipTo(int64(job.Or(s.set.SkipLines, 0)), false)
		sources[i] = s
	}
	return sources
}

// Resolve guesses what valid settings omit, from decoded files, and finds each field's column in each file.
func Resolve(settings job.Input, files []input.File) (_ *input.Layout, err error) {
	if settings.IsJSON() && len(settings.Fields) > 0 {
		return jsonlayout.Resolve(settings, files)
	}
	sources := openSources(&settings, files)
	layout := &input.Layout{Settings: settings, Files: make([]input.FileLayout, len(files))}
	if len(settings.Fields) > 0 {
		if err = guessAll(layout, sources); err == nil {
			err = writeOut(layout, sources)
		}
	}
	for i, s := range sources {
		if err == nil {
			layout.Files[i], err = s.locate(&layout.Settings)
		}
		// A file that could not be read may have raised a false question.
		if s.Err != nil {
			return nil, s.Err
		}
	}
	return layout, err
}

// Settle returns the settings with every guess written out. Since those ask nothing more, it reads all of the files,
// and fails if a line would be asked about.
func Settle(settings job.Input, files []input.File) (*input.Layout, error) {
	layout, err := Resolve(settings, files)
	if err != nil || len(layout.Guessed) == 0 {
		return layout, err
	}
	lenient := layout.Settings
	lenient.BadLines = job.Skip
	reader := input.NewReader(lenient, nil)
	for i := 0; i < len(files) && err == nil; i++ {
		err = reader.Check(files[i], layout.Files[i])
	}
	return layout, err
}

// syntax returns how the file splits by its settings so far.
func (s *source) syntax(in *job.Input) input.Syntax {
	return input.Syntax{
		Separator: job.Or(s.set.Separator, ""), Quotes: job.Or(s.set.Quotes, false), Trim: job.Or(in.Trim, true),
		Trailing: job.Or(s.set.TrailingSeparator, false), Prefixes: in.SkipPrefixes,
	}
}

// locate finds where the data begins and each field's column. It guesses nothing.
func (s *source) locate(in *job.Input) (_ input.FileLayout, err error) {
	fields := in.Fields
	start := s.SkipTo(int64(job.Or(s.set.SkipLines, 0)), false)
	layout := input.FileLayout{Start: start, Lines: s.Lines, Passed: s.Passed, Doubt: s.doubt, Questions: s.questions}
	split := input.Syntax{Prefixes: in.SkipPrefixes}
	if len(fields) > 0 {
		split, layout.Cells = s.syntax(in), job.Or(in.Cells, 0)
		layout.Separator, layout.Quotes, layout.Trailing = split.Separator, split.Quotes, split.Trailing
		layout.Notation, layout.Columns = input.Notation{Decimal: *s.set.Decimal, Thousands: *s.set.Thousands}, positions(fields)
	}
	if !job.Or(s.set.Header, false) {
		if i := slices.IndexFunc(fields, hasHeaderText); i >= 0 {
			return layout, &message.Problem{
				Text:  needsHeader.With(fields[i].Name, message.Clip(fields[i].Column.Header)),
				Field: input.FieldPath(i, "column"),
				Fixes: []message.Fix{s.fix(useHeader.With(), job.InputFile{Header: new(true)})},
			}
		}
		return layout, nil
	}

	rows := s.Rows(split, 2)
	if len(rows) == 0 {
		return layout, nil
	}
	header := &rows[0]
	if layout.Columns, err = s.namedColumns(header, fields); err != nil {
		return layout, err
	}
	layout.QuotedHeader, layout.SpannedHeader = header.Quoted, header.Spans()
	if len(fields) > 0 && !slices.ContainsFunc(fields, hasPosition) {
		layout.Header, layout.Width, layout.Named, layout.Cells = trimmed(header), len(header.Cells), header.Filled, 0
	}
	s.SkipTo(header.From.Lines, false)
	layout.Start = s.SkipTo(header.To.Lines, true)
	if len(fields) > 0 && len(rows) > 1 && isUnderline(&rows[1], header) {
		layout.Start = s.SkipTo(rows[1].To.Lines, false)
	}
	layout.Lines, layout.Passed = s.Lines, s.Passed
	return layout, nil
}

// isUnderline reports whether a row is the rule that Markdown and database shells draw under a header.
func isUnderline(r, header *row) bool {
	drawn := func(c rune) bool { return strings.ContainsRune("-=+|: ", c) }
	return r.From == header.To && strings.TrimFunc(r.Text, drawn) == "" &&
		(strings.Contains(r.Text, "---") || strings.Contains(r.Text, "==="))
}

// fileSettings is the most edits that one file's settings take.
const fileSettings = 7

// edits returns the edits that give every file the settings in set.
func edits(set job.InputFile) []message.Edit {
	return slices.Concat(
		edit(separatorPath, set.Separator), edit(headerPath, set.Header), edit(skipLinesPath, set.SkipLines),
		edit(quotesPath, set.Quotes), edit(decimalPath, set.Decimal), edit("input.thousands", set.Thousands),
		edit("input.trailingSeparator", set.TrailingSeparator))
}

func edit[T any](path string, setting *T) []message.Edit {
	if setting == nil {
		return nil
	}
	return []message.Edit{{Path: path, Value: *setting}}
}

// fix makes a Fix that changes settings of this file, and of no other.
func (s *source) fix(label message.Text, change job.InputFile) message.Fix {
	if s.alone && len(edits(s.own)) == 0 {
		return message.Fix{Label: label, Edits: edits(change)}
	}
	change.Name = s.file.Name
	return message.Set(label, "input.files", s.given.FilesWith(change))
}

// defaults is what is guessed of a file that has no rows.
func defaults(fields []job.InputField, given job.InputFile) job.InputFile {
	notation := input.Notations(given.Decimal, given.Thousands)[0]
	set := job.InputFile{
		Separator: new(job.Whitespace), Header: new(slices.ContainsFunc(fields, hasHeaderText)), SkipLines: new(0),
		Quotes: new(mayQuote(job.Or(given.Separator, ""))), Decimal: &notation.Decimal, Thousands: &notation.Thousands,
	}
	if countsFromEnd(fields) {
		set.TrailingSeparator = new(false)
	}
	return set
}

// writeOut puts the guesses in Settings: the commonest for all files, and an override for each file that differs.
// Files with no rows, of which nothing was guessed, take the settings of the rest.
func writeOut(l *input.Layout, sources []*source) error {
	given := l.Settings.ForAllFiles()
	shared := defaults(l.Settings.Fields, given)
	named, counts, most := make(map[string]job.InputFile), make(map[[fileSettings]message.Edit]int), 0
	for _, s := range sources {
		if !s.settled() {
			continue
		}
		if twin, seen := named[s.file.Name]; seen && twin.Unlike(s.set) != (job.InputFile{}) {
			return s.file.Problem(twinsDiffer.With())
		}
		var values [fileSettings]message.Edit
		copy(values[:], edits(s.set))
		named[s.file.Name], counts[values] = s.set, counts[values]+1
		if counts[values] > most {
			shared, most = s.set, most+1
		}
	}
	shared = given.Over(shared)
	l.Settings.SetForAllFiles(shared)
	for i, guessed := range edits(shared.Unlike(given)) {
		l.Guessed = slices.Insert(l.Guessed, i, strings.TrimPrefix(guessed.Path, "input."))
	}

	var overrides []job.InputFile
	for _, s := range sources {
		s.set = s.set.Over(named[s.file.Name]).Over(shared)
		if own := s.set.Unlike(shared); own != (job.InputFile{}) {
			own.Name = s.file.Name
			overrides = append(overrides, own)
		}
	}
	overrides = l.Settings.FilesWith(overrides...)
	if !slices.EqualFunc(overrides, l.Settings.Files, func(a, b job.InputFile) bool { return len(edits(a)) == len(edits(b)) }) {
		l.Guessed = append(l.Guessed, "files")
	}
	l.Settings.Files = overrides
	return nil
}

// settled reports whether every setting of the file is known.
func (s *source) settled() bool {
	set := &s.set
	return set.Separator != nil && set.Header != nil && set.SkipLines != nil &&
		set.Quotes != nil && set.Decimal != nil && set.Thousands != nil &&
		(set.TrailingSeparator != nil || !countsFromEnd(s.given.Fields))
}

// The paths of settings, as Problem.Field has them.
const (
	separatorPath = "input.separator"
	headerPath    = "input.header"
	skipLinesPath = "input.skipLines"
	quotesPath    = "input.quotes"
	decimalPath   = "input.decimal"
	cellsPath     = "input.cells"
	prefixesPath  = "input.skipPrefixes"
	wordsPath     = "input.skipWords"
)
