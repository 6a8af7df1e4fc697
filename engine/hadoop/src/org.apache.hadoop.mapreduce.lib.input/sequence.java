/** SplitRecords reads the records of a SequenceFile that belong to one split, for both APIs. */
@Internal
public final class SplitRecords {
    final SequenceFile.Reader file;
    private final long end;
    private boolean more;

    SplitRecords(Configuration conf, Path path, long start, long length) throws IOException {
        file = new SequenceFile.Reader(null, path, conf);
        end = start + length;
        if (start > file.getPosition()) {
            file.sync(start);
        }
        more = file.getPosition() < end;
    }

    /** Returns a file itself, or the records of a folder, which is taken for a MapFile. */
    static FileStatus dataOf(FileStatus file, Configuration conf) throws IOException {
        return file.isDirectory() ? FileSystem.get(conf).getFileStatus(new Path(file.getPath(), MapFile.DATA_FILE_NAME)) : file;
    }

    /** The split's last record is the one before the first marker past its end. */
    boolean next(Writable key, Writable value) throws IOException {
        long before = file.getPosition();
        more = more && file.next(key) && !(before >= end && file.syncSeen());
        if (more) {
            file.getCurrentValue(value);
        }
        return more;
    }
}

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException { return new SequenceFileRecordReader<K, V>(); }

    protected long getFormatMinSplitSize() { return SequenceFile.SYNC_INTERVAL; }

    protected List<FileStatus> listStatus(JobContext context) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        for (FileStatus file : super.listStatus(context)) {
            files.add(SplitRecords.dataOf(file, context.getConfiguration()));
        }
        return files;
    }
}

public class SequenceFileRecordReader<K, V> extends RecordReader<K, V> {
    private SplitRecords records;
    private Writable key;
    private Writable value;

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        FileSplit part = (FileSplit) split;
        Configuration conf = context.getConfiguration();
        records = new SplitRecords(conf, part.getPath(), part.getStart(), part.getLength());
        key = (Writable) ReflectionUtils.newInstance(records.file.getKeyClass(), conf);
        value = (Writable) ReflectionUtils.newInstance(records.file.getValueClass(), conf);
    }

    public boolean nextKeyValue() throws IOException, InterruptedException { return records.next(key, value); }
    public K getCurrentKey() { return (K) key; }
    public V getCurrentValue() { return (V) value; }
    public float getProgress() throws IOException { return 0; }
    public void close() throws IOException {}
}

public class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException { return new SequenceFileAsTextRecordReader(); }
}

public class SequenceFileAsTextRecordReader extends RecordReader<Text, Text> {
    private final SequenceFileRecordReader<Object, Object> records = new SequenceFileRecordReader<>();
    private final Text key = new Text();
    private final Text value = new Text();

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException { records.initialize(split, context); }

    public boolean nextKeyValue() throws IOException, InterruptedException {
        boolean found = records.nextKeyValue();
        if (found) {
            key.set(records.getCurrentKey().toString());
            value.set(records.getCurrentValue().toString());
        }
        return found;
    }

    public Text getCurrentKey() { return key; }
    public Text getCurrentValue() { return value; }
    public float getProgress() throws IOException { return 0; }
    public void close() throws IOException {}
}
