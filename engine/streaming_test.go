package engine_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
)

func runOn(t *testing.T, j *job.Job, data string) *engine.Result {
	t.Helper()
	r, err := engine.NewSession(engine.Options{}).Run(t.Context(), j, []input.File{input.FromBytes("data.txt", []byte(data))})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// docs/partitioners.md gives these expressions. The keys and values follow from the source of Streaming's PipeMapper.
func TestAFormCutsLinesAsStreamingDoes(t *testing.T) {
	for _, c := range []struct {
		line, separator string
		fields          int
		want            string
	}{
		{"a\tb\tc", "\t", 1, "a|b\tc"}, {"a\tb\tc", "\t", 2, "a\tb|c"}, {"a\tb", "\t", 2, "a\tb|"}, {"11.12.1.2.x", ".", 4, "11.12.1.2|x"}, {"\tv", "\t", 1, "|v"},
	} {
		quoted := func(text string) []byte {
			literal, _ := json.Marshal(text)
			return literal
		}
		cut := fmt.Sprintf("line.split(%s, %d)", quoted(regexp.QuoteMeta(c.separator)), c.fields+1)
		key := fmt.Sprintf("%[1]s.length > %[2]d ? line.substring(0, line.length() - %[1]s[%[2]d].length() - 1) : line", cut, c.fields)
		value := fmt.Sprintf(`%[1]s.length > %[2]d ? %[1]s[%[2]d] : ""`, cut, c.fields)
		j, err := job.Parse(fmt.Appendf(nil, `{"map": {"key": [{"name": "k", "type": "String", "expr": %s}],
			"value": [{"name": "v", "type": "String", "expr": %s}]}, "reducers": 1, "output": {"separator": "|"}}`, quoted(key), quoted(value)))
		if err != nil {
			t.Fatal(err)
		}
		var part strings.Builder
		if err := runOn(t, j, c.line+"\n").WritePart(&part, 0); err != nil || part.String() != c.want+"\n" {
			t.Errorf("%+v gives %q (%v)", c, part.String(), err)
		}
	}
}

// The orders are from runs of Hadoop 3.4.2. Under n its order of anything but plain decimals is erratic, so that is refused.
func TestKeyFieldBasedComparator(t *testing.T) {
	const source = `public class Sorting {
		public static void main(String[] args) throws Exception {
			BufferedReader cases = new BufferedReader(new InputStreamReader(FileSystem.get(new Configuration()).open(new Path(args[0] + "/data.txt"))));
			for (String line; (line = cases.readLine()) != null; ) {
				String[] parts = line.split(";");
				Configuration conf = new Configuration();
				conf.set("mapreduce.map.output.key.field.separator", ":");
				if (!parts[0].isEmpty()) conf.set(KeyFieldBasedComparator.COMPARATOR_OPTIONS, parts[0]);
				KeyFieldBasedComparator<Text, Text> comparator = new KeyFieldBasedComparator<>();
				comparator.setConf(conf);
				Comparator<String> order = (a, b) -> {
					byte[] x = serialised(a), y = serialised(b);
					return comparator.compare(x, 0, x.length, y, 0, y.length);
				};
				String[] keys = parts[1].split("_");
				Arrays.sort(keys, order);
				String text = keys[0];
				for (int i = 1; i < keys.length; i++) text += (order.compare(keys[i - 1], keys[i]) == 0 ? "=" : "<") + keys[i];
				System.out.println(text);
			}
		}

		static byte[] serialised(String key) { return ((char) key.length() + key).getBytes(); }
	}`
	const keys = "a:10_b:9_a:-2_b:2.5_a:100"
	var cases, want strings.Builder
	for _, c := range []struct{ options, keys, want string }{
		{"", keys, "a:-2<a:10<a:100<b:2.5<b:9"}, {"-k2,2", keys, "a:-2<a:10<a:100<b:2.5<b:9"}, {"-rn -k2,2", keys, "a:-2<a:10<a:100<b:2.5<b:9"},
		{"-k2,2n", keys, "a:-2<b:2.5<b:9<a:10<a:100"},
		{"-k2,2nr", keys, "a:100<a:10<b:9<b:2.5<a:-2"}, {"-k2,2rn", keys, "a:100<a:10<b:9<b:2.5<a:-2"}, {"-nr -k2,2", keys, "a:100<a:10<b:9<b:2.5<a:-2"},
		{"-k1,1 -k2,2nr", keys, "a:100<a:10<a:-2<b:9<b:2.5"},
		{"-r", keys, "b:9<b:2.5<a:100<a:10<a:-2"}, {"-n -k2,2r", keys, "b:9<b:2.5<a:100<a:10<a:-2"},
		{"-n", "-0_0", "-0=0"}, {"-n", "1_1.0", "1=1.0"},
	} {
		cases.WriteString(c.options + ";" + c.keys + "\n")
		want.WriteString(c.want + "\n")
	}
	j := &job.Job{Version: job.Version, Reducers: 1, Program: &job.Program{Files: []job.SourceFile{{Name: "Sorting.java", Text: source}}}}
	if got := string(runOn(t, j, cases.String()).Outcome.Stdout); got != want.String() {
		t.Errorf("got\n%swant\n%s", got, want.String())
	}
	for _, keys := range []string{"7_007", "10_010", "2_1e3", "3_+5", "3_ 5", "12ab_12", "abc_abd", "abc_0", "1_abc"} {
		if problems := runOn(t, j, "-n;"+keys).Summary.Problems; !strings.Contains(problems.Error(), "cannot run KeyFieldBasedComparator's flag n") {
			t.Errorf("%s gives %v", keys, problems)
		}
	}
}
