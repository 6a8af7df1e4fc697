// Package edit holds the form's changes to a job that touch more than one setting. It knows nothing of the page.
// Its functions change the job that they are given.
package edit

import (
	"slices"
	"strconv"

	"shuffleboard/app/javatext"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
)

// Variables lists what the map's expressions see.
func Variables(j *job.Job) []job.Field {
	variables := job.Variables(j.Input.Fields)
	if j.Map.Each != nil {
		return slices.Insert(variables, 0, job.Field{Name: j.Map.Each.Name, Type: column.String})
	}
	return variables
}

func find(fields []job.Field, name string) (job.Field, bool) {
	at := slices.IndexFunc(fields, func(f job.Field) bool { return f.Name == name })
	if at < 0 {
		return job.Field{}, false
	}
	return fields[at], true
}

// freeName returns name, with a number after it if fields has it or partition code reserves it.
func freeName(fields []job.Field, name string) string {
	return job.Numbered(name, func(name string) bool {
		_, taken := find(fields, name)
		return taken || name == "key" || name == "value" || name == "numPartitions"
	})
}

// canFollow reports whether uses of the name from can become to without getting mixed up with another's.
func canFollow(fields []job.Field, from, to string) bool {
	_, taken := find(fields, to)
	holders := 0
	for _, field := range fields {
		if field.Name == from {
			holders++
		}
	}
	return holders == 1 && !taken && job.IsName(from) && job.IsName(to)
}

// Field returns the map's field at a place in Map.Fields.
func Field(j *job.Job, at int) *job.Field {
	if at < len(j.Map.Key) {
		return &j.Map.Key[at]
	}
	return &j.Map.Value[at-len(j.Map.Key)]
}

// AddInputField adds a String field.
func AddInputField(j *job.Job) {
	name := freeName(Variables(j), "field"+strconv.Itoa(len(j.Input.Fields)+1))
	j.Input.Fields = append(j.Input.Fields, job.InputField{Name: name, Type: column.String})
}

// RenameInputField renames an input field and its uses. byHeader tells that the old name found the field's column
// in a header, so that the field must go on reading that column.
func RenameInputField(j *job.Job, at int, name string, byHeader bool) {
	field := &j.Input.Fields[at]
	if byHeader && field.Column == nil && name != field.Name {
		field.Column = &job.Column{Header: field.Name}
	}
	renameVariable(j, &field.Name, name)
}

// RenameEach renames the element of the map's each, and its uses.
func RenameEach(j *job.Job, name string) { renameVariable(j, &j.Map.Each.Name, name) }

func renameVariable(j *job.Job, variable *string, to string) {
	from := *variable
	follow := canFollow(Variables(j), from, to)
	*variable = to
	if !follow {
		return
	}
	if j.Map.Each != nil && variable != &j.Map.Each.Name {
		j.Map.Each.In = javatext.Rename(j.Map.Each.In, from, to)
	}
	j.Map.Where, j.Scale.Weight = javatext.Rename(j.Map.Where, from, to), javatext.Rename(j.Scale.Weight, from, to)
	for at := range j.Map.Fields() {
		field := Field(j, at)
		switch {
		case field.Expr != "" || field.Name != from:
			field.Expr = javatext.Rename(field.Expr, from, to)
		case freeName(j.Map.Fields(), to) == to && !hasStatements(j):
			renameUses(j, from, to)
			field.Name = to
		default:
			field.Expr = to
		}
	}
}

// hasStatements reports whether the partitioner is Java that is more than an expression. Renaming leaves that alone.
func hasStatements(j *job.Job) bool { return !javatext.IsExpression(j.Partition.Source) }

// RetypeInputField changes an input field's type, and that of the map's fields that merely copy it.
func RetypeInputField(j *job.Job, at int, to column.Type) {
	input := &j.Input.Fields[at]
	for i, field := range j.Map.Fields() {
		if field.Source() == input.Name && field.Type == input.Type {
			RetypeField(j, i, to)
		}
	}
	input.Type = to
}

// RemoveInputField removes an input field and the map's fields that merely copy it, but for the key's last one.
// Without a header, the fields after it go on reading the columns that they read.
func RemoveInputField(j *job.Job, at int, header bool) {
	for i, field := range slices.Backward(j.Map.Fields()) {
		if field.Source() == j.Input.Fields[at].Name && (i > 0 || len(j.Map.Key) > 1) {
			RemoveField(j, i)
		}
	}
	for i := at + 1; i < len(j.Input.Fields) && !header; i++ {
		if j.Input.Fields[i].Column == nil {
			j.Input.Fields[i].Column = &job.Column{Position: i + 1}
		}
	}
	j.Input.Fields = slices.Delete(j.Input.Fields, at, at+1)
}

// AddEach makes the map emit a record for each word of a line.
func AddEach(j *job.Job) {
	j.Map.Each = &job.Each{Name: freeName(Variables(j), "word"), In: `line.split("\\s+")`}
}

