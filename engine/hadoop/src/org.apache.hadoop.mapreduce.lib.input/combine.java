public class CombineFileSplit extends InputSplit implements Writable {
    private final List<FileSplit> parts = new ArrayList<>();

    @Callback public CombineFileSplit() {}

    public CombineFileSplit(Path[] paths, long[] lengths) { this(paths, new long[paths.length], lengths, null); }

    public CombineFileSplit(Path[] paths, long[] starts, long[] lengths, String[] hosts) {
        for (int i = 0; i < paths.length; i++) {
            parts.add(new FileSplit(paths[i], starts[i], lengths[i], null));
        }
    }

    public int getNumPaths() { return parts.size(); }
    public Path getPath(int index) { return parts.get(index).getPath(); }
    public long getOffset(int index) { return parts.get(index).getStart(); }
    public long getLength(int index) { return parts.get(index).getLength(); }
    public String[] getLocations() throws IOException { return new String[0]; }

    /** Tells a mapper, through its settings, which part is being read. */
    void announce(int index, Configuration conf) {
        conf.set("mapreduce.map.input.file", getPath(index).toString());
        conf.setLong("mapreduce.map.input.start", getOffset(index));
        conf.setLong("mapreduce.map.input.length", getLength(index));
    }

    public long getLength() {
        long total = 0;
        for (FileSplit part : parts) {
            total += part.getLength();
        }
        return total;
    }

    public Path[] getPaths() {
        Path[] paths = new Path[parts.size()];
        for (int i = 0; i < paths.length; i++) {
            paths[i] = getPath(i);
        }
        return paths;
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(parts.size());
        for (FileSplit part : parts) {
            part.write(out);
        }
    }

    public void readFields(DataInput in) throws IOException {
        parts.clear();
        for (int left = in.readInt(); left > 0; left--) {
            parts.add((FileSplit) ReflectionUtils.read(FileSplit.class, null, in));
        }
    }

    public String toString() { return "Paths:" + org.apache.hadoop.util.StringUtils.join(",", parts); }
}

public abstract class CombineFileInputFormat<K, V> extends FileInputFormat<K, V> {
    private long maxSplitSize;

    protected void setMaxSplitSize(long size) { maxSplitSize = size; }

    // Everything lies on one node, so these change nothing.
    protected void setMinSplitSizeNode(long size) {}

    protected void setMinSplitSizeRack(long size) {}

    protected boolean isSplitable(JobContext context, Path file) { return SplitLines.canSplit(context.getConfiguration(), file); }

    /** Cuts the files into blocks, and gathers blocks until a split has reached the largest size. With none given, there is one split. */
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        long maxSize = maxSplitSize != 0 ? maxSplitSize : context.getConfiguration().getLong(SPLIT_MAXSIZE, 0);
        List<InputSplit> splits = new ArrayList<>();
        CombineFileSplit open = null;
        long gathered = 0;
        for (FileStatus file : listStatus(context)) {
            for (FileSplit block : blocks(file, isSplitable(context, file.getPath()) ? maxSize : 0)) {
                if (open == null || maxSize != 0 && gathered >= maxSize) {
                    open = new CombineFileSplit();
                    splits.add(open);
                    gathered = 0;
                }
                open.parts.add(block);
                gathered += block.getLength();
            }
        }
        return splits;
    }

    /** What is left of a file is halved once it is less than two blocks. */
    private static List<FileSplit> blocks(FileStatus file, long maxSize) {
        List<FileSplit> blocks = new ArrayList<>();
        for (long start = 0; file.isFile() && (start < file.getLen() || blocks.isEmpty()); ) {
            long left = file.getLen() - start;
            long size = maxSize == 0 || left <= maxSize ? left : left < 2 * maxSize ? left / 2 : maxSize;
            blocks.add(new FileSplit(file.getPath(), start, size, null));
            start += size;
        }
        return blocks;
    }
}

/** CombineFileRecordReader reads a split's parts one after another, each with a reader of its own. */
public class CombineFileRecordReader<K, V> extends RecordReader<K, V> {
    protected CombineFileSplit split;
    protected TaskAttemptContext context;
    protected int idx;
    protected RecordReader<K, V> curReader;
    private final Class<? extends RecordReader<K, V>> readerClass;

    public CombineFileRecordReader(CombineFileSplit split, TaskAttemptContext context, Class<? extends RecordReader<K, V>> readerClass) throws IOException {
        this.split = split;
        this.context = context;
        this.readerClass = readerClass;
        openNext();
    }

    RecordReader<K, V> newReader() {
        try {
            return readerClass.getDeclaredConstructor(CombineFileSplit.class, TaskAttemptContext.class, Integer.class).newInstance(split, context, idx);
        } catch (Exception e) {
            throw new RuntimeException(e);
        }
    }

    private boolean openNext() throws IOException {
        close();
        if (idx == split.getNumPaths()) {
            return false;
        }
        split.announce(idx, context.getConfiguration());
        curReader = newReader();
        idx++;
        return true;
    }

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        this.context = context;
        if (curReader != null) {
            curReader.initialize(split, context);
        }
    }

    public boolean nextKeyValue() throws IOException, InterruptedException {
        while (curReader == null || !curReader.nextKeyValue()) {
            if (!openNext()) {
                return false;
            }
            curReader.initialize(split, context);
        }
        return true;
    }

    public K getCurrentKey() throws IOException, InterruptedException { return curReader.getCurrentKey(); }
    public V getCurrentValue() throws IOException, InterruptedException { return curReader.getCurrentValue(); }
    public float getProgress() throws IOException, InterruptedException { return (float) idx / split.getNumPaths(); }

    public void close() throws IOException {
        if (curReader != null) {
            curReader.close();
            curReader = null;
        }
    }
}

public abstract class CombineFileRecordReaderWrapper<K, V> extends RecordReader<K, V> {
    private final FileSplit part;
    private final RecordReader<K, V> reader;

    protected CombineFileRecordReaderWrapper(FileInputFormat<K, V> format, CombineFileSplit split, TaskAttemptContext context, Integer index)
            throws IOException, InterruptedException {
        part = split.parts.get(index);
        reader = format.createRecordReader(part, context);
    }

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException { reader.initialize(part, context); }
    public boolean nextKeyValue() throws IOException, InterruptedException { return reader.nextKeyValue(); }
    public K getCurrentKey() throws IOException, InterruptedException { return reader.getCurrentKey(); }
    public V getCurrentValue() throws IOException, InterruptedException { return reader.getCurrentValue(); }
    public float getProgress() throws IOException, InterruptedException { return reader.getProgress(); }
    public void close() throws IOException { reader.close(); }
}

public class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
        return new CombineFileRecordReader<LongWritable, Text>((CombineFileSplit) split, context, PartReader.class);
    }

    private static class PartReader extends CombineFileRecordReaderWrapper<LongWritable, Text> {
        @Callback public PartReader(CombineFileSplit split, TaskAttemptContext context, Integer index) throws IOException, InterruptedException {
            super(new TextInputFormat(), split, context, index);
        }
    }
}

public class CombineSequenceFileInputFormat<K, V> extends CombineFileInputFormat<K, V> {
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
        return new CombineFileRecordReader<K, V>((CombineFileSplit) split, context, (Class) PartReader.class);
    }

    private static class PartReader<K, V> extends CombineFileRecordReaderWrapper<K, V> {
        @Callback public PartReader(CombineFileSplit split, TaskAttemptContext context, Integer index) throws IOException, InterruptedException {
            super(new SequenceFileInputFormat<K, V>(), split, context, index);
        }
    }
}
