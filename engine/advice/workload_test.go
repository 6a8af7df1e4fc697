package advice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/advice"
	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/internal/randomjob"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

func workload(t *testing.T, r *engine.Result, inBytes bool) (report.Workload, map[report.RemedyKind]report.Remedy) {
	t.Helper()
	w, err := advice.Workload(t.Context(), r, inBytes)
	if err != nil || r.Failed() {
		t.Fatal(err, r.Summary.Problems)
	}
	remedies := map[report.RemedyKind]report.Remedy{}
	for _, remedy := range w.Remedies {
		remedies[remedy.Kind] = remedy
	}
	return w, remedies
}

// skewedCounts stands for 10 million records. Half have the key "hot", and a tenth the second key.
func skewedCounts(second string) string {
	var data strings.Builder
	data.WriteString("hot,5000000\n" + second + ",1000000\n")
	for i := range 1000 {
		fmt.Fprintf(&data, "k%d,4000\n", i)
	}
	return data.String()
}

func TestSaltingEvensOutEverySystem(t *testing.T) {
	for _, kind := range []string{"hash", "sparkSQL", "sparkRDD", "pysparkRDD", "flink", "hive", "iceberg", "kafka"} {
		r := runText(t, countsJob("String", `"reducers": 8, "scale": {"weight": "n"}, "partition": {"kind": "`+kind+`"}`), skewedCounts("warm"))
		w, remedies := workload(t, r, false)
		salt := remedies[report.Salting]
		if w.Hot != 2 || w.Groups != 1002 || !strings.Contains(w.Verdict.English, "Nothing but salting") || len(salt.Recipes) == 0 {
			t.Fatalf("%s: %d hot of %d, %q, %v", kind, w.Hot, w.Groups, w.Verdict.English, salt)
		}
		if total := report.Total(salt.Loads); total < 1e7-8 || total > 1e7+8 || report.Skew(salt.Loads) > 1.3 {
			t.Errorf("%s: salted loads %v", kind, salt.Loads)
		}
	}
}

// Spark sends null to partition 2 of 8. Two billion bytes make 30 partitions of 64 MiB.
func TestNullsAndCountAreMeasuredInBytes(t *testing.T) {
	r := runText(t, countsJob("String", sparkOfEight+`, "scale": {"weight": "n", "bytes": 200}`), skewedCounts(""))
	w, remedies := workload(t, r, true)
	want := slices.Clone(w.Loads)
	want[2] -= 200e6
	if got := remedies[report.NoNulls].Loads; report.Total(w.Loads) != 2e9 || !slices.Equal(got, want) {
		t.Errorf("without nulls %v, of %v", got, w.Loads)
	}
	if count := remedies[report.Recounting]; len(count.Loads) != 30 || slices.Max(count.Loads) < 1e9 {
		t.Errorf("with another count: %v", count.Loads)
	}
}

func TestAFixGivesTheLoadsThatWereShown(t *testing.T) {
	const summing = `{"input": {"separator": ",", "header": false, "fields": [{"name": "k", "type": "String"}, {"name": "n", "type": "long"}]},
		"map": {"key": [{"name": "k", "type": "String"}], "value": [{"name": "n", "type": "long"}]}, "reducers": 2,
		"reduce": {"kind": "aggregate", "columns": [{"op": "sum", "field": "n"}]}}`
	r := runText(t, summing, strings.Repeat("a,1\nc,1\n", 20)+"b,1\n") // As Text, a and c are both even.
	_, remedies := workload(t, r, false)
	if pin := remedies[report.Pinning]; slices.Max(pin.Loads) != 21 || !slices.Equal(apply(t, r, *pin.Fix).Summary.Loads.MapOutputRecords, pin.Loads) {
		t.Errorf("pinned: %v", pin.Loads)
	}
	if c := remedies[report.Combining]; report.Total(c.Loads) != 3 || !slices.Equal(apply(t, r, *c.Fix).Summary.Loads.ReduceInputRecords, c.Loads) {
		t.Errorf("combined: %v", c.Loads)
	}
}

// A Text takes a byte for its length, or two from 128 bytes on. Counting folds the values away, so they are read again.
func TestBytesAreThoseOfTheWritables(t *testing.T) {
	const counting = `{"input": {"separator": ",", "header": false, "fields": [{"name": "k", "type": "int"}, {"name": "v", "type": "String"}]},
		"map": {"key": [{"name": "k", "type": "int"}], "value": [{"name": "v", "type": "String"}]}, "reducers": 2,
		"reduce": {"kind": "aggregate", "columns": [{"op": "count"}]}}`
	w, _ := workload(t, runText(t, counting, "0,a\n0,北\n1,"+strings.Repeat("x", 200)+"\n"), true)
	if !slices.Equal(w.Loads, []int64{6 + 8, 206}) || *w.Keys[0].Key != "1" {
		t.Errorf("%+v", w)
	}
}

