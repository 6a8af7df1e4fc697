// Package library is the part of the JDK that Java code can call, and the means by which a host adds classes of its own.
//
// Most classes are written in Java, under src/<package>/, with native methods in Go where speed matters. A file holds
// several classes. Each starts in the first column and ends with a brace there, so that a class is found without
// parsing and parsed only when code first names it. These annotations have a meaning:
//
//	@Internal  on a class: users' code cannot see it
//	@Partial   on a class: it adds members and supertypes to a class that a Table defines
//	@Callback  on a method or constructor: Go calls it, so it is compiled whenever its class is used
//	@Reflects  on a method: it finds the members of the user's classes by name, so all of them are compiled
//	@Since(11) on a method: the Java release that brought it
//	@Mutates, @Fills, @Fresh, @Prints, @Shows, @Unsure, @Draws, @Remembers, @Releases  on a method: the vm.Traits of those names
package library

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
)

// Module is a set of classes.
type Module struct {
	// Source holds the files src/<package>/<topic>.java. It may be nil.
	Source fs.FS
	// Natives has the code of the native methods in Source, by names such as "java.io.BufferedReader.readLine". Where
	// overloads differ, the name ends in their number of parameters, as in ".read/3". Arguments may be null.
	Natives map[string]vm.Native
	Classes []Table
	// Preferred settles which class a simple name means in code without imports. It lists classes, and packages with a
	// last dot, the strongest first. After them the JDK wins, and then later modules over earlier ones.
	Preferred []string
	// Hints gives the package that wins before all those, in a file without imports that mentions a word.
	Hints map[string]string
	// Aliases gives further qualified names for classes.
	Aliases map[string]string
}

// Library is the JDK and some modules. It is safe for concurrent use.
type Library struct {
	Module
	// below is the library without this one's Module, and layer counts the modules.
	below *Library
	layer int
	// byName has the module's top-level classes by the names that import them, and bySimpleName lists them in order.
	byName       map[string]*outline
	bySimpleName map[string][]*outline
	// resolved remembers inFile, by the file's name and the simple name.
	resolved map[[2]string]*vm.Class
	// hybrids lists the classes that a Table defines and that have members or supertypes written in Java.
	hybrids []*vm.Class
}

//go:embed src
var jdkSource embed.FS

var jdkNatives = map[string]vm.Native{}

// addNatives registers native methods of the JDK. Its result lets a file call it in a declaration.
func addNatives(natives map[string]vm.Native) struct{} { //nolint:unparam // A declaration needs a value.
	maps.Copy(jdkNatives, natives)
	return struct{}{}
}

// The JDK is made on first use, through a variable because its own tables call Class.
var (
	jdk     *Library
	jdkOnce sync.Once
	tables  func() []Table
)

func init() {
	tables = func() []Table {
		return slices.Concat(langClasses(), numberClasses(), mathClasses(), textClasses(), regexClasses(),
			arrayClasses(), bigClasses(), digestClasses())
	}
}

// New returns the JDK with some modules, each of which can use those before it. A host makes its library once.
func New(modules ...Module) *Library {
	jdkOnce.Do(func() {
		jdk = load(nil, Module{Source: jdkSource, Natives: jdkNatives, Classes: tables(), Preferred: []string{"java.util.Map.Entry"}})
	})
	l := jdk
	for _, module := range modules {
		l = load(l, module)
	}
	return l
}

// Class returns the JDK's class of that full name, which must exist.
func Class(name string) *vm.Class {
	class := New().Find(name)
	if class == nil {
		panic("library: no class " + name)
	}
	return class
}

// Find returns the class of a qualified name, in which a nested class may follow '.' or '$'. It returns nil if there is none.
func (l *Library) Find(name string) *vm.Class {
	defer lock()()
	return l.qualified(strings.ReplaceAll(name, "$", "."))
}

// Resolve returns the class that a simple name means in a library's file, or in a file of the user's that does not
// import it. It returns nil if there is none.
func (l *Library) Resolve(name string, file *syntax.File) *vm.Class {
	if file != nil && file.Layer > 0 {
		defer lock()()
		return l.upTo(file.Layer).inFile(name, file)
	}
	favourite := ""
	for layer := l; layer != nil && file != nil && len(file.Imports) == 0; layer = layer.below {
		for word, prefix := range layer.Hints {
			if strings.Contains(file.Text, word) {
				favourite = strings.TrimSuffix(prefix, ".") + "."
			}
		}
	}
	defer lock()()
	return l.simple(name, favourite, false)
}

