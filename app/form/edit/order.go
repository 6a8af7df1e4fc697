package edit

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
)

// Sort changes the sort in force. The group goes on being as many of its leading fields as it was.
func Sort(j *job.Job, change func([]job.Order) []job.Order) {
	keepSplitPoints(j, func() { j.Sort = change(j.SortOrder()) })
	GroupBy(j, len(j.Group))
}

// SortBy puts a field at a place in the sort. If the sort has it elsewhere, the two change places.
func SortBy(j *job.Job, at int, name string) {
	Sort(j, func(order []job.Order) []job.Order {
		if other := slices.IndexFunc(order, func(o job.Order) bool { return o.Field == name }); other >= 0 {
			order[at], order[other] = order[other], order[at]
		}
		order[at].Field = name
		return order
	})
}

// Unsorted returns the first key field that the sort does not compare.
func Unsorted(j *job.Job) (name string, found bool) {
	order := j.SortOrder()
	for _, field := range j.Map.Key {
		if !slices.ContainsFunc(order, func(o job.Order) bool { return o.Field == field.Name }) {
			return field.Name, true
		}
	}
	return "", false
}

// GroupLeads reports whether the grouped fields are the sort's first ones, as Hadoop needs them to be.
func GroupLeads(j *job.Job) bool {
	leading := j.GroupOrder()
	return len(j.Group) == 0 || len(leading) == len(j.Group) &&
		!slices.ContainsFunc(leading, func(o job.Order) bool { return !slices.Contains(j.Group, o.Field) })
}

// GroupBy groups by the sort's first fields; with 0, by all of them.
func GroupBy(j *job.Job, fields int) {
	j.Group = nil
	if order := j.SortOrder(); fields < len(order) {
		for _, o := range order[:fields] {
			j.Group = append(j.Group, o.Field)
		}
	}
}

// NewReduce returns a reducer of one kind that suits the job.
func NewReduce(j *job.Job, kind job.ReduceKind) job.Reduce {
	switch kind {
	case job.First:
		return job.Reduce{Kind: kind, Count: 1}
	case job.Aggregate:
		reduce := job.Reduce{Kind: kind}
		for _, field := range j.Map.Value {
			if field.Type != column.String {
				reduce.Columns = append(reduce.Columns, job.Aggregation{Op: column.Sum, Field: field.Name})
			}
		}
		if reduce.Columns == nil {
			reduce.Columns = []job.Aggregation{{Op: column.Count}}
		}
		return reduce
	default:
		return job.Reduce{}
	}
}

// SetOp changes an aggregate's function, and gives it a field that suits it if it has none.
func SetOp(j *job.Job, at int, op column.Op) {
	aggregation := &j.Reduce.Columns[at]
	aggregation.Op = op
	if op == column.Count {
		aggregation.Field = ""
		return
	}
	needsNumber := op == column.Sum || op == column.Avg
	for _, field := range slices.Concat(j.Map.Value, j.Map.Key) {
		if aggregation.Field == "" && (!needsNumber || field.Type != column.String) {
			aggregation.Field = field.Name
		}
	}
}
