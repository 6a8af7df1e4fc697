package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/advice"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// ranking counts words with a combiner, and then groups the words by their counts.
const ranking = `public class Ranking {
    public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            for (String word : line.toString().split(" ")) context.write(new Text(word), new IntWritable(1));
        }
    }
    public static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
        protected void reduce(Text word, Iterable<IntWritable> counts, Context context) throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable count : counts) sum += count.get();
            context.write(word, new IntWritable(sum));
        }
    }
    public static class Entry implements Writable {
        String word; int length;
        public void write(DataOutput out) throws IOException { out.writeUTF(word); out.writeInt(length); }
        public void readFields(DataInput in) throws IOException { word = in.readUTF(); length = in.readInt(); }
        public String toString() { return "<" + word + ">"; }
    }
    public static class Swap extends Mapper<LongWritable, Text, IntWritable, Entry> {
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            Entry entry = new Entry();
            entry.word = line.toString().split("\t")[0];
            entry.length = entry.word.length();
            context.write(new IntWritable(Integer.parseInt(line.toString().split("\t")[1])), entry);
        }
    }
    static void run(Job job, String from, String to, Class<?> key, Class<?> value) throws Exception {
        job.setOutputKeyClass(key);
        job.setOutputValueClass(value);
        FileInputFormat.addInputPath(job, new Path(from));
        FileOutputFormat.setOutputPath(job, new Path(to));
        job.waitForCompletion(true);
    }
    public static void main(String[] args) throws Exception {
        Job count = Job.getInstance(new Configuration(), "count");
        count.setMapperClass(Words.class);
        count.setCombinerClass(Sum.class);
        count.setReducerClass(Sum.class);
        count.setNumReduceTasks(2);
        run(count, args[0], "counts", Text.class, IntWritable.class);
        Job rank = Job.getInstance(new Configuration(), "rank");
        rank.setMapperClass(Swap.class);
        run(rank, "counts", args[1], IntWritable.class, Entry.class);
    }
}`

// A Text of one letter hashes to 31 plus its code, so among two reducers a and c go to the first, and b and d to the second.
func runRanking(t *testing.T, overrides ...job.Override) *engine.Result {
	t.Helper()
	j := job.ForProgram(&job.Program{Files: []job.SourceFile{{Name: "Ranking.java", Text: ranking}}, Overrides: overrides})
	files := []input.File{input.FromBytes("one.txt", []byte("a b a\nc a\nb d\n")), input.FromBytes("two.txt", []byte("a\n"))}
	return run(t, engine.Options{}, j, files)
}

// tablesOf spells out the first tables of a stage, and returns their rows too.
func tablesOf(t *testing.T, r *engine.Result, number int, stage report.Stage) (text string, rows []report.Row) {
	t.Helper()
	if r.Failed() {
		t.Fatal(r.Summary.Problems)
	}
	tables, err := r.View(number).Tables(t.Context(), stage, []report.Window{{Limit: 20}, {Index: 1, Limit: 20}, {Index: 2, Limit: 20}})
	if err != nil {
		t.Fatal(err)
	}
	var parts []string
	for _, table := range tables.Tables {
		var lines []string
		for _, row := range table.Rows {
			lines, rows = append(lines, strings.Join(row.Cells, " ")), append(rows, row)
		}
		parts = append(parts, table.Name+": "+strings.Join(lines, "; "))
	}
	return strings.Join(parts, " | "), rows
}

