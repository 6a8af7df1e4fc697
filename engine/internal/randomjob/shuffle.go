package randomjob

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
)

// outputNames holds some that an export would like for itself.
var outputNames = []string{"label", "total", "count", "sum", "other", "out", "in", "order", "values", "金额", "first", "hash"}

func (g *generator) chooseMap() {
	m := &g.job.Map
	if g.chance(25) {
		split := pick(g, `$.split("\\s+")`, `$.split("[ ,.]")`, `$.split("a", -1)`, `$.toLowerCase().split(" ")`)
		m.Each = &job.Each{Name: "word", In: fill(split, g.variable(column.String).Name)}
		g.vars = append(g.vars, slices.Repeat([]job.Field{{Name: "word", Type: column.String}}, len(g.vars))...)
	}
	if g.chance(25) {
		v := pick(g, g.vars...)
		m.Where = fill(pick(g, filters[v.Type]...), v.Name)
	}
	names := shuffled(g, outputNames)
	for range pick(g, 1, 1, 1, 2, 2, 3) {
		m.Key, names = append(m.Key, g.field(names[0])), names[1:]
	}
	for range pick(g, 0, 1, 1, 2, 3) {
		m.Value, names = append(m.Value, g.field(names[0])), names[1:]
	}
}

func (g *generator) variable(of column.Type) job.Field {
	for {
		if v := pick(g, g.vars...); v.Type == of {
			return v
		}
	}
}

// field draws a variable as it is, or else an expression under the spare name.
func (g *generator) field(spare string) job.Field {
	v := pick(g, g.vars...)
	if g.chance(50) && g.job.Map.Index(v.Name) < 0 {
		return v
	}
	of := pick(g, fieldTypes...)
	return job.Field{Name: spare, Type: of, Expr: fill(pick(g, expressions[of][v.Type]...), v.Name)}
}

// chooseShuffle draws the reducers, the sort, the grouping and the reducer. It returns Case.Ties.
func (g *generator) chooseShuffle() bool {
	j := g.job
	j.Reducers = pick(g, 0, 1, 2, 2, 3, 3, 3, 4, 4, 5, 7)
	if g.chance(55) {
		for _, field := range shuffled(g, j.Map.Key)[:1+g.IntN(len(j.Map.Key))] {
			j.Sort = append(j.Sort, job.Order{Field: field.Name, Descending: g.chance(50)})
		}
	}
	switch g.IntN(10) {
	case 0, 1:
		g.chooseCombiner()
	case 2, 3, 4, 5:
		g.chooseGroup()
		g.chooseAggregates()
	case 6, 7:
		j.Reduce = job.Reduce{Kind: job.First, Count: 1 + g.IntN(3)}
		g.breakTies()
		g.chooseGroup()
	default:
		ties := g.chance(50)
		if !ties {
			g.breakTies()
		}
		g.chooseGroup()
		return ties && j.Reducers > 0
	}
	return false
}

// breakTies sorts last by all that a record is made from, so that only identical records sort as equal.
func (g *generator) breakTies() {
	j := g.job
	origin := job.Field{Name: "origin", Type: column.String, Expr: `file + "/" + line`}
	if j.Map.Each != nil {
		origin.Expr += ` + "/" + word`
	}
	j.Map.Key = append(j.Map.Key, origin)
	if j.Sort != nil {
		j.Sort = append(j.Sort, job.Order{Field: origin.Name})
	}
}

func (g *generator) chooseGroup() {
	if order := g.job.SortOrder(); g.chance(70) {
		for _, by := range order[:1+g.IntN(len(order))] {
			g.job.Group = append(g.job.Group, by.Field)
		}
	}
}

func (g *generator) chooseCombiner() {
	j := g.job
	if len(j.Map.Value) == 0 {
		j.Map.Value = []job.Field{{Name: "one", Type: pick(g, column.Int, column.Long), Expr: "1"}}
	}
	j.Combine, j.Reduce.Kind = true, job.Aggregate
	for _, field := range j.Map.Value {
		op := pick(g, column.Min, column.Max)
		if field.Type != column.String && g.chance(60) {
			op = column.Sum
		}
		j.Reduce.Columns = append(j.Reduce.Columns, job.Aggregation{Op: op, Field: field.Name})
	}
}

func (g *generator) chooseAggregates() {
	j := g.job
	j.Reduce.Kind = job.Aggregate
	for range 1 + g.IntN(5) {
		field := pick(g, slices.Concat(j.Map.Key, j.Map.Value, j.Map.Value)...)
		ops := []column.Op{column.Count, column.Min, column.Max, column.Distinct, column.List}
		if field.Type != column.String {
			ops = append(ops, column.Sum, column.Sum, column.Avg, column.Avg)
		}
		aggregation := job.Aggregation{Op: pick(g, ops...)}
		if aggregation.Op != column.Count {
			aggregation.Field = field.Name
		}
		j.Reduce.Columns = append(j.Reduce.Columns, aggregation)
	}
}
