/** TextLines writes records as lines, for both APIs. Go reads its first three fields. */
@Internal
public class TextLines<K, V> extends RecordWriter<K, V> implements org.apache.hadoop.mapred.RecordWriter<K, V> {
    /** The lines that have not been passed on to the stream yet. */
    private Object pending;
    private final String separator;
    /** Lines are passed on at once where the stream is the user's, who may write to it too. */
    private int batch;
    protected DataOutputStream out;

    TextLines(DataOutputStream out, String separator) {
        this.out = out;
        this.separator = separator;
    }

    static String extension(Configuration conf) { return FileOutputFormat.codec(conf) == null ? "" : FileOutputFormat.codec(conf).getDefaultExtension(); }

    static <K, V> TextLines<K, V> create(Configuration conf, Path path, boolean overwrite) throws IOException {
        CompressionCodec codec = FileOutputFormat.codec(conf);
        DataOutputStream file = path.getFileSystem(conf).create(path, overwrite);
        TextLines<K, V> lines = new TextLines<K, V>(codec == null ? file : new DataOutputStream(codec.createOutputStream(file)), conf.get(TextOutputFormat.SEPARATOR, "\t"));
        Recorder.writesTo(path.getName());
        lines.batch = 1 << 16;
        return lines;
    }

    /** Adds a line to the pending ones, and passes a full batch on. A key or value that is null or NullWritable is left out. */
    private native void add(Object key, Object value) throws IOException;

    /** The next lines will overwrite the array. */
    private native byte[] takePending();

    @Callback private void passPending() throws IOException { out.write(takePending()); }

    public void write(K key, V value) throws IOException { add(Recorder.printable(key), Recorder.printable(value)); }

    public void close(TaskAttemptContext context) throws IOException {
        passPending();
        out.close();
    }

    public void close(Reporter reporter) throws IOException { close((TaskAttemptContext) null); }
}

public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static final String SEPARATOR = "mapreduce.output.textoutputformat.separator";
    public static final String SEPERATOR = SEPARATOR;

    protected static class LineRecordWriter<K, V> extends TextLines<K, V> {
        public LineRecordWriter(DataOutputStream out, String separator) { super(out, separator); }

        public LineRecordWriter(DataOutputStream out) { this(out, "\t"); }
    }

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        return TextLines.create(conf, getDefaultWorkFile(context, TextLines.extension(conf)), false);
    }
}

/** SequenceRecords writes a job's output as a SequenceFile, for both APIs. */
@Internal
public final class SequenceRecords<K, V> extends RecordWriter<K, V> implements org.apache.hadoop.mapred.RecordWriter<K, V> {
    private final SequenceFile.Writer file;

    SequenceRecords(JobConf conf, Path path) throws IOException {
        file = new SequenceFile.Writer(path, conf.getOutputKeyClass(), conf.getOutputValueClass(), compression(conf), FileOutputFormat.codec(conf));
        Recorder.writesTo(path.getName());
    }

    static SequenceFile.CompressionType compression(JobConf conf) {
        return SequenceFile.CompressionType.valueOf(FileOutputFormat.codec(conf) == null ? "NONE" : conf.get(FileOutputFormat.COMPRESS_TYPE));
    }

    public void write(K key, V value) throws IOException { file.append(key, value); }

    public void close(TaskAttemptContext context) throws IOException { file.close(); }

    public void close(Reporter reporter) throws IOException { file.close(); }
}

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static void setOutputCompressionType(Job job, SequenceFile.CompressionType type) {
        setCompressOutput(job, true);
        job.getConfiguration().set(COMPRESS_TYPE, type.toString());
    }

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        return new SequenceRecords<K, V>((JobConf) context.getConfiguration(), getDefaultWorkFile(context, ""));
    }
}

/** NoRecords drops what is written, for both APIs. */
@Internal
public final class NoRecords<K, V> extends RecordWriter<K, V> implements org.apache.hadoop.mapred.RecordWriter<K, V> {
    public void write(K key, V value) {}

    public void close(TaskAttemptContext context) {}

    public void close(Reporter reporter) {}
}

public class NullOutputFormat<K, V> extends OutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) { return new NoRecords<K, V>(); }

    public void checkOutputSpecs(JobContext context) {}

    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException { return new FileOutputCommitter(null, context); }
}

/** LazyOutputFormat makes a task's file only when the first record is written. */
public class LazyOutputFormat<K, V> extends OutputFormat<K, V> {
    public static final String OUTPUT_FORMAT = "mapreduce.output.lazyoutputformat.outputformat";

    public static void setOutputFormatClass(Job job, Class<? extends OutputFormat> format) {
        job.setOutputFormatClass(LazyOutputFormat.class);
        job.getConfiguration().setClass(OUTPUT_FORMAT, format, OutputFormat.class);
    }

    private static OutputFormat base(JobContext context) throws IOException {
        Class<?> format = context.getConfiguration().getClass(OUTPUT_FORMAT, null);
        if (format == null) {
            throw new IOException("Output Format not set for LazyOutputFormat");
        }
        return (OutputFormat) ReflectionUtils.newInstance(format, context.getConfiguration());
    }

    public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException { base(context).checkOutputSpecs(context); }

    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException { return base(context).getOutputCommitter(context); }

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException { return new LazyWriter<K, V>(context); }

    private static class LazyWriter<K, V> extends RecordWriter<K, V> {
        private final TaskAttemptContext task;
        private RecordWriter<K, V> writer;

        LazyWriter(TaskAttemptContext task) { this.task = task; }

        public void write(K key, V value) throws IOException, InterruptedException {
            if (writer == null) {
                writer = base(task).getRecordWriter(task);
            }
            writer.write(key, value);
        }

        public void close(TaskAttemptContext context) throws IOException, InterruptedException {
            if (writer != null) {
                writer.close(context);
            }
        }
    }
}
