package export

import (
	"maps"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/program"
	"shuffleboard/engine/source"
)

// lombokAnnotations are those that a program may use without importing them. They are no classes of the library.
var lombokAnnotations = strings.Fields("Data Getter Setter ToString EqualsAndHashCode NoArgsConstructor AllArgsConstructor RequiredArgsConstructor")

// withMissingImports adds the imports that javac needs and the playground does not: those of the library's classes that
// a file names without importing them. declared holds the simple names of the program's own classes.
func withMissingImports(f source.JavaFile, unit source.Unit, declared names) source.JavaFile {
	library := program.Library()
	// Names are resolved as they were for the run, by the whole unit that the file came from.
	file := &syntax.File{Text: unit.Text, Imports: make([]syntax.Import, len(f.Imports))}
	imported := names{}
	for _, name := range f.Imports {
		imported[syntax.SimpleName(name)] = true
	}
	var missing []string
	for _, name := range slices.Sorted(maps.Keys(mentions(f.Text))) {
		if declared[name] || imported[name] {
			continue
		}
		meant, candidates := "", []string{"lombok." + name}
		if class := library.Resolve(name, file); class != nil {
			meant = class.FullName()
		} else if slices.Contains(lombokAnnotations, name) && strings.Contains(f.Text, "@"+name) {
			meant = candidates[0]
		}
		for _, class := range library.Namesakes(name) {
			candidates = append(candidates, class.FullName())
		}
		isVisible := func(class string) bool {
			return qualifier(class) == "java.lang" || slices.Contains(f.Imports, qualifier(class)+".*")
		}
		if meant != "" && !slices.ContainsFunc(candidates, isVisible) {
			missing = append(missing, strings.ReplaceAll(meant, "$", "."))
		}
	}
	if missing == nil {
		return f
	}
	slices.Sort(missing)
	lines := "import " + strings.Join(missing, ";\nimport ") + ";"
	if f.ImportsAt == 0 {
		lines += "\n\n"
	} else {
		lines = "\n" + lines
	}
	f.Text, f.Imports = f.Text[:f.ImportsAt]+lines+f.Text[f.ImportsAt:], append(f.Imports, missing...)
	return f
}