// Namesakes returns all the classes of a simple name.
func (l *Library) Namesakes(name string) (classes []*vm.Class) {
	defer lock()()
	for layer := l; layer != nil; layer = layer.below {
		for _, e := range layer.bySimpleName[name] {
			classes = append(classes, e.define())
		}
	}
	return classes
}

// Names lists the qualified names of the top-level classes, sorted.
func (l *Library) Names() (names []string) {
	for layer := l; layer != nil; layer = layer.below {
		names = slices.AppendSeq(names, maps.Keys(layer.byName))
	}
	slices.Sort(names)
	return names
}

// Hybrids lists the classes whose objects Go makes, and that have members or supertypes written in Java.
func (l *Library) Hybrids() []*vm.Class {
	if l.below == nil {
		return l.hybrids
	}
	return slices.Concat(l.below.Hybrids(), l.hybrids)
}

// Native returns the code of a native method, or nil.
func (l *Library) Native(name, count string) vm.Native {
	for layer := l; layer != nil; layer = layer.below {
		for _, key := range []string{name + "/" + count, name} {
			if code := layer.Natives[key]; code != nil {
				return code
			}
		}
	}
	return nil
}

// IsInternal reports whether a class is hidden from users' code.
func IsInternal(class *vm.Class) bool {
	return class.Decl != nil && (class.Decl.Annotation("Internal") != nil || !class.Decl.Has(syntax.Public|syntax.Protected))
}

// inFile returns the class that a simple name means in one of the library's own files, or nil.
func (l *Library) inFile(name string, file *syntax.File) *vm.Class {
	key := [2]string{file.Name, name}
	found, known := l.resolved[key]
	if known {
		return found
	}
	for _, path := range file.Candidates(name) {
		if found == nil {
			found = l.qualified(path)
		}
	}
	if found == nil {
		found = l.simple(name, "", true)
	}
	l.resolved[key] = found
	return found
}

func (l *Library) upTo(layer int) *Library {
	for l.layer > layer {
		l = l.below
	}
	return l
}

func (l *Library) qualified(name string) *vm.Class {
	for layer := l; layer != nil; layer = layer.below {
		if e := layer.byName[name]; e != nil {
			return e.define()
		}
		if original := layer.Aliases[name]; original != "" {
			return layer.qualified(original)
		}
	}
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		if outer := l.qualified(name[:dot]); outer != nil {
			return memberClass(outer, name[dot+1:])
		}
	}
	return nil
}

// simple returns the class that a simple name most likely means. The favourite package, with its last dot, comes first.
func (l *Library) simple(name, favourite string, withInternal bool) *vm.Class {
	var candidates []*outline
	var preferred []string
	for layer := l; layer != nil; layer = layer.below {
		candidates = append(candidates, layer.bySimpleName[name]...)
		preferred = append(preferred, layer.Preferred...)
	}
	candidates = slices.DeleteFunc(candidates, func(e *outline) bool { return e.internal && !withInternal })
	if len(candidates) == 0 {
		if i := slices.IndexFunc(preferred, func(full string) bool { return strings.HasSuffix(full, "."+name) }); i >= 0 {
			return l.qualified(preferred[i])
		}
		return nil
	}
	rank := func(e *outline) int {
		listed := slices.IndexFunc(preferred, func(p string) bool {
			return p == e.prefix+name || strings.HasSuffix(p, ".") && strings.HasPrefix(e.prefix, p)
		})
		switch {
		case e.prefix == favourite:
			return -2
		case favourite != "" && !withInternal && strings.HasPrefix(e.prefix, favourite):
			return -1
		case listed >= 0:
			return listed
		}
		return len(preferred) + cmp.Or(jdkRanks[e.prefix], 3-vm.OfBool(e.library.below == nil).Int())
	}
	return slices.MinFunc(candidates, func(a, b *outline) int { return rank(a) - rank(b) }).define()
}

// jdkRanks orders the JDK's packages for simple names. Its other packages rank 2, and other modules 3.
var jdkRanks = map[string]int{"java.lang.": 1, "java.util.": 1, "java.io.": 1, "java.sql.": 4, "java.util.logging.": 4}
