package java_test

import (
	"errors"
	"testing"

	"shuffleboard/engine/java"
	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/vm"
)

func compile(t testing.TB, source string, entries ...string) *java.Program {
	t.Helper()
	p, problems := java.Compile(library.New(), sourcesOf(source), entries...)
	if problems != nil {
		t.Fatal(problems)
	}
	return p
}

func TestGoCallsAnyEntryPoint(t *testing.T) {
	m := newMachine(compile(t, `class Main { final int base; Main(int base) { this.base = base; } int plus(int x) { return base + x; } }
		class Double extends Main { Double() { super(4); } int plus(int x) { return 2 * super.plus(x); } }`, "Main.new", "Main.plus", "Double"))
	main := m.ClassNamed("Main")
	plus := m.Method(main, "plus", 1)
	plain, doubling := m.New(m.Method(main, "new", 1), vm.OfInt(1)), m.New(m.Method(m.ClassNamed("Double"), "new", 0))
	if a, b := m.Call(plus, plain, vm.OfInt(2)), m.Call(plus, doubling, vm.OfInt(2)); a.N != 3 || b.N != 12 || m.Calls[plus.Index] != 1 || m.Calls[m.Implementation(doubling.Class(), plus).Index] != 1 {
		t.Errorf("got %d and %d, in %d calls", a.N, b.N, m.Calls[plus.Index])
	}
}

func TestPollStopsCodeThatCatchesEverything(t *testing.T) {
	m, polls, stop := newMachine(compile(t, `for (;;) try { while (true) {} } catch (Throwable t) {} finally { continue; }`, "Main.main")), 0, errors.New("stop")
	m.Poll = func() error {
		polls++
		if polls < 3 {
			return nil
		}
		return stop
	}
	if fault := callMain(m); fault == nil || !errors.Is(fault.Stopped, stop) || polls != 3 {
		t.Errorf("after %d polls the fault is %+v", polls, fault)
	}
}

func TestOnlyLiveMemoryCounts(t *testing.T) {
	for source, want := range map[string]string{
		`for (int i = 0; i < 100; i++) (new byte[1 << 20])[0]++;`:                                         "",
		`byte[] b = new byte[6 << 20]; for (int i = 0; i < 20; i++) b[i] = (new byte[1 << 20])[i];`:       "",
		`List<byte[]> all = new ArrayList<>(); for (int i = 0; i < 100; i++) all.add(new byte[1 << 20]);`: "java-keeps-too-much",
		`class R { int f(String s) { return f(s + "x") + s.length(); } } new R().f("a".repeat(1 << 20));`: "java-keeps-too-much",
	} {
		m, got := newMachine(compile(t, source, "Main.main")), ""
		m.MaxMemory = 10 << 20
		if fault := callMain(m); fault != nil {
			got = fault.Text().Code
		}
		if got != want {
			t.Errorf("%s gave %q, want %q", source, got, want)
		}
	}
}

// FuzzProgram holds that any source is either refused at a place or runs without a panic.
func FuzzProgram(f *testing.F) {
	for _, c := range readCases(f, "*.txt") {
		f.Add(c.sources[0].Text)
	}
	f.Fuzz(func(t *testing.T, source string) {
		p, problems := java.Compile(library.New(), []java.Source{{Name: "Main.java", Text: source}}, "Main.main")
		for _, problem := range problems {
			if problem.Text.English == "" || problem.Source != nil && problem.Source.File != "Main.java" {
				t.Errorf("a problem lacks its text, or is not in the user's file: %+v", problem)
			}
		}
		if problems == nil {
			runBriefly(p)
		}
	})
}

func runBriefly(p *java.Program) {
	m := p.NewMachine()
	m.Begin(200_000)
	if main := m.Method(m.ClassNamed("Main"), "main", 1); main != nil && main.Has(vm.Static) && main.Params[0].SameErasure(vm.StringArray) {
		callMain(m)
	}
}
