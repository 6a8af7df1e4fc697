package advice_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/advice"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
	"shuffleboard/engine/view"
)

// countsJob reads lines of a key and a count, and keys them by the first.
func countsJob(keyType, settings string) string {
	return fmt.Sprintf(`{"input": {"separator": ",", "header": false, "fields": [{"name": "k", "type": %[1]q}, {"name": "n", "type": "long"}]},
		"map": {"key": [{"name": "k", "type": %[1]q}]}, %s}`, keyType, settings)
}

func keysOf(t *testing.T, r *engine.Result) string {
	t.Helper()
	if r.Failed() {
		t.Fatal(r.Summary.Problems)
	}
	var keys []string
	w, _ := workload(t, r, false)
	for _, key := range w.Keys {
		keys = append(keys, fmt.Sprintf("%s=%d→%d", job.Or(key.Key, "<null>"), key.Load, key.Partition))
	}
	return strings.Join(keys, " ")
}

const sparkOfEight = `"reducers": 8, "partition": {"kind": "sparkSQL"}`

// The partitions are those that Spark 4.1.2 gave: null 2, "" 4, hello 0, and 1 as a string 0, an int 3 and a long 5.
func TestNullsAndTypesAreThoseOfTheSystem(t *testing.T) {
	with := func(settings string) string { return strings.TrimSuffix(sparkOfEight, "}") + ", " + settings + "}" }
	for _, c := range []struct{ keyType, settings, data, want string }{
		{"String", sparkOfEight, ",1\n,1\nhello,1\n", "<null>=2→2 hello=1→0"},
		{"String", `"version": 1, ` + sparkOfEight, ",1\n,1\nhello,1\n", "=2→4 hello=1→0"},
		{"String", with(`"nulls": ["NULL"]`), "NULL,1\nNULL,1\n,1\n", "<null>=2→2 =1→4"},
		{"long", sparkOfEight, "1,1\n,1\n,1\n", "<null>=2→2 1=1→5"},
		{"int", sparkOfEight, "1,1\n,1\n,1\n", "<null>=2→2 1=1→3"},
		{"long", with(`"types": {"k": "string"}`), "1,1\n", "1=1→0"},
		{"long", with(`"types": {"k": "int"}`), "1,1\n", "1=1→3"},
		{"String", `"reducers": 8, "partition": {"kind": "hive"}`, ",1\n", "=1→6"},
		{"int", `"reducers": 8, "partition": {"kind": "hive"}`, ",1\n", "<null>=1→0"},
		{"long", `"reducers": 12, "partition": {"kind": "kafka", "client": "librdkafka"}`, "21,1\n", "21=1→4"},
	} {
		if got := keysOf(t, runText(t, countsJob(c.keyType, c.settings), c.data)); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.keyType, c.settings, got, c.want)
		}
	}
	if r := runText(t, countsJob("long", `"reducers": 8`), ",1\n"); !r.Failed() {
		t.Error("Hadoop's partitioner takes an empty number")
	}
}

func TestAJobSavedInFormatOneKeepsItsEmptyKeys(t *testing.T) {
	var j job.Job
	if err := json.Unmarshal([]byte(countsJob("String", `"version": 1, `+sparkOfEight)), &j); err != nil {
		t.Fatal(err)
	}
	if got := keysOf(t, runText(t, string(j.Format()), ",1\n")); got != "=1→4" {
		t.Errorf("got %s", got)
	}
}

func TestFlinksTraceAndLabels(t *testing.T) {
	r := runText(t, countsJob("String", `"reducers": 12, "partition": {"kind": "flink"}`), "hello,1\n")
	trace, err := view.Of(r.Result).Trace(0)
	var steps string
	for _, step := range trace.Steps {
		steps += step.Title.English + " = " + step.Value.English + "; "
	}
	const want = "k as string: String.hashCode() = 99162322; murmurHash(99162322), without its sign = 1715862179; " +
		"key group: 1715862179 % 128 = 35; subtask: 35 × 12 ÷ 128, rounded down = 3; "
	if err != nil || !strings.Contains(steps, want) {
		t.Errorf("got %s (%v)", steps, err)
	}
	if label := r.Routing.Label(3).English; label != "subtask 3: key groups 32–42" {
		t.Errorf("the label is %q", label)
	}
}

