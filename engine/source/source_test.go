package source

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// taken returns the words of each unit, with "|" between units.
func taken(c *Code) string {
	var units []string
	for _, unit := range c.Units {
		units = append(units, strings.Join(strings.Fields(unit.Text), " "))
	}
	return strings.Join(units, " | ")
}

var picks = map[string]string{
	// Java alone is taken whole, with its mistakes.
	"improt a.B;\nclass A {}\n}":                    "improt a.B; class A {} }",
	"/* class B {}\nprose */ class A {} // end":     "/* class B {} prose */ class A {} // end",
	"public class A extend B {\n  int x = 3\n}":     "public class A extend B { int x = 3 }",
	"package a; class A {}\npackage b; class B {}":  "package a; class A {} | package b; class B {}",
	"import a.B; class A {}\nimport c.D; enum E {}": "import a.B; class A {} | import c.D; enum E {}",
	// Prose is left out.
	"The class Foo extends Bar and\n\nclass Foo { char c = '}'; }\nThat's all.":          "class Foo { char c = '}'; }",
	"See /in/* here\nclass A {}\nand */ there":                                           "class A {}",
	"Text\n/** Doc. */\n@Data @X(a = {1})\nfinal class A<T extends B<T>> extends C.D {}": "/** Doc. */ @Data @X(a = {1}) final class A<T extends B<T>> extends C.D {}",
	"For the record it is\nrecord R(int a) implements I {}\n@interface N {}":             "record R(int a) implements I {} @interface N {}",
	"<pre><code>class A {}</code></pre>\n[code]interface B {}[/code]":                    "class A {} interface B {}",
	"Text\nimport a.B;\nmore\nclass A {}\nthen\nimport c.D;":                             "import a.B; class A {}",
	"Text\npackage p;\nclass A {}\nand\npackage q;\nimport p.A;\nclass B {}":             "package p; class A {} | package q; import p.A; class B {}",
	"Text\nclass A {}\nand\npackage p;\nimport p.A;\nimport x.*;\nclass B {}":            "class A {} | import x.*; class B {}",
	// So are line numbers, but not numbers in the code.
	"01.class A {\n02.\n03.  int[] a = {\n04.  5, 6};\n05.}": "class A { int[] a = { 5, 6}; }",
	"1\nclass A {\n2\nint a;\n3\n}":                          "class A { int a; }",
	"9 | class A {\n10 | int a = b\n  + c;\n11 | }":          "class A { int a = b + c; }",
	"Text\nclass A { int[] a = {\n1,\n2,\n3,\n}; }":          "class A { int[] a = { 1, 2, 3, }; }",
	// So is what a post only quotes.
	"Text\npublic interface Writable {}\nclass A {}":                   "class A {}",
	"Text\nclass Mapper extends org.x.Mapper<A> {}":                    "class Mapper extends org.x.Mapper<A> {}",
	"Text\nstatic class M {}\nIn full\nclass A { static class M {} }":  "class A { static class M {} }",
	"Text\nclass A { int a; }\nAgain\nclass A {\n int a; // why\n}":    "class A { int a; // why }",
	"```\nclass A {\n```\nIn full\n```\nclass A { int a; }\n```":       "class A { int a; }",
	"Text\nclass A { int a; }\nBetter\nclass A { int b; }":             "class A { int a; } class A { int b; }",
	"Text\nprivate static class M {}\n}\nDone":                         "class M {}",
	"Text\nclass A { void a() {} }\n  void b() {}\n}\nDone":            "class A { void a() {} } void b() {} }",
	"Text\nclass A {}\njob.set(A.class);\nDone":                        "class A {}",
	"Text\n```\nclass A { void a() {\n```\nNext\n```\nclass B {}\n```": "class A { void a() { class B {}",
}