func TestAProgramShowsEveryStageOfEachJob(t *testing.T) {
	r := runRanking(t)
	for _, c := range []struct {
		job   int
		stage report.Stage
		want  string
	}{
		{1, report.InputStage, "one.txt: 1 a b a; 2 c a; 3 b d | two.txt: 1 a"},
		{1, report.MapStage, "one.txt: a 1 0; b 1 1; a 1 0; c 1 0; a 1 0; b 1 1; d 1 1 | two.txt: a 1 0"},
		{1, report.CombineStage, "one.txt: a 3 0; c 1 0; b 2 1; d 1 1 | two.txt: a 1 0"},
		{1, report.ShuffleStage, "part-r-00000: a 2 [1, 3]; c 1 [1] | part-r-00001: b 1 [2]; d 1 [1]"},
		{1, report.OutputStage, "part-r-00000: a 4; c 1 | part-r-00001: b 2; d 1"},
		{2, report.MapStage, "part-r-00000: 4 a 1 0; 1 c 1 0 | part-r-00001: 2 b 1 0; 1 d 1 0"},
		{2, report.OutputStage, "part-r-00000: 1 <c>; 1 <d>; 2 <b>; 4 <a>"},
	} {
		if got, _ := tablesOf(t, r, c.job, c.stage); got != c.want {
			t.Errorf("job %d shows its %s as\n%s, want\n%s", c.job, c.stage, got, c.want)
		}
	}
	var writes []string
	for _, calls := range r.Summary.Program.Calls {
		if calls.Writes {
			writes = append(writes, fmt.Sprint(calls.Source.Line, ":", calls.Count))
		}
	}
	if want := []string{"4:8", "11:9", "25:4"}; !slices.Equal(writes, want) {
		t.Errorf("the writes are counted as %v, want %v", writes, want)
	}
	found, err := r.View(1).Search(t.Context(), "d")
	if err != nil || found.Total != 1 || found.Matches[0].Partition != 1 || found.Matches[0].OutputRow != 1 {
		t.Errorf("searching for d finds %+v, %v", found, err)
	}
}

func TestATraceGoesThroughChainedJobsAndBack(t *testing.T) {
	r := runRanking(t)
	follow := func(link report.Link, says ...string) (back, onward report.Link) {
		t.Helper()
		trace, err := r.View(link.Job).Trace(link.Record)
		if err != nil {
			t.Fatal(err)
		}
		var steps []string
		for _, step := range trace.Steps {
			text := step.Title.English + ": " + step.Value.English
			if step.Source != nil {
				text = fmt.Sprint(step.Title.English, " line ", step.Source.Line, ": ", step.Value.English)
			}
			steps = append(steps, text)
			if step.Link != nil && step.Stage == report.InputStage {
				back = *step.Link
			} else if step.Link != nil {
				onward = *step.Link
			}
		}
		for _, wanted := range says {
			if all := strings.Join(steps, "\n"); !strings.Contains(all, wanted) {
				t.Errorf("the trace lacks %q:\n%s", wanted, all)
			}
		}
		return back, onward
	}
	_, rows := tablesOf(t, r, 1, report.OutputStage)
	first := report.Link{Job: 1, Record: rows[0].Record}
	_, onward := follow(first, "one.txt, line 1: a b a", "one.txt, line 2: c a", "two.txt, line 1: a", "written by line 4", "128 % 2: 0",
		"a → [1, 3]", "written by line 11", "part-r-00000, row 1 of 2: a  4")
	back, _ := follow(onward, "part-r-00000, line 1: a\t4", "word=a  length=1", "reduce call 3 of 3", "row 4 of 4: 4  <a>")
	if back.Job != first.Job || back.Record != first.Record {
		t.Errorf("the way back leads to %+v, want %+v", back, first)
	}
}

