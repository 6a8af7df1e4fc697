package partition_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"shuffleboard/engine/column"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/partition"
)

// facts is all that Classes tell.
func facts(t *testing.T, in *partition.Input, shape *column.Shape, by string) string {
	t.Helper()
	classes, err := partition.ByExpression(t.Context(), in, shape, by, 3, 0)
	if err != nil {
		t.Fatal(err)
	}
	told := []any{classes.OfRow, classes.FirstRows, classes.Weights, classes.StringHashes(), classes.Failure}
	for class := range classes.Len() {
		told = append(told, classes.Text(class))
	}
	return fmt.Sprint(told...)
}

func TestShortCutsGiveTheClassesThatEveryRowGives(t *testing.T) {
	shape := &column.Shape{Fields: []column.Field{{Name: "k", Type: column.String}, {Name: "v", Type: column.Long}}, KeyFields: 1, Separator: "\t"}
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		rows := 200 + random.IntN(3000)
		columns, numbers, weights := column.Empty(shape.Fields), make([]int32, rows), make([]uint64, rows)
		for row := range rows {
			// Some keys have two numbers.
			numbers[row], weights[row] = random.Int32N(150), random.Uint64N(9)
			columns[0].AppendString(fmt.Sprint(numbers[row] % 120))
			columns[1].Cells = append(columns[1].Cells, random.Uint64N(4))
		}
		table := mapper.Join(shape, columns, []int{rows})
		for _, by := range []string{"k", "k.length()", "k + v", "k.charAt(1)"} {
			plain, numbered := &partition.Input{Table: table}, &partition.Input{Table: table, KeyNumbers: numbers}
			if got, want := facts(t, numbered, shape, by), facts(t, plain, shape, by); got != want {
				t.Errorf("by %s, numbered keys give %v, want %v", by, got, want)
			}
			weighted := &partition.Input{Table: table.Weighted(weights)}
			if got, want := facts(t, numbered.Weighted(weights), shape, by), facts(t, weighted, shape, by); got != want {
				t.Errorf("by %s, other weights give %v, want %v", by, got, want)
			}
		}
	}
}
