// Package check resolves names and types in Java, and turns it into a tree. It starts from the entry points that its
// host names, and looks only at what those reach.
package check

import (
	"cmp"
	"math"
	"slices"

	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/regex"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

// MaxErrors is how many mistakes one check reports.
const MaxErrors = 20

// Options says what code is checked against.
type Options struct {
	Library *library.Library
	// Whole is true for a whole program, which is held to more of javac's rules. What it uses and we lack is refused only
	// when the program gets there.
	Whole bool
	// Strict reports mistakes in the library's own code, which otherwise wait until that code runs.
	Strict bool
	// Host may be nil.
	Host Host
}

// Uses is what the user's code needs of the compiler and the library.
type Uses struct {
	// Imports are such as "java.util.Map" and "static java.lang.Math.abs".
	Imports []string
	Methods []*vm.Method
	// Release is the oldest Java that compiles the code. Newer names what needs more than Java 8.
	Release int
	Newer   []string
}

// Checker checks one program. Its methods report a mistake by panicking with a *syntax.Error, and so are called within Run.
type Checker struct {
	*tree.Program
	Options
	// Declared lists the user's classes that have names. Each file's top-level ones are members of a class with no name.
	Declared []*Class
	Uses     Uses

	errors []*syntax.Error
	// queue holds the checks of code that has been reached. While lenient is true, their mistakes wait until the code runs.
	queue       []func()
	lenient     bool
	depth, work int

	// all lists the classes that have source, and byName indexes the user's top-level ones by their simple names.
	all     []*Class
	byName  map[string][]*Class
	classes map[*vm.Class]*Class
	// broken has the reason why the file of a class with that name could not be parsed.
	broken   map[string]*syntax.Error
	imported map[nameInFile]*vm.Class
	missing  map[string]*vm.Class
	lineages map[*vm.Class][]*vm.Class
	// functional has each interface's one abstract method, or nil.
	functional map[*vm.Class]*vm.Method

	instantiated []*Class
	virtualCalls []virtualCall
	calledOnce   map[virtualCall]bool
	// reflects is true if code may look up the members of the user's classes by name.
	reflects bool

	// strings and patterns hold the constant strings and regular expressions.
	strings        map[string]vm.Value
	patterns       map[regexKey]*regex.Pattern
	automataBudget int
}

// New returns a Checker that knows none of the user's code yet.
func New(options Options) *Checker {
	c := &Checker{
		Options: options, reflects: options.Whole, automataBudget: regex.AutomataBudget,
		Program: &tree.Program{Overrides: map[*vm.Method][]*vm.Method{}, Linkage: vm.Linkage{
			WholeProgram: options.Whole, Initializers: map[*vm.Class]*vm.Method{}, Selectors: map[*vm.Method]int{},
			Methods: map[*vm.Class][]*vm.Method{}, Fields: map[*vm.Class][]*vm.Field{},
		}},
		byName: map[string][]*Class{}, classes: map[*vm.Class]*Class{},
		broken: map[string]*syntax.Error{}, imported: map[nameInFile]*vm.Class{}, missing: map[string]*vm.Class{}, lineages: map[*vm.Class][]*vm.Class{},
		functional: map[*vm.Class]*vm.Method{}, calledOnce: map[virtualCall]bool{},
		strings: map[string]vm.Value{}, patterns: map[regexKey]*regex.Pattern{},
	}
	if c.Host == nil {
		c.Host = NoHost{}
	}
	for selector, callback := range vm.Callbacks {
		c.Selectors[callback] = selector
		c.addVirtualCall(virtualCall{callback, vm.ObjectClass, !c.Whole})
	}
	return c
}

// quiet abandons a statement whose mistake has been reported already.
var quiet = &syntax.Error{}

// Run calls start, which reaches the entry points, and checks all that they reach. If it returns no problems, the
// Program is complete.
func (c *Checker) Run(start func()) (problems message.Problems) {
	c.Attempt(func() {
		for _, hybrid := range c.Library.Hybrids() {
			c.addInstances(c.hybrid(hybrid))
		}
		start()
		c.Drain()
		c.ReachForReflection()
		c.finishClasses()
	})
	slices.SortStableFunc(c.errors, func(a, b *syntax.Error) int {
		return cmp.Or(cmp.Compare(fileName(a.Span), fileName(b.Span)), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	for _, e := range c.errors {
		problems = append(problems, e.Problem())
	}
	return problems
}

func fileName(at syntax.Span) string {
	if at.File == nil {
		return ""
	}
	return at.File.Name
}

// Attempt runs a check, and notes its mistake instead of stopping.
func (c *Checker) Attempt(check func()) (ok bool) {
	if len(c.errors) >= c.maxErrors() || len(c.errors) > 0 && c.TooComplex() {
		return false
	}
	failure := c.catch(check)
	if failure != nil && (!c.lenient || c.TooComplex()) {
		c.report(failure)
	}
	return failure == nil
}

func (c *Checker) maxErrors() int {
	if c.Strict {
		return math.MaxInt
	}
	return MaxErrors
}

func (c *Checker) catch(check func()) *syntax.Error {
	depth := c.depth
	failure := syntax.Catch(check)
	c.depth = depth
	return failure
}

func (c *Checker) report(failure *syntax.Error) {
	repeated := slices.ContainsFunc(c.errors, func(e *syntax.Error) bool { return e.Text == failure.Text && e.Span == failure.Span })
	if failure == quiet || repeated || len(c.errors) >= c.maxErrors() {
		return
	}
	if failure.Span.File == nil && len(c.Declared) > 0 {
		failure.Span.File = c.Declared[0].Decl.Mark.File
	}
	c.errors = append(c.errors, failure)
}

// Drain checks all that has been reached, and stops the whole check if anything was wrong.
func (c *Checker) Drain() {
	for len(c.queue) > 0 {
		next := c.queue[0]
		c.queue = c.queue[1:]
		c.Attempt(next)
	}
	if len(c.errors) > 0 {
		panic(quiet)
	}
}

func (c *Checker) later(check func()) { c.queue = append(c.queue, check) }

// Import notes that the user's code needs an import.
func (u *Uses) Import(path string) {
	if !slices.Contains(u.Imports, path) {
		u.Imports = append(u.Imports, path)
	}
}

func (f *Function) needRelease(release int, what string) {
	if !f.InLibrary && release > 0 && !slices.Contains(f.Uses.Newer, what) {
		f.Uses.Release, f.Uses.Newer = max(f.Uses.Release, release), append(f.Uses.Newer, what)
	}
}

var (
	stringType  = vm.StringClass.Type()
	objectType  = vm.ObjectClass.Type()
	booleanType = vm.Boolean.Type()
	intType     = vm.Int.Type()
	voidType    = vm.Void.Type()
)
