package program_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/program"
)

// summing is a program with room for more code in its mapper, its reducer and its driver, on lines 4, 10 and 21.
func summing(inMap, inReduce, inMain string) *job.Program {
	return &job.Program{Files: []job.SourceFile{{Name: "Sum.java", Text: `public class Sum {
    public static class Parse extends Mapper<LongWritable, Text, Text, IntWritable> {
        protected void map(LongWritable at, Text line, Context context) throws IOException, InterruptedException {
            ` + inMap + `
            context.write(new Text(line.toString().split(",")[0]), new IntWritable(amount(line.toString())));
        }
    }
    public static class Add extends Reducer<Text, IntWritable, Text, IntWritable> {
        protected void reduce(Text key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
            ` + inReduce + `
        }
    }
    static int amount(String line) { return Integer.parseInt(line.split(",")[1]); }
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(Parse.class);
        job.setReducerClass(Add.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("D:\\data"));
        ` + inMain + `
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 7 : 0);
    }
}`}}}
}

func sales(text string) input.File { return input.FromBytes("sales.csv", []byte(text)) }

func onlyProblem(t *testing.T, outcome *program.Outcome) *message.Problem {
	t.Helper()
	if len(outcome.Problems) != 1 {
		t.Fatalf("got the problems %v", outcome.Problems)
	}
	return outcome.Problems[0]
}

func TestAnExceptionInAMapperNamesItsCallsAndItsLine(t *testing.T) {
	p := onlyProblem(t, run(t, summing("", "", ""), sales("a,1\nb,many\n")))
	if p.Error() != `java.lang.NumberFormatException: For input string: "many"` {
		t.Errorf("got %v", p)
	}
	if len(p.Stack) != 2 || p.Stack[0].Method != "Sum.amount" || p.Stack[0].Source.Line != 13 || p.Stack[1].Source.Line != 5 {
		t.Errorf("the stack is %+v", p.Stack)
	}
	if *p.Task != (message.Task{Job: 1}) || *p.Record != (message.Record{File: "sales.csv", Line: 2, Text: "b,many"}) {
		t.Errorf("it failed in %+v, at %+v", p.Task, p.Record)
	}
}

func TestAnExceptionInAReducerNamesItsRecord(t *testing.T) {
	p := onlyProblem(t, run(t, summing("", "for (IntWritable v : values) System.out.println(8 / v.get());", ""), sales("a,1\nb,0\n")))
	if p.Source.Line != 10 || *p.Task != (message.Task{Job: 1, Reduce: true, Key: "b", Value: "0"}) {
		t.Errorf("%v at %+v in %+v", p, p.Source, p.Task)
	}
}

func TestWhatIsPrintedIsToldApartByTask(t *testing.T) {
	outcome := run(t, summing(`System.out.print(line);`, `System.err.print(key);`, `System.out.print("go ");`), sales("a,1\nb,2\n"))
	var pieces []string
	for _, piece := range outcome.Report.Printed {
		pieces = append(pieces, string(piece.Stage)+":"+piece.Text)
	}
	if got := strings.Join(pieces, "|"); got != ":go |map:a,1b,2|output:ab" || string(outcome.Stdout) != "go a,1b,2" || outcome.Problems != nil {
		t.Errorf("got %q, %q and %v", got, outcome.Stdout, outcome.Problems)
	}
}

func TestLimitsEndARunThatNoHandlerCanSave(t *testing.T) {
	for code, p := range map[string]*job.Program{
		"program-endless":           summing(`byte[] b = new byte[1 << 20]; while (at != null) try { Arrays.fill(b, (byte) 1); } catch (Throwable e) {}`, "", ""),
		"program-too-many-reducers": summing("", "", `job.setNumReduceTasks(1 << 30);`),
		"program-too-many-jobs": summing("", "", `while (args != null) {
			Job more = Job.getInstance(job.getConfiguration());
			more.setOutputFormatClass(NullOutputFormat.class);
			more.waitForCompletion(false);
		}`),
		"program-writes-too-much": summing("", "", `OutputStream out = new FileOutputStream("big"); byte[] b = new byte[1 << 20];
			while (args != null) try { out.write(b); } catch (IOException e) {}`),
		"java-keeps-too-much": summing("", "", `List<long[]> all = new ArrayList<>(); while (args != null) all.add(new long[1 << 22]);`),
	} {
		if got := onlyProblem(t, run(t, p, sales("a,1\n"))); got.Text.Code != code || got.Source == nil {
			t.Errorf("want %s, got %s: %v at %v", code, got.Text.Code, got, got.Source)
		}
	}
}

