package export_test

import (
	"encoding/xml"
	"flag"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export"
	"shuffleboard/engine/internal/randomjob"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

var update = flag.Bool("update", false, "rewrite the golden exports")

// The golden files show a reviewer how the Java changes. That it is right is for the tests on Hadoop to say.
func TestGoldenExports(t *testing.T) {
	const folder = "testdata/golden/"
	cases := []string{
		conformance + "census-by-province", conformance + "java-whole-file", awkward + "quoted-line-breaks",
		conformance + "staff-top-two", conformance + "traffic-by-prefix",
	}
	for _, name := range cases {
		var got strings.Builder
		for _, file := range exportRun(t, runEngine(t, readCase(t, name))) {
			got.WriteString("==== " + file.Path + "\n" + file.Text)
		}
		golden := folder + path.Base(name) + ".txt"
		if *update {
			check(t, os.WriteFile(golden, []byte(got.String()), 0o600))
		}
		want, err := os.ReadFile(golden)
		check(t, err)
		if got.String() != string(want) {
			t.Errorf("%s differs. To see how, run go test ./engine/export -update, then git diff", golden)
		}
	}
	if stored := readFolder(t, folder); len(stored) != len(cases) {
		t.Errorf("%s holds %d files for %d cases", folder, len(stored), len(cases))
	}
}

func TestOnlyTheClassesThatAJobNeeds(t *testing.T) {
	for name, want := range map[string]string{
		conformance + "words-hash":            "Driver InputRow JobMapper JobReducer",
		conformance + "traffic-map-only":      "Driver InputRow JobMapper KeyBean",
		conformance + "words-total-order":     "Driver InputRow JobMapper JobReducer SplitPoints",
		conformance + "java-class-static-map": "CarrierPartitioner Driver InputRow JobMapper Usage",
		awkward + "stateful-partitioner":      "Driver InputRow JobMapper Turns WholeFileInputFormat",
		awkward + "combiner-rounds-each-file": "Driver ExactSum InputRow JobCombiner JobMapper JobReducer KeyBean ValueBean",
	} {
		var classes []string
		for _, file := range exportRun(t, runEngine(t, readCase(t, name))) {
			if class, ok := strings.CutSuffix(path.Base(file.Path), ".java"); ok {
				classes = append(classes, class)
			}
		}
		if slices.Sort(classes); strings.Join(classes, " ") != want {
			t.Errorf("%s has %v, want %s", name, classes, want)
		}
	}
}

var (
	stringLiteral = regexp.MustCompile(`"([^"\\\n]|\\.)*"`)
	// Javac reads an escape of a line break, a quote or a backslash as that character, even inside a literal.
	liveEscape = regexp.MustCompile(`(^|[^\\])(\\\\)*\\u+00(0a|0d|22|5c|2a|2f)`)
)

func TestStrangersTextStaysText(t *testing.T) {
	for _, name := range []string{"hostile-text", "hostile-split-points", "hostile-conf"} {
		for _, file := range exportRun(t, runEngine(t, readCase(t, awkward+name))) {
			if !strings.HasSuffix(file.Path, ".java") {
				continue
			}
			code := stringLiteral.ReplaceAllString(file.Text, `""`)
			for _, smuggled := range []string{"Evil", "exit(7)", "halt", "unreached", "Bystander"} {
				if strings.Contains(code, smuggled) {
					t.Errorf("%s: %s has %s outside a literal:\n%s", name, file.Path, smuggled, file.Text)
				}
			}
			if escape := liveEscape.FindString(file.Text); escape != "" {
				t.Errorf("%s: %s has the escape %s", name, file.Path, escape)
			}
		}
	}
}

func TestATitleCannotChangeThePomOrTheReadme(t *testing.T) {
	project := exportRun(t, runEngine(t, readCase(t, awkward+"hostile-text")))
	var pom struct {
		Name   string     `xml:"name"`
		Builds []struct{} `xml:"build"`
	}
	check(t, xml.Unmarshal([]byte(fileNamed(t, project, "pom.xml")), &pom))
	if !strings.Contains(pom.Name, "</name><build/> $ {env.HOME}") || len(pom.Builds) != 1 {
		t.Errorf("the pom reads as %+v", pom)
	}
	readme := fileNamed(t, project, "README.md")
	heading, rest, _ := strings.Cut(readme, "\n\n")
	if unescaped := regexp.MustCompile("[^\\\\][][<>`*]").FindString(heading); unescaped != "" {
		t.Errorf("the heading has %q: %s", unescaped, heading)
	}
	if !strings.HasPrefix(rest, "````text\n") || strings.ContainsAny(readme, "\x01\x1b") {
		t.Errorf("the notes can leave their block, or steer a terminal:\n%s", readme)
	}
}

func TestSourcesHoldNothingInvisible(t *testing.T) {
	for seed := range uint64(200) {
		result := runEngine(t, randomjob.Seeded(seed))
		if lacksSamples(result) {
			continue
		}
		for _, file := range exportRun(t, result) {
			isOther := func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' }
			if strings.HasSuffix(file.Path, ".java") && strings.ContainsFunc(file.Text, isOther) {
				t.Fatalf("seed %d: %s has an invisible character:\n%s", seed, file.Path, file.Text)
			}
		}
	}
}

// A setting that the export has not heard of would be dropped without a word.
func TestEverySettingIsAccountedFor(t *testing.T) {
	for of, translated := range map[reflect.Type]int{
		reflect.TypeFor[job.Job](): 15, reflect.TypeFor[job.Input](): 18, reflect.TypeFor[job.InputFile](): 9,
		reflect.TypeFor[job.InputField](): 3, reflect.TypeFor[job.Map](): 4, reflect.TypeFor[job.Partition](): 18,
		reflect.TypeFor[job.Rule](): 4, reflect.TypeFor[job.Reduce](): 3, reflect.TypeFor[job.Output](): 2,
	} {
		if of.NumField() != translated {
			t.Errorf("%v has %d settings, not %d: export or refuse the new one, and then count it here", of, of.NumField(), translated)
		}
	}
}

func TestRefusals(t *testing.T) {
	many := make([]string, export.MaxConstants+1)
	for i := range many {
		many[i] = string(rune(0x10000 + i))
	}
	mapping := func(values ...string) job.Partition {
		return job.Partition{Kind: job.Mapping, By: "a", Rules: []job.Rule{{Equals: values}}, Default: &job.Target{}}
	}
	for _, test := range []struct {
		field, code string
		edit        func(*job.Job)
	}{
		{"input.encoding", "export-no-charset", func(j *job.Job) { j.Input.Encoding = "euc-jp" }},
		{"input.encoding", "export-no-charset", func(j *job.Job) { j.Input.Encoding = `utf-8"); evil("` }},
		{"input.separator", "export-not-settled", func(j *job.Job) { j.Input.Fields = []job.InputField{{Name: "x", Type: "int"}} }},
		{"input.files", "export-too-many-values", func(j *job.Job) { j.Input.Files = make([]job.InputFile, export.MaxOwnFiles+1) }},
		{"reduce.columns", "export-too-many-values", func(j *job.Job) {
			j.Reduce = job.Reduce{Kind: job.Aggregate, Columns: slices.Repeat([]job.Aggregation{{Op: column.Count}}, export.MaxColumns+1)}
		}},
		{"output.separator", "export-expands-variables", func(j *job.Job) { j.Output.Separator = new("${user.name}") }},
		{"partition.rules", "export-too-many-values", func(j *job.Job) { j.Partition = mapping(many...) }},
		{"partition.rules[0]", "export-text-too-long", func(j *job.Job) { j.Partition = mapping(strings.Join(many, "")) }},
		{"partition.sampler", "export-not-sampled", func(j *job.Job) {
			j.Partition = job.Partition{Kind: job.TotalOrder, Sampler: &job.Sampler{Kind: job.SplitSampler, Samples: 5}}
		}},
		{"map.where", "", func(j *job.Job) { j.Map.Where = `true) { System.exit(7); } if (true` }},
		{"map.where", "", func(j *job.Job) { j.Map.Where = `true /* \u002a/ && evil() /* */` }},
		{"partition.source", "", func(j *job.Job) {
			j.Partition = job.Partition{Kind: job.Java, Source: `Runtime.getRuntime().exec("evil").hashCode()`}
		}},
	} {
		j := parse(t, `{"version": 1, "reducers": 2, "map": {
			"key": [{"name": "a", "type": "String", "expr": "line"}], "value": [{"name": "b", "type": "int", "expr": "1"}]}}`)
		test.edit(j)
		files, err := export.Project(j, report.Input{}, testLink)
		problems := message.ProblemsOf(err)
		if files != nil || len(problems) == 0 || problems[0].Field != test.field || !strings.HasPrefix(problems[0].Text.Code, test.code) {
			t.Errorf("want %s refused as %q, got %v", test.field, test.code, err)
		}
	}
}