func TestTrapsOfOtherSystems(t *testing.T) {
	const id = "354afe16-939a-4ea8-8e17-8bb0840b6886,1\n"
	sized := sparkOfEight + `, "scale": {"weight": "n", "bytes": 1048576}`
	for _, c := range []struct {
		keyType, settings, data string
		fixable                 bool
		want                    []string
	}{
		{"long", sparkOfEight, "1,1\n2,1\n3,1\n", true, []string{"key-type", "here as long. As int, 2 of the 3 keys"}},
		{"long", sparkOfEight, "1,1\n,1\n", true, []string{"key-type", "As int, 1 of the 2 keys"}},
		{"String", `"reducers": 10, "partition": {"kind": "kafka"}`, id, false, []string{"kafka-clients-disagree", "librdkafka sends", "to 9, and not to 4"}},
		// The murmur2 of hello is 2132663229, which leaves 9 of 12, and 8 of 13.
		{"String", `"reducers": 12, "partition": {"kind": "kafka"}`, "hello,1\n", false, []string{"keys-move", "1 of the 1 keys would move with 13"}},
		{"String", `"reducers": 12, "partition": {"kind": "kafka", "client": "librdkafka"}`, "a,1\n,1\n", true, []string{"unplaced-keys"}},
		{"int", `"reducers": 4, "partition": {"kind": "flink"}`, "1,1\n,1\n", true, []string{"unplaced-keys"}},
		{"String", `"reducers": 4, "partition": {"kind": "flink"}`, "a,1\nNULL,1\n", true, []string{"null-as-text"}},
		// Their key groups are 86, 54, 27, 33, 4, 79, 19 and 115, and each subtask has 16.
		{"String", `"reducers": 8, "partition": {"kind": "flink"}`, "0,1\n1,1\n2,1\n3,1\n4,1\n5,1\n6,1\n7,1\n", false, []string{"idle-subtasks", "1 of 8", "subtask 6"}},
		{"String", `"reducers": 80, "partition": {"kind": "flink"}`, "a,1\n", true, []string{"uneven-key-groups", "own 2 key groups, and others 1"}},
		{"String", sized, "a,300\nhello,10\n", false, []string{"spark-splits-skew", "partition 2", "300 MiB", "256 MiB"}},
		{"String", sized, "a,200\nhello,10\n", false, []string{"spark-keeps-skew", "200 MiB"}},
		{"String", sized, "a,20\nhello,10\n", false, []string{"spark-merges", "leaves 1,"}},
		{"String", sized, ",8\na,92\n", true, []string{"null-keys", "8% of the records", "partition 2"}},
	} {
		t.Run(c.want[0], func(t *testing.T) {
			expect(t, runText(t, countsJob(c.keyType, c.settings), c.data), c.want[0], c.fixable, c.want[1:]...)
		})
	}
}

func TestScaleChangesLoadsAndAdviceButNoOutput(t *testing.T) {
	// As a Text, a one-letter key hashes to 31 more than its letter: a and c are even.
	const data = "a,700\nb,100\nc,150\nd,50\na,0\nbad,line\n"
	scaled := func(scale string) *engine.Result {
		return runText(t, strings.Replace(countsJob("String", `"reducers": 2, "reduce": {"kind": "aggregate", "columns": [{"op": "count"}]}, "scale": `+scale),
			`"header"`, `"badLines": "skip", "header"`, 1), data)
	}
	for scale, want := range map[string][]int64{
		`{}`: {3, 2}, `{"weight": "n"}`: {850, 150}, `{"sample": 0.01}`: {300, 200}, `{"weight": "n * 2", "sample": 0.3}`: {5667, 1000},
		`{"weight": "0"}`: {0, 0},
	} {
		r := scaled(scale)
		var part strings.Builder
		if err := r.WritePart(&part, 0); err != nil || part.String() != "a\t2\nc\t1\n" || r.Summary.Counters["MAP_OUTPUT_RECORDS"] != 5 {
			t.Errorf("%s writes %q (%v), and counts %v", scale, part.String(), err, r.Summary.Counters)
		}
		if findings(t, r); !slices.Equal(r.Summary.Loads.Load(), want) {
			t.Errorf("%s gives the loads %v, want %v", scale, r.Summary.Loads.Load(), want)
		}
	}

	r := scaled(`{"weight": "n"}`)
	if got := keysOf(t, r); got != "a=700→0 c=150→0 b=100→1 d=50→1" {
		t.Errorf("the keys are %s", got)
	}
	expect(t, r, "hot-key", false, "“a” is a hot key, with 70%")
	if trials, err := advice.Sweep(t.Context(), r, 2, 2); err != nil || trials[0].Skew != 1.7 {
		t.Errorf("the sweep gives %+v, %v", trials, err)
	}
	if other, err := advice.Compare(t.Context(), r, scaled(`{}`).Job); err != nil || !slices.Equal(other.Loads, []int64{850, 150}) {
		t.Errorf("the comparison gives %+v, %v", other, err)
	}
	proposal, err := advice.Balance(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	if loads := apply(t, r, proposal.Fix).Summary.Loads.Load(); slices.Max(loads) != 700 {
		t.Errorf("balancing gives %v", loads)
	}
	for weight, want := range map[string]string{"n - 1": "cannot be negative", "1 / n": "by zero", "m": "m", "Long.MAX_VALUE": "more than"} {
		problems := scaled(`{"weight": "` + weight + `"}`).Summary.Problems
		if len(problems) == 0 || !strings.HasPrefix(problems[0].Field, "scale") || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s gives %v", weight, problems)
		}
	}
}