// AddField adds to the key or the value the first variable that the map does not use yet, or else a 1 to count.
func AddField(j *job.Job, toKey bool) {
	fields := j.Map.Fields()
	added := job.Field{Name: freeName(fields, "count"), Type: column.Int, Expr: "1"}
	variables := Variables(j)
	if len(fields) > 0 || len(variables) > 2 {
		variables = variables[:len(variables)-2] // line and file are seldom what is wanted
	}
	for _, variable := range variables {
		if !slices.ContainsFunc(fields, func(f job.Field) bool { return f.Source() == variable.Name }) {
			added = copyOf(variable, fields)
			break
		}
	}
	keepSplitPoints(j, func() {
		if toKey {
			j.Map.Key = append(j.Map.Key, added)
		} else {
			j.Map.Value = append(j.Map.Value, added)
		}
	})
}

// copyOf returns a field that holds a variable, named unlike any of beside.
func copyOf(variable job.Field, beside []job.Field) job.Field {
	if name := freeName(beside, variable.Name); name != variable.Name {
		return job.Field{Name: name, Type: variable.Type, Expr: variable.Name}
	}
	return variable
}

// RenameField renames a field of the map and its uses. A field with no expression keeps the variable that it held,
// unless it is given the name of another.
func RenameField(j *job.Job, at int, name string) {
	field := Field(j, at)
	if canFollow(j.Map.Fields(), field.Name, name) {
		renameUses(j, field.Name, name)
	}
	_, held := find(Variables(j), field.Name)
	variable, named := find(Variables(j), name)
	switch {
	case field.Expr != "" || name == field.Name:
	case named:
		field.Type = variable.Type
	case held:
		field.Expr = field.Name
	}
	field.Name = name
}

func renameUses(j *job.Job, from, to string) {
	rename := func(name *string) {
		if *name == from {
			*name = to
		}
	}
	for i := range j.Sort {
		rename(&j.Sort[i].Field)
	}
	for i := range j.Group {
		rename(&j.Group[i])
	}
	for i := range j.Reduce.Columns {
		rename(&j.Reduce.Columns[i].Field)
	}
	if t, typed := j.Partition.Types[from]; typed {
		delete(j.Partition.Types, from)
		j.Partition.Types[to] = t
	}
	j.Partition.By = javatext.Rename(j.Partition.By, from, to)
	if !hasStatements(j) {
		j.Partition.Source = javatext.Rename(j.Partition.Source, from, to)
	}
}

// FollowMap returns a job that was set aside, with its partitioner and reducer brought up to date with the fields of
// the present one. It is called after every edit, so a new name in the place of one that has gone is a renaming.
// While a name is half typed, aside stays as it is.
func FollowMap(aside, now *job.Job) *job.Job {
	before, after := aside.Map.Fields(), now.Map.Fields()
	named := map[string]bool{}
	for _, field := range after {
		if named[field.Name] || !job.IsName(field.Name) {
			return aside
		}
		named[field.Name] = true
	}
	if slices.Equal(before, after) && len(aside.Map.Key) == len(now.Map.Key) {
		return aside
	}
	aside = aside.Clone()
	for at, field := range before {
		if len(before) == len(after) && !named[field.Name] && canFollow(before, field.Name, after[at].Name) {
			renameUses(aside, field.Name, after[at].Name)
			Field(aside, at).Name = after[at].Name
		}
	}
	keepSplitPoints(aside, func() { aside.Map, aside.Sort = now.Map, now.Sort })
	return aside
}

// RetypeField changes the type of a field of the map.
func RetypeField(j *job.Job, at int, to column.Type) {
	keepSplitPoints(j, func() { Field(j, at).Type = to })
}

// RemoveField removes a field of the map, and what sorts, groups or aggregates by it.
func RemoveField(j *job.Job, at int) {
	keepSplitPoints(j, func() {
		name := Field(j, at).Name
		if at < len(j.Map.Key) {
			j.Map.Key = slices.Delete(j.Map.Key, at, at+1)
		} else {
			at -= len(j.Map.Key)
			j.Map.Value = slices.Delete(j.Map.Value, at, at+1)
		}
		if j.Map.Index(name) >= 0 || name == "" {
			return
		}
		unsort(j, name)
		j.Reduce.Columns = slices.DeleteFunc(j.Reduce.Columns, func(c job.Aggregation) bool { return c.Field == name })
		if j.ReduceKind() == job.Aggregate && len(j.Reduce.Columns) == 0 {
			j.Reduce.Columns, j.Combine = []job.Aggregation{{Op: column.Count}}, false
		}
	})
}

// MoveField moves a field of the map one place up (-1) or down (1). It crosses from the key's end to the value's
// start, and back. A sort that was left to the key's order is written out if the group would no longer lead it.
func MoveField(j *job.Job, at, by int) {
	keepSplitPoints(j, func() {
		fields, keys, order, led := j.Map.Fields(), len(j.Map.Key), j.SortOrder(), GroupLeads(j)
		switch {
		case by > 0 && at == keys-1:
			keys--
			unsort(j, fields[at].Name)
		case by < 0 && at == keys:
			keys++
		default:
			fields[at], fields[at+by] = fields[at+by], fields[at]
		}
		j.Map.Key, j.Map.Value = fields[:keys:keys], fields[keys:]
		if led && !GroupLeads(j) {
			j.Sort = order
		}
	})
}

// unsort forgets what was set for a field as a part of the key.
func unsort(j *job.Job, name string) {
	delete(j.Partition.Types, name)
	j.Sort = slices.DeleteFunc(j.Sort, func(o job.Order) bool { return o.Field == name })
	j.Group = slices.DeleteFunc(j.Group, func(field string) bool { return field == name })
}
