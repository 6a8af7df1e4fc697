package export

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
	"shuffleboard/engine/source"
)

// maxPathsListed bounds the paths that a README lists.
const maxPathsListed = 30

// Program writes a program as a Maven project, with its overrides written into the code. The run need not have succeeded,
// but it must have reached the jobs that have overrides. link is the playground's settings-only link, for the README.
func Program(ctx context.Context, r *engine.Result, link string) ([]File, error) {
	if problems := r.Job.Validate(); len(problems) > 0 {
		return nil, problems
	}
	hadOverrides := len(r.Job.Program.Overrides) > 0
	for len(r.Job.Program.Overrides) > 0 {
		var err error
		if r, err = withOverrideWrittenIn(ctx, r, r.Job.Program.Overrides[0].Job); err != nil {
			return nil, err
		}
	}
	code := source.Of(r.Job.Program.Files)
	main, err := code.Main(r.Job.Program.Main)
	if err != nil {
		return nil, err
	}
	var files []File
	var imports []string
	taken, declared := map[string]bool{}, declaredNames(code)
	for _, f := range code.JavaFiles() {
		f = withMissingImports(f, code.Units[f.Unit], declared)
		imports = append(imports, f.Imports...)
		// Two classes of one name are for javac to report, so both files are kept.
		path := "src/main/java/" + f.Path
		for n := 2; taken[strings.ToLower(path)]; n++ {
			path = fmt.Sprintf("src/main/java/copy%d/%s", n, f.Path)
		}
		taken[strings.ToLower(path)] = true
		files = append(files, File{Path: path, Text: f.Text})
	}
	needed, unknown := dependenciesOf(imports, code)
	title := plainTitle(cmp.Or(r.Job.Title, main.SimpleName()))
	readme := programReadme(title, r, binaryName(code, main), unknown, hadOverrides, link)
	return append([]File{readme, programPom(title, needed)}, files...), nil
}

// binaryName returns the name by which the JVM knows a class, which has a $ before each nested one.
func binaryName(code *source.Code, class source.Class) string {
	prefix := strings.TrimPrefix(code.Units[class.Unit].Package+".", ".")
	return prefix + strings.ReplaceAll(strings.TrimPrefix(class.Name, prefix), ".", "$")
}

func programReadme(title string, r *engine.Result, main string, unknown []string, hadOverrides bool, link string) File {
	var out strings.Builder
	out.WriteString(readmeStart(title, r.Job.Notes))
	out.WriteString("A Hadoop MapReduce program, exported from Shuffleboard. ")
	if hadOverrides {
		out.WriteString("The reducer counts and partitioners that were chosen in the playground are written into its code. ")
	}
	words := []string{"hadoop", "jar", "target/job.jar"}
	for _, word := range append([]string{main}, r.Job.Program.Arguments()...) {
		words = append(words, ShellWord(word))
	}
	out.WriteString("Read the code before you run it: on Hadoop it runs with your rights, and its paths are real.\n\n")
	out.WriteString("## Build and run\n\n" + fenced("sh", "mvn package\n"+strings.Join(words, " ")))
	out.WriteString("\nThe pom compiles for the Java that runs Maven. If the cluster's is older, add `-Dmaven.compiler.release=8`, or its version.\n")
	list := func(heading string, items []string) {
		if len(items) > maxPathsListed {
			items = append(items[:maxPathsListed:maxPathsListed], "…")
		}
		if len(items) > 0 {
			out.WriteString("\n" + heading + "\n\n" + fenced("text", strings.Join(items, "\n")))
		}
	}
	list("The pom lacks the libraries that these imports need. Add them, or remove the files that use them:", unknown)
	ran := job.Or(r.Summary.Program, report.Program{})
	var bound, written []string
	for _, binding := range ran.Bindings {
		bound = append(bound, binding.Path)
	}
	for _, file := range ran.Files {
		written = append(written, file.Path)
	}
	list("The playground gave it your data for these paths. Put the data there, or change them in the code:", bound)
	list("In the playground it deleted these paths:", slices.Clone(ran.Deleted))
	list("In the playground it wrote these files:", written)
	out.WriteString(readmeEnd(link))
	return File{Path: "README.md", Text: out.String()}
}
