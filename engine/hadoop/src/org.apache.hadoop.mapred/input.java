public interface InputSplit extends Writable {
    long getLength() throws IOException;

    String[] getLocations() throws IOException;
}

public interface InputFormat<K, V> {
    InputSplit[] getSplits(JobConf job, int numSplits) throws IOException;

    RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException;
}

public interface RecordReader<K, V> extends java.io.Closeable {
    boolean next(K key, V value) throws IOException;
    K createKey();
    V createValue();
    long getPos() throws IOException;
    float getProgress() throws IOException;
    void close() throws IOException;
}

/** The two APIs' FileSplits are unrelated classes, so a cast from one to the other fails, as it does on Hadoop. */
public class FileSplit extends org.apache.hadoop.mapreduce.InputSplit implements InputSplit {
    private final org.apache.hadoop.mapreduce.lib.input.FileSplit part;

    @Callback protected FileSplit() { this(new org.apache.hadoop.mapreduce.lib.input.FileSplit()); }

    public FileSplit(org.apache.hadoop.mapreduce.lib.input.FileSplit part) { this.part = part; }

    public FileSplit(Path path, long start, long length, String[] hosts) { this(new org.apache.hadoop.mapreduce.lib.input.FileSplit(path, start, length, hosts)); }

    org.apache.hadoop.mapreduce.lib.input.FileSplit filePart() { return part; }

    public Path getPath() { return part.getPath(); }
    public long getStart() { return part.getStart(); }
    public long getLength() { return part.getLength(); }
    public String[] getLocations() throws IOException { return part.getLocations(); }
    public void write(DataOutput out) throws IOException { part.write(out); }
    public void readFields(DataInput in) throws IOException { part.readFields(in); }
    public String toString() { return part.toString(); }
}

public class InvalidInputException extends IOException {
    public InvalidInputException(List<IOException> problems) { super(FileListing.describe(problems)); }
}

public abstract class FileInputFormat<K, V> implements InputFormat<K, V> {
    private long minSplitSize = 1;

    public static void addInputPath(JobConf job, Path path) { FileListing.add(job, path); }
    public static void setInputPaths(JobConf job, Path... paths) { FileListing.set(job, paths); }
    public static void setInputPaths(JobConf job, String paths) { setInputPaths(job, FileListing.parse(paths)); }
    public static Path[] getInputPaths(JobConf job) { return FileListing.paths(job); }
    public static void setInputPathFilter(JobConf job, Class<? extends PathFilter> filter) { job.setClass("mapreduce.input.pathFilter.class", filter, PathFilter.class); }

    public static void addInputPaths(JobConf job, String paths) {
        for (Path path : FileListing.parse(paths)) {
            addInputPath(job, path);
        }
    }

    public abstract RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException;

    protected void setMinSplitSize(long size) { minSplitSize = size; }

    protected boolean isSplitable(FileSystem fs, Path file) { return true; }

    protected long computeSplitSize(long goalSize, long minSize, long blockSize) { return Math.max(minSize, Math.min(goalSize, blockSize)); }

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        FileListing listing = new FileListing(job, getInputPaths(job));
        if (!listing.errors.isEmpty()) {
            throw new InvalidInputException(listing.errors);
        }
        return listing.files.toArray(new FileStatus[0]);
    }

    public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
        FileStatus[] files = listStatus(job);
        long total = 0;
        for (FileStatus file : files) {
            if (file.isDirectory()) {
                throw new IOException("Not a file: " + file.getPath());
            }
            total += file.getLen();
        }
        long minSize = Math.max(job.getLong("mapreduce.input.fileinputformat.split.minsize", 1), minSplitSize);
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : files) {
            boolean whole = file.getLen() == 0 || !isSplitable(FileSystem.get(job), file.getPath());
            long size = whole ? Long.MAX_VALUE : computeSplitSize(total / Math.max(numSplits, 1), minSize, file.getBlockSize());
            for (org.apache.hadoop.mapreduce.lib.input.FileSplit part : FileListing.cut(file, size)) {
                splits.add(new FileSplit(part));
            }
        }
        return splits.toArray(new InputSplit[0]);
    }
}

public class TextInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
    public void configure(JobConf job) {}

    protected boolean isSplitable(FileSystem fs, Path file) { return SplitLines.canSplit(null, file); }

    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        return new LineRecordReader(job, (FileSplit) split, SplitLines.delimiter(job));
    }
}

public class LineRecordReader implements RecordReader<LongWritable, Text> {
    public static class LineReader extends org.apache.hadoop.util.LineReader {
        public LineReader(InputStream in, Configuration conf) throws IOException { super(in); }
    }

    private final SplitLines lines;

    public LineRecordReader(Configuration job, FileSplit split) throws IOException { this(job, split, null); }

    public LineRecordReader(Configuration job, FileSplit split, byte[] delimiter) throws IOException {
        lines = new SplitLines(job, split.getPath(), split.getStart(), split.getLength(), delimiter);
    }

    public boolean next(LongWritable key, Text value) throws IOException { return lines.next(key, value); }
    public LongWritable createKey() { return new LongWritable(); }
    public Text createValue() { return new Text(); }
    public long getPos() throws IOException { return lines.position; }
    public float getProgress() throws IOException { return lines.progress(); }
    public void close() throws IOException {}
}

public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> implements JobConfigurable {
    public void configure(JobConf job) {}

    protected boolean isSplitable(FileSystem fs, Path file) { return SplitLines.canSplit(null, file); }

    public RecordReader<Text, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        return new KeyValueLineRecordReader(job, (FileSplit) split);
    }
}

public class KeyValueLineRecordReader implements RecordReader<Text, Text> {
    private final LineRecordReader lines;
    private final LongWritable offset = new LongWritable();
    private final Text line = new Text();
    private final byte separator;

    public KeyValueLineRecordReader(Configuration job, FileSplit split) throws IOException {
        lines = new LineRecordReader(job, split);
        separator = org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.separator(job);
    }

    public boolean next(Text key, Text value) throws IOException {
        boolean found = lines.next(offset, line);
        if (found) {
            org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.part(line, separator, key, value);
        }
        return found;
    }

    public Text createKey() { return new Text(); }
    public Text createValue() { return new Text(); }
    public long getPos() throws IOException { return lines.getPos(); }
    public float getProgress() throws IOException { return lines.getProgress(); }
    public void close() throws IOException {}
}

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public SequenceFileInputFormat() { setMinSplitSize(SequenceFile.SYNC_INTERVAL); }

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        FileStatus[] files = super.listStatus(job);
        for (int i = 0; i < files.length; i++) {
            files[i] = SplitRecords.dataOf(files[i], job);
        }
        return files;
    }

    public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        return new SequenceFileRecordReader<K, V>(job, (FileSplit) split);
    }
}

public class SequenceFileRecordReader<K, V> implements RecordReader<K, V> {
    private final Configuration conf;
    private final SplitRecords records;

    public SequenceFileRecordReader(Configuration conf, FileSplit split) throws IOException {
        this.conf = conf;
        records = new SplitRecords(conf, split.getPath(), split.getStart(), split.getLength());
    }

    public boolean next(K key, V value) throws IOException { return records.next((Writable) key, (Writable) value); }
    public K createKey() { return (K) ReflectionUtils.newInstance(records.file.getKeyClass(), conf); }
    public V createValue() { return (V) ReflectionUtils.newInstance(records.file.getValueClass(), conf); }
    public long getPos() throws IOException { return records.file.getPosition(); }
    public float getProgress() throws IOException { return 0; }
    public void close() throws IOException {}
}
