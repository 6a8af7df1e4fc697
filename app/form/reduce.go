package form

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

const columnsPath = "reduce.columns"

func reduceSummary(j *job.Job) string {
	switch {
	case j.Reducers == 0:
		return ui.T(notReduced)
	case j.ReduceKind() == job.First:
		return ui.T(firstOfGroup, j.Reduce.Count)
	case j.ReduceKind() != job.Aggregate:
		return ui.T(everyRecord)
	}
	var parts []string
	for _, c := range j.Reduce.Columns {
		parts = append(parts, string(c.Op)+"("+c.Field+")")
	}
	summary := strings.Join(parts, ", ")
	if j.Combine {
		summary += " · " + ui.T(withCombiner)
	}
	return summary
}

func (f *form) reducePanel() []app.UI {
	j := f.job()
	head := f.foldingHead(reduceSection, 5, reduceTitle, reduceSummary(j))
	if !f.open[reduceSection] {
		return []app.UI{head, group()}
	}
	options := []ui.Option{
		{Value: string(job.All), Label: ui.T(allName)},
		{Value: string(job.First), Label: ui.T(firstName)},
		{Value: string(job.Aggregate), Label: ui.T(aggregateName)},
	}
	kinds := f.choose("reduce.kind", ui.T(reducerLabel), "grows", string(j.ReduceKind()), options, func(j *job.Job, to string) {
		if left := f.shelf.take(job.ReduceKind(to)); left != nil {
			j.Reduce, j.Combine = left.Reduce, left.Combine
		} else {
			j.Reduce, j.Combine = edit.NewReduce(j, job.ReduceKind(to)), false
		}
	})
	count := with(f.integer("reduce.count", ui.T(countLabel), j.Reduce.Count, func(j *job.Job, n int) { j.Reduce.Count = n }), "min", "1")
	var aggregates app.UI
	if j.ReduceKind() == job.Aggregate {
		aggregates = group(
			f.list(columnsPath, len(j.Reduce.Columns), pageSize, f.aggregation),
			row(f.action("add aggregate", addAggregate, func(j *job.Job) string {
				j.Reduce.Columns = append(j.Reduce.Columns, job.Aggregation{Op: column.Count})
				return job.Element(columnsPath, len(j.Reduce.Columns)-1)
			})),
		)
	}
	return []app.UI{head, group(
		row(kinds, ui.If(j.ReduceKind() == job.First, count)),
		group(aggregates),
		f.mistakes("reduce"),
		f.tick("combine", combineLabel, j.Combine, func(j *job.Job, combine bool) { j.Combine = combine }),
		f.mistakes("combine"),
		subhead(outputTitle, ""),
		app.Div().Class("settings").Body(
			f.joinerChoice("output.separator", betweenKeyAndValue, func(j *job.Job) **string { return &j.Output.Separator }),
			f.joinerChoice("output.fieldSeparator", betweenFields, func(j *job.Job) **string { return &j.Output.FieldSeparator }),
		),
		f.mistakes("output"),
	)}
}

func opName(op column.Op) string {
	names := map[column.Op]message.Template{
		column.Count: countName, column.Sum: sumName, column.Min: minName, column.Max: maxName, column.Avg: avgName,
		column.Distinct: distinctName, column.List: listName,
	}
	return ui.T(names[op])
}

func (f *form) aggregation(at int) app.UI {
	j := f.job()
	aggregation, path := j.Reduce.Columns[at], job.Element(columnsPath, at)
	op := f.choose(path+".op", ui.T(opOfColumn, at+1), "grows", string(aggregation.Op), optionsOf(job.Ops, opName),
		func(j *job.Job, op string) { edit.SetOp(j, at, column.Op(op)) })
	var field app.UI = app.Span().Class("grows", "muted").Text(ui.T(ofRecords))
	if aggregation.Op != column.Count {
		field = f.choose(path+".field", ui.T(fieldOfColumn, at+1), "mono grows", aggregation.Field, fieldOptions(j.Map.Fields()),
			func(j *job.Job, name string) { j.Reduce.Columns[at].Field = name })
	}
	remove := f.remover(path, ui.T(removeColumn, at+1), func(j *job.Job) {
		j.Reduce.Columns = slices.Delete(j.Reduce.Columns, at, at+1)
	})
	return group(row(op, field, remove), f.mistakes(path))
}
