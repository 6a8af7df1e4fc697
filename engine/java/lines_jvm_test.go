//go:build hadoop

package java_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"shuffleboard/engine/internal/jdk"
)

var (
	updateLines = flag.Bool("update-lines", false, "write the JVM's answers into testdata/lines")
	moreJars    = flag.String("jars", "", "a folder with the jars of the libraries that Hadoop's folder lacks")
)

// TestLibraryCasesOnJVM holds the expected results to the real libraries. Where a long result of ours differs, it shows how.
func TestLibraryCasesOnJVM(t *testing.T) {
	folder := os.Getenv("SHUFFLEBOARD_HADOOP_JARS")
	var jars []string
	for library := range strings.FieldsSeq("commons-lang commons-codec commons-io commons-collections4 commons-math3 gson guava failureaccess jackson opencsv jcl-over-slf4j slf4j-api") {
		found, _ := filepath.Glob(filepath.Join(folder, library+"*.jar")) // The pattern is well formed.
		jars = append(jars, found...)
	}
	for _, file := range readLineFiles(t) {
		t.Run(file.title(), func(t *testing.T) {
			if strings.Contains(file.head, "import org.") && folder == "" || strings.Contains(file.head, "# Needs -jars") && *moreJars == "" {
				t.Skip("the real library is not at hand: see docs/java.md")
			}
			results := file.results(t, mainOnJVM(t, file.program(), append(jars, filepath.Join(*moreJars, "*"))))
			if *updateLines {
				rewriteLines(t, file, results)
				return
			}
			for i, c := range file.cases {
				if stored(results[i]) != c.want {
					t.Errorf("%s:%d: %s\n JVM: %s\nfile: %s", file.name, c.line, c.source, stored(results[i]), c.want)
				}
			}
			for i, got := range file.results(t, file.run()) {
				showDifferences(t, file, i, got, results[i])
			}
		})
	}
}

func mainOnJVM(t *testing.T, source string, jars []string) string {
	t.Helper()
	folder := t.TempDir()
	name, classPath := filepath.Join(folder, "Main.java"), strings.Join(append(jars, folder), string(os.PathListSeparator))
	if err := os.WriteFile(name, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	jvm := exec.CommandContext(t.Context(), jdk.Tool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en", "-Duser.country=US",
		"-Duser.timezone=UTC", "-Dstdout.encoding=UTF-8", "-cp", classPath, name)
	jvm.Dir, jvm.Stderr = folder, &complaints
	printed, err := jvm.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	return string(printed)
}

func showDifferences(t *testing.T, file lineFile, index int, got, want string) {
	t.Helper()
	const mostShown = 12
	ours, theirs, shown := strings.Split(got, "\n"), strings.Split(want, "\n"), 0
	for i := 0; i < len(ours) && i < len(theirs) && shown < mostShown; i++ {
		if ours[i] != theirs[i] {
			t.Errorf("%s:%d:\nours: %s\n JVM: %s", file.name, file.cases[index].line, ours[i], theirs[i])
			shown++
		}
	}
}

func rewriteLines(t *testing.T, file lineFile, results []string) {
	t.Helper()
	text, err := os.ReadFile(file.name)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(text), "\n")
	for i, c := range file.cases {
		code, _, _ := strings.Cut(lines[c.line-1]+" ", " => ")
		lines[c.line-1] = code + " => " + stored(results[i])
	}
	if err := os.WriteFile(file.name, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
}