func TestEveryHotKeyIsNamed(t *testing.T) {
	data := "a,290\nb,200\nc,180\n"
	for n := range 33 {
		data += fmt.Sprintf("key%d,10\n", n)
	}
	expect(t, runText(t, countsJob("String", `"reducers": 16, "scale": {"weight": "n"}`), data), "hot-key", false, "29%", "“b” (20%), “c” (18%) are hot too")
}

func TestAdviceUsesEachSystemsOwnWords(t *testing.T) {
	for kind, words := range map[string][2]string{"flink": {"subtask", "子任务"}, "hive": {"bucket", "桶"}, "iceberg": {"bucket", "桶"}, "sparkSQL": {"partition", "分区"}} {
		for _, c := range []struct{ reducers, data string }{{"1", "a,1\n"}, {"8", "a,1\nb,1\n"}, {"8", skewedCounts("warm")}, {"9", collidingCounts()}} {
			r := runText(t, countsJob("String", `"reducers": `+c.reducers+`, "scale": {"weight": "n"}, "partition": {"kind": "`+kind+`"}`), c.data)
			w, _ := workload(t, r, false)
			found, _ := findings(t, r)
			said, _ := json.Marshal([]any{found, w.Verdict, w.Remedies})
			sentences := strings.Join(regexp.MustCompile(`"(en|zh)":"[^"]*"`).FindAllString(string(said), -1), "\n")
			if strings.Contains(strings.ToLower(sentences), "reducer") || !strings.Contains(sentences, words[0]) || !strings.Contains(sentences, words[1]) {
				t.Errorf("%s with %s:\n%s", kind, c.reducers, sentences)
			}
		}
	}
}

// collidingCounts has 16 keys of 1,000 records each.
func collidingCounts() (data string) {
	for key := range 16 {
		data += fmt.Sprintf("k%d,1000\n", key)
	}
	return data
}

func TestRangesPartKeysThatCollide(t *testing.T) {
	_, remedies := workload(t, runText(t, countsJob("String", sparkOfEight+`, "scale": {"weight": "n"}`), collidingCounts()), false)
	if got := remedies[report.Ranging]; !slices.Equal(got.Loads, slices.Repeat([]int64{2000}, 8)) || len(got.Recipes) != 2 {
		t.Errorf("got %+v", got)
	}
}

// Each record is its key as a Text, which is two bytes here.
func TestAdaptiveExecutionGoesBySerialisedSizesIfNoneIsGiven(t *testing.T) {
	expect(t, runText(t, countsJob("String", sparkOfEight+`, "scale": {"weight": "n"}`), "a,524288000\nb,1\n"), "spark-splits-skew", false, "1,000 MiB", "8 pieces")
}

func TestAHugeRatioHasNoDecimal(t *testing.T) {
	data := "a,900000000\nb,100000000\n"
	expect(t, runText(t, countsJob("String", `"reducers": 10000, "scale": {"weight": "n"}`), data), "hot-key", false, "9,000×")
}