func TestWhatIsTakenAsCode(t *testing.T) {
	for text, want := range picks {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			if got := taken(OfText(strings.ReplaceAll(text, "\n", lineEnd))); got != want {
				t.Errorf("%q\ngot  %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestAWholePost(t *testing.T) {
	c := OfText(string(must(os.ReadFile("testdata/post.txt"))))
	want := "[{Main.java 25 50 [Loan]} {Main.java 55 63 [LoanMapper]} {Main.java 67 72 [Floors]} {Main.java 80 92 [LoanDriver]}]"
	if got := fmt.Sprint(c.Listings); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if main := must(c.Main("")); main.Name != "LoanDriver" || !c.IsProgram() {
		t.Errorf("the main class is %+v", main)
	}
	if text := c.Text(c.Partitioners()[0]); !strings.HasPrefix(text, "public        class Floors") || !strings.HasSuffix(text, "}\n}") {
		t.Errorf("the partitioner is %q", text)
	}
}

func TestChoosingMain(t *testing.T) {
	const main = " { public static void main(String[] a) {} }"
	project := "package p; class A" + main + " class B { static class A { static void main(final String... a) {} } }" +
		" class C { void main(int a) {} void f() { new D() { void main(String[] a) {} }; } } class Count" + main
	for _, c := range []struct{ text, asked, want string }{
		{"class A { public static void main(java.lang.String a[]) {} }", "", "A"},
		{project, "p.A", "p.A"}, {project, "B$A", "p.B.A"}, {project, "Count", "p.Count"},
		{project, "", "source-several-mains p.A p.B.A p.Count"},
		{project, "A", "source-several-mains p.A p.B.A"},
		{project, "p.Cuont", "source-no-such-main p.Count"},
		{"Only words", "", "source-no-code"},
		{"class A {}", "", "source-no-main"},
		{"class A { void f() { public static void main(String[] a) {} }", "", "source-main-out-of-place"},
	} {
		class, err := OfText(c.text).Main(c.asked)
		got := class.Name
		for _, p := range message.ProblemsOf(err) {
			got = p.Text.Code
			for _, fix := range p.Fixes {
				got += fmt.Sprint(" ", fix.Edits[0].Value)
			}
		}
		if got != c.want {
			t.Errorf("%q in %s: got %s, want %s", c.asked, c.text, got, c.want)
		}
	}
}

func TestAMainClassThatTwoProjectsHave(t *testing.T) {
	const first = "class A { public static void main(String[] a) {} }"
	for second, refused := range map[string]bool{first: false, "class A { int n; public static void main(String[] a) {} }": true} {
		_, err := Of([]job.SourceFile{{Name: "v1/A.java", Text: first}, {Name: "v2/A.java", Text: second}}).Main("A")
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "in v1/A.java and in v2/A.java") {
			t.Errorf("with %s: got %v", second, err)
		}
	}
}

func TestAPostThatLeavesClassesOut(t *testing.T) {
	_, err := OfText(`分区器
static class P extends Partitioner<Text, Text> {}
驱动
class D { public static void main(String[] a) {
  job.setMapperClass(Core.M.class); job.setCombinerClass(Core.R.class); job.setReducerClass(Core.R.class);
  job.setPartitionerClass(Core.P.class); job.setReducerClass(IntSumReducer.class);
} }`).Main("")
	p := message.ProblemsOf(err)[0]
	if !strings.HasSuffix(p.Text.English, ": Core.M, Core.R.") || !strings.Contains(p.Hint.English, "paste P into") || p.Source.Line != 5 || p.Source.Column != 22 {
		t.Errorf("got %+v at %+v", p, p.Source)
	}
}

func zipOf(entries ...string) input.File {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(entries); i += 2 {
		must(must(w.Create(entries[i])).Write([]byte(entries[i+1])))
	}
	must(0, w.Close())
	return input.FromBytes("project.zip", out.Bytes())
}

func TestReadingFilesAndZips(t *testing.T) {
	const gbk = "// \xd6\xd0\xce\xc4"
	files := []input.File{
		zipOf(`p\src\main\java\B.java`, "b\n"+gbk, "p/pom.xml", "", "p/src/test/java/T.java", "", "__MACOSX/p/._B.java", "",
			"p/.idea/X.java", "", "../A.java", "\uFEFF// 中文", "\xd6\xd0/test/C.java", "\xff\xfec\x00"),
		input.FromBytes("A.java", []byte("again")),
	}
	want := `[{"A.java" "// 中文"} {"p/src/main/java/B.java" "b\n// 中文"} {"中/test/C.java" "c"} {"4/A.java" "again"}]`
	if got := fmt.Sprintf("%q", must(Read(files, "gbk"))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	_, err := Read(files, "")
	if p := message.ProblemsOf(err)[0]; p.Text.Code != "source-not-utf8" || p.Record.Line != 2 || p.Fixes[0].Edits[0].Value != "gbk" {
		t.Errorf("got %+v at %+v", p, p.Record)
	}
	for code, f := range map[string]input.File{
		NoJavaFiles.Code:   zipOf("A.class", ""),
		tooMuchSource.Code: zipOf("A.java", strings.Repeat(" ", MaxBytes+1)),
		damagedZip.Code:    input.FromBytes("cut.zip", []byte("PK\x03\x04 and no more")),
	} {
		if _, err := Read([]input.File{f}, ""); err == nil || message.ProblemsOf(err)[0].Text.Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

// Whatever the text, a unit only ever has spaces in place of parts of it, so positions in the two agree.
func FuzzPick(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/post.txt"))))
	for text := range picks {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c := Of([]job.SourceFile{{Name: "post", Text: text}})
		_, _ = c.Main("")
		c.JavaFiles()
		c.SubmissionAt("post", 1, 1)
		for _, class := range c.Classes {
			if !strings.Contains(c.Text(class), class.SimpleName()) {
				t.Errorf("%s is not in %q", class.Name, c.Text(class))
			}
		}
		spaces := blank(text)
		for _, unit := range c.Units {
			for at := range len(unit.Text) {
				if unit.Text[at] != text[at] && unit.Text[at] != spaces[at] {
					t.Fatalf("byte %d differs in %q", at, unit.Text)
				}
			}
			if utf8.ValidString(text) && !utf8.ValidString(unit.Text) {
				t.Errorf("a character is cut in %q", unit.Text)
			}
		}
	})
}
