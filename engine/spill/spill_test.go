package spill

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine/column"
	"shuffleboard/engine/order"
)

// byNumber orders keys by their own numbers divided by step.
func byNumber(keys, step, tie int) *ByFields {
	c := column.Column{Type: column.Long}
	for key := range keys {
		c.Cells = append(c.Cells, uint64(key/step))
	}
	return &ByFields{Columns: []column.Column{c}, Keys: []order.Key{{}}, Tie: tie}
}

// counting hides how a comparator works, and counts its calls.
type counting struct {
	inner Comparator
	calls int
}

func (c *counting) Compare(a, b int32) int {
	c.calls++
	return c.inner.Compare(a, b)
}

func sorted(t *testing.T, task Task, comparator Comparator) []int32 {
	t.Helper()
	indexes, err := Sort(t.Context(), task, comparator)
	if err != nil {
		t.Fatal(err)
	}
	return indexes
}

func differentValues(count int) column.Column {
	values := column.Column{Type: column.Long}
	for i := range count {
		values.Cells = append(values.Cells, uint64(i))
	}
	return values
}

func TestEqualKeysComeInHadoopsOrder(t *testing.T) {
	text, err := os.ReadFile("testdata/quicksort.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var tie int
		var keys, want []int32
		if err := json.Unmarshal([]byte(line), &[]any{&tie, &keys, &want}); err != nil {
			t.Fatal(err)
		}
		task, fields := Task{Keys: keys, Partitions: make([]int32, len(keys)), Values: differentValues(len(keys))}, byNumber(40, 1, tie)
		for _, comparator := range []Comparator{fields, &counting{inner: fields}, &Remembering{Comparator: fields}} {
			if got := sorted(t, task, comparator); !slices.Equal(got, want) {
				t.Errorf("%T sorts %s as %v", comparator, line, got)
			}
		}
	}
}

func TestRanksGiveWhatTheComparatorGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		keys, records := 1+random.IntN(60), random.IntN(300)
		values, kinds := make([]uint64, records), 1+random.IntN(2)
		task := Task{Values: column.Column{Type: column.Long, Cells: values}}
		byKey := random.IntN(2) == 0
		for i := range records {
			task.Keys, task.Partitions = append(task.Keys, int32(random.IntN(keys))), append(task.Partitions, int32(random.IntN(3)))
			values[i] = uint64(random.IntN(kinds))
			if byKey {
				task.Partitions[i] = task.Keys[i] % 3
			}
		}
		// Keys tie in twos, or not at all. Those that tie have the same bytes, or not.
		tying := 1 + random.IntN(2)
		fields := byNumber(keys, tying, random.IntN(3)-1)
		task.Serialised = byNumber(keys, 1+random.IntN(tying), 0).Columns[0]
		alike := func(a, b int32) bool {
			bytes := task.Serialised.Cells
			return bytes[task.Keys[a]] == bytes[task.Keys[b]] && task.Partitions[a] == task.Partitions[b] && values[a] == values[b]
		}
		if got, want := sorted(t, task, fields), sorted(t, task, &counting{inner: fields}); !slices.EqualFunc(got, want, alike) {
			t.Fatalf("%+v sorts as %v, want %v", task, got, want)
		}
	}
}

func TestRememberingSparesMostCallsOnFewKeys(t *testing.T) {
	const records, keys = 50_000, 100
	random, task := rand.New(rand.NewPCG(3, 4)), Task{Partitions: make([]int32, records)}
	for range records {
		task.Keys = append(task.Keys, int32(random.IntN(keys)))
	}
	comparator := &counting{inner: byNumber(keys, 1, 0)}
	sorted(t, task, &Remembering{Comparator: comparator})
	if comparator.calls > keys*keys {
		t.Errorf("%d keys took %d calls", keys, comparator.calls)
	}
}

func TestMergeTakesTheSmallestRunFirstAndKeepsTheWinnerOnTies(t *testing.T) {
	keys := []int32{1, 2, 2, 0, 2, 1, 2, 3, 0}
	// The last run is out of order, as a combiner may leave it. The first goes on the heap last, below the third.
	runs := [][]int32{{0, 1, 2}, {3, 4}, {5, 6}, {7, 8}}
	got, err := Merge(t.Context(), runs, func(run []int32) int { return len(run) }, keys, byNumber(4, 1, 0))
	if want := []int32{3, 5, 0, 1, 2, 4, 6, 7, 8}; err != nil || !slices.Equal(got, want) {
		t.Errorf("merged as %v, %v; want %v", got, err, want)
	}
}
