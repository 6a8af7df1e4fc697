package collect_test

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"shuffleboard/engine"
	"shuffleboard/engine/hadoop/collect"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
)

// template is a job whose output shows every record that each reduce call gets, in order. Its holes are the body of
// the key's compareTo, further classes, and further lines of the driver.
const template = `
public class Main {
    public static class K implements WritableComparable<K> {
        String name; int n; long big; double d; Text text = new Text(); Integer boxed;
        public int getN() { return n; }
        public void write(DataOutput out) throws IOException {
            out.writeUTF(name); out.writeInt(n); out.writeLong(big); out.writeDouble(d); text.write(out); out.writeInt(boxed);
        }
        public void readFields(DataInput in) throws IOException {
            name = in.readUTF(); n = in.readInt(); big = in.readLong(); d = in.readDouble(); text.readFields(in); boxed = in.readInt();
        }
        public int hashCode() { return name.hashCode(); }
        public String toString() { return name + "/" + n + "/" + big + "/" + d; }
        public int compareTo(K o) { %s }
    }
    public static class M extends Mapper<LongWritable, Text, K, Text> {
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(",");
            K k = new K();
            k.name = cells[0]; k.n = Integer.parseInt(cells[1]); k.big = Long.parseLong(cells[2]); k.d = Double.parseDouble(cells[3]);
            k.text.set(k.name); k.boxed = k.n;
            context.write(k, new Text(cells[4]));
        }
    }
    public static class R extends Reducer<K, Text, K, Text> {
        protected void reduce(K k, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            StringBuilder all = new StringBuilder();
            for (Text value : values) all.append(value).append('@').append(k.n).append(' ');
            context.write(k, new Text(all.toString()));
        }
    }
    %s
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(M.class);
        job.setReducerClass(R.class);
        job.setOutputKeyClass(K.class);
        job.setOutputValueClass(Text.class);
        job.setNumReduceTasks(2);
        %s
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        job.waitForCompletion(true);
    }
}`

func run(t *testing.T, session *engine.Session, source string, files []input.File) (output string, understood bool) {
	t.Helper()
	j := job.ForProgram(&job.Program{Files: []job.SourceFile{{Name: "Main.java", Text: source}}})
	r, err := session.Run(t.Context(), j, files)
	if err != nil || r.Failed() {
		t.Fatal(err, r.Summary.Problems)
	}
	var text strings.Builder
	for _, file := range r.Outcome.OutputOf(1) {
		if _, err := io.Copy(&text, file.Data); err != nil {
			t.Fatal(err)
		}
	}
	return text.String(), collect.Understood(r.Outcome.Jobs[0])
}

// randomFiles makes two splits with many ties. If awkward, they have the values on which subtraction, the operators and
// String's order differ from the columns' order.
func randomFiles(random *rand.Rand, awkward bool) (files []input.File) {
	cells := [][]string{{"a", "b", "ab", "é", "\uFF21", "😀"}, {"0", "1", "-1", "7"}, {"0", "5", "-5"}, {"0.0", "0.5", "1.25", "-3"}}
	if awkward {
		cells[1] = append(cells[1], "2147483647", "-2147483648")
		cells[2] = append(cells[2], "4294967296", "-9223372036854775808")
		cells[3] = append(cells[3], "NaN", "-0.0", "Infinity")
	}
	for file, lines := range []int{120, 45} {
		var text strings.Builder
		for line := range lines {
			for _, choices := range cells {
				text.WriteString(choices[random.IntN(len(choices))] + ",")
			}
			fmt.Fprintf(&text, "%d.%d\n", file, line)
		}
		files = append(files, input.FromBytes(fmt.Sprint(file, ".txt"), []byte(text.String())))
	}
	return files
}

