package snippet_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
)

// flows has a bean for a key and a Text for a value.
var flows = snippet.Scope{KeyFields: 3, FieldSeparator: "|", Vars: []job.Field{
	{Name: "number", Type: column.String}, {Name: "upFlow", Type: column.Long}, {Name: "age", Type: column.Int},
	{Name: "note", Type: column.String, Expr: "line"},
}}

func flowRecord() []column.Column {
	return []column.Column{stringColumn("135"), numberColumn(column.Long, 1<<32+5), numberColumn(column.Int, 40), stringColumn("x")}
}

// classWith returns a partitioner for flows with these members, whose getPartition runs body.
func classWith(members, body string) string {
	return "class P extends Partitioner<Flow, Text> { " + members + " public int getPartition(Flow k, Text v, int n) { " + body + " } }"
}

// callOnce gives the partitioner only the columns that it says it reads.
func callOnce(t *testing.T, p *snippet.Partitioner) int32 {
	t.Helper()
	columns := make([]column.Column, len(flows.Vars))
	for _, i := range p.Reads {
		columns[i] = flowRecord()[i]
	}
	task, problem := p.NewTask(casePartitions, nil)
	if problem != nil {
		t.Fatal(problem)
	}
	var out [1]int32
	if failure := task.Partition(columns, out[:]); failure != nil {
		t.Fatal(failure.Problem)
	}
	return out[0]
}

const pastedFlow = `class Flow implements WritableComparable<Flow> {
	private Text number = new Text(); private long up_flow; int age; java.util.Date unknown; final int prime = 31;
	public Text getNumber() { return number; }
	public int hashCode() { return prime * age + (int) up_flow; }
	public String toString() { return new java.text.DecimalFormat().format(age); }
}`

func TestBeans(t *testing.T) {
	for _, c := range []struct {
		source string
		want   int32
		reads  []int
	}{
		{`key.getAge() + (int) key.upFlow`, 45, []int{1, 2}},
		{`key.hashCode()`, jvm.WritableHash(flowRecord()[:3], 0), []int{0, 1, 2}},
		{`key.toString().equals("135|4294967301|40") ? 1 : 0`, 1, []int{0, 1, 2}},
		{`String number = value + "!"; age++; return number.length() + age;`, 43, []int{2, 3}},
		{`Usage usage = key; return usage.getAge();`, 40, []int{2}},
		{classWith("", `return (int) k.getUp_flow() + k.age();`), 45, []int{1, 2}},
		{classWith("", `String s = k.getNumber(); return k.getNumber().hashCode();`), jvm.StringHash("135"), []int{0}},
		{classWith("", `Text t = k.getNumber(); return k.getNumber().hashCode();`), jvm.BytesHash(1, "135"), []int{0}},
		{classWith("", `Long l = k.getUpFlow(); return k.getUpFlow().hashCode();`), 5 ^ 1, []int{1}},
		{classWith("", `return k.getUpFlow().hashCode() + (int) k.getUpFlow().get();`), 10, []int{1}},
		{`int getPartition(Period k, Text v, int n) { return k.getAge(); }`, 40, []int{2}},
		{`int getPartition(Object k, Object v, int n) { return ((Flow) k).getAge(); }`, 40, []int{2}},
		{`int getPartition(Pair k, Text v, int n) { Pair same = k; return same.getAge(); }`, 40, []int{2}},
		{`class P extends HashPartitioner<Flow, Text> {}`, jvm.WritableHash(flowRecord()[:3], 0) & 0x7FFFFFFF % casePartitions, []int{0, 1, 2}},
		{pastedFlow + classWith("", `return k.getNumber().hashCode();`), jvm.BytesHash(1, "135"), []int{0}},
		{pastedFlow + classWith("", `return k.hashCode();`), 31*40 + 5, []int{1, 2}},
		{pastedFlow + `class P extends HashPartitioner<Flow, Text> {}`, (31*40 + 5) % casePartitions, []int{1, 2}},
		{pastedFlow + `class P<K, V> extends HashPartitioner<K, V> { void run() { job.setMapOutputKeyClass(a.Flow.class); } }`, (31*40 + 5) % casePartitions, []int{1, 2}},
		{"package a; " + pastedFlow + "package b; import a.Flow; " + classWith("", `return k.age;`) + "}", 40, []int{2}},
		{pastedFlow + classWith("", `return v.getLength();`), 1, []int{3}},
		{pastedFlow + classWith("", `return k.age;`) + "job.setPartitionerClass(P.class); job.setNumReduceTasks(5);", 40, []int{2}},
		{`class Flow { int age; static { WritableComparator.define(Flow.class, new Raw()); } }` + classWith("", `return k.age;`), 40, []int{2}},
		{`@lombok.Data class Flow { private int age; }` + classWith("", `return k.getAge();`), 40, []int{2}},
		{`class Flow { @Getter private int age; }` + classWith("", `return k.getAge();`), 40, []int{2}},
		{classWith("", `String[] parts = {}; System.out.println(parts + " " + parts.toString() + this); return 3;`), 3, nil},
		{`class P extends HashPartitioner<Object, Text> { public int getPartition(Object k, Text v, int n) { return super.getPartition("a", v, n); } }`, 'a' % casePartitions, nil},
	} {
		p := compilePartitioner(t, c.source, flows)
		if got := callOnce(t, p); got != c.want || !slices.Equal(p.Reads, c.reads) {
			t.Errorf("%s\ngave %d reading %v, want %d reading %v", c.source, got, p.Reads, c.want, c.reads)
		}
	}
}

