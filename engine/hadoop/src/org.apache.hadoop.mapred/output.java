public interface RecordWriter<K, V> {
    void write(K key, V value) throws IOException;

    void close(Reporter reporter) throws IOException;
}

public interface OutputFormat<K, V> {
    RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException;

    void checkOutputSpecs(FileSystem fs, JobConf job) throws IOException;
}

public abstract class FileOutputFormat<K, V> implements OutputFormat<K, V> {
    private static final String PREFIX = "mapreduce.output.fileoutputformat.";
    private static final String WORK = "mapreduce.task.output.dir";

    public static void setOutputPath(JobConf job, Path path) { job.set(PREFIX + "outputdir", path.qualified().toString()); }
    public static Path getOutputPath(JobConf job) { return org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.outputPath(job); }
    public static void setWorkOutputPath(JobConf job, Path path) { job.set(WORK, path.toString()); }
    public static Path getWorkOutputPath(JobConf job) { return job.get(WORK) == null ? null : new Path(job.get(WORK)); }
    public static Path getTaskOutputPath(JobConf job, String name) throws IOException { return new Path(getWorkOutputPath(job), name); }
    public static Path getPathForCustomFile(JobConf job, String name) { return new Path(getWorkOutputPath(job), getUniqueName(job, name)); }
    public static void setCompressOutput(JobConf job, boolean on) { job.setBoolean(PREFIX + "compress", on); }
    public static boolean getCompressOutput(JobConf job) { return job.getBoolean(PREFIX + "compress", false); }

    public static void setOutputCompressorClass(JobConf job, Class<? extends CompressionCodec> codec) {
        setCompressOutput(job, true);
        job.setClass(PREFIX + "compress.codec", codec, CompressionCodec.class);
    }

    public static String getUniqueName(JobConf job, String name) {
        return name + (job.getBoolean("mapreduce.task.ismap", true) ? "-m-" : "-r-") + TaskID.pad(job.getInt("mapreduce.task.partition", 0), 5);
    }

    public abstract RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException;

    public void checkOutputSpecs(FileSystem fs, JobConf job) throws IOException {
        if (getOutputPath(job) != null || job.getNumReduceTasks() != 0) {
            org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.checkNew(getOutputPath(job), "Output directory not set in JobConf.");
        }
    }
}

public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    protected static class LineRecordWriter<K, V> extends TextLines<K, V> {
        public LineRecordWriter(DataOutputStream out, String separator) { super(out, separator); }

        public LineRecordWriter(DataOutputStream out) { this(out, "\t"); }
    }

    public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        return TextLines.create(job, getTaskOutputPath(job, name + TextLines.extension(job)), true);
    }
}

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static void setOutputCompressionType(JobConf job, SequenceFile.CompressionType type) {
        setCompressOutput(job, true);
        job.set("mapreduce.output.fileoutputformat.compress.type", type.toString());
    }

    public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        return new SequenceRecords<K, V>(job, getTaskOutputPath(job, name));
    }
}

public class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {
    public RecordWriter<WritableComparable, Writable> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        return new MapFileRecords(job, getTaskOutputPath(job, name));
    }
}