// The reference is the plain way, which calls the program's comparator for every comparison of Hadoop's sort.
func TestRankingGivesWhatCallingTheComparatorGives(t *testing.T) {
	const byName = `public static class G extends WritableComparator {
		public G() { super(K.class, true); }
		public int compare(WritableComparable a, WritableComparable b) { return ((K) a).name.compareTo(((K) b).name); }
	}`
	const reversed = `public static class S extends WritableComparator {
		public S() { super(K.class, true); }
		public int compare(byte[] a, int i, int m, byte[] b, int j, int n) { return -super.compare(a, i, m, b, j, n); }
	}`
	const raw = `public static class S extends WritableComparator {
		public S() { super(K.class); }
		public int compare(byte[] a, int i, int m, byte[] b, int j, int n) { return compareBytes(a, i, 4, b, j, 4); }
	}`
	const twoFields = `int c = name.compareTo(o.name); if (c != 0) return c; return -Integer.compare(getN(), o.getN());`
	for i, c := range []struct {
		compareTo, classes, driver string
		understood                 bool
	}{
		{compareTo: `return name.compareTo(o.name);`, understood: true},
		{compareTo: `return o.text.compareTo(text);`, understood: true},
		{compareTo: `return text.toString().compareTo(o.text.toString());`, understood: true},
		{compareTo: `return n - o.n;`, understood: true},
		{compareTo: `return (int) (o.big - big);`, understood: true},
		{compareTo: `return big > o.big ? -1 : 1;`, understood: true},
		{compareTo: `return d >= o.d ? -1 : 1;`, understood: true},
		{compareTo: `if (d == o.d) return n - o.n; else if (d < o.d) return 1; return -1;`, understood: true},
		{compareTo: `int a = Double.compare(d, o.d), b = boxed.compareTo(o.boxed); return b == 0 ? a : -1 * b;`, understood: true},
		{compareTo: `if (!name.equals(o.name)) return name.compareTo(o.name); return Long.compare(big, o.big);`, understood: true},
		{compareTo: twoFields, classes: byName, driver: `job.setGroupingComparatorClass(G.class);`, understood: true},
		{compareTo: twoFields, classes: reversed, driver: `job.setSortComparatorClass(S.class);`, understood: true},
		{compareTo: twoFields, driver: `job.setCombinerClass(R.class);`, understood: true},
		{compareTo: twoFields, classes: raw, driver: `job.setSortComparatorClass(S.class);`},
		{compareTo: `return (int) (d - o.d);`},
		{compareTo: `return name.compareTo(o.name) + (n - o.n);`},
		{compareTo: `return name.compareTo(o.name) == 1 ? 1 : -1;`},
		{compareTo: `return n < o.n || big < o.big ? -1 : 1;`},
		{compareTo: `return name.length() - o.name.length();`, understood: true},
		{compareTo: `return Long.compare(o.big + o.getN(), big + getN());`, understood: true},
		{compareTo: `return Float.compare((float) d / 2, (float) o.d / 2);`, understood: true},
		{compareTo: `return text.toString().split("b", -1)[0].compareTo(o.text.toString().split("b", -1)[0]);`, understood: true},
		{compareTo: `return n == o.n ? 0 : n < o.n ? -1 : name.substring(name.length() - 1).isEmpty() ? 0 : 1;`},
		{compareTo: `return Long.compare(big + o.n, o.big + n);`},
		{compareTo: `return name.startsWith(o.name) ? 0 : name.compareTo(o.name);`},
	} {
		t.Run(c.compareTo+c.driver, func(t *testing.T) {
			source, random := fmt.Sprintf(template, c.compareTo, c.classes, c.driver), rand.New(rand.NewPCG(uint64(i), 1))
			session := engine.NewSession(engine.Options{})
			for _, awkward := range []bool{false, true} {
				files := randomFiles(random, awkward)
				collect.SetLiteralRows(t, math.MaxInt)
				want, understood := run(t, session, source, files)
				if understood != c.understood {
					t.Errorf("understood is %v", understood)
				}
				collect.SetLiteralRows(t, 0)
				if got, _ := run(t, session, source, files); got != want || want == "" {
					t.Errorf("ranking gives\n%s\nwant\n%s", got, want)
				}
				for name, vary := range map[string]func(*testing.T){
					"with a number for each record's key": collect.DropDictionaries, "in small batches": collect.NumberInSmallBatches,
				} {
					t.Run(name, func(t *testing.T) {
						vary(t)
						if got, _ := run(t, session, source, files); got != want {
							t.Errorf("ranking gives\n%s\nwant\n%s", got, want)
						}
					})
				}
			}
		})
	}
}
