package view

import (
	"context"
	"slices"
	"sort"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/reduce"
	"shuffleboard/engine/report"
	"shuffleboard/engine/shuffle"
)

// tracer gathers one record's Trace.
type tracer struct {
	View
	report.Trace
	// record has one row.
	record []column.Column
}

func (t *tracer) add(stage report.Stage, title, value message.Text) {
	t.Steps = append(t.Steps, report.Step{Stage: stage, Title: title, Value: value})
}

// Trace follows a record, numbered as in a table's Row, through the job.
func (r View) Trace(number int64) (report.Trace, error) {
	if r.Input == nil || number < 0 || number >= r.Table.Records() {
		return report.Trace{}, &message.Problem{Text: noSuchRecord.With()}
	}
	place, record, err := r.Table.Locate(number)
	if err != nil {
		return report.Trace{}, err
	}
	t := &tracer{View: r, Trace: report.Trace{Record: number, Task: r.Table.TaskOfRecord(number), OutputRow: -1}, record: record}
	t.add(report.InputStage, inputStep.With(place.File, place.Line), message.Verbatim(place.Text))
	t.addFields(keyStep.With(r.Shape.KeyClass), r.Shape.Key(), record)
	if len(r.Shape.Value()) > 0 {
		t.addFields(valueStep.With(r.Shape.ValueClass), r.Shape.Value(), record[r.Shape.KeyFields:])
	}
	t.addPartition()
	if !r.Failed() {
		t.addOutput()
	}
	return t.Trace, nil
}

// TraceKey follows the first record that has a key, given as a text for each field. A field that is left blank matches
// any value. If the data has no such record, it shows where one would go.
func (r View) TraceKey(ctx context.Context, texts []string) (report.Trace, error) {
	fields := r.Shape.Key()
	if r.Input == nil {
		return report.Trace{}, &message.Problem{Text: noSuchRecord.With()}
	}
	if len(texts) != len(fields) {
		return report.Trace{}, &message.Problem{Text: keyFieldCount.With(len(fields))}
	}
	record := column.Empty(r.Shape.Fields)
	typed, problem := parseKey(fields, texts, record)
	if problem != nil {
		return report.Trace{}, problem
	}
	known, wanted := pick(r.Table.Key(), typed), pick(record, typed)
	for row := range r.Table.Rows {
		if column.SameRow(known, row, wanted, 0) {
			return r.Trace(r.Table.Record(row))
		}
	}
	if problem := r.whyUndecided(typed); problem != nil {
		return report.Trace{}, problem
	}
	t := &tracer{View: r, Trace: report.Trace{Record: -1, Task: -1, Hypothetical: true, OutputRow: -1}, record: record}
	t.addFields(keyStep.With(r.Shape.KeyClass), pick(fields, typed), wanted)
	t.addPartition()
	return t.Trace, ctx.Err()
}

// parseKey adds a row to the first columns of record, and returns the fields that were not left blank.
func parseKey(fields []column.Field, texts []string, record []column.Column) (typed []int, _ *message.Problem) {
	for i, field := range fields {
		isValue := partition.ParseCell(&record[i], texts[i])
		switch {
		case texts[i] == "":
		case !isValue:
			return nil, &message.Problem{Text: badKeyField.With(message.Clip(texts[i]), field.Name, field.Type)}
		default:
			typed = append(typed, i)
		}
	}
	return typed, nil
}

func pick[T any](all []T, places []int) (picked []T) {
	for _, at := range places {
		picked = append(picked, all[at])
	}
	return picked
}

// whyUndecided returns nil if some typed fields of a key are enough to tell its partition.
func (r View) whyUndecided(typed []int) *message.Problem {
	if r.Reducers == 0 {
		return &message.Problem{Text: keyNotEnough.With()}
	}
	var blank []string
	for _, field := range r.Partitioner.Traits().Reads {
		switch {
		case r.Reducers == 1 || slices.Contains(typed, field):
		case field >= r.Shape.KeyFields:
			return &message.Problem{Text: keyNotEnough.With()}
		default:
			blank = append(blank, r.Shape.Fields[field].Name)
		}
	}
	if len(blank) > 0 {
		return &message.Problem{Text: keyIncomplete.With(message.Clip(strings.Join(blank, ", ")))}
	}
	return nil
}

