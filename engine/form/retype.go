package form

import (
	"fmt"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
)

// SuitRetyping returns a bad line's problem, with each fix that changes an input field's type suited to the rest of
// the job, which the reader does not know. The map's copies of the field change with it. A fix is dropped if the job
// would not compile with it, or would treat the lines that do read in another way. That is judged from the job alone,
// so it holds for data of any size.
func SuitRetyping(j *job.Job, problem *message.Problem) *message.Problem {
	suited := *problem
	suited.Fixes = nil
	for _, fix := range problem.Fixes {
		sound := true
		for i, field := range j.Input.Fields {
			if len(fix.Edits) > 0 && fix.Edits[0].Path == input.FieldPath(i, "type") {
				r := retyping{job: j, field: field, to: column.Type(fmt.Sprint(fix.Edits[0].Value)), fix: fix}
				sound = r.suitMap() && r.suitPartitioner()
				fix = r.fix
			}
		}
		if sound {
			suited.Fixes = append(suited.Fixes, fix)
		}
	}
	return &suited
}

// retyping is the change of one numeric input field to another type.
type retyping struct {
	job   *job.Job
	field job.InputField
	to    column.Type
	fix   message.Fix
	// copies holds the names of the map's fields that merely copy the input field.
	copies []string
}

// suitMap retypes the field's copies, and reports whether the rest of the map means what it did.
func (r *retyping) suitMap() bool {
	m, variable := r.job.Map, []string{r.field.Name}
	for i, field := range m.Fields() {
		if field.Source() == r.field.Name && field.Type == r.field.Type {
			r.copies = append(r.copies, field.Name)
			r.fix = r.fix.And(m.Path(i)+".type", r.to)
		} else if !r.keepsMeaning(field.Source(), variable, field.Type != column.String) {
			return false
		}
	}
	return r.keepsMeaning(m.Where, variable, false) && (m.Each == nil || r.keepsMeaning(m.Each.In, variable, false))
}

// suitPartitioner reports whether the job compiles, and sends each record where it did. A built-in hash of the key may
// send it elsewhere, as that changes no result, and then the fix's label says so.
func (r *retyping) suitPartitioner() bool {
	fixed, err := r.job.Apply(r.fix)
	if err != nil || len(fixed.Validate()) > 0 {
		return false
	}
	p, problems := Compile(fixed)
	if len(problems) > 0 {
		return false
	}
	setting, fields := r.job.Partition, r.job.Map.Fields()
	if !slices.ContainsFunc(p.Partitioner.Traits().Reads, func(at int) bool { return slices.Contains(r.copies, fields[at].Name) }) {
		return true
	}
	rehashes := false
	switch kind := r.job.PartitionKind(); {
	case kind == job.Mapping && slices.Contains(r.copies, setting.By):
		if r.to == column.Double {
			r.fix = r.fix.And("partition.rules", rulesForDoubles(setting.Rules))
			rehashes = setting.Default.Hash
		}
	case kind == job.Mapping || kind == job.Java:
		return r.keepsMeaning(setting.By+setting.Source, append(r.copies, "key", "value"), false)
	case kind == job.TotalOrder:
		return r.to != column.String
	case kind == job.KeyField:
		rehashes = r.to == column.Double
	default:
		rehashes = true
	}
	if rehashes && r.job.Reducers > 1 {
		r.fix.Label = message.ChangeTypeAndMove.With(r.field.Name, r.to)
	}
	return true
}

// rulesForDoubles returns rules with their whole numbers written as Java prints a double, such as 5.0.
func rulesForDoubles(rules []job.Rule) []job.Rule {
	rules = slices.Clone(rules)
	for i := range rules {
		values := slices.Clone(rules[i].Equals)
		for at, value := range values {
			if n, err := strconv.ParseInt(value, 10, 64); err == nil && strconv.FormatInt(n, 10) == value {
				values[at] = string(jvm.AppendFloat(nil, float64(n), 64))
			}
		}
		rules[i].Equals = values
	}
	return rules
}

// keepsMeaning reports whether some code that compiles both ways gives the same with the new type of some variables.
// numeric tells that the code's result is stored as a number. Code that is more than an expression is not judged.
func (r *retyping) keepsMeaning(source string, variables []string, numeric bool) bool {
	if source == "" {
		return true
	}
	var expression *syntax.Node
	file, failure := syntax.Scan("", source)
	if failure != nil || syntax.Catch(func() { expression = file.Expression().Code }) != nil {
		return source != r.field.Name && job.IsName(source) // a field may be named by a keyword
	}
	return r.survives(expression, variables, numeric || r.to == column.Long)
}

// survives reports whether each use of the variables in an expression survives the change. A long prints and divides
// as an int does, but hashes otherwise. A double does neither, so it may only be compared, cast, or used in sums and
// products whose result counts as a number. A String may not be used at all.
func (r *retyping) survives(n *syntax.Node, variables []string, numeric bool) bool {
	if n == nil {
		return true
	}
	isOperator := func(operators ...string) bool { return n.Kind == syntax.Binary && slices.Contains(operators, n.Text) }
	switch {
	case n.Kind == syntax.Name:
		return !slices.Contains(variables, n.Text) || numeric && r.to != column.String
	case r.to == column.Long:
		numeric = n.Kind != syntax.Call || n.Text != "hashCode" && n.Text != "hash"
	case n.Kind == syntax.Cast || isOperator("<", "<=", ">", ">=", "==", "!="):
		numeric = true
	case n.Kind != syntax.Brackets && n.Kind != syntax.Prefix && n.Kind != syntax.Conditional && !isOperator("+", "-", "*", "%"):
		numeric = false
	}
	return !slices.ContainsFunc(n.Kids, func(kid *syntax.Node) bool { return !r.survives(kid, variables, numeric) })
}
