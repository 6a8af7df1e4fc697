package check

import (
	"path"
	"slices"
	"strings"

	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
)

// Scope is where the name of a type is looked up.
type Scope struct {
	*Checker
	class        *Class
	typeParams   []syntax.TypeParameter
	localClasses *localClasses
}

// localClasses lists the classes that code has declared so far, the latest first.
type localClasses struct {
	class   *Class
	earlier *localClasses
}

func (l *localClasses) find(name string) *Class {
	for ; l != nil; l = l.earlier {
		if l.class.Name == name {
			return l.class
		}
	}
	return nil
}

// Within returns the scope of a class's members.
func (c *Checker) Within(k *Class) Scope { return Scope{Checker: c, class: k} }

// MethodScope returns the scope of one of a class's methods.
func (c *Checker) MethodScope(k *Class, decl *syntax.Member) Scope {
	return Scope{Checker: c, class: k, typeParams: decl.TypeParams}
}

// needClass is FindClass for a name that must be known, and that the program needs. In a whole program, a class that
// is imported and that we lack gets a stand-in.
func (x Scope) needClass(name string, at syntax.Span) *vm.Class {
	found := x.FindClass(name, at)
	if found == nil {
		return x.standIn(name, at)
	}
	if k := x.ClassOf(found); k != nil {
		x.include(k)
	}
	if first, _, _ := strings.Cut(name, "."); !at.InLibrary() && !x.Whole {
		if named := x.findSimple(first, at.File); named != nil && !named.Pasted && named.Prefix != "java.lang." {
			x.Uses.Import(named.SourceName())
		}
	}
	return found
}

// wellKnown names classes of the JDK that we lack, in packages that we have. A program that names one without an import
// of its own has made no mistake.
var wellKnown = strings.Fields(`Connection DriverManager PreparedStatement ResultSet Statement Process ProcessBuilder Socket
	ObjectInputStream ObjectOutputStream RandomAccessFile FileDescriptor StreamTokenizer Timer TimerTask PrimitiveIterator
	WeakHashMap IdentityHashMap Collator Normalizer HttpURLConnection URLConnection`)

func (x Scope) standIn(name string, at syntax.Span) *vm.Class {
	first, rest, _ := strings.Cut(name, ".")
	full := ""
	switch imported := at.File.Imported(first); {
	case !x.Whole || at.InLibrary() || x.broken[first] != nil:
	case imported != "":
		full = strings.TrimSuffix(imported+"."+rest, ".")
	case rest != "" && (!isCapital(rune(first[0])) || x.isLibraryClass(first, at)):
		full = name
	case slices.ContainsFunc(at.File.Imports, x.isUnknownPackage), slices.Contains(wellKnown, first):
		full = name
	}
	if full == "" {
		x.unknownClass(name, at)
	}
	if x.missing[full] == nil {
		_, simple := splitName(name)
		x.missing[full] = &vm.Class{Name: simple, Missing: full}
	}
	return x.missing[full]
}

func (x Scope) isLibraryClass(name string, at syntax.Span) bool {
	class := x.FindClass(name, at)
	return class != nil && !class.Pasted
}

// isUnknownPackage reports whether an import takes all the classes of a package of which we have none.
func (x Scope) isUnknownPackage(one syntax.Import) bool {
	prefix, onDemand := strings.CutSuffix(one.Path, "*")
	return onDemand && !slices.ContainsFunc(x.Library.Names(), func(name string) bool { return strings.HasPrefix(name, prefix) }) &&
		!slices.ContainsFunc(x.Declared, func(k *Class) bool { return k.Prefix == prefix })
}

// FindClass returns the class of a simple or qualified name that is written at a place, or nil.
func (x Scope) FindClass(name string, at syntax.Span) *vm.Class {
	first, rest, qualified := strings.Cut(name, ".")
	found := x.findSimple(first, at.File)
	if found == nil && qualified {
		return x.qualified(name, at.File)
	}
	for qualified && found != nil {
		first, rest, qualified = strings.Cut(rest, ".")
		found = x.memberClass(found, first)
	}
	return found
}

