package export_test

import (
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/export"
	cases "shuffleboard/engine/internal/conformance"
	"shuffleboard/engine/internal/randomjob"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/source"
)

func outputOf(t *testing.T, r *engine.Result) map[string]string {
	t.Helper()
	if r.Failed() {
		t.Fatalf("%v\nat %+v", r.Summary.Problems, r.Summary.Problems[0].Source)
	}
	return cases.OutputOf(t, r.Outcome.Output)
}

func sortedLines(text string) []string { return slices.Sorted(strings.Lines(text)) }

// Equal keys may come in another order than in the form's run, so the lines of a part file are compared as a set.
func TestExportsRunAsPrograms(t *testing.T) {
	for _, name := range caseNames(t, conformance) {
		t.Run(name, func(t *testing.T) {
			c, hadoops := readCase(t, conformance+name), cases.Load(t, name)
			form := runEngine(t, c)
			if lacksSamples(form) {
				return // It has no export, as TestRefusals checks.
			}
			c.Job = asProgram(exportRun(t, form))
			r := runEngine(t, c)
			if hadoops.Error != "" {
				class, text, _ := strings.Cut(hadoops.Error, ": ")
				if got := r.Summary.Problems.Error(); !strings.Contains(got, class) && !strings.Contains(got, text) {
					t.Errorf("got %q, and Hadoop %q", got, hadoops.Error)
				}
				return
			}
			got := outputOf(t, r)
			delete(got, "_SUCCESS")
			if !maps.EqualFunc(got, hadoops.Parts, func(a, b string) bool { return slices.Equal(sortedLines(a), sortedLines(b)) }) {
				t.Errorf("got    %q\nHadoop %q", got, hadoops.Parts)
			}
		})
	}
}

func TestAnExportRunAsAProgramTakesAReducerCount(t *testing.T) {
	c := readCase(t, conformance+"census-hash")
	c.Job = asProgram(exportRun(t, runEngine(t, c)))
	c.Job.Program.Args = []string{"-D", "mapreduce.job.reduces=2", "input", "output"}
	if got := outputOf(t, runEngine(t, c)); len(got) != len([]string{"_SUCCESS", "part-r-00000", "part-r-00001"}) {
		t.Errorf("it wrote %q", slices.Sorted(maps.Keys(got)))
	}
}

func postCase(t *testing.T) randomjob.Case {
	t.Helper()
	post, err := os.ReadFile("../source/testdata/post.txt")
	check(t, err)
	return randomjob.Case{
		Job:   job.ForProgram(&job.Program{Files: []job.SourceFile{{Name: "post.txt", Text: string(post)}}}),
		Files: []randomjob.File{{Name: "in.txt", Data: []byte("I247 围城 14\nTP31 算法导论 30\nI106 边城 21\n")}},
	}
}

func exportProgram(t *testing.T, c randomjob.Case) []export.File {
	t.Helper()
	project, err := export.Program(t.Context(), runEngine(t, c), testLink)
	check(t, err)
	return project
}

func TestAProjectKeepsTheUsersFiles(t *testing.T) {
	for _, name := range cases.ProgramNames(t) {
		c := cases.LoadProgram(t, name)
		project := exportProgram(t, randomjob.Case{Job: c.Job})
		for _, file := range c.Job.Program.Files {
			isIt := func(f export.File) bool {
				return f.Text == file.Text && strings.HasSuffix("/"+f.Path, "/"+file.Name[strings.LastIndexByte(file.Name, '/')+1:])
			}
			if !slices.ContainsFunc(project, isIt) {
				t.Errorf("%s: %s is changed or missing", name, file.Name)
			}
		}
	}
}

func TestAPostBecomesAProject(t *testing.T) {
	project := exportProgram(t, postCase(t))
	for name, wanted := range map[string][]string{
		"Loan.java":       {"import java.io.DataInput;", "import lombok.Data;", "import org.apache.hadoop.io.WritableComparable;"},
		"LoanMapper.java": {"import org.apache.hadoop.mapreduce.Mapper;", "\npublic class LoanMapper"},
		"Floors.java":     {"import org.apache.hadoop.mapreduce.Partitioner;"},
		"pom.xml":         {"<artifactId>lombok<", "<artifactId>hadoop-client<"},
		"README.md":       {"hadoop jar target/job.jar LoanDriver input output", `loans`, "with your rights"},
	} {
		for _, want := range wanted {
			if text := fileNamed(t, project, name); !strings.Contains(text, want) {
				t.Errorf("no %q in %s:\n%s", want, name, text)
			}
		}
	}
}