func TestFloatOfAPastedBeanHoldsADouble(t *testing.T) {
	scope := snippet.Scope{KeyFields: 2, Vars: []job.Field{{Name: "id", Type: column.Int}, {Name: "price", Type: column.Double}}}
	p := compilePartitioner(t, `@Data class Order { Float price; }
		class P extends Partitioner<Order, NullWritable> { public int getPartition(Order k, NullWritable v, int n) { return k.getPrice() == 0.1f ? 1 : 0; } }`, scope)
	task, _ := p.NewTask(2, nil)
	var out [1]int32
	if failure := task.Partition([]column.Column{{}, numberColumn(column.Double, int64(math.Float64bits(0.1)))}, out[:]); failure != nil || out[0] != 1 {
		t.Errorf("got %v and %v", out, failure)
	}
	if text := excerpt.Of(p.Checked).Classes[0]; !strings.Contains(text, "public Float getPrice() {") || !strings.Contains(text, "this.price = (float) field2;") {
		t.Errorf("the excerpt is\n%s", text)
	}
}

func TestSurprisesAreNamed(t *testing.T) {
	const table = `static Map<String, Integer> slots = new HashMap<>(); static int count;`
	const lookUp = `return slots.getOrDefault(v.toString(), count);`
	for source, want := range map[string]string{
		`value.equals("x") ? 1 : 0`:                                                                     "java-note-never-equal",
		`"x".equals(value) ? 1 : 0`:                                                                     "java-note-never-equal",
		`value.equals(new Text("x")) ? 1 : 0`:                                                           "",
		classWith(table, `return slots.get(v);`):                                                        "java-note-never-equal",
		classWith(table+`public static void main(String[] a) { count = 3; }`, lookUp):                   "java-note-set-by-driver",
		classWith(table+`public static void main(String[] a) { int count = 3; count++; }`, lookUp):      "",
		classWith(table, lookUp) + `class M extends Mapper { void setup() { P.slots.put("a", 1); } }`:   "java-set-by-mapper",
		classWith(table+`static class M extends Mapper { int count; void map() { count++; } }`, lookUp): "",
		classWith(table+`static class R extends Reducer { void setup() { count++; } }`, lookUp):         "",
	} {
		var got string
		if p, problems := snippet.CompilePartitioner(source, nil, flows); problems != nil {
			got = problems[0].Text.Code
		} else if notes := p.Notes; len(notes) > 0 {
			got = notes[0].Code
		}
		if got != want {
			t.Errorf("%s\n got %q, want %q", source, got, want)
		}
	}
}

