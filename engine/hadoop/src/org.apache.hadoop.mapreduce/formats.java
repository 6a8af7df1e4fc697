public abstract class InputSplit {
    public abstract long getLength() throws IOException, InterruptedException;

    public abstract String[] getLocations() throws IOException, InterruptedException;

    /** Returns the part of a file that this split stands for, or null if it is something else. */
    FileSplit filePart() { return null; }
}

public abstract class InputFormat<K, V> {
    public abstract List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException;

    public abstract RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException;
}

public abstract class RecordReader<KEYIN, VALUEIN> implements java.io.Closeable {
    public abstract void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException;

    public abstract boolean nextKeyValue() throws IOException, InterruptedException;

    public abstract KEYIN getCurrentKey() throws IOException, InterruptedException;

    public abstract VALUEIN getCurrentValue() throws IOException, InterruptedException;

    public abstract float getProgress() throws IOException, InterruptedException;

    /** Returns the reader of Hadoop's own whose records are all that this one gives, in the same two objects each time, or null. */
    LineRecordReader plainLines() { return null; }

    public abstract void close() throws IOException;
}

public abstract class OutputFormat<K, V> {
    public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException;

    public abstract void checkOutputSpecs(JobContext context) throws IOException, InterruptedException;

    public abstract OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException;
}

public abstract class RecordWriter<K, V> {
    public abstract void write(K key, V value) throws IOException, InterruptedException;

    public abstract void close(TaskAttemptContext context) throws IOException, InterruptedException;
}

public abstract class OutputCommitter {
    public abstract void setupJob(JobContext context) throws IOException;

    public void cleanupJob(JobContext context) throws IOException {}

    public void commitJob(JobContext context) throws IOException { cleanupJob(context); }

    public void abortJob(JobContext context, JobStatus.State state) throws IOException { cleanupJob(context); }

    public abstract void setupTask(TaskAttemptContext context) throws IOException;

    public abstract boolean needsTaskCommit(TaskAttemptContext context) throws IOException;

    public abstract void commitTask(TaskAttemptContext context) throws IOException;

    public abstract void abortTask(TaskAttemptContext context) throws IOException;
}