// overrides holds, for some of the programs, overrides that each need another kind of code.
var overrides = map[string][]string{
	"word-count": {
		`{"job": 1, "reducers": 0}`,
		`{"job": 1, "reducers": 5}`,
		`{"job": 1, "partition": {"kind": "mapping", "by": "k.substring(0, 1)", "rules": [{"equals": ["t", "\""], "partition": 2}], "default": "hash"}}`,
		`{"job": 1, "partition": {"kind": "java", "source": "(k.length() + v) % numPartitions"}}`,
		`{"job": 1, "partition": {"kind": "java", "source": "class CountWords extends Partitioner<Text, IntWritable> { public int getPartition(Text k, IntWritable v, int n) { return k.getLength() % n; } }"}}`,
		`{"job": 1, "partition": {"kind": "keyField", "options": "-k1.1,1.1"}}`,
		`{"job": 1, "partition": {"kind": "binary", "left": 0, "right": 0}}`,
		`{"job": 1, "partition": {"kind": "totalOrder", "sampler": {"kind": "interval", "frequency": 1}}}`,
		`{"job": 1, "partition": {"kind": "kafka"}}`,
		`{"job": 1, "partition": {"kind": "sparkRDD"}}`,
		`{"job": 1, "partition": {"kind": "sparkSQL"}}`,
	},
	"old-api-stop-words": {
		`{"job": 1, "reducers": 3, "partition": {"kind": "hash"}}`,
		`{"job": 1, "reducers": 3, "partition": {"kind": "keyField", "options": "-k1.1,1.1"}}`,
		`{"job": 1, "reducers": 2, "partition": {"kind": "java", "source": "k.length() % numPartitions"}}`,
	},
	"weather-two-hottest-days-per-month": {`{"job": 1, "reducers": 3, "partition": {"kind": "totalOrder", "sampler": {"kind": "interval", "frequency": 1}}}`},
	"pagerank-until-stable":              {`{"job": 2, "reducers": 3}`},
	"tf-idf-three-jobs":                  {`{"job": 1, "reducers": 2, "partition": {"kind": "kafka"}}, {"job": 2, "reducers": 3, "partition": {"kind": "kafka"}}`},
}

func overridden(t *testing.T, name, list string) randomjob.Case {
	t.Helper()
	loaded := cases.LoadProgram(t, name)
	c := randomjob.Case{Job: loaded.Job}
	for _, f := range loaded.Files {
		data, err := io.ReadAll(io.NewSectionReader(f.Data, 0, f.Size))
		check(t, err)
		c.Files = append(c.Files, randomjob.File{Name: f.Name, Data: data})
	}
	c.Job.Program.Overrides = parse(t, `{"program": {"overrides": [`+list+`]}}`).Program.Overrides
	return c
}

func TestOverridesAreWrittenIn(t *testing.T) {
	for name, lists := range overrides {
		for _, list := range lists {
			t.Run(name, func(t *testing.T) {
				t.Log(list)
				c := overridden(t, name, list)
				want, arguments := outputOf(t, runEngine(t, c)), c.Job.Program.Args
				c.Job = asProgram(exportProgram(t, c))
				c.Job.Program.Args = arguments
				if got := outputOf(t, runEngine(t, c)); !maps.Equal(got, want) {
					t.Errorf("got  %q\nwant %q", got, want)
				}
			})
		}
	}
}

func TestAMappingIsWrittenIntoAPost(t *testing.T) {
	c := postCase(t)
	c.Job.Program.Overrides = parse(t, `{"program": {"overrides": [{"job": 1, "reducers": 3,
		"partition": {"kind": "mapping", "by": "days", "rules": [{"min": 20, "partition": 2}], "default": 0}}]}}`).Program.Overrides
	fix, err := export.WriteIn(t.Context(), runEngine(t, c), 1)
	check(t, err)
	c.Job, err = c.Job.Apply(fix)
	check(t, err)
	const statements = "\n        job.setNumReduceTasks(3);\n        job.setPartitionerClass(MappingPartitioner.class);\n        System.exit("
	p := c.Job.Program
	if len(p.Overrides) > 0 || !strings.Contains(p.Files[0].Text, statements) || !strings.Contains(p.Files[1].Text, "key.getDays()") {
		t.Errorf("the program is now %+v", p)
	}
	if got := outputOf(t, runEngine(t, c))["part-r-00002"]; got != "TP31}30\t算法导论\nI106}21\t边城\n" {
		t.Errorf("partition 2 has %q", got)
	}
}

func TestOverridesThatCannotBeWrittenIn(t *testing.T) {
	hidden := postCase(t)
	text := &hidden.Job.Program.Files[0].Text
	*text = strings.NewReplacer("@Data", "", "private String shelf;", "@Getter private String shelf;").Replace(*text)
	hidden.Job.Program.Overrides = []job.Override{{Job: 1, Partition: &job.Partition{Kind: job.Java, Source: "days % 2"}}}
	for code, c := range map[string]randomjob.Case{
		"export-needs-getters":     hidden,
		"export-job-not-reached":   overridden(t, "word-count", `{"job": 2, "reducers": 2}`),
		"export-no-place-to-write": overridden(t, "jobcontrol-word-ranking", `{"job": 1, "reducers": 2}`),
	} {
		_, err := export.Program(t.Context(), runEngine(t, c), "")
		if problems := message.ProblemsOf(err); len(problems) != 1 || problems[0].Text.Code != code || problems[0].Field != "program.overrides[0]" {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

// asProgram returns the job that runs an export's Java files as a program.
func asProgram(project []export.File) *job.Job {
	p := &job.Program{}
	for _, file := range project {
		if source.IsSource(file.Path) {
			p.Files = append(p.Files, job.SourceFile{Name: file.Path, Text: file.Text})
		}
	}
	return job.ForProgram(p)
}
