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

// teller writes the steps of a Trace that both kinds of job have.
type teller struct{ report.Trace }

func (t *teller) add(stage report.Stage, title, value message.Text) *report.Step {
	t.Steps = append(t.Steps, report.Step{Stage: stage, Title: title, Value: value})
	return &t.Steps[len(t.Steps)-1]
}

// addData adds a step whose value is the user's own text.
func (t *teller) addData(stage report.Stage, title message.Text, value string) *report.Step {
	return t.add(stage, title, message.Verbatim(message.Clip(value)))
}

// addRecord shows the cells of a record as its key and its value.
func (t *teller) addRecord(stage report.Stage, shape *column.Shape, cells []string) {
	t.addData(stage, keyStep.With(shape.KeyClass), named(shape.Key(), cells[:shape.KeyFields]))
	if len(shape.Value()) > 0 {
		t.addData(stage, valueStep.With(shape.ValueClass), named(shape.Value(), cells[shape.KeyFields:]))
	}
}

// addExplanation tells what the partitioner did, and reports whether the record got a legal partition.
func (t *teller) addExplanation(explained partition.Explanation, reducers int) (legal bool) {
	t.Steps, t.Partition, t.Threw = append(t.Steps, explained.Steps...), int(explained.Partition), explained.Failure != nil
	legal = !t.Threw && t.Partition >= 0 && t.Partition < reducers
	if t.Threw {
		t.add(report.ShuffleStage, failsStep.With(), explained.Failure.Text)
	} else if !legal {
		t.add(report.ShuffleStage, failsStep.With(), illegalStep.With(t.Partition, reducers-1))
	}
	return legal
}

// tracer gathers the Trace of one of a form's records.
type tracer struct {
	computed
	teller
	// record has one row.
	record []column.Column
}

// Trace follows a record, numbered as in a table's Row, through the job.
func (r computed) Trace(number int64) (report.Trace, error) {
	if r.Input == nil || number < 0 || number >= r.Table.Records() {
		return report.Trace{}, &message.Problem{Text: noSuchRecord.With()}
	}
	place, record, err := r.Table.Locate(number)
	if err != nil {
		return report.Trace{}, err
	}
	t := &tracer{r, teller{report.Trace{Record: number, Task: r.Table.TaskOfRecord(number), OutputRow: -1}}, record}
	t.add(report.InputStage, inputStep.With(place.File, place.Line), message.Verbatim(place.Text))
	t.addRecord(report.MapStage, &r.Shape, Cells(record, 0))
	t.addPartition()
	if !r.Failed() {
		t.addOutput()
	}
	return t.teller.Trace, nil
}

// TraceKey follows the first record that has a key, given as a text for each field. A field that is left blank matches
// any value. If the data has no such record, it shows where one would go.
func (r computed) TraceKey(ctx context.Context, texts []string) (report.Trace, error) {
	if r.Input == nil {
		return report.Trace{}, &message.Problem{Text: noSuchRecord.With()}
	}
	record := column.Empty(r.Shape.Fields)
	typed, problem := parseKey(r.Shape.Key(), texts, record)
	if problem != nil {
		return report.Trace{}, problem
	}
	if row := findKey(r.Table.Key(), r.Table.Rows, record, typed); row >= 0 {
		return r.Trace(r.Table.Record(row))
	}
	if problem := r.whyUndecided(typed); problem != nil {
		return report.Trace{}, problem
	}
	t := &tracer{r, teller{report.Trace{Record: -1, Task: -1, Hypothetical: true, OutputRow: -1}}, record}
	t.addData(report.MapStage, keyStep.With(r.Shape.KeyClass), named(pick(r.Shape.Key(), typed), Cells(pick(record, typed), 0)))
	t.addPartition()
	return t.teller.Trace, ctx.Err()
}

// parseKey adds a row to the first columns of record, and returns the fields that were not left blank.
func parseKey(fields []column.Field, texts []string, record []column.Column) (typed []int, _ *message.Problem) {
	if len(texts) != len(fields) || len(texts) == 0 {
		return nil, &message.Problem{Text: keyFieldCount.With(len(fields))}
	}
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

// findKey returns the first of so many rows whose key equals a record's in the typed fields, or -1.
func findKey(key []column.Column, rows int, record []column.Column, typed []int) int {
	known, wanted := pick(key, typed), pick(record, typed)
	for row := range rows {
		if column.SameRow(known, row, wanted, 0) {
			return row
		}
	}
	return -1
}

func pick[T any](all []T, places []int) (picked []T) {
	for _, at := range places {
		picked = append(picked, all[at])
	}
	return picked
}

// whyUndecided returns nil if some typed fields of a key are enough to tell its partition.
func (r computed) whyUndecided(typed []int) *message.Problem {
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

// named joins the cells of a key or a value, with the names of its fields if it has several. It changes cells.
func named(fields []column.Field, cells []string) string {
	if len(fields) > 1 {
		for i, field := range fields {
			cells[i] = field.Name + "=" + cells[i]
		}
	}
	return strings.Join(cells, "  ")
}

// explain partitions one record of a job that has reducers.
func (r computed) explain(record []column.Column, number int64) partition.Explanation {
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
	if t.addExplanation(t.explain(t.record, t.Record), t.Reducers) && (t.Hypothetical || t.Failed()) {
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
		before, key := p[:start].Groups(), message.Clip(strings.Join(Cells(pick(t.record, t.GroupFields()), 0), " "))
		t.add(report.ShuffleStage, groupStep.With(before+1, loads.Groups[t.Partition]), groupValue.With(key, t.groupSize(group)))
	}
	reducer, name := t.NewReducer(), report.PartName(t.Partition, t.Summary.MapOnly)
	line := int64(0)
	for start, end := range reducer.Lines(p) {
		if start <= at && at < end {
			t.OutputRow = line
			cells := t.lineRow(reducer, p[start:end]).Cells
			t.addData(report.OutputStage, outputStep.With(name, line+1, loads.OutputRecords[t.Partition]), strings.Join(cells, "  "))
			return
		}
		line++
	}
	t.add(report.OutputStage, message.Verbatim(name), notWritten.With(t.Reduce.First))
}

// addCombine tells what the record's map task made of its group.
func (t *tracer) addCombine(group shuffle.Partition) {
	task := &t.Table.Tasks[t.Table.TaskOfRecord(t.Record)]
	start := slices.IndexFunc(group, func(entry shuffle.Entry) bool { return entry.Row() >= task.Start })
	run := group[start:group.RunEnd(start, t.Table)]
	cells := t.lineRow(t.NewReducer(), run).Cells
	t.addData(report.CombineStage, combineStep.With(reduce.Records(t.Table, run), task.File.Name), strings.Join(cells, "  "))
}