func TestARunCanBeCancelled(t *testing.T) {
	p := summing("while (at != null) {}", "", "")
	compiled, problems := program.Compile(p)
	if problems != nil {
		t.Fatal(problems)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := compiled.Run(ctx, p, []input.File{sales("a,1\n")}, program.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWithNoDataItSaysWhatItReads(t *testing.T) {
	outcome := run(t, summing("", "", ""))
	if p := onlyProblem(t, outcome); p.Text.Code != "program-needs-data" || outcome.Report.Bindings[0].Path != "D:/data" {
		t.Errorf("got %v and %v", p, outcome.Report.Bindings)
	}
}

func TestADriverThatLooksForItsInputFirstIsAskedForData(t *testing.T) {
	outcome := run(t, &job.Program{Files: []job.SourceFile{{Name: "A.java", Text: `class A { public static void main(String[] a) throws Exception {
		if (!FileSystem.get(new Configuration()).exists(new Path(a[0]))) throw new RuntimeException("no input");
	} }`}}})
	if p := outcome.Problems; len(p) != 1 || p[0].Text.Code != "program-needs-data" || outcome.Report.Bindings[0].Path != "input" {
		t.Errorf("got %v and %v", p, outcome.Report.Bindings)
	}
}

func TestPathsOnAClusterAreReadAndWritten(t *testing.T) {
	p := summing("", "for (IntWritable v : values) context.write(key, v);", `job.getConfiguration().unset(FileInputFormat.INPUT_DIR);
		FileInputFormat.addInputPath(job, new Path("hdfs://namenode/in"));`)
	p.Args = []string{"", "hdfs://namenode:9000/out"}
	outcome := run(t, p, sales("a,1\n"))
	if got := fmt.Sprint(outcome.Problems, outcome.Report.Files); got != " [{/out/_SUCCESS 0} {/out/part-r-00000 4}]" {
		t.Errorf("got %s", got)
	}
}

// guarded is a program whose driver runs some code in place of naming its input.
func guarded(code string) *job.Program {
	p := summing("", "context.write(key, values.iterator().next());", "FileSystem fs = FileSystem.get(job.getConfiguration());"+code)
	p.Files[0].Text = strings.Replace(p.Files[0].Text, `FileInputFormat.addInputPath(job, new Path("D:\\data"));`, "", 1)
	return p
}

func TestADriverThatTakesOnlyTheInputsThatExist(t *testing.T) {
	const (
		tidy = `if (fs.exists(new Path("output"))) fs.delete(new Path("output"), true);`
		each = `for (String name : List.of("mon", "tue", "wed")) { Path p = new Path("hdfs://host/logs/" + name);
			if (fs.exists(p)) FileInputFormat.addInputPath(job, p); }`
		both = `for (String name : List.of("mon", "tue")) { Path p = new Path("/logs/" + name);
			if (!fs.exists(p)) return; FileInputFormat.addInputPath(job, p); }`
		one = `FileInputFormat.addInputPath(job, new Path("/logs/mon"));
			if (fs.exists(new Path("/late/tue"))) FileInputFormat.addInputPath(job, new Path("/late/tue"));`
	)
	for _, code := range []string{tidy + each, both, one} {
		outcome := run(t, guarded(code), input.FromBytes("mon", []byte("a,1\n")), input.FromBytes("tue", []byte("b,2\n")))
		part, err := outcome.Open("output/part-r-00000")
		if err != nil || outcome.Problems != nil {
			t.Fatalf("%s: got %v and %v", code, err, outcome.Problems)
		}
		if got, _ := io.ReadAll(part); string(got) != "a\t1\nb\t2\n" {
			t.Errorf("%s: got %q", code, got)
		}
	}
	for code, want := range map[string]string{
		each + tidy: "The program reads hdfs://host/logs/wed. Which of your data is that?",
		tidy + `if (!fs.exists(new Path("/in"))) System.exit(1);`: "The program reads /in. Which of your data is that?",
		tidy: "java.io.IOException: No input paths specified in job",
		`fs.exists(new Path("/in")); Integer.parseInt("x");`: `java.lang.NumberFormatException: For input string: "x"`,
	} {
		if got := onlyProblem(t, run(t, guarded(code), sales("a,1\n"))).Text.English; got != want {
			t.Errorf("%s: got %s", code, got)
		}
	}
}

func TestAMapperFindsASideFileUnlessTheJobReadsTheInputFolder(t *testing.T) {
	const look = `System.out.println(line + " " + new java.io.File("skip.txt").exists());`
	for folder, want := range map[string]string{`D:\\data`: "a,1 true\n", "input": "b,22 false\na,1 false\n"} {
		p := summing(look, "", "")
		p.Files[0].Text = strings.Replace(p.Files[0].Text, `D:\\data`, folder, 1)
		outcome := run(t, p, sales("a,1\n"), input.FromBytes("skip.txt", []byte("b,22\n")))
		if outcome.Problems != nil || string(outcome.Stdout) != want {
			t.Errorf("%s: got %q and %v", folder, outcome.Stdout, outcome.Problems)
		}
	}
}

func TestEachProjectInAFolderUsesItsOwnClasses(t *testing.T) {
	var files []job.SourceFile
	for _, project := range []string{"day1", "day10", "day2"} {
		files = append(files,
			job.SourceFile{Name: project + "/src/util/Name.java", Text: `package util; public class Name { public static String of = "` + project + `"; }`},
			job.SourceFile{Name: project + "/src/app/Main.java", Text: "package " + project +
				"; import util.Name; class Main { public static void main(String[] a) { System.out.print(Name.of); } }"})
	}
	for _, project := range []string{"day1", "day10", "day2"} {
		if got := string(run(t, &job.Program{Files: files, Main: project + ".Main"}).Stdout); got != project {
			t.Errorf("%s used the class of %s", project, got)
		}
	}
}