func TestEffects(t *testing.T) {
	const table = `static Map<String, int[]> slots = new HashMap<>(); static { slots.put("a", new int[1]); }`
	for _, c := range []struct{ members, body, want string }{
		{table, `return slots.size() % n;`, "count"},
		{table, `StringBuilder b = new StringBuilder(); b.append(1).append(2); int[] a = {1}; a[0]++; return 0;`, ""},
		{table + `void add(StringBuilder b) { b.append(1); }`, `add(new StringBuilder()); return slots.size();`, ""},
		{table, `for (Iterator<String> i = slots.keySet().iterator(); i.hasNext(); ) i.next(); return 0;`, ""},
		{`static class T { static List<String> all = new ArrayList<>(); static { fill(); } static void fill() { all.add("a"); } }`, `return T.all.size();`, ""},
		{`static class Box { int x; Box(int x) { this.x = x; } }`, `return new Box(1).x;`, ""},
		{`P() { System.out.println(); }`, `return 0;`, ""},
		{``, `System.err.print(1); return 0;`, "prints"},
		{`static class T { static int x = 1; static { System.out.println(); } }`, `return T.x;`, "prints"},
		{`static class T { public String toString() { System.out.println(); return ""; } }`, `return ("" + new T()).length();`, "prints"},
		{`static Logger log = LoggerFactory.getLogger("p");`, `log.info("{}", k); return 0;`, ""},
		{`static DateFormat f = new SimpleDateFormat("y z");`, `try { return f.parse("").getYear(); } catch (ParseException e) { return 0; }`, ""},
		{`int calls;`, `return calls++;`, "stateful"},
		{`static int calls; static int next() { return calls += 1; }`, `return next();`, "stateful"},
		{table, `slots.put("b", null); return 0;`, "stateful"},
		{table, `int[] a = new int[1]; a = slots.get("a"); return a[0]++;`, "stateful"},
		{table, `for (int[] a : slots.values()) a[0]++; return 0;`, "stateful"},
		{table, `Iterator<String> i = slots.keySet().iterator(); i.next(); i.remove(); return 0;`, "stateful"},
		{table + `Iterator<String> i = slots.keySet().iterator();`, `return i.next().length();`, "stateful"},
		{`Object held = new StringBuilder();`, `return ((StringBuilder) held).append(1).length();`, "stateful"},
		{`String[] names = {"a", "b"};`, `Collections.reverse(Arrays.asList(names)); return 0;`, "stateful"},
		{`int[] last = {0};`, `int[] mine = {last[0] + 1}; System.arraycopy(mine, 0, last, 0, 1); return mine[0];`, "stateful"},
		{`int[] last = {0};`, `int[] mine = {1}; System.arraycopy(last, 0, mine, 0, 1); return mine[0];`, ""},
		{`String[] last = {""};`, `int i = last[0].length(); List.of(k.toString()).toArray(last); return i;`, "stateful"},
		{`static class Why extends Exception { int x; } Error e = new Error(new Why());`, `return ((Why) e.getCause()).x++;`, "stateful"},
		{`Random random = new Random(1);`, `return random.nextInt(2);`, "stateful"},
		{`static class Box { int x; } List<Box> boxes = Arrays.asList(new Box());`, `return boxes.get(0).x++;`, "stateful"},
		{`static int a; static class T { static int x = a = 1; }`, `return v.getLength() > 1 ? T.x : a;`, "stateful"},
		{`static class T { static int a; public int hashCode() { return a++; } }`, `return Objects.hash(new T());`, "stateful"},
	} {
		p := compilePartitioner(t, classWith(c.members, c.body), flows)
		var got []string
		for name, has := range map[string]bool{"stateful": p.Stateful, "prints": p.Prints, "count": p.ReadsCount} {
			if has {
				got = append(got, name)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s %s\nis %q, want %q", c.members, c.body, got, c.want)
		}
	}
}

func TestStateLastsForOneTaskAndOutlivesTheBatch(t *testing.T) {
	source := `static List<String> seen = new ArrayList<>();
		int getPartition(Text k, IntWritable v, int n) { if (!seen.contains(k.toString())) seen.add(k.toString()); return seen.indexOf(k.toString()); }`
	task, _ := compilePartitioner(t, source, wordCount).NewTask(2, nil)
	keys, out := stringColumn("a", "b"), make([]int32, 2)
	step := func(want ...int32) {
		t.Helper()
		if failure := task.Partition([]column.Column{keys}, out); failure != nil || !slices.Equal(out, want) {
			t.Errorf("got %v and %v, want %v", out, failure, want)
		}
	}
	step(0, 1)
	copy(keys.Data, "ca")
	step(2, 0)
	if problem := task.Restart(1); problem != nil {
		t.Fatal(problem)
	}
	step(0, 1)
}

func TestMismatchOffersFixes(t *testing.T) {
	noValue := snippet.Scope{Vars: wordCount.Vars[:1], KeyFields: 1}
	for _, c := range []struct {
		source string
		scope  snippet.Scope
		want   string
	}{
		{`int getPartition(Text k, Text v, int n) { return v.getLength(); }`, wordCount, `map.value[0].type="String" map.value[0].expr="String.valueOf(count)";`},
		{`int getPartition(Text k, LongWritable v, int n) { return (int) v.get(); }`, wordCount, `map.value[0].type="long";`},
		{`int getPartition(Flow k, IntWritable v, int n) { return v.get(); }`, flows, `map.value[0].type="int" map.value[0].expr="Integer.parseInt(line)";`},
		{`int getPartition(Text k, IntWritable v, int n) { return v.get(); }`, noValue, `map.value=[{"name":"one","type":"int","expr":"1"}];`},
		{`int getPartition(Text k, Text v, int n) { return k.getLength(); }`, flows, ``},
		{classWith("", "return k.getUpFlow();"), flows, `map.key[1].type="int" map.key[1].expr="(int) (upFlow)";`},
		{`class Flow { int upFlow; }` + classWith("", "return k.upFlow;"), flows, `map.key[1].type="int" map.key[1].expr="(int) (upFlow)";`},
		{
			`class P extends Partitioner<Text, NullWritable> { public int getPartition(Text k, NullWritable v, int n) { return 0; } }`, wordCount,
			`map.value=null;partition.source="class P extends Partitioner<Text, IntWritable> { public int getPartition(Text k, IntWritable v, int n) { return 0; } }";`,
		},
	} {
		_, problems := snippet.CompilePartitioner(c.source, nil, c.scope)
		if len(problems) != 1 {
			t.Fatalf("%s: %v", c.source, problems)
		}
		var got string
		for _, fix := range problems[0].Fixes {
			var edits []string
			for _, edit := range fix.Edits {
				value, _ := json.Marshal(edit.Value)
				edits = append(edits, edit.Path+"="+strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").Replace(string(value)))
			}
			got += strings.Join(edits, " ") + ";"
		}
		if got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.source, got, c.want)
		}
	}
}

