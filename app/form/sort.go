package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
)

func names(order []job.Order) string {
	listed := make([]string, len(order))
	for i, o := range order {
		listed[i] = o.Field
	}
	return strings.Join(listed, ", ")
}

func sortSummary(j *job.Job) string {
	if j.Reducers == 0 {
		return ui.T(notSorted)
	}
	var parts []string
	for _, o := range j.SortOrder() {
		if o.Descending {
			o.Field = ui.T(largestFirst, o.Field)
		}
		parts = append(parts, o.Field)
	}
	summary := strings.Join(parts, ui.T(thenBy))
	if group := j.GroupOrder(); len(group) < len(parts) {
		summary += " · " + ui.T(groupedBy, names(group))
	}
	return summary
}

func (f *form) sortPanel() []app.UI {
	j := f.job()
	head := f.foldingHead(sortSection, 4, sortTitle, sortSummary(j))
	if !f.open[sortSection] {
		return []app.UI{head, group()}
	}
	order := j.SortOrder()
	_, more := edit.Unsorted(j)
	add := f.action("add sort", addSortField, func(j *job.Job) string {
		name, _ := edit.Unsorted(j)
		edit.Sort(j, func(order []job.Order) []job.Order { return append(order, job.Order{Field: name}) })
		return job.Element("sort", len(j.Sort)-1)
	}).Disabled(!more)

	groupings := []ui.Option{{Value: "0", Label: ui.T(allSortFields)}}
	for count := 1; count < min(len(order), pageSize); count++ {
		groupings = append(groupings, ui.Option{Value: strconv.Itoa(count), Label: names(order[:count])})
	}
	grouping := strconv.Itoa(len(j.Group))
	switch {
	case !edit.GroupLeads(j):
		grouping = strings.Join(j.Group, ", ") // none of the options, so it is shown as it is
	case len(j.Group) == len(order):
		grouping = "0"
	}
	return []app.UI{head, group(
		f.list("sort", len(order), pageSize, f.sortRow),
		f.mistakes("sort"),
		row(add),
		hint(ui.T(sortHint)),
		row(labelled(ui.T(groupLabel), f.choose("group", ui.T(groupLabel), "", grouping, groupings, func(j *job.Job, count string) {
			fields, _ := strconv.Atoi(count)
			edit.GroupBy(j, fields)
		}))),
		f.mistakes("group"),
		hint(ui.T(groupHint)),
	)}
}

func (f *form) sortRow(at int) app.UI {
	order, path := f.job().SortOrder(), job.Element("sort", at)
	field := f.choose(path+".field", ui.T(sortField, at+1), "mono grows", order[at].Field, fieldOptions(f.job().Map.Key),
		func(j *job.Job, name string) { edit.SortBy(j, at, name) })
	directions := []ui.Option{{Value: "false", Label: ui.T(ascending)}, {Value: "true", Label: ui.T(descending)}}
	direction := f.choose(path+".descending", ui.T(sortDirection, at+1), "", strconv.FormatBool(order[at].Descending), directions,
		func(j *job.Job, value string) {
			edit.Sort(j, func(order []job.Order) []job.Order {
				order[at].Descending = value == "true"
				return order
			})
		})
	remove := f.remover(path, ui.T(removeNamed, order[at].Field), func(j *job.Job) {
		edit.Sort(j, func(order []job.Order) []job.Order { return slices.Delete(order, at, at+1) })
	}).Disabled(len(order) == 1)
	return group(row(field, direction, remove), f.mistakes(path))
}