// memberClass returns the class of that name which another declares or inherits, or nil.
func (c *Checker) memberClass(outer *vm.Class, name string) *vm.Class {
	k := c.ClassOf(outer)
	switch {
	case outer.Nested[name] != nil:
		return outer.Nested[name]
	case k == nil:
		return c.Library.Find(outer.SourceName() + "." + name)
	case k.linking && !k.linked:
		return nil
	}
	c.Link(k)
	for _, ancestor := range outer.Ancestors {
		if found := ancestor.Nested[name]; found != nil && (!outer.Pasted || found.Pasted || !library.IsInternal(found)) {
			return found
		}
	}
	return nil
}

// findSimple looks a name up as Java does, and then among all classes, since pasted code tends to lack its imports.
func (x Scope) findSimple(name string, file *syntax.File) *vm.Class {
	for scope := x; scope.class != nil; scope = scope.class.header(x.Checker) {
		if local := scope.localClasses.find(name); local != nil {
			return local.Class
		}
		if found := x.memberClass(scope.class.Class, name); found != nil {
			return found
		}
	}
	if found := x.Host.Class(name); found != nil && file.Layer == 0 {
		return found
	}
	key := nameInFile{file, name}
	found, known := x.imported[key]
	if !known {
		found = x.findImported(name, file)
		x.imported[key] = found
	}
	return found
}

// nameInFile is a simple name as one file uses it.
type nameInFile struct {
	file *syntax.File
	name string
}

// findImported is findSimple for a name that no class around the code declares.
func (x Scope) findImported(name string, file *syntax.File) *vm.Class {
	if file.Layer > 0 {
		return x.Library.Resolve(name, file)
	}
	x.Spend(len(file.Imports) / 4)
	for _, candidate := range file.Candidates(name) {
		if found := x.qualified(candidate, file); found != nil {
			return found
		}
	}
	imported := file.Imported(name) != ""
	if own := x.nearest(x.byName[name], file); own != nil && (imported || x.Library.Find("java.lang."+name) == nil) {
		return own
	}
	if imported || x.broken[name] != nil {
		return nil
	}
	return x.Library.Resolve(name, file)
}

// qualified returns the user's or the library's class of a qualified name, as code in a file sees it, or nil.
func (c *Checker) qualified(name string, file *syntax.File) *vm.Class {
	if file.Layer > 0 {
		return c.Library.Find(name)
	}
	prefix, simple := splitName(name)
	inPackage := slices.DeleteFunc(slices.Clone(c.byName[simple]), func(k *Class) bool { return k.FullName() != name })
	if own := c.nearest(inPackage, file); own != nil {
		return own
	}
	if found := c.Library.Find(name); found != nil {
		if library.IsInternal(found) {
			return nil
		}
		return found
	}
	if _, outerName := splitName(prefix); outerName != "" && (isCapital(rune(outerName[0])) || c.byName[outerName] != nil) {
		if outer := c.qualified(prefix, file); outer != nil {
			return c.memberClass(outer, simple)
		}
	}
	return nil
}

// nearest picks among classes of one name the first of those whose folder is closest to the file's, so that each project
// in a folder of several uses its own. It returns nil for none.
func (c *Checker) nearest(classes []*Class, file *syntax.File) *vm.Class {
	if len(classes) == 0 {
		return nil
	}
	own := path.Dir(file.Name) + "/"
	closeness := func(k *Class) int {
		other, shared := path.Dir(k.Decl.Mark.File.Name)+"/", 0
		if other == own {
			return len(own)
		}
		for i := 0; i < min(len(own), len(other)) && own[i] == other[i]; i++ {
			shared += vm.OfBool(own[i] == '/').Int()
		}
		return shared
	}
	return slices.MaxFunc(classes, func(a, b *Class) int { return closeness(a) - closeness(b) }).Class
}

func splitName(path string) (prefix, last string) {
	dot := strings.LastIndexByte(path, '.')
	return path[:max(dot, 0)], path[dot+1:]
}

// Named returns the user's or the library's class of a qualified name, or nil.
func (c *Checker) Named(name string) *vm.Class {
	if own := c.qualified(name, &syntax.File{}); own != nil {
		return own
	}
	return c.Library.Find(name)
}

// FailIfBroken reports the mistake in the file of a class that a qualified name mentions, if that could not be parsed.
func (c *Checker) FailIfBroken(name string) {
	for part := range strings.SplitSeq(name, ".") {
		if mistake := c.broken[part]; mistake != nil {
			panic(mistake)
		}
	}
}
