package mapper

import (
	"context"
	"errors"
	"io"
	"sort"

	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// Split is a piece of one file. As in Hadoop, it holds the records that begin at an offset from Start up to End.
type Split struct {
	// File indexes the job's files.
	File       int
	Layout     input.FileLayout
	Start, End int64
}

// Outcome tells how mapping a split went. Its lines and records count from the start of the split.
type Outcome struct {
	// Start is the offset of the split's first line.
	Start   int64
	End     input.Position
	Records int64
	// Volume is the size of the records, as the limit on the map's output counts it.
	Volume int64
	// Magnitudes has every bit that is set in the magnitude of any integer that folding added up.
	Magnitudes uint64
	// Costly is what the Runner reported after the split.
	Costly bool
	// Checkpoints has one entry for each batch read.
	Checkpoints []Checkpoint
	Reading
	// Failure is what stopped the map. The records before it were emitted.
	Failure *message.Problem
	// TooMuch is set where a limit on the records stopped the map.
	TooMuch bool
	// Unfold is set where folding may have spoilt a sum, or keeps too much to pay. The job must then be mapped without it.
	Unfold bool
}

// Reading is what input.Reader reports of some lines, beside their records.
type Reading struct {
	// Skipped lists the bad lines that were skipped, and Passed the lines that are no data, in input order.
	Skipped, Passed input.Listing
	Quoted, Spanned bool
}

// extend takes in the Reading of what follows, which counts its lines from so many lines on.
func (r *Reading) extend(next Reading, lines int64) {
	r.Skipped.Add(next.Skipped, lines)
	r.Passed.Add(next.Passed, lines)
	r.Quoted, r.Spanned = r.Quoted || next.Quoted, r.Spanned || next.Spanned
}

// Checkpoint is a place from which the map can be run again: its offset, and the lines and records before it.
type Checkpoint [3]int64

func (c Checkpoint) offset() int64  { return c[0] }
func (c Checkpoint) lines() int64   { return c[1] }
func (c Checkpoint) records() int64 { return c[2] }

// Output is a split that a helper has mapped.
type Output struct {
	Outcome Outcome
	Segment Segment
}

// mapper maps one split after another, on one goroutine.
type mapper struct {
	// progress, if set, is told the offset reached after each batch.
	progress func(offset int64)

	plan   *Plan
	runner Runner
	reader *input.Reader
}

func newMapper(plan *Plan) *mapper {
	runner := plan.Program.NewRunner()
	return &mapper{plan: plan, runner: runner, reader: input.NewReader(plan.Input, runner.Wanted())}
}

// Streamer is a file's Data that is quicker to read in order, given notice.
type Streamer interface {
	// Stream returns the same data, ready to be read from start up to end, and a function to call when done.
	Stream(start, end int64) (data io.ReaderAt, done func())
}

// errTooMuch stops a map that has passed a limit of its plan.
var errTooMuch = errors.New("the map emits too much")

// mapSplit adds the rows of a split of a decoded file to a store. It stops once their volume passes limit.
// The error is only ever ctx's.
func (m *mapper) mapSplit(ctx context.Context, file input.File, split Split, into *store, limit int64) (*Outcome, error) {
	out, before := &Outcome{}, into.read
	var folder *folder
	if m.plan.Fold {
		folder = newFolder(m.plan)
	} else {
		limit = min(limit, into.limit-into.bytes())
	}
	// The folder of a file's first split goes on to absorb those of the others.
	foldedEnd := split.End
	if split.Start == split.Layout.Start {
		foldedEnd = file.Size
	}
	text := make([]int, len(m.plan.Fields))
	emit := func(records []column.Column, origins []int32) error {
		for i := range records {
			text[i] = records[i].TextBytes()
		}
		out.Volume += volumeOf(len(origins), text)
		if out.Volume > limit {
			return errTooMuch
		}
		out.Records += int64(len(origins))
		if folder != nil {
			folder.add(records, len(origins))
			if folder.bytes() > foldedLimit(split.End-split.Start) {
				return errUnfold
			}
			read := m.reader.Position().Offset - split.Start
			folder.expect(float64(max(foldedEnd-split.Start-read, 0)) / float64(read+1))
			return ctx.Err()
		}
		into.read = before + m.reader.Position().Offset - split.Start
		into.makeRoom(len(origins), text)
		for i := range records {
			into.columns[i].Append(&records[i])
		}
		return ctx.Err()
	}

	streamed := file
	if streamer, ok := file.Data.(Streamer); ok {
		var done func()
		streamed.Data, done = streamer.Stream(max(split.Start-1, 0), split.End)
		defer done()
	}
	m.reader.Reset(streamed, split.Layout, split.Start, split.End)
	if split.Start > split.Layout.Start {
		m.reader.SeekLine()
	}
	out.Start = m.reader.Position().Offset
	var err error
	for err == nil && ctx.Err() == nil {
		out.noteReading(m.reader)
		at := out.End
		out.Checkpoints = append(out.Checkpoints, Checkpoint{at.Offset, at.Lines, out.Records})
		if m.progress != nil {
			m.progress(at.Offset)
		}
		err = m.mapBatch(emit)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	into.read = before + split.End - split.Start
	if folder != nil {
		folder.finish()
		out.Unfold = folder.inexact() || errors.Is(err, errUnfold)
		if !out.Unfold {
			out.Magnitudes = folder.magnitudes
			into.fold(folder)
		}
	}
	out.TooMuch = errors.Is(err, errTooMuch)
	out.Costly = m.runner.Costly()
	if failure, ok := errors.AsType[*RowFailure](err); ok {
		out.Failure = failure.Problem
		out.Failure.Record = &message.Record{File: file.Name, Line: m.reader.Line(failure.Row)}
		m.endAtFailure(out, file, split.Layout)
		return out, nil
	}
	out.noteReading(m.reader)
	if !errors.Is(err, io.EOF) && !out.TooMuch && !out.Unfold {
		out.Failure = message.ProblemsOf(err)[0]
	}
	return out, nil
}

func (out *Outcome) noteReading(reader *input.Reader) {
	out.End, out.Quoted, out.Spanned = reader.Position(), reader.Quoted(), reader.Spanned()
	out.Skipped.Count, out.Skipped.Lines = reader.Skipped()
	out.Passed = reader.Passed()
}

// endAtFailure extends an Outcome, which ends where the last batch began, to the end of the record that failed. The
// rest of that batch must not count, because where a batch ends depends on the number of workers. A binary search finds
// the fewest bytes whose reading reaches the failed line.
func (m *mapper) endAtFailure(out *Outcome, file input.File, layout input.FileLayout) {
	start, size := out.End, int(m.reader.Position().Offset-out.End.Offset)
	reachesFailure := func(bytes int) bool {
		m.reader.Reset(file, layout, start.Offset, start.Offset+int64(bytes))
		for err := error(nil); err == nil; {
			_, err = m.reader.Next()
		}
		return start.Lines+m.reader.Position().Lines >= out.Failure.Record.Line
	}
	reachesFailure(sort.Search(size, reachesFailure))
	var rest Outcome
	rest.noteReading(m.reader)
	out.End = input.Position{Offset: rest.End.Offset, Lines: start.Lines + rest.End.Lines}
	out.extend(rest.Reading, start.Lines)
}

func (m *mapper) mapBatch(emit Sink) error {
	batch, err := m.reader.Next()
	if err != nil {
		return err
	}
	return m.runner.Run(batch, emit)
}