func TestOverridesReplaceTheReducersAndThePartitioner(t *testing.T) {
	for _, c := range []struct {
		name     string
		reducers int
		setting  *job.Partition
		want     string
	}{
		{"three reducers", 3, nil, "part-r-00000: b 2 | part-r-00001: c 1 | part-r-00002: a 4; d 1"},
		{"no reducers", 0, nil, "part-m-00000: a 1; b 1; a 1; c 1; a 1; b 1; d 1 | part-m-00001: a 1"},
		{"a mapping", 2, &job.Partition{Kind: job.Mapping, By: "k", Rules: []job.Rule{{Equals: []string{"a"}, Partition: 1}}, Default: &job.Target{}},
			"part-r-00000: b 2; c 1; d 1 | part-r-00001: a 4"},
		{"Java", 2, &job.Partition{Kind: job.Java, Source: `key.toString().equals("d") ? 0 : 1`}, "part-r-00000: d 1 | part-r-00001: a 4; b 2; c 1"},
		{"split points", 2, &job.Partition{Kind: job.TotalOrder, SplitPoints: []job.SplitPoint{{{Text: "c"}}}},
			"part-r-00000: a 4; b 2 | part-r-00001: c 1; d 1"},
		{"a sampler", 2, &job.Partition{Kind: job.TotalOrder, Sampler: &job.Sampler{Kind: job.SplitSampler, Samples: 100}},
			"part-r-00000: a 4 | part-r-00001: b 2; c 1; d 1"},
	} {
		r := runRanking(t, job.Override{Job: 1, Reducers: &c.reducers, Partition: c.setting})
		if got, _ := tablesOf(t, r, 1, report.OutputStage); got != c.want {
			t.Errorf("%s gives\n%s, want\n%s", c.name, got, c.want)
		}
	}
}

func TestAnOverridesFailurePointsAtItAndHasAFixThatWorks(t *testing.T) {
	setting := &job.Partition{Kind: job.Mapping, By: "k", Rules: []job.Rule{{Equals: []string{"c"}, Partition: 2}}, Default: &job.Target{}}
	r := runRanking(t, job.Override{Job: 1, Partition: setting})
	if !r.Failed() {
		t.Fatal("a rule for the partition 2 of 2 passes")
	}
	problem := r.Summary.Problems[0]
	if problem.Field != "program.overrides[0].partition.rules[0].partition" || problem.Record.Text != "c a" ||
		!strings.HasSuffix(problem.Text.English, "Illegal partition for c (2)") {
		t.Fatalf("the problem is %+v", problem)
	}
	fixed, err := r.Job.Apply(problem.Fixes[0])
	if err != nil {
		t.Fatal(err)
	}
	if tried, err := r.Try(t.Context(), fixed); err != nil || tried.Failed() {
		t.Errorf("the fix gives %v, %v", err, tried.Summary.Problems)
	}
}

