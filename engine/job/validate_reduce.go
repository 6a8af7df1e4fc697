package job

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
)

func (c *checker) sortAndGroup() {
	j := c.job
	var sorted []string
	for _, order := range j.SortOrder() {
		sorted = append(sorted, order.Field)
	}
	sortIsSound := len(j.Sort) == 0 || c.keyFields("sort", ".field", sorted)
	if !c.keyFields("group", "", j.Group) || !sortIsSound {
		return
	}
	leading := sorted[:min(len(j.Group), len(sorted))]
	if slices.ContainsFunc(j.Group, func(name string) bool { return !slices.Contains(leading, name) }) {
		c.addWithHint("group", groupNotLeading.With(join(sorted)), groupHint.With(),
			message.Set(sortByGroup.With(join(j.Group)), "sort", j.groupFirst()))
	}
}

// keyFields checks that a list names fields of the key, each once. suffix leads from an element to its name.
func (c *checker) keyFields(list, suffix string, names []string) bool {
	before := len(c.problems)
	key, value := namesOf(c.job.Map.Key), namesOf(c.job.Map.Value)
	for i, name := range names {
		path := Element(list, i)
		switch {
		case slices.Contains(value, name) && !slices.Contains(key, name):
			c.addWithHint(path+suffix, valueNotSorted.With(message.Clip(name)), secondarySortHint.With())
		case oneOf(c, path+suffix, name, key, unknownKeyField) && slices.Index(names, name) < i:
			c.add(path+suffix, listedTwice.With(message.Clip(name)), message.Set(removeRepeat.With(), path, nil))
		}
	}
	return len(c.problems) == before
}

// groupFirst returns the sort with the group's fields moved, or added, to its front.
func (j *Job) groupFirst() []Order {
	rest := slices.Clone(j.SortOrder())
	front := make([]Order, len(j.Group))
	for i, name := range j.Group {
		front[i].Field = name
		if at := slices.IndexFunc(rest, func(o Order) bool { return o.Field == name }); at >= 0 {
			front[i] = rest[at]
			rest = slices.Delete(rest, at, at+1)
		}
	}
	return slices.Concat(front, rest)
}

func (c *checker) reduce() {
	r, kind := c.job.Reduce, c.job.ReduceKind()
	if !oneOf(c, "reduce.kind", kind, ReduceKinds, unknownChoice) {
		return
	}
	before := len(c.problems)
	belongsTo(c, "reduce.count", r.Count != 0, kind, First)
	belongsTo(c, "reduce.columns", len(r.Columns) > 0, kind, Aggregate)
	if kind == First && (r.Count < 1 || r.Count > maxInt) {
		c.add("reduce.count", badCount.With(maxInt), use("reduce.count", 1))
	}
	if kind == Aggregate {
		c.aggregations()
	}
	if c.job.Combine && len(c.problems) == before {
		if reason, refused := c.job.WhyNoCombiner(); refused {
			c.add("combine", reason, message.Set(noCombiner.With(), "combine", nil))
		}
	}
}

func (c *checker) aggregations() {
	fields := c.job.Map.Fields()
	names := namesOf(fields)
	for i, a := range c.job.Reduce.Columns {
		path := Element("reduce.columns", i)
		switch {
		case !oneOf(c, path+".op", a.Op, Ops, unknownChoice):
		case a.Op == column.Count:
			if a.Field != "" {
				c.add(path+".field", countHasNoField.With(), remove(path+".field"))
			}
		case !oneOf(c, path+".field", a.Field, names, unknownField):
		case (a.Op == column.Sum || a.Op == column.Avg) && fields[slices.Index(names, a.Field)].Type == column.String:
			c.add(path+".field", needsNumber.With(a.Op, message.Clip(a.Field)))
		}
	}
}

// WhyNoCombiner reports whether running the job's reducer as a combiner would be wrong, and why.
func (j *Job) WhyNoCombiner() (reason message.Text, refused bool) {
	if j.ReduceKind() != Aggregate {
		return combineNeedsAggregate.With(), true
	}
	var combined []string
	for _, a := range j.Reduce.Columns {
		switch a.Op {
		case column.Avg:
			return combineAverage.With(), true
		case column.Count:
			return combineCount.With(), true
		case column.Distinct, column.List:
			return combineWholeGroup.With(a.Op), true
		case column.Sum, column.Min, column.Max:
		}
		combined = append(combined, a.Field)
	}
	switch value := namesOf(j.Map.Value); {
	case len(value) == 0 && len(combined) > 0:
		return combineNeedsValue.With(), true
	case !slices.Equal(combined, value):
		return combineShape.With(join(value)), true
	case len(j.GroupOrder()) < len(j.SortOrder()):
		return combineGroup.With(), true
	}
	return message.Text{}, false
}
