import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** Code for which the engine's reuse of memory, or its quick ways with beans and lines, would be wrong. */
public class Shortcuts extends Probe {
    static String nested(String text, int depth) {
        String[] parts = text.split(",");
        String inner = depth == 0 ? "" : nested(depth + "," + depth + "," + text, depth - 1);
        return parts[0] + parts.length + "(" + inner + ")" + parts[parts.length - 1];
    }

    static void splits() {
        List<String[]> kept = new ArrayList<>();
        String[] before = null;
        StringBuilder seen = new StringBuilder();
        for (String line : new String[] {"a b", "c d e", "", " f", "g  "}) {
            String[] escapes = line.split(" ");
            kept.add(escapes);
            String[] now = line.split("\\s+");
            seen.append(before == null ? 0 : before.length).append(before == null || before.length == 0 ? "" : before[0]);
            before = now;
            String[] confined = line.split(" ", 2);
            confined[0] += "!";
            for (String outer : confined) {
                for (String inner : outer.split("")) {
                    seen.append(inner).append(confined.length);
                }
            }
            seen.append(line.split("[a-d]", -1)[0]).append('|');
        }
        System.out.println(seen + " " + Arrays.deepToString(kept.toArray()) + " " + nested("x,y", 3));
    }

    public static class Loud extends Text {
        public void write(DataOutput out) throws IOException { new Text(toString().toUpperCase()).write(out); }
    }

    public static class Bean implements Writable {
        int count;
        String name;
        Text note = new Text();
        DoubleWritable share = new DoubleWritable();

        public void write(DataOutput out) throws IOException {
            out.writeInt(count);
            out.writeUTF(name);
            note.write(out);
            share.write(out);
        }

        public void readFields(DataInput in) throws IOException {
            count = in.readInt();
            name = in.readUTF();
            note.readFields(in);
            share.readFields(in);
        }

        public String toString() { return count + ":" + name.length() + ":" + name.hashCode() + ":" + note.getLength() + ":" + note.hashCode() + ":" + share; }
    }

    static final List<Text> partitioned = new ArrayList<>();

    public static class Keeping extends Partitioner<Text, Bean> {
        public int getPartition(Text key, Bean value, int n) {
            partitioned.add(key);
            return 0;
        }
    }

    public static class Beans extends Mapper<LongWritable, Text, Text, Bean> {
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            Bean bean = new Bean();
            bean.count = (int) -offset.get();
            bean.name = line.toString().replace('0', '\0');
            if (line.charAt(0) == 'l') {
                bean.note = new Loud();
            }
            bean.note.set(line.toString().repeat(line.charAt(0) == 'm' ? 40 : 1));
            bean.share.set(line.getLength() / 3.0);
            context.write(new Text(String.format("%03d %d", offset.get(), line.getBytes().length)), bean);
            line.set("changed");
        }
    }

    static final List<Object> written = new ArrayList<>();

    public static class Holding extends TextOutputFormat<Text, Text> {
        public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context) {
            return new LineRecordWriter<Text, Text>(new DataOutputStream(new ByteArrayOutputStream())) {
                public void write(Text key, Text value) {
                    written.add(key);
                    written.add(value);
                }
            };
        }
    }

    public static class Printing extends Reducer<Text, Bean, Text, Text> {
        protected void reduce(Text key, Iterable<Bean> values, Context context) throws IOException, InterruptedException {
            for (Bean value : values) {
                context.write(new Text(key), new Text(value.toString()));
                key.set("changed");
            }
        }
    }

    public static void main(String[] args) throws Exception {
        splits();
        try (Writer out = new OutputStreamWriter(new FileOutputStream("lines.txt"), "UTF-8")) {
            out.write("first\nplain\r\nmany\rlower\nzero 0\n\uD83D\uDE00\n\u4E2D\u6587\ta much longer line than the others\nlast");
        }
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Beans.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Bean.class);
        job.setPartitionerClass(Keeping.class);
        job.setReducerClass(Printing.class);
        job.setNumReduceTasks(2);
        job.setOutputFormatClass(Holding.class);
        FileInputFormat.addInputPath(job, new Path("lines.txt"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        System.out.println(job.waitForCompletion(false));
        System.out.println(partitioned);
        written.forEach(System.out::println);
    }
}
