/** SplitLines reads the lines that begin within one split, for both APIs. Go knows the order of its fields. */
@Internal
public final class SplitLines {
    private final LineReader reader;
    private final int maxLength;
    private final long start;
    private final long end;
    private final boolean isLines;
    long position;
    /** What nextForMapper fills and counts. */
    LongWritable offset;
    Text line;
    Counter records;

    SplitLines(Configuration conf, Path file, long start, long length, byte[] delimiter) throws IOException {
        FSDataInputStream in = file.getFileSystem(conf).open(file);
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
        if (codec != null && start != 0) {
            throw new IOException("Cannot seek in " + codec.getClass().getSimpleName() + " compressed stream");
        }
        in.seek(start);
        reader = codec == null ? new FileLines(in, delimiter) : new LineReader(codec.createInputStream(in), delimiter);
        maxLength = conf.getInt(LineRecordReader.MAX_LINE_LENGTH, Integer.MAX_VALUE);
        end = codec == null ? start + length : Long.MAX_VALUE;
        // The split before this one reads one line past its end.
        position = start == 0 ? 0 : start + reader.readLine(new Text(), 0);
        this.start = position;
        isLines = delimiter == null;
        if (isLines) {
            Recorder.beginLines(file.toString(), position);
        }
    }

    /** FileLines reads a mapper's input straight into the memory that keeps it for the tables. */
    private final class FileLines extends LineReader {
        FileLines(InputStream in, byte[] delimiter) { super(in, delimiter); }

        byte[] newBuffer(int kept, int size) throws IOException {
            return records == null || !isLines ? new byte[size] : Recorder.inputRoom((int) Math.min(size, kept + 1L + in.available()));
        }
    }

    static byte[] delimiter(Configuration conf) {
        String text = conf.get("textinputformat.record.delimiter");
        return text == null ? null : text.getBytes(StandardCharsets.UTF_8);
    }

    static boolean canSplit(Configuration conf, Path file) { return new CompressionCodecFactory(conf).getCodec(file) == null; }

    /** Does the work of next in one step. It returns false, and does nothing, at a line that needs more care or more input. */
    private native boolean nextPlain(LongWritable offset, Text line);

    /** Is nextPlain, which also counts and records the line as a mapper's input. */
    native boolean nextForMapper();

    boolean next(LongWritable offset, Text line) throws IOException { return nextPlain(offset, line) || nextOfAnyKind(offset, line); }

    /** Reads the next line that is not too long. The offset is that of the first line passed, as it is in Hadoop's new API. */
    private boolean nextOfAnyKind(LongWritable offset, Text line) throws IOException {
        offset.set(position);
        while (position <= end) {
            int size = reader.readLine(line, maxLength);
            if (position == 0) {
                position = dropByteOrderMark(line);
                size -= (int) position;
            }
            position += size;
            if (isLines) {
                Recorder.line();
            }
            if (size < maxLength) {
                return size > 0;
            }
        }
        return false;
    }

    /** Returns how many bytes it dropped. */
    private static int dropByteOrderMark(Text line) {
        if (line.getLength() < 3 || line.charAt(0) != 0xFEFF) {
            return 0;
        }
        line.set(line.copyBytes(), 3, line.getLength() - 3);
        return 3;
    }

    float progress() { return start == end ? 0 : Math.min(1, (position - start) / (float) (end - start)); }
}

public class TextInputFormat extends FileInputFormat<LongWritable, Text> {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new LineRecordReader(SplitLines.delimiter(context.getConfiguration()));
    }

    protected boolean isSplitable(JobContext context, Path file) { return SplitLines.canSplit(context.getConfiguration(), file); }
}

public class LineRecordReader extends RecordReader<LongWritable, Text> {
    public static final String MAX_LINE_LENGTH = "mapreduce.input.linerecordreader.line.maxlength";

    private final byte[] delimiter;
    private SplitLines lines;
    private LongWritable key;
    private Text value;

    public LineRecordReader() { this(null); }

    public LineRecordReader(byte[] delimiter) { this.delimiter = delimiter; }

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        FileSplit part = (FileSplit) split;
        lines = new SplitLines(context.getConfiguration(), part.getPath(), part.getStart(), part.getLength(), delimiter);
    }

    public boolean nextKeyValue() throws IOException {
        if (key == null || Watch.FRESH_OBJECTS) {
            key = new LongWritable();
            value = new Text();
        }
        if (lines.next(key, value)) {
            return true;
        }
        key = null;
        value = null;
        return false;
    }

    LineRecordReader plainLines() { return getClass() == LineRecordReader.class && !Watch.FRESH_OBJECTS ? this : null; }

    public LongWritable getCurrentKey() { return key; }
    public Text getCurrentValue() { return value; }
    public float getProgress() throws IOException { return lines.progress(); }
    public void close() throws IOException {}
}