func (t *tracer) addFields(title message.Text, fields []column.Field, columns []column.Column) {
	t.add(report.MapStage, title, message.Verbatim(named(fields, Cells(columns[:len(fields)], 0))))
}

// named joins the cells of a key or a value, with the names of its fields if it has several. It changes cells.
func named(fields []column.Field, cells []string) string {
	if len(fields) > 1 {
		for i, field := range fields {
			cells[i] = field.Name + "=" + cells[i]
		}
	}
	return message.Clip(strings.Join(cells, "  "))
}

// explain partitions one record of a job that has reducers.
func (r View) explain(record []column.Column, number int64) partition.Explanation {
	if r.Reducers == 1 {
		return partition.Explanation{Steps: []report.Step{{Stage: report.ShuffleStage, Title: r.unit().Say(oneReducerStep), Value: notCalled.With()}}}
	}
	return r.Partitioner.Explain(r.Routing, record, number)
}

func (t *tracer) addPartition() {
	if t.Reducers == 0 {
		t.Partition = max(0, slices.Index(t.TaskOfPart, t.Table.TaskOfRecord(t.Record)))
		t.add(report.MapStage, noReducersStep.With(), notCalled.With())
		return
	}
	explained := t.explain(t.record, t.Record)
	t.Steps, t.Partition, t.Threw = append(t.Steps, explained.Steps...), int(explained.Partition), explained.Failure != nil
	switch {
	case t.Threw:
		t.add(report.ShuffleStage, failsStep.With(), explained.Failure.Text)
	case t.Partition < 0 || t.Partition >= t.Reducers:
		t.add(report.ShuffleStage, failsStep.With(), illegalStep.With(t.Partition, t.Reducers-1))
	case t.Hypothetical || t.Failed():
		t.add(report.ShuffleStage, headedStep.With(), message.Verbatim(report.PartName(t.Partition, false)))
	}
}

// place returns where in its partition the record is or, in a folded table, the first row that sorts as equal to it.
func (t *tracer) place(p shuffle.Partition) int {
	row, known := t.Table.RowOf(t.Record)
	return sort.Search(len(p), func(i int) bool {
		result := 0
		if t.Reducers > 0 {
			result = order.Compare(t.Sort, t.Table.Key(), p[i].Row(), t.record, 0)
		}
		return result > 0 || result == 0 && (!known || p[i].Row() >= row)
	})
}

func (t *tracer) addOutput() {
	p, loads := t.Shuffle.Partition(t.Partition), &t.Summary.Loads
	at := t.place(p)
	if t.Reducers > 0 {
		start := at
		for !p[start].NewGroup() {
			start--
		}
		group := p[start:p.GroupEnd(start)]
		if t.Combine {
			t.addCombine(group)
		}
		before := p[:start].Groups()
		t.add(report.ShuffleStage, groupStep.With(before+1, loads.Groups[t.Partition]), groupValue.With(t.groupText(), t.groupSize(group)))
	}
	reducer, name := t.NewReducer(), report.PartName(t.Partition, t.Summary.MapOnly)
	line := int64(0)
	for start, end := range reducer.Lines(p) {
		if start <= at && at < end {
			t.OutputRow = line
			cells := t.lineRow(reducer, p[start:end]).Cells
			t.add(report.OutputStage, outputStep.With(name, line+1, loads.OutputRecords[t.Partition]), message.Verbatim(message.Clip(strings.Join(cells, "  "))))
			return
		}
		line++
	}
	t.add(report.OutputStage, message.Verbatim(name), notWritten.With(t.Reduce.First))
}

func (t *tracer) groupText() string {
	var cells []string
	all := Cells(t.record, 0)
	for _, field := range t.GroupFields() {
		cells = append(cells, all[field])
	}
	return message.Clip(strings.Join(cells, " "))
}

// addCombine tells what the record's map task made of its group.
func (t *tracer) addCombine(group shuffle.Partition) {
	task := &t.Table.Tasks[t.Table.TaskOfRecord(t.Record)]
	start := slices.IndexFunc(group, func(entry shuffle.Entry) bool { return entry.Row() >= task.Start })
	run := group[start:group.RunEnd(start, t.Table)]
	cells := t.lineRow(t.NewReducer(), run).Cells
	t.add(report.CombineStage, combineStep.With(reduce.Records(t.Table, run), task.File.Name), message.Verbatim(message.Clip(strings.Join(cells, "  "))))
}
