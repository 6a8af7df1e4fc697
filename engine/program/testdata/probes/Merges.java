import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** The order in which a reducer gets equal keys from several map tasks. No two tasks have equally many bytes for a reducer. */
public class Merges extends Probe {
    /** A line is a key, a name, and how many bytes to pad the name with. */
    public static class Padding extends Mapper<LongWritable, Text, Text, Text> {
        protected void map(LongWritable at, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(" ");
            context.write(new Text(fields[0]), new Text(fields[1] + " ".repeat(Integer.parseInt(fields[2]))));
        }
    }

    public static class Joining extends Reducer<Text, Text, Text, Text> {
        protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            StringJoiner names = new StringJoiner(",");
            for (Text value : values) {
                names.add(value.toString().trim());
            }
            context.write(key, new Text(names.toString()));
        }
    }

    /** It keeps a key's first value, so the sizes that count are not those that the mapper wrote. */
    public static class First extends Reducer<Text, Text, Text, Text> {
        protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            context.write(key, values.iterator().next());
        }
    }

    public static class TiesAreLess extends WritableComparator {
        public TiesAreLess() { super(Text.class, true); }

        public int compare(WritableComparable a, WritableComparable b) { return a.compareTo(b) > 0 ? 1 : -1; }
    }

    public static class TiesAreGreater extends WritableComparator {
        public TiesAreGreater() { super(Text.class, true); }

        public int compare(WritableComparable a, WritableComparable b) { return a.compareTo(b) < 0 ? -1 : 1; }
    }

    static Job joining(String input, String output) throws IOException {
        Job job = job(input, output);
        job.setMapperClass(Padding.class);
        job.setReducerClass(Joining.class);
        job.setOutputKeyClass(Text.class);
        return job;
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(1);
        for (char file = 'a'; file <= 'g'; file++) {
            StringBuilder lines = new StringBuilder();
            for (int i = 3 + random.nextInt(6); i > 0; i--) {
                lines.append(random.nextInt(4) + " " + file + i + " " + random.nextInt(900) + "\n");
            }
            put("in/" + file, lines.toString());
        }
        run(joining("in", "one"));

        Job two = joining("in", "two");
        two.setNumReduceTasks(2);
        run(two);

        Job combined = joining("in", "combined");
        combined.setCombinerClass(First.class);
        run(combined);

        for (Class<? extends RawComparator> order : List.of(TiesAreLess.class, TiesAreGreater.class)) {
            Job unequal = joining("in", order.getSimpleName());
            unequal.setSortComparatorClass(order);
            run(unequal);
        }

        // The two records have fewer bytes than the one, until the sizes of their keys and values are counted.
        put("close/a", "k a 0\nk a 0\n");
        put("close/b", "k b 5\n");
        run(joining("close", "framed"));
    }
}
