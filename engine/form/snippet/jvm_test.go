//go:build hadoop

package snippet_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/internal/jdk"
	"shuffleboard/engine/java/vm"
)

var (
	generated = flag.Int("cases", 400, "how many generated programs to compare with the JVM")
	seed      = flag.Uint64("seed", 1, "the seed of the generated programs")
	update    = flag.Bool("update", false, "write the JVM's answers into the files of cases")
)

// jvmCase is a partitioner to run on the JVM.
type jvmCase struct {
	source, class string
	calls         int
}

// The cases' own imports take the place of these, which a paste may leave out.
const usualImports = "import java.io.*; import java.util.*; import java.util.regex.*; import java.nio.charset.*; " +
	"import java.math.*; import java.text.*; import java.security.*; import java.util.zip.*; import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; " +
	"import org.apache.hadoop.io.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.mapreduce.Partitioner; "

func imported(source string) string {
	if strings.HasPrefix(source, "import") {
		return source
	}
	return usualImports + source
}

// onJVM returns the transcript of each case, or javac's complaint.
func onJVM(t *testing.T, cases []jvmCase) []string {
	t.Helper()
	folder := t.TempDir()
	write := func(text string, path ...string) {
		name := filepath.Join(folder, filepath.Join(path...))
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var settings []string
	for name, value := range caseConf {
		settings = append(settings, name+"="+value)
	}
	write(strings.Join(settings, "\n"), "conf")
	write(strings.Join(caseKeys, "\n"), "keys")
	for i, c := range cases {
		name := "c" + strconv.Itoa(i)
		write("package "+name+"; "+c.source, name, "P.java")
		write(fmt.Sprint(c.class, " ", c.calls), name, "run")
	}
	_, classPath := jdk.ClassPaths(t)
	jvm := exec.CommandContext(t.Context(), jdk.Tool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en",
		"-XX:-OmitStackTraceInFastThrow", "-cp", classPath, filepath.Join("testdata", "Runner.java"), folder, strconv.Itoa(len(cases)), strconv.Itoa(casePartitions))
	if output, err := jvm.CombinedOutput(); err != nil {
		t.Fatalf("these tests need Java 21, by JAVA_HOME or PATH: %v\n%s", err, output)
	}
	transcripts := make([]string, len(cases))
	for i := range cases {
		name := "c" + strconv.Itoa(i)
		text, err := os.ReadFile(filepath.Join(folder, name, "out"))
		if err != nil {
			t.Fatal(err)
		}
		transcripts[i] = strings.ReplaceAll(strings.TrimSuffix(string(text), "\n"), name+".P", "P")
	}
	return transcripts
}

// excerptOf returns a file that holds only what the checker kept of a partitioner.
func excerptOf(t *testing.T, source string, calls int) jvmCase {
	e := excerpt.Of(compilePartitioner(t, source, wordCount).Checked)
	var file strings.Builder
	for _, path := range e.Imports {
		file.WriteString("import " + path + ";\n")
	}
	return jvmCase{file.String() + strings.Join(e.Classes, "\n"), strings.ReplaceAll(e.Class, ".", "$"), calls}
}

// TestCasesOnJVM runs each case as written, and as the excerpt that an export would hold.
func TestCasesOnJVM(t *testing.T) {
	for file, wrap := range wrappers {
		t.Run(filepath.Base(file), func(t *testing.T) {
			cases := readCases(t, file)
			var batch []jvmCase
			for _, c := range cases {
				excerpt := excerptOf(t, wrap(c.source), callsFor(file))
				batch = append(batch, jvmCase{imported(wrap(c.source)), excerpt.class, excerpt.calls}, excerpt)
			}
			answers := onJVM(t, batch)
			for i, c := range cases {
				if answers[2*i] != c.want && !*update || answers[2*i+1] != answers[2*i] {
					t.Errorf("testdata/%s:%d: %s\n    JVM: %s\nexcerpt: %s\n   file: %s", file, c.line, c.source, answers[2*i], answers[2*i+1], c.want)
				}
			}
			if *update {
				rewrite(t, file, answers)
			}
		})
	}
}

func rewrite(t *testing.T, file string, answers []string) {
	text, err := caseFiles.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	text = regexp.MustCompile(`(?m)(^=>.*\n)+`).ReplaceAllFunc(text, func([]byte) (lines []byte) {
		for line := range strings.SplitSeq(answers[0], "\n") {
			lines = fmt.Appendln(lines, "=>", line)
		}
		answers = answers[2:]
		return lines
	})
	if err := os.WriteFile(filepath.Join("testdata", file), text, 0o600); err != nil {
		t.Fatal(err)
	}
}

// refusal is a line of a transcript at which we declined to answer.
var refusal = regexp.MustCompile(`(?m)java-(unsupported|regex-\w+|unsure-order|identity-hash|vague-message) at \d+:\d+$`)

func agreesUpToRefusal(got, want string) bool {
	before := strings.Count(got[:refusal.FindStringIndex(got)[0]], "\n")
	head := func(transcript string) string {
		lines := strings.Split(transcript, "\n")
		return strings.Join(lines[:min(before, len(lines))], "\n")
	}
	return agrees(head(got), head(want))
}

func TestGeneratedProgramsOnJVM(t *testing.T) {
	r := rand.New(rand.NewPCG(*seed, 0))
	cases := make([]jvmCase, *generated)
	for i := range cases {
		cases[i] = jvmCase{imported(generateProgram(r)), "P", generatedCalls}
	}
	var refused, rejected, thrown int
	for i, want := range onJVM(t, cases) {
		got := transcript(cases[i].source, generatedCalls)
		switch _, problems := snippet.CompilePartitioner(cases[i].source, nil, wordCount); {
		case strings.HasPrefix(want, "javac: ") && problems != nil:
			rejected++
		case refusal.MatchString(got) && !strings.HasPrefix(want, "javac: ") && agreesUpToRefusal(got, want):
			refused++
		case len(got) > vm.MaxConsoleBytes && strings.HasPrefix(want, got[:vm.MaxConsoleBytes/2]):
			refused++ // It printed more than is kept.
		case !agrees(got, want):
			t.Errorf("case %d of seed %d:\n%s\nours: %q\n JVM: %q", i, *seed, cases[i].source, got, want)
		case strings.Contains(want, "Exception"):
			thrown++
		}
	}
	t.Logf("of %d programs, %d threw alike, %d were rejected alike, and we refused %d", len(cases), thrown, rejected, refused)
	if refused+rejected > len(cases)/8 {
		t.Error("too few programs were compared")
	}
}