func TestEveryMistakeIsPlacedAndHinted(t *testing.T) {
	_, problems := snippet.CompilePartitioner("String 省 = wrod;\r\nint n = 省.lengh();\nreturn 1.5;", nil, wordCount)
	var got []string
	for _, p := range problems {
		got = append(got, fmt.Sprintf("%d:%d+%d %s", p.Source.Line, p.Source.Column, p.Source.Length, p.Hint.English))
	}
	if want := []string{"1:12+4 Did you mean word?", "2:11+5 Did you mean length?", "3:8+3 Try (int) (…)."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnUnknownNameListsTheVariables(t *testing.T) {
	_, problems := snippet.CompilePartitioner("zzzzzz", nil, wordCount)
	if got, want := problems[0].Hint.English, "You can use: count, key, numPartitions, value, word."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExplain(t *testing.T) {
	step := func(line int, source, value string) snippet.Step {
		return snippet.Step{Line: line, Source: source, Value: value}
	}
	for source, want := range map[string][]snippet.Step{
		`number.length() % numPartitions`: {step(0, "number", `"135"`), step(0, "number.length()", "3"), step(0, "numPartitions", "7"), step(0, "number.length() % numPartitions", "3")},
		"int p = age;\np++;\nif (p > 9)\n  return 1 / (p - 41);\nreturn 0;": {
			step(1, "int p = age", "40"), step(2, "p++", "41"), step(3, "p > 9", "true"), step(4, "p - 41", "0"), step(4, "/", "java.lang.ArithmeticException: / by zero"),
		},
		// "x" as a Text hashes to 31 + 120.
		classWith("", "\nint h = v.hashCode() * 2;\nreturn (h & 255) % n;"): {
			step(2, "v.hashCode()", "151"), step(2, "int h = v.hashCode() * 2", "302"), step(3, "h & 255", "46"), step(3, "return (h & 255) % n", "4"),
		},
	} {
		task, _ := compilePartitioner(t, source, flows).NewTask(casePartitions, nil)
		if got := task.Explain(flowRecord(), 0); !slices.Equal(got, want) {
			t.Errorf("%s\n got %v\nwant %v", source, got, want)
		}
	}
	task, _ := compilePartitioner(t, "for (int i = 0; i < 999; i++) {} return 4;", flows).NewTask(casePartitions, nil)
	if got := task.Explain(flowRecord(), 0); len(got) != snippet.MaxSteps || got[len(got)-1].Value != "4" {
		t.Errorf("a long trace has %d steps, and ends with %v", len(got), got[len(got)-1])
	}
}

// A trace runs code that is compiled apart: it inlines nothing, and keeps each value where it can be shown.
func TestATraceEndsAsTheCallDoes(t *testing.T) {
	r, compared := rand.New(rand.NewPCG(10, 0)), 0
	const programs = 600
	for i := range programs {
		source, scope, record := kernelGrammar.expand(r, "int", 3), mixed, randomColumns(r, 1)
		if scope.KeyFields = 1; i%2 == 0 {
			source = strings.Replace(generateProgram(r), "\n} return 0; }", "\nreturn (s + i + j + l + sb + a[1]).hashCode(); } return 0; }", 1)
			scope, record = wordCount, []column.Column{stringColumn("b"), numberColumn(column.Int, 2)}
		}
		p, problems := snippet.CompilePartitioner(source, nil, scope)
		if problems != nil {
			continue
		}
		called, _ := p.NewTask(casePartitions, nil)
		traced, _ := p.NewTask(casePartitions, nil)
		var out [1]int32
		failure, steps := called.Partition(record, out[:]), traced.Explain(record, 0)
		want := fmt.Sprint(out[0])
		if failure != nil {
			want = failure.Problem.Text.English
		}
		if len(steps) == 0 {
			continue
		}
		if compared++; !slices.ContainsFunc(steps[max(len(steps)-3, 0):], func(s snippet.Step) bool { return s.Value == want }) {
			t.Errorf("%s\ngives %s, but its trace is %v", source, want, steps)
		}
	}
	if compared < programs/2 {
		t.Errorf("only %d programs were compared", compared)
	}
}

func TestExcerptHoldsOnlyWhatWasChecked(t *testing.T) {
	source := `package evil; import java.util.Map; import evil.Payload;
		@evil(Payload.class) public class Outer extends evil.Base implements evil.Hook {
			static { evil(); }
			public static class P extends Partitioner<Flow, Text> implements evil.Hook {
				static int used = 1, unused = evil.run();
				Object dropped = new evil.Thing();
				protected void finalize() { evil(); }
				public int getPartition(@evil Flow k, Text v, int n) { @evil(x = 1) var a =` + "\u00a0" + `k.getAge(); return used + a; }
			}
		}`
	e := excerpt.Of(compilePartitioner(t, source, flows).Checked)
	if text := strings.Join(e.Classes, ""); strings.Contains(text, "evil") || strings.Contains(text, "\u00a0") || !strings.Contains(text, "static int used = 1;") {
		t.Errorf("the excerpt is\n%s", text)
	}
	e.Classes = nil
	want := excerpt.Excerpt{
		Form: bind.ClassForm, Class: "Outer.P", Imports: []string{"org.apache.hadoop.io.Text"}, Release: 10, Newer: []string{"var"},
		Key: excerpt.Parameter{Bean: "Flow", Accessors: []excerpt.Accessor{{Name: "getAge", Method: true, Field: "age", Type: "int"}}},
	}
	if !reflect.DeepEqual(e, want) {
		t.Errorf("got %+v\nwant %+v", e, want)
	}
	if e := excerpt.Of(compile(t, "/* a */ Arrays.asList(note).size() + 1; // b", flows, column.Long).Checked); e.Text != "Arrays.asList(note).size() + 1" ||
		!slices.Equal(e.Imports, []string{"java.util.Arrays"}) || !slices.Equal(e.Variables, []string{"note"}) {
		t.Errorf("an expression's excerpt is %+v", e)
	}
}

func TestResultTypes(t *testing.T) {
	scope := snippet.Scope{Vars: []job.Field{{Name: "class", Type: column.Int}, {Name: "s", Type: column.String}}}
	columns := []column.Column{numberColumn(column.Int, 3), stringColumn("😀")}
	for _, c := range []struct {
		source     string
		want, kind column.Type
		result     string
	}{
		{"class", column.Double, column.Double, "3.0"},
		{"s.substring(1)", column.String, column.String, "?"},
		{"s.substring(1)", snippet.Any, column.String, "\xED\xB8\x80"},
		{"(byte) s.length()", snippet.Any, column.Int, "2"},
		{"'a'", snippet.Any, column.String, "a"},
		{"0.1f", snippet.Any, column.String, "0.1"},
	} {
		e := compile(t, c.source, scope, c.want)
		if got := outcome(e.NewEvaluator(), c.want, columns); e.Type() != c.kind || got[0] != c.result {
			t.Errorf("%s as %s gave the %s %q", c.source, c.want, e.Type(), got)
		}
	}
}

func TestSlipsGetSuggestions(t *testing.T) {
	const method = " { public int getPartition(Text k, IntWritable v, int n) { return 0; } }"
	for source, want := range map[string]string{
		"retrun 0;":                                                 "1:1 Did you mean return?",
		"int p = 1;\nretrun p;":                                     "2:1 Did you mean return?",
		"if (count > 1) retrun 0;\nreturn 1;":                       "1:16 Did you mean return?",
		"int p = 1;\nretrun word.hashCode() % p;":                   "2:1 Did you mean return?",
		"int p = 1;\nretrun (p + 1) % 2;":                           "2:1 Did you mean return?",
		"whiel (count > 1) { count--; } return 0;":                  "1:1 Did you mean while?",
		"class P extneds Partitioner<Text, IntWritable>" + method:   "1:9 Did you mean extends?",
		"class P extends Partitoner<Text, IntWritable>" + method:    "1:17 Did you mean Partitioner?",
		"class P implements Partitoner<Text, IntWritable>" + method: "1:20 Did you mean Partitioner?",
		"int fur = 1;\nfur = fur\nreturn fur;":                      "2:7 ",
	} {
		_, problems := snippet.CompilePartitioner(source, nil, wordCount)
		if got := fmt.Sprintf("%d:%d %s", problems[0].Source.Line, problems[0].Source.Column, problems[0].Hint.English); got != want {
			t.Errorf("%s\n got %q, want %q", source, got, want)
		}
	}
}

// fixedSources returns the code of a partitioner's one problem, and the source that each of its fixes gives.
func fixedSources(t *testing.T, source string) (code string, sources []string) {
	t.Helper()
	_, problems := snippet.CompilePartitioner(source, nil, flows)
	if len(problems) != 1 {
		t.Fatalf("%s\nhas the problems %v", source, problems)
	}
	for _, fix := range problems[0].Fixes {
		sources = append(sources, fix.Edits[0].Value.(string))
	}
	return problems[0].Text.Code, sources
}

func TestGetPartitionMustBePublic(t *testing.T) {
	const class = "class P extends Partitioner<Flow, Text> { @Override %sint getPartition(Flow k, Text v, int n) { return 0; } }"
	for _, modifier := range []string{"", "protected ", "private "} {
		code, fixed := fixedSources(t, fmt.Sprintf(class, modifier))
		if code != "java-weaker-access" || !slices.Equal(fixed, []string{fmt.Sprintf(class, "public ")}) {
			t.Errorf("with %q the problem is %s, and the fixes give %q", modifier, code, fixed)
		}
	}
}

func TestHashingAnAssumedGetterAsks(t *testing.T) {
	for body, want := range map[string][]int32{
		`return k.getNumber().hashCode();`:                               {jvm.StringHash("135"), jvm.BytesHash(1, "135")},
		`return Objects.hash(k.getNumber()) - k.getNumber().hashCode();`: {31, 31},
		`return k.getUpFlow().hashCode();`:                               {5 ^ 1, 5},
	} {
		code, fixed := fixedSources(t, classWith("", body))
		var got []int32
		for _, source := range fixed {
			got = append(got, callOnce(t, compilePartitioner(t, source, flows)))
		}
		if code != "java-getter-type" || !slices.Equal(got, want) {
			t.Errorf("%s\nhas the problem %s, and its fixes give %v, want %v", body, code, got, want)
		}
	}
}