public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> {
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
        return new KeyValueLineRecordReader(context.getConfiguration());
    }

    protected boolean isSplitable(JobContext context, Path file) { return SplitLines.canSplit(context.getConfiguration(), file); }
}

public class KeyValueLineRecordReader extends RecordReader<Text, Text> {
    public static final String KEY_VALUE_SEPARATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
    public static final String KEY_VALUE_SEPERATOR = KEY_VALUE_SEPARATOR;

    private final LineRecordReader lines = new LineRecordReader();
    private final byte separator;
    private final Text key = new Text();
    private final Text value = new Text();

    public KeyValueLineRecordReader(Configuration conf) throws IOException { separator = separator(conf); }

    /** Only the low byte of the separator's first character counts. */
    private static byte separator(Configuration conf) { return (byte) conf.get(KEY_VALUE_SEPARATOR, "\t").charAt(0); }

    /** Parts a line at its first separator. A line without one is all key. */
    private static native void part(Text line, byte separator, Text key, Text value);

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException { lines.initialize(split, context); }

    public boolean nextKeyValue() throws IOException {
        boolean found = lines.nextKeyValue();
        if (found) {
            part(lines.getCurrentValue(), separator, key, value);
        }
        return found;
    }

    public Text getCurrentKey() { return key; }
    public Text getCurrentValue() { return value; }
    public float getProgress() throws IOException { return lines.getProgress(); }
    public void close() throws IOException {}
}

public class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
    public static final String LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap";

    public static void setNumLinesPerSplit(Job job, int lines) { job.getConfiguration().setInt(LINES_PER_MAP, lines); }

    public static int getNumLinesPerSplit(JobContext context) { return context.getConfiguration().getInt(LINES_PER_MAP, 1); }

    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException { return new LineRecordReader(); }

    public List<InputSplit> getSplits(JobContext context) throws IOException {
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : listStatus(context)) {
            splits.addAll(getSplitsForFile(file, context.getConfiguration(), getNumLinesPerSplit(context)));
        }
        return splits;
    }

    public static List<FileSplit> getSplitsForFile(FileStatus file, Configuration conf, int linesPerSplit) throws IOException {
        if (file.isDirectory()) {
            throw new IOException("Not a file: " + file.getPath());
        }
        LineReader reader = new LineReader(file.getPath().getFileSystem(conf).open(file.getPath()));
        List<FileSplit> splits = new ArrayList<>();
        Text line = new Text();
        for (long start = 0, end = 0; start < file.getLen(); start = end) {
            for (int lines = 0; (lines < linesPerSplit || linesPerSplit < 1) && end < file.getLen(); lines++) {
                end += reader.readLine(line);
            }
            // A reader skips the line at its split's start and reads the one at its end, so both lie one byte early.
            long early = Math.max(start - 1, 0);
            splits.add(new FileSplit(file.getPath(), early, end - 1 - early, null));
        }
        return splits;
    }
}

public class FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable> {
    public static final String FIXED_RECORD_LENGTH = "fixedlengthinputformat.record.length";

    public static void setRecordLength(Configuration conf, int length) { conf.setInt(FIXED_RECORD_LENGTH, length); }

    public static int getRecordLength(Configuration conf) { return conf.getInt(FIXED_RECORD_LENGTH, 0); }

    public RecordReader<LongWritable, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        int length = getRecordLength(context.getConfiguration());
        if (length <= 0) {
            throw new IOException("Fixed record length " + length + " is invalid.  It should be set to a value greater than zero");
        }
        return new FixedLengthRecordReader(length);
    }
}

/** FixedLengthRecordReader reads the records that begin within its split. */
public class FixedLengthRecordReader extends RecordReader<LongWritable, BytesWritable> {
    private final int length;
    private final LongWritable key = new LongWritable();
    private final BytesWritable value;
    private FSDataInputStream in;
    private long next, end;

    public FixedLengthRecordReader(int length) {
        this.length = length;
        value = new BytesWritable(new byte[length]);
    }

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        FileSplit part = (FileSplit) split;
        if (new CompressionCodecFactory(context.getConfiguration()).getCodec(part.getPath()) != null) {
            Host.unsupported("FixedLengthInputFormat on " + part.getPath().getName());
        }
        in = part.getPath().getFileSystem(context.getConfiguration()).open(part.getPath());
        next = (part.getStart() + length - 1) / length * length;
        end = part.getStart() + part.getLength();
        if (next < end) {
            in.seek(next);
        }
    }

    public boolean nextKeyValue() throws IOException {
        if (next >= end) {
            return false;
        }
        value.setSize(length);
        int count = in.readNBytes(value.getBytes(), 0, length);
        if (count < length) {
            throw new IOException("Partial record(length = " + count + ") found at the end of split.");
        }
        key.set(next);
        next += length;
        return true;
    }

    public LongWritable getCurrentKey() { return key; }
    public BytesWritable getCurrentValue() { return value; }
    public float getProgress() throws IOException { return 0; }
    public void close() throws IOException {}
}
