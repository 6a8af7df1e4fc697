package engine

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"
	"slices"

	"shuffleboard/engine/input"
	"shuffleboard/engine/input/guess"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
	"shuffleboard/engine/view"
)

// decode returns the files as UTF-8. limit, unless 0, bounds their size together.
func decode(files []input.File, settings job.Input, limit int64) ([]input.File, error) {
	return input.DecodeAll(settings, files, cmp.Or(limit, math.MaxInt64/2))
}

// How much a preview shows.
const (
	previewFiles = 20
	previewLines = 50
	previewBytes = 16 << 10
	previewRows  = 10
)

// Preview shows how the head of the files reads. With suggest, it names and types the fields from the data.
func (s *Session) Preview(settings job.Input, files []input.File, suggest bool) report.Preview {
	preview := report.Preview{Settings: settings}
	files, err := s.decodedOnce(files, settings)
	if err == nil {
		err = fillPreview(&preview, files, suggest)
	}
	preview.Problems = input.FixEncodingsByFile(message.ProblemsOf(err), settings, files)
	return preview
}

// decodedOnce decodes files, unless the last run has: they are all of its files, or some that stand together.
func (s *Session) decodedOnce(files []input.File, settings job.Input) ([]input.File, error) {
	if len(files) > 0 && s.decoded.holds(settings.Encodings()) {
		from := slices.Index(s.files, files[0])
		if to := from + len(files); from >= 0 && to <= len(s.files) && slices.Equal(files, s.files[from:to]) {
			return s.decoded.value[from:to], nil
		}
	}
	return decode(files, settings, s.options.MaxInput)
}

// fillPreview reads the top of decoded files into p.
func fillPreview(p *report.Preview, files []input.File, suggest bool) error {
	for _, file := range files[:min(len(files), previewFiles)] {
		text, err := head(file)
		if err != nil {
			return err
		}
		p.Heads = append(p.Heads, text)
	}
	if suggest {
		suggested, err := guess.Suggest(p.Settings, files, &p.Grid)
		if err != nil {
			return err
		}
		p.Settings = suggested
	}
	if problems := (&job.Job{Input: p.Settings}).ValidateOnly("input"); len(problems) > 0 {
		return problems
	}
	layout, err := guess.Resolve(p.Settings, files)
	if err != nil {
		return err
	}
	p.Settings, p.Guessed = layout.Settings, layout.Guessed

	shown := max(len(p.Settings.Fields), 1)
	reader := input.NewReader(p.Settings, slices.Repeat([]bool{true}, len(p.Settings.Fields)+2))
	for i, file := range files {
		start := layout.Files[i].Start
		reader.Reset(file, layout.Files[i], start, min(file.Size, start+previewBytes))
		for len(p.Rows) < previewRows {
			batch, err := reader.Next()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return message.ProblemsOf(err)[0].Later(layout.Files[i].Lines)
			}
			for row := range min(batch.Rows, previewRows-len(p.Rows)) {
				p.Rows = append(p.Rows, view.Cells(batch.Columns[:shown], row))
			}
		}
	}
	return nil
}

// head returns the first lines of a decoded file.
func head(file input.File) (string, error) {
	data := make([]byte, min(file.Size, previewBytes))
	_, err := io.ReadFull(io.NewSectionReader(file.Data, 0, file.Size), data)
	lines := slices.Collect(bytes.Lines(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	text := slices.Concat(lines[:min(len(lines), previewLines)]...)
	return string(bytes.ToValidUTF8(text, []byte("\uFFFD"))), err
}
