package mapper

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"sort"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
)

// Replay is some records, mapped again from their file. A Table keeps neither lines nor, when folded, records.
type Replay struct {
	Fields []column.Column
	// Lines holds the line on which each record's input begins.
	Lines []int64
}

var errEnough = errors.New("enough records")

// replay maps a task again from one of its checkpoints, and calls visit on each record, numbered within the task,
// until that returns false.
func (t *Table) replay(task *Task, checkpoint int, visit func(records []column.Column, row int, record, line int64) bool) error {
	if t.replayer == nil {
		t.replayer = newMapper(t.Plan)
	}
	m := t.replayer
	for i := checkpoint; i+1 < len(task.checkpoints); i++ {
		from, to := task.checkpoints[i], task.checkpoints[i+1]
		m.reader.Reset(task.File, task.layout, from.offset(), to.offset())
		// With a full reserve the map gets at least as far as it did, and maybe past where it ran out of steps.
		m.runner.Refund()
		var err error
		for record := from.records(); err == nil && record < to.records(); {
			err = m.mapBatch(func(records []column.Column, origins []int32) error {
				for row, origin := range origins {
					if record == to.records() || !visit(records, row, record, from.lines()+m.reader.Line(int(origin))) {
						return errEnough
					}
					record++
				}
				return nil
			})
		}
		if _, failed := errors.AsType[*RowFailure](err); failed || errors.Is(err, errEnough) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// checkpointBefore returns the index of the last checkpoint at which count is at most n.
func (t *Task) checkpointBefore(count func(Checkpoint) int64, n int64) int {
	return max(0, sort.Search(len(t.checkpoints), func(i int) bool { return count(t.checkpoints[i]) > n })-1)
}

// Scan maps up to count of a task's records again, from its record number first, which counts from 0. It calls visit
// on each, with its line, until that returns false.
func (t *Table) Scan(index int, first int64, count int, visit func(records []column.Column, row int, line int64) bool) error {
	task := &t.Tasks[index]
	return t.replay(task, task.checkpointBefore(Checkpoint.records, first), func(records []column.Column, row int, record, line int64) bool {
		return record < first || visit(records, row, line) && record+1 < first+int64(count)
	})
}

// ScanRow visits up to count of the records that a row stands for, and returns how many it found. A folded table holds
// no values, so it looks for them in the input, but only near the first.
func (t *Table) ScanRow(row int, count int64, visit func(records []column.Column, row int)) (found int64, err error) {
	if !t.Plan.Fold {
		visit(t.columns, row)
		return 1, nil
	}
	const searchedRecords = 2 * column.BatchRows
	index := t.TaskOfRow(row)
	err = t.Scan(index, t.Record(row)-t.Tasks[index].FirstRecord, searchedRecords, func(records []column.Column, at int, _ int64) bool {
		if column.SameRow(t.Key(), row, records, at) {
			visit(records, at)
			found++
		}
		return found < count
	})
	return found, err
}

// Replay returns copies of the records that Scan visits.
func (t *Table) Replay(index int, first int64, count int) (*Replay, error) {
	replay := &Replay{Fields: column.Empty(t.Plan.Fields)}
	err := t.Scan(index, first, count, func(records []column.Column, row int, line int64) bool {
		for i := range records {
			one := records[i].Slice(row, row+1)
			replay.Fields[i].Append(&one)
		}
		replay.Lines = append(replay.Lines, line)
		return true
	})
	return replay, err
}

// FirstRecords returns, for count lines of a task from the line first, the number of the first record that each
// became, or -1.
func (t *Table) FirstRecords(index int, first int64, count int) ([]int64, error) {
	task := &t.Tasks[index]
	numbers := slices.Repeat([]int64{-1}, count)
	err := t.replay(task, task.checkpointBefore(Checkpoint.lines, first-1), func(_ []column.Column, _ int, record, line int64) bool {
		if at := line - first; at >= 0 && at < int64(count) && numbers[at] < 0 {
			numbers[at] = task.FirstRecord + record
		}
		return line < first+int64(count)
	})
	return numbers, err
}

// Lines returns up to count lines of a task's file, clipped, from the line first, which counts from 1.
func (t *Table) Lines(index int, first int64, count int) ([]string, error) {
	task := &t.Tasks[index]
	from := task.checkpoints[task.checkpointBefore(Checkpoint.lines, first-1)]
	if from.lines() >= first {
		from = Checkpoint{}
	}
	const pieceBytes = 128 << 10
	rest := task.File.Size - from.offset()
	text := bufio.NewReaderSize(io.NewSectionReader(task.File.Data, from.offset(), rest), int(min(rest, pieceBytes)))
	var lines []string
	for number := from.lines() + 1; len(lines) < count; number++ {
		line, err := readLine(text)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if number == 1 {
			line = bytes.TrimPrefix(line, []byte("\uFEFF"))
		}
		if number >= first {
			lines = append(lines, message.Clip(line))
		}
	}
	return lines, nil
}

// readLine passes one line, ended as in Hadoop by LF, CR or both, and returns as much of it as Clip needs.
func readLine(text *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		b, err := text.ReadByte()
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0, err == nil && b == '\n':
			return line, nil
		case err != nil:
			return nil, err
		case b == '\r':
			if next, _ := text.Peek(1); string(next) == "\n" {
				_, err = text.Discard(1)
			}
			return line, err
		case len(line) <= 2*message.ClipLength:
			line = append(line, b)
		}
	}
}

// Locate returns where in the input a record, numbered across all files, came from, and the record itself.
func (t *Table) Locate(record int64) (*message.Record, []column.Column, error) {
	index := t.TaskOfRecord(record)
	task := &t.Tasks[index]
	replay, err := t.Replay(index, record-task.FirstRecord, 1)
	if err != nil {
		return nil, nil, err
	}
	var lines []string
	if len(replay.Lines) > 0 {
		if lines, err = t.Lines(index, replay.Lines[0], 1); err != nil {
			return nil, nil, err
		}
	}
	if len(lines) == 0 {
		return nil, nil, &message.Problem{Text: fileChanged.With(), Record: &message.Record{File: task.File.Name}}
	}
	return &message.Record{File: task.File.Name, Line: replay.Lines[0], Text: lines[0]}, replay.Fields, nil
}