func TestAnEvenJobNeedsNoRemedy(t *testing.T) {
	w, _ := workload(t, runText(t, countsJob("int", `"reducers": 2`), strings.Repeat("0,1\n1,1\n", 50)), false)
	if len(w.Remedies) > 0 || w.Hot > 0 || w.Verdict.Code != "verdict-even" {
		t.Errorf("%+v", w)
	}
}

func TestCountsAsShellsPrintThemAreOfferedAScale(t *testing.T) {
	for name, data := range map[string]string{
		"spark.show()": "+----+-----+\n|  id|count|\n+----+-----+\n|   a|  900|\n|NULL|  100|\n+----+-----+\nonly showing top 2 rows\n",
		"beeline":      "+-------+------+\n|  id   | _c1  |\n+-------+------+\n| a     | 900  |\n| NULL  | 100  |\n+-------+------+\n2 rows selected (0.1 seconds)\n",
		"psql":         " id | count \n----+-------\n a  |   900\n    |   100\n(2 rows)\n",
	} {
		files := []input.File{input.FromBytes("counts.txt", []byte(data))}
		settings := engine.NewSession(engine.Options{}).Preview(job.Input{}, files, true).Settings
		r := run(t, &job.Job{
			Input: settings, Map: job.Map{Key: []job.Field{{Name: "id", Type: column.String}}}, Reducers: 8, Partition: job.Partition{Kind: job.SparkSQL},
		}, files)
		for _, code := range []string{"looks-like-counts", "null-as-text"} {
			if found, codes := findings(t, r); slices.Contains(codes, code) {
				r = apply(t, r, found[slices.Index(codes, code)].Fixes[0])
			}
		}
		// Spark sends both a and null to partition 2 of 8.
		if got := keysOf(t, r); got != "a=900→2 <null>=100→2" {
			t.Errorf("%s: %s, with %+v", name, got, settings.Fields)
		}
	}
}

// Only leaving keys out and combining change how much there is. Salted loads are rounded, each by half a unit at most.
func TestRemediesKeepTheWholeLoad(t *testing.T) {
	tried := map[report.RemedyKind]int{}
	for seed := range uint64(300) {
		c := randomjob.Seeded(seed)
		var files []input.File
		for _, file := range c.Files {
			files = append(files, input.FromBytes(file.Name, file.Data))
		}
		r := run(t, c.Job, files)
		if r.Failed() {
			continue
		}
		for _, inBytes := range []bool{false, true} {
			w, remedies := workload(t, r, inBytes)
			for kind, remedy := range remedies {
				tried[kind]++
				lost, slack := report.Total(w.Loads)-report.Total(remedy.Loads), int64(len(remedy.Loads))
				if lost < -slack || lost > slack && kind != report.NoNulls && kind != report.Combining {
					t.Errorf("seed %d, %s: %v became %v", seed, kind, w.Loads, remedy.Loads)
				}
			}
		}
	}
	if len(tried) < 4 {
		t.Errorf("only these were tried: %v", tried)
	}
}

// The bean writes a string in 2 bytes and its text, a short in 2 and a boolean in 1. The key is a Text.
func TestAProgramsBytesAreThoseThatItSerialises(t *testing.T) {
	const source = `public class Sized {
		public static class Bean implements Writable {
			String text; short small; boolean flag;
			public void write(DataOutput out) throws IOException { out.writeUTF(text); out.writeShort(small); out.writeBoolean(flag); }
			public void readFields(DataInput in) throws IOException { text = in.readUTF(); small = in.readShort(); flag = in.readBoolean(); }
		}
		public static class Emit extends Mapper<LongWritable, Text, Text, Bean> {
			protected void map(LongWritable at, Text line, Context context) throws IOException, InterruptedException {
				Bean bean = new Bean();
				bean.text = line.toString();
				context.write(new Text("k"), bean);
			}
		}
		public static void main(String[] args) throws Exception {
			Job job = Job.getInstance();
			job.setMapperClass(Emit.class);
			job.setOutputKeyClass(Text.class);
			job.setOutputValueClass(Bean.class);
			FileInputFormat.addInputPath(job, new Path(args[0]));
			FileOutputFormat.setOutputPath(job, new Path(args[1]));
			job.waitForCompletion(true);
		}
	}`
	j := &job.Job{Version: job.Version, Reducers: 1, Program: &job.Program{Files: []job.SourceFile{{Name: "Sized.java", Text: source}}}}
	r, err := runText(t, string(j.Compact()), "abc\n北京\n").Select(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	if w, _ := workload(t, r, true); !slices.Equal(w.Loads, []int64{2*(2+2+2+1) + 3 + 6}) {
		t.Errorf("got %v", w.Loads)
	}
}
