import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.RecordReader;

public class CombineFileSplit extends org.apache.hadoop.mapreduce.lib.input.CombineFileSplit implements InputSplit {
    @Callback public CombineFileSplit() {}
}

public abstract class CombineFileInputFormat<K, V> extends org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat<K, V> implements InputFormat<K, V> {
    public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
        List<InputSplit> splits = new ArrayList<>();
        for (var combined : getSplits(Job.getInstance(job))) {
            CombineFileSplit split = new CombineFileSplit();
            split.parts.addAll(((org.apache.hadoop.mapreduce.lib.input.CombineFileSplit) combined).parts);
            splits.add(split);
        }
        return splits.toArray(new InputSplit[0]);
    }

    public org.apache.hadoop.mapreduce.RecordReader<K, V> createRecordReader(org.apache.hadoop.mapreduce.InputSplit split, TaskAttemptContext context) {
        return null;
    }
}

/** CombineFileRecordReader reads a split's parts one after another, each with a reader of its own. */
public class CombineFileRecordReader<K, V> implements RecordReader<K, V> {
    private final JobConf job;
    private final CombineFileSplit split;
    private final Reporter reporter;
    private final Class<RecordReader<K, V>> readerClass;
    private RecordReader<K, V> reader;
    private int index;

    public CombineFileRecordReader(JobConf job, CombineFileSplit split, Reporter reporter, Class<RecordReader<K, V>> readerClass) throws IOException {
        this.job = job;
        this.split = split;
        this.reporter = reporter;
        this.readerClass = readerClass;
        openNext();
    }

    private boolean openNext() throws IOException {
        close();
        if (index == split.getNumPaths()) {
            return false;
        }
        split.announce(index, job);
        try {
            reader = readerClass.getDeclaredConstructor(CombineFileSplit.class, Configuration.class, Reporter.class, Integer.class).newInstance(split, job, reporter, index++);
        } catch (Exception e) {
            throw new RuntimeException(e);
        }
        return true;
    }

    public boolean next(K key, V value) throws IOException {
        while (reader == null || !reader.next(key, value)) {
            if (!openNext()) {
                return false;
            }
        }
        return true;
    }

    public K createKey() { return reader.createKey(); }
    public V createValue() { return reader.createValue(); }
    public long getPos() throws IOException { return 0; }
    public float getProgress() throws IOException { return (float) index / split.getNumPaths(); }

    public void close() throws IOException {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }
}

public class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        return new CombineFileRecordReader<LongWritable, Text>(job, (CombineFileSplit) split, reporter, (Class) PartReader.class);
    }

    private static class PartReader extends LineRecordReader {
        @Callback public PartReader(CombineFileSplit split, Configuration conf, Reporter reporter, Integer index) throws IOException {
            super(conf, new FileSplit(split.parts.get(index)), SplitLines.delimiter(conf));
        }
    }
}
