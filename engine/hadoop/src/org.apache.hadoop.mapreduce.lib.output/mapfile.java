/** MapFileRecords writes a job's output as a MapFile, for both APIs. */
@Internal
public final class MapFileRecords extends RecordWriter<WritableComparable, Writable> implements org.apache.hadoop.mapred.RecordWriter<WritableComparable, Writable> {
    private final MapFile.Writer file;

    MapFileRecords(JobConf conf, Path path) throws IOException {
        file = new MapFile.Writer(conf, path, MapFile.Writer.keyClass(conf.getOutputKeyClass().asSubclass(WritableComparable.class)),
            MapFile.Writer.valueClass(conf.getOutputValueClass()), MapFile.Writer.compression(SequenceRecords.compression(conf), FileOutputFormat.codec(conf)));
        Recorder.writesTo(path.getName());
    }

    public void write(WritableComparable key, Writable value) throws IOException { file.append(key, value); }

    public void close(TaskAttemptContext context) throws IOException { file.close(); }

    public void close(Reporter reporter) throws IOException { file.close(); }
}

public class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {
    public RecordWriter<WritableComparable, Writable> getRecordWriter(TaskAttemptContext context) throws IOException {
        return new MapFileRecords((JobConf) context.getConfiguration(), getDefaultWorkFile(context, ""));
    }

    public static MapFile.Reader[] getReaders(Path folder, Configuration conf) throws IOException {
        List<MapFile.Reader> readers = new ArrayList<>();
        for (FileStatus part : folder.getFileSystem(conf).listStatus(folder)) {
            if (!part.getPath().getName().matches("[_.].*")) {
                readers.add(new MapFile.Reader(part.getPath(), conf));
            }
        }
        return readers.toArray(new MapFile.Reader[0]);
    }

    public static <K extends WritableComparable, V extends Writable> Writable getEntry(MapFile.Reader[] readers, Partitioner<K, V> partitioner, K key, V value)
            throws IOException {
        return readers[readers.length > 1 ? partitioner.getPartition(key, value, readers.length) : 0].get(key, value);
    }
}
