package view

import (
	"context"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// tracedRows is the most input lines, and the most output rows, that one trace lists.
const tracedRows = 6

// way is the rows of each stage that have to do with one row. A stage that it does not pass has none, or -1.
type way struct {
	inputs, mapped, outputs []int
	combined, call          int
}

// Trace follows a row of any stage back to the input, and on to the output.
func (r recorded) Trace(number int64) (report.Trace, error) {
	kind, row := rowKind(number>>indexBits), int(number&(1<<indexBits-1))
	lengths := []int{r.Map.Len(), r.Input.Len(), r.Combined.Len(), len(r.ReduceCalls.Starts), r.Output.Len()}
	if kind < mapRow || kind > outputRow || row >= lengths[kind] {
		return report.Trace{}, &message.Problem{Text: noSuchRecord.With()}
	}
	w := way{combined: -1, call: -1}
	switch kind {
	case inputRow:
		w.inputs = []int{row}
	case mapRow:
		w.mapped = []int{row}
	case combinedRow:
		w.combined = row
	case groupRow:
		w.call = row
	case outputRow:
		w.outputs = []int{row}
	}
	forward := w
	r.goForward(&forward)
	r.goBack(&w)
	// Each of the two has the stages on its own side of the row.
	w.combined, w.call = max(w.combined, forward.combined), max(w.call, forward.call)
	w.outputs = forward.outputs
	if kind == inputRow {
		w.mapped = forward.mapped
	}
	t := &recordedTracer{r, teller{report.Trace{Record: number, Task: -1, OutputRow: -1}}}
	if len(w.mapped) > 0 {
		t.Task = r.Map.Tasks.Of(w.mapped[0])
	} else if len(w.inputs) > 0 {
		t.Task = r.Input.Tasks.Of(w.inputs[0])
	}
	t.describe(w)
	return t.teller.Trace, nil
}

// causedBy returns the first rows that were written for one cause.
func causedBy(records *plan.Records, cause int) (rows []int) {
	for row := slices.Index(records.Causes, int32(cause)); row >= 0 && row < records.Len() && len(rows) <= tracedRows; row++ {
		if records.Causes[row] != int32(cause) {
			break
		}
		rows = append(rows, row)
	}
	return rows
}

// callWith returns the call that was given a row, or -1.
func callWith(calls *plan.Calls, row int) int {
	if at := slices.Index(calls.Rows, int32(row)); at >= 0 {
		return calls.Starts.Of(at)
	}
	return -1
}

// goForward follows the first row of each stage into the next.
func (r recorded) goForward(w *way) {
	if len(w.inputs) > 0 && r.Report.Summary.MapOnly {
		w.outputs = causedBy(&r.Output, w.inputs[0])
	} else if len(w.inputs) > 0 {
		w.mapped = causedBy(&r.Map, w.inputs[0])
	}
	if len(w.mapped) > 0 && r.Shuffled() == &r.Map {
		w.call = callWith(&r.ReduceCalls, w.mapped[0])
	} else if len(w.mapped) > 0 {
		if call := callWith(&r.CombineCalls, w.mapped[0]); call >= 0 {
			w.combined = slices.Index(r.Combined.Causes, int32(call))
		}
	}
	if w.combined >= 0 {
		w.call = callWith(&r.ReduceCalls, w.combined)
	}
	if w.call >= 0 {
		w.outputs = causedBy(&r.Output, w.call)
	}
}

// goBack finds the first rows of each stage that went into the next.
func (r recorded) goBack(w *way) {
	if len(w.outputs) > 0 {
		if cause := int(r.Output.Causes[w.outputs[0]]); cause >= 0 && r.Report.Summary.MapOnly {
			w.inputs = []int{cause}
		} else if cause >= 0 {
			w.call = cause
		}
	}
	var shuffled []int32
	if w.call >= 0 {
		shuffled = r.ReduceCalls.Given(w.call)
	} else if w.combined >= 0 {
		shuffled = []int32{int32(w.combined)}
	}
	for i, row := range shuffled {
		mapped := shuffled[i : i+1]
		if r.Shuffled() == &r.Combined {
			w.combined, mapped = int(shuffled[0]), nil
			if cause := r.Combined.Causes[row]; cause >= 0 {
				mapped = r.CombineCalls.Given(int(cause))
			}
		}
		for _, source := range mapped {
			w.mapped = append(w.mapped, int(source))
		}
	}
	for _, row := range w.mapped {
		if cause := r.Map.Causes[row]; cause >= 0 {
			w.inputs = append(w.inputs, int(cause))
		}
	}
	slices.Sort(w.inputs)
	w.inputs = slices.Compact(w.inputs)
}

// recordedTracer puts a way into words.
type recordedTracer struct {
	recorded
	teller
}

func (t *recordedTracer) describe(w way) {
	for _, row := range w.inputs[:min(len(w.inputs), tracedRows)] {
		place, source := t.Place(row)
		title := inputStep.With(place.File, place.Line)
		if source.LinesBefore == nil {
			title = inputRecordStep.With(place.File, place.Line)
		}
		t.addData(report.InputStage, title, place.Text).Link = t.writerOf(source.Path, place.Line)
	}
	if more := len(w.inputs) - tracedRows; more > 0 {
		t.addData(report.InputStage, moreInputsStep.With(more), "…")
	}
	if len(w.mapped) > 0 {
		t.addWritten(report.MapStage, &t.Map, w.mapped[0])
		t.addPartition(w.mapped[0])
	} else if len(w.inputs) > 0 && len(w.outputs) == 0 {
		t.add(report.MapStage, message.Verbatim(t.Report.Roles[report.MapperRole].Name), wroteNothing.With())
	}
	if w.combined >= 0 {
		if cause := int(t.Combined.Causes[w.combined]); cause >= 0 {
			t.addCall(report.CombineStage, combineCallStep.With(), &t.Map, t.CombineCalls.Given(cause), report.CombinerRole)
		}
		t.addWritten(report.CombineStage, &t.Combined, w.combined)
	}
	if w.call >= 0 {
		t.Partition = t.ReduceCalls.Tasks.Of(w.call)
		start, end := t.ReduceCalls.Range(t.Partition)
		t.addCall(report.ShuffleStage, groupStep.With(w.call-start+1, end-start), t.Shuffled(), t.ReduceCalls.Given(w.call), report.ReducerRole)
		if len(w.outputs) == 0 {
			t.add(report.OutputStage, message.Verbatim(t.Report.Roles[report.ReducerRole].Name), wroteNothing.With())
		}
	}
	t.addOutputs(w.outputs)
}

// addWrite tells which call of write wrote a row.
func (t *recordedTracer) addWrite(stage report.Stage, records *plan.Records, row int) {
	title := writtenByStep
	switch records.Causes[row] {
	case plan.Setup:
		title = writtenInSetupStep
	case plan.Cleanup:
		title = writtenInCleanupStep
	}
	if site := records.Sites[row]; site >= 0 {
		t.addData(stage, title.With(), strings.TrimSpace(t.Sites[site].Text)).Source = t.Sites[site]
	}
}

func (t *recordedTracer) addWritten(stage report.Stage, records *plan.Records, row int) {
	t.addWrite(stage, records, row)
	t.addRecord(stage, &t.Shape, t.cells(records, row, 0, len(t.Shape.Fields)))
}

func (t *recordedTracer) addPartition(row int) {
	if t.Report.Reducers == 1 {
		t.add(report.ShuffleStage, oneReducerStep.With(), notCalled.With())
		return
	}
	t.addExplanation(t.Partitioner.Explain(t.Routing, oneRow(t.Map.Columns, row), int64(row)), t.Report.Reducers)
}

func (t *recordedTracer) addCall(stage report.Stage, title message.Text, records *plan.Records, given []int32, role report.Role) {
	if len(given) > 0 {
		key := tuple(t.cells(records, int(given[0]), 0, t.Shape.KeyFields))
		t.addData(stage, title, key+" → "+t.valuesText(records, given)).Source = t.Report.Roles[role].Source
	}
}

func (t *recordedTracer) addOutputs(rows []int) {
	for i, row := range rows[:min(len(rows), tracedRows)] {
		task := t.Output.Tasks.Of(row)
		start, end := t.Output.Range(task)
		if i == 0 {
			t.Partition, t.OutputRow = task, int64(row-start)
		}
		if i == 0 || t.Output.Sites[row] != t.Output.Sites[row-1] {
			t.addWrite(report.OutputStage, &t.Output, row)
		}
		text := strings.TrimSpace(strings.Join(Cells(t.Output.Columns, row), "  "))
		t.addData(report.OutputStage, outputStep.With(t.Report.Parts[task], row-start+1, end-start), text).Link = t.readerOf(task, row-start)
	}
	if len(rows) > tracedRows {
		t.addData(report.OutputStage, moreOutputsStep.With(), "…")
	}
}

// writerOf returns the link to the row that an earlier job wrote as a line of a file, if one did.
func (r recorded) writerOf(path string, line int64) *report.Link {
	for index, job := range slices.Backward(r.jobs[:r.index]) {
		if task := slices.Index(job.PartPaths, path); task >= 0 {
			if start, end := job.Output.Range(task); line <= int64(end-start) {
				return &report.Link{Label: backLink.With(index + 1), Job: index + 1, Record: outputRow.number(start + int(line) - 1)}
			}
			return nil
		}
	}
	return nil
}

// readerOf returns the link to the record as which the next job to read a task's file read one of its rows, if any did.
func (r recorded) readerOf(task, row int) *report.Link {
	path := r.PartPaths[task]
	for index := r.index + 1; index < len(r.jobs) && path != ""; index++ {
		if read := r.jobs[index].RowAt(path, int64(row)+1); read >= 0 {
			return &report.Link{Label: onwardLink.With(index + 1), Job: index + 1, Record: inputRow.number(read)}
		}
		if slices.Contains(r.jobs[index].PartPaths, path) {
			break // That job wrote the file anew.
		}
	}
	return nil
}

// TraceKey follows the first record that has a key, given as a text for each field. A blank field matches any value.
func (r recorded) TraceKey(ctx context.Context, texts []string) (report.Trace, error) {

	record := column.Empty(r.Shape.Key())
	typed, problem := parseKey(r.Shape.Key(), texts, record)
	if problem != nil {
		return report.Trace{}, problem
	}
	if row := findKey(r.Map.Columns, r.Map.Len(), record, typed); row >= 0 {
		return r.Trace(mapRow.number(row))
	}
	if ctx.Err() != nil {
		return report.Trace{}, ctx.Err()
	}
	return report.Trace{}, &message.Problem{Text: noSuchKey.With()}
}