func TestAdviceWorksThroughOverrides(t *testing.T) {
	r := runRanking(t)
	selected, err := r.Select(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	// Three reducers get 2, 1 and 5 of the 8 records.
	if trials, err := advice.Sweep(t.Context(), selected, 3, 3); err != nil || trials[0].Skew != 5*3/8.0 {
		t.Errorf("the sweep gives %+v, %v", trials, err)
	}
	proposal, err := advice.Balance(t.Context(), selected)
	fix, steered := selected.Steer(proposal.Fix)
	if err != nil || !steered {
		t.Fatal(err, proposal)
	}
	balanced, err := r.Job.Apply(fix)
	if err != nil {
		t.Fatal(err)
	}
	compared, err := advice.Compare(t.Context(), selected, balanced)
	if err != nil || !slices.Equal(compared.Loads, []int64{4, 4}) || compared.SharedKeys != 4 {
		t.Errorf("the balanced job compares as %+v, %v", compared, err)
	}
}

func TestATraceShowsTheLinesOfTheProgramsOwnPartitioner(t *testing.T) {
	source := strings.Replace(ranking, "static void run(", `public static class ByLetter extends Partitioner<Text, IntWritable> {
        public int getPartition(Text word, IntWritable count, int parts) {
            int letter = word.toString().charAt(0) - 'a';
            return letter / 2 % parts;
        }
    }
    static void run(`, 1)
	source = strings.Replace(source, "count.setNumReduceTasks(2);", "count.setNumReduceTasks(2); count.setPartitionerClass(ByLetter.class);", 1)
	j := job.ForProgram(&job.Program{Files: []job.SourceFile{{Name: "Ranking.java", Text: source}}})
	trace, err := run(t, engine.Options{}, j, []input.File{input.FromBytes("one.txt", []byte("a d\n"))}).View(1).TraceKey(t.Context(), []string{"d"})
	letter := slices.IndexFunc(trace.Steps, func(step report.Step) bool {
		return step.Source != nil && strings.Contains(step.Source.Text, "int letter") && step.Value.English == "3"
	})
	if err != nil || letter < 0 || trace.Partition != 1 {
		t.Errorf("the trace is %+v, %v", trace, err)
	}
}

// checkViews holds the tables of a program's jobs to Hadoop's counters, and the first traces of each stage to the tables.
func checkViews(t *testing.T, r *engine.Result) {
	t.Helper()
	for i, told := range r.Summary.Program.Jobs {
		output := report.ReduceOutputRecords
		if told.Summary.MapOnly {
			output = report.MapOutputRecords
		}
		for stage, counter := range map[report.Stage]string{
			report.InputStage: report.MapInputRecords, report.MapStage: report.MapOutputRecords, report.CombineStage: report.CombineOutputRecords,
			report.ShuffleStage: report.ReduceInputGroups, report.OutputStage: output,
		} {
			windows := make([]report.Window, max(len(told.Summary.Input.Files), told.Reducers))
			for index := range windows {
				windows[index] = report.Window{Index: index, Limit: 2}
			}
			tables, err := r.View(i+1).Tables(t.Context(), stage, windows)
			if err != nil {
				t.Fatal(err)
			}
			var total int64
			for _, table := range tables.Tables {
				total += table.Total
				for line, row := range table.Rows {
					trace, err := r.View(i + 1).Trace(row.Record)
					if err != nil || len(trace.Steps) == 0 || len(row.Cells) != len(tables.Headings) ||
						stage == report.OutputStage && (trace.Partition != table.Index || trace.OutputRow != int64(line)) {
						t.Errorf("job %d: the %s row %v traces as %+v, %v", i+1, stage, row, trace, err)
					}
				}
			}
			if want := told.Summary.Counters[counter]; total != want && !r.Failed() {
				t.Errorf("job %d shows %d rows of %s, and counts %d", i+1, total, stage, want)
			}
		}
	}
}

// The key's bytes are a, and the first of a character that breaks off. Its toString is "a\uFFFD", and 0xFFFD % 7 is 6.
func TestAnOverrideSeesAMalformedTextAsItsToStringDoes(t *testing.T) {
	const source = `public class Main {
	    public static class M extends Mapper<LongWritable, Text, Text, LongWritable> {
	        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException { context.write(line, offset); }
	    }
	    public static void main(String[] args) throws Exception {
	        Job job = Job.getInstance(new Configuration());
	        job.setMapperClass(M.class);
	        job.setOutputKeyClass(Text.class);
	        job.setOutputValueClass(LongWritable.class);
	        job.setNumReduceTasks(7);
	        FileInputFormat.addInputPath(job, new Path(args[0]));
	        FileOutputFormat.setOutputPath(job, new Path(args[1]));
	        job.waitForCompletion(true);
	    }
	}`
	method := func(result string) job.Partition {
		return job.Partition{Kind: job.Java, Source: "public int getPartition(Text k, LongWritable v, int n) { return " + result + " % n; }"}
	}
	for _, c := range []struct {
		partition job.Partition
		want      int
	}{
		{job.Partition{Kind: job.Mapping, By: "(int) k.charAt(1)", Rules: []job.Rule{}, Default: &job.Target{Hash: true}}, 51501622 % 7}, // That is the hash of "65533".
		{method("k.toString().charAt(1)"), 6},
		{method("(k.getBytes()[1] & 255)"), 0xE4 % 7},
	} {
		j := job.ForProgram(&job.Program{
			Files: []job.SourceFile{{Name: "Main.java", Text: source}}, Overrides: []job.Override{{Job: 1, Partition: &c.partition}},
		})
		r := run(t, engine.Options{}, j, []input.File{input.FromBytes("one.txt", []byte("a\xE4\n"))})
		tablesOf(t, r, 1, report.MapStage)
		if got := slices.Index(r.Outcome.Jobs[0].Report.Summary.Loads.MapOutputRecords, 1); got != c.want {
			t.Errorf("%s%s gives partition %d, want %d", c.partition.By, c.partition.Source, got, c.want)
		}
	}
}
