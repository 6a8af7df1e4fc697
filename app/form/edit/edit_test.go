package edit

import (
	"reflect"
	"testing"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func staff() *job.Job {
	return &job.Job{
		Version: job.Version,
		Input: job.Input{Fields: []job.InputField{
			{Name: "dept", Type: column.String}, {Name: "age", Type: column.Int}, {Name: "pay", Type: column.Int},
		}},
		Map: job.Map{
			Where: `!dept.equals("dept")`,
			Key:   []job.Field{{Name: "dept", Type: column.String}, {Name: "age", Type: column.Int}},
			Value: []job.Field{{Name: "yearly", Type: column.Long, Expr: "pay * 12"}},
		},
		Partition: job.Partition{Kind: job.Mapping, By: "dept.trim()", Rules: []job.Rule{}, Default: &job.Target{}},
		Reducers:  3,
		Sort:      []job.Order{{Field: "dept"}, {Field: "age", Descending: true}},
		Group:     []string{"dept"},
		Reduce:    job.Reduce{Kind: job.Aggregate, Columns: []job.Aggregation{{Op: column.Sum, Field: "yearly"}, {Op: column.Max, Field: "age"}}},
	}
}

func TestRenamingAnInputFieldReachesEveryUse(t *testing.T) {
	j, want := staff(), staff()
	RenameInputField(j, 0, "team", true)
	want.Input.Fields[0] = job.InputField{Name: "team", Type: column.String, Column: &job.Column{Header: "dept"}}
	want.Map.Where, want.Map.Key[0].Name, want.Partition.By = `!team.equals("dept")`, "team", "team.trim()"
	want.Sort[0].Field, want.Group[0] = "team", "team"
	same(t, "job", j, want)
}

func TestRenamingToATakenOrBrokenNameLeavesTheUses(t *testing.T) {
	for _, name := range []string{"age", "", "a b", "line"} {
		j, want := staff(), staff()
		RenameInputField(j, 0, name, false)
		want.Input.Fields[0].Name = name
		same(t, name, j, want)
	}
}

func TestRenamingLeavesAPastedClassWorking(t *testing.T) {
	j := staff()
	j.Partition = job.Partition{Kind: job.Java, Source: "return key.getDept().length();"}
	RenameInputField(j, 0, "team", false)
	same(t, "key", j.Map.Key[0], job.Field{Name: "dept", Type: column.String, Expr: "team"})
	same(t, "source", j.Partition.Source, "return key.getDept().length();")
}

func TestRenamingAMapField(t *testing.T) {
	j := staff()
	RenameField(j, 1, "years")
	same(t, "key", j.Map.Key[1], job.Field{Name: "years", Type: column.Int, Expr: "age"})
	same(t, "uses", []string{j.Sort[1].Field, j.Reduce.Columns[1].Field}, []string{"years", "years"})
	RenameField(j, 0, "pay")
	same(t, "another variable", j.Map.Key[0], job.Field{Name: "pay", Type: column.Int})
}

func TestRemovingFields(t *testing.T) {
	j := staff()
	RemoveInputField(j, 1, false)
	same(t, "column", j.Input.Fields[1].Column, &job.Column{Position: 3})
	same(t, "key", j.Map.Key, staff().Map.Key[:1])
	same(t, "sort", j.Sort, staff().Sort[:1])
	same(t, "aggregates", j.Reduce.Columns, staff().Reduce.Columns[:1])
	RemoveField(j, 1)
	same(t, "last aggregate", j.Reduce.Columns, []job.Aggregation{{Op: column.Count}})
	RemoveInputField(j, 0, true)
	same(t, "the key's last field", len(j.Map.Key), 1)
}

func TestMovingAFieldBetweenKeyAndValue(t *testing.T) {
	j := staff()
	MoveField(j, 1, 1)
	same(t, "value", j.Map.Value, staff().Map.Fields()[1:])
	same(t, "sort", j.Sort, staff().Sort[:1])
	MoveField(j, 1, -1)
	same(t, "map", j.Map, staff().Map)
}

func TestSplitPointsFollowTheirFields(t *testing.T) {
	j := staff()
	j.Partition = job.Partition{Kind: job.TotalOrder, SplitPoints: []job.SplitPoint{{{Text: "ops"}, {Text: "30", IsNumber: true}}}}
	MoveField(j, 0, 1)
	RetypeInputField(j, 1, column.String)
	same(t, "moved and retyped", j.Partition.SplitPoints[0], job.SplitPoint{{Text: "30"}, {Text: "ops"}})
	RemoveField(j, 0)
	same(t, "removed", j.Partition.SplitPoints[0], job.SplitPoint{{Text: "ops"}})
}

func TestTheGroupStaysTheSortsLead(t *testing.T) {
	j := staff()
	SortBy(j, 0, "age")
	same(t, "sort", j.Sort, []job.Order{{Field: "age", Descending: true}, {Field: "dept"}})
	same(t, "group", j.Group, []string{"age"})
}

func TestReorderingTheKeyKeepsTheGroup(t *testing.T) {
	j := staff()
	j.Sort = nil
	MoveField(j, 0, 1)
	same(t, "group", j.Group, []string{"dept"})
	same(t, "sort", j.Sort, []job.Order{{Field: "dept"}, {Field: "age"}})

	j = staff()
	j.Sort, j.Group = nil, nil
	MoveField(j, 0, 1)
	same(t, "with no group", j.SortOrder(), []job.Order{{Field: "age"}, {Field: "dept"}})
}

func TestWhatIsSetAsideFollowsARenaming(t *testing.T) {
	aside := staff()
	for _, typed := range []string{"dep", "", "a", "age", "agency"} {
		now := staff()
		RenameField(now, 0, typed)
		RenameField(now, 2, "annual")
		aside = FollowMap(aside, now)
	}
	same(t, "renamed", []string{aside.Partition.By, aside.Reduce.Columns[0].Field, aside.Reduce.Columns[1].Field},
		[]string{"agency.trim()", "annual", "age"})
	same(t, "undone", FollowMap(aside, staff()).Partition.By, "dept.trim()")
	moved := staff()
	MoveField(moved, 0, 1)
	same(t, "moved, not renamed", FollowMap(staff(), moved).Partition.By, "dept.trim()")
}

func TestMovingAValue(t *testing.T) {
	j, young := staff(), job.Rule{Max: "30", Partition: 2}
	j.Partition.Rules = []job.Rule{equals(0, "1", "2"), equals(1, "3"), young}
	MoveValue(j, "3", 0)
	same(t, "joined", j.Partition.Rules, []job.Rule{equals(0, "1", "2", "3"), young})
	same(t, "rule", MoveValue(j, "1", 5), 1)
	same(t, "before the range", j.Partition.Rules, []job.Rule{equals(0, "2", "3"), equals(5, "1"), young})
	same(t, "reducers", j.Reducers, 6)
	same(t, "free", FreePartition(j), 1)
	AddRules(j, equals(1, "1", "2"))
	same(t, "added", j.Partition.Rules, []job.Rule{equals(0, "3"), young, equals(1, "1", "2")})
}

func TestStartersAvoidTakenNames(t *testing.T) {
	input := job.Input{Fields: []job.InputField{{Name: "count", Type: column.Int}, {Name: "value", Type: column.Int}}}
	same(t, "count", CountBy(input, 0).Map.Value, []job.Field{{Name: "count2", Type: column.Int, Expr: "1"}})
	same(t, "sum", SumBy(input, 0, 1, nil).Map.Value, []job.Field{{Name: "value2", Type: column.Long, Expr: "value"}})
	same(t, "split", SplitBy(input, 1).Partition.By, "value2")
}

func TestReplaces(t *testing.T) {
	same(t, "begun", Replaces("", "a"), true)
	same(t, "pasted over", Replaces("135 1 2\n136 3 4\n", "13,b\nc,d\n"), true)
	same(t, "typed in", Replaces("135 1 2\n136 3 4\n", "135 1 2\n137 3 4\n"), false)
	same(t, "added to", Replaces("a b\n", "a b\na b\na b\n"), false)
}

func TestMisfit(t *testing.T) {
	read, yes := report.Preview{Rows: [][]string{{"a", "1", "2"}}}, true
	columns := func(n int, header *bool) report.Preview {
		return report.Preview{Settings: job.Input{Header: header, Fields: make([]job.InputField, n)}}
	}
	for want, previews := range map[string][2]report.Preview{
		"":                    {read, columns(3, nil)},
		"form-fit-unreadable": {{}, columns(3, nil)},
		"form-fit-columns":    {read, columns(5, nil)},
		"form-fit-prose":      {read, columns(0, nil)},
		"form-fit-header":     {read, columns(3, &yes)},
	} {
		why, _ := Misfit(staff().Input, previews[0], previews[1])
		same(t, "reason", why.Code, want)
	}
}

func TestColumnsAsTyped(t *testing.T) {
	for text, column := range map[string]*job.Column{
		"": nil, "-2": {Position: -2}, "up flow": {Header: "up flow"}, `"2020"`: {Header: "2020"},
	} {
		same(t, "parsed", ParseColumn(text), column)
		same(t, "written", ColumnText(column), text)
	}
}
