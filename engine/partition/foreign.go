package partition

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/system"
)

// foreign places keys as another system does, with the types and the nulls that they have there.
type foreign struct {
	system.System
	spec *Spec
	// blank has each key field's name and type, and nulls the texts that stand for null in it.
	blank []system.Value
	nulls [][]string
	// own marks the fields whose cells need no converting.
	own []bool
}

func compileForeign(s *Spec) (Partitioner, message.Problems) {
	f := &foreign{System: system.Of(&s.Partition), spec: s}
	var problems message.Problems
	for _, name := range slices.Sorted(maps.Keys(s.Types)) {
		if !slices.ContainsFunc(s.Shape.Key(), func(field column.Field) bool { return field.Name == name }) {
			rest := maps.Clone(s.Types)
			delete(rest, name)
			problems = append(problems, &message.Problem{
				Text: typeOfNoField.With(message.Clip(name)), Field: typesPath, Fixes: []message.Fix{message.Set(dropType.With(), typesPath, rest)},
			})
		}
	}
	for _, field := range s.Shape.Key() {
		t := s.KeyTypeOf(field.Name, field.Type)
		if !slices.Contains(s.Kind.KeyTypes(), t) {
			problems = append(problems, &message.Problem{Text: typeNotHashed.With(s.Kind, t, field.Name), Field: typesPath + "." + field.Name})
		}
		f.own = append(f.own, t == job.OwnKeyType(field.Type))
		f.blank, f.nulls = append(f.blank, system.Value{Name: field.Name, Type: t}), append(f.nulls, s.NullsOf(t))
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return f, nil
}

const typesPath = "partition.types"

func (f *foreign) Traits() Traits {
	return Traits{Reads: column.Indexes(len(f.blank)), Modular: f.Modular, Nulls: f.nulls, Unit: f.spec.Kind.Unit()}
}

// IsNull reports whether a row of a key's column is one of some texts that stand for null.
func IsNull(c *column.Column, row int, nulls []string) bool {
	for _, null := range nulls {
		if c.Type == column.String && column.Length(c.Cells[row]) == len(null) && string(c.Bytes(row)) == null {
			return true
		}
	}
	return false
}

// hash fills values from a row of the key's columns, and hashes them.
func (f *foreign) hash(values []system.Value, key []column.Column, row int, trace system.Trace) (int64, *message.Problem) {
	for i := range values {
		v, c := &values[i], &key[i]
		v.Null = IsNull(c, row, f.nulls[i])
		switch own := f.own[i]; {
		case v.Null:
		case own && c.Type == column.String:
			v.Bytes = c.Bytes(row)
		case own:
			v.Int, v.Float = c.Int(row), c.Float(row)
		case !v.Parse(jvm.AppendCell(nil, c, row)):
			text := message.Clip(jvm.AppendCell(nil, c, row))
			return 0, &message.Problem{Text: notOfType.With(text, v.Name, v.Type), Hint: notOfTypeHint.With(), Field: typesPath + "." + v.Name}
		}
	}
	return f.Hash(values, trace)
}

func (f *foreign) hashes(ctx context.Context, in *Input) (hashList[int64], error) {
	name := fmt.Sprintf("%s %d %q %q %v %q", f.spec.Kind, job.Or(f.spec.Version, 0), f.spec.Client, f.spec.Python, f.blank, f.nulls)
	values := slices.Clone(f.blank)
	return hashKeys(ctx, in.forHashes(), name, func(key []column.Column, out []int64) (row int, failure *message.Problem) {
		for row = range out {
			if out[row], failure = f.hash(values, key, row, nil); failure != nil {
				return row, failure
			}
		}
		return len(out), nil
	})
}

func (f *foreign) Route(ctx context.Context, in *Input, n int) (*Routing, error) {
	routing := &Routing{In: in, Reducers: n}
	if f.Refuses != nil && f.Refuses(n) != nil {
		routing.Failure, routing.AtStart = f.Refuses(n), true
		return routing, nil
	}
	hashed, err := f.hashes(ctx, in)
	if err != nil {
		return nil, err
	}
	routing.Rows, routing.Failure, routing.Partitions = len(hashed.values), hashed.failure, make([]int32, len(hashed.values))
	for row, hash := range hashed.values {
		routing.Partitions[row] = f.Place(hash, n, nil)
	}
	if f.Label != nil {
		routing.label = func(partition int) message.Text { return f.Label(partition, n) }
	}
	return routing, nil
}

func (f *foreign) Explain(routing *Routing, record []column.Column, _ int64) Explanation {
	var e Explanation
	if routing.AtStart {
		e.Failure = routing.Failure
		return e
	}
	hash, failure := f.hash(slices.Clone(f.blank), record, 0, e.add)
	e.Failure = failure
	if failure == nil {
		e.Partition = f.Place(hash, routing.Reducers, e.add)
	}
	return e
}
