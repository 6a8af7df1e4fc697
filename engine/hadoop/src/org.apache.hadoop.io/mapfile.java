/** A MapFile is a folder of two SequenceFiles: the records in the order of their keys, and the place of every 128th. */
public class MapFile {
    public static final String INDEX_FILE_NAME = "index";
    public static final String DATA_FILE_NAME = "data";

    public static class Writer implements java.io.Closeable {
        public interface Option extends SequenceFile.Writer.Option {
        }

        public static Option keyClass(Class<? extends WritableComparable> type) { return (Option) SequenceFile.Writer.keyClass(type); }
        public static SequenceFile.Writer.Option valueClass(Class<?> type) { return SequenceFile.Writer.valueClass(type); }
        public static SequenceFile.Writer.Option compression(SequenceFile.CompressionType type) { return compression(type, null); }

        public static SequenceFile.Writer.Option compression(SequenceFile.CompressionType type, CompressionCodec codec) {
            return SequenceFile.Writer.compression(type, codec);
        }

        private final SequenceFile.Writer data;
        private final SequenceFile.Writer index;
        private final WritableComparator comparator;
        private final WritableComparable lastKey;
        private int interval = 128;
        private long count;
        private long indexedCount = -1L << 32;
        private long indexedPlace = -1;

        public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> keyClass, Class valueClass) throws IOException {
            this(conf, new Path(folder), keyClass(keyClass), valueClass(valueClass));
        }

        public Writer(Configuration conf, Path folder, SequenceFile.Writer.Option... options) throws IOException {
            SequenceFile.Writer.Option all = SequenceFile.Setting.merge(options);
            data = SequenceFile.createWriter(conf, all, SequenceFile.Writer.file(new Path(folder, DATA_FILE_NAME)));
            index = new SequenceFile.Writer(new Path(folder, INDEX_FILE_NAME), data.getKeyClass(), LongWritable.class, SequenceFile.CompressionType.BLOCK, null);
            comparator = WritableComparator.get(data.getKeyClass());
            lastKey = (WritableComparable) ReflectionUtils.newInstance(data.getKeyClass(), conf);
        }

        public void setIndexInterval(int interval) { this.interval = interval; }

        public void append(WritableComparable key, Writable value) throws IOException {
            if (count > 0 && comparator.compare(lastKey, key) > 0) {
                throw new IOException("key out of order: " + key + " after " + lastKey);
            }
            WritableUtils.cloneInto(lastKey, key);
            if (count >= indexedCount + interval && data.getLength() > indexedPlace) {
                indexedCount = count;
                indexedPlace = data.getLength();
                index.append(key, new LongWritable(indexedPlace));
            }
            data.append(key, value);
            count++;
        }

        public void close() throws IOException {
            data.close();
            index.close();
        }
    }

    /** Reader holds all the records, so it has no use for the index. */
    public static class Reader implements java.io.Closeable {
        private final Configuration conf;
        private final SequenceFile.Reader data;
        private final WritableComparator comparator;
        private final List<WritableComparable> keys = new ArrayList<>();
        private final List<byte[]> values = new ArrayList<>();
        private int next;

        public Reader(FileSystem fs, String folder, Configuration conf) throws IOException { this(new Path(folder), conf); }

        public Reader(Path folder, Configuration conf) throws IOException {
            this.conf = conf;
            folder.getFileSystem(conf).listStatus(folder); // This binds the folder to the data, and not its file.
            data = new SequenceFile.Reader(null, new Path(folder, DATA_FILE_NAME), conf);
            comparator = WritableComparator.get((Class) getKeyClass());
            for (WritableComparable key = newKey(); data.next(key); key = newKey()) {
                keys.add(key);
                values.add(data.value);
            }
        }

        private WritableComparable newKey() { return (WritableComparable) ReflectionUtils.newInstance(getKeyClass(), conf); }

        public Class<?> getKeyClass() { return data.getKeyClass(); }
        public Class<?> getValueClass() { return data.getValueClass(); }
        public void reset() throws IOException { next = 0; }
        public void close() throws IOException { data.close(); }

        /** Moves past the first record whose key is not less than this one, and reports whether the two are equal. */
        public boolean seek(WritableComparable key) throws IOException {
            int low = 0;
            for (int high = keys.size(); low < high; ) {
                int middle = low + high >>> 1;
                if (comparator.compare(key, keys.get(middle)) > 0) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            next = low + 1;
            return low < keys.size() && comparator.compare(key, keys.get(low)) == 0;
        }

        private boolean read(int at, WritableComparable key, Writable value) throws IOException {
            if (at < 0 || at >= keys.size()) {
                return false;
            }
            WritableUtils.cloneInto(key, keys.get(at));
            value.readFields(new DataInputStream(new ByteArrayInputStream(values.get(at))));
            next = at + 1;
            return true;
        }

        public boolean next(WritableComparable key, Writable value) throws IOException { return read(next, key, value); }

        public Writable get(WritableComparable key, Writable value) throws IOException { return seek(key) && read(next - 1, newKey(), value) ? value : null; }

        public WritableComparable getClosest(WritableComparable key, Writable value) throws IOException { return getClosest(key, value, false); }

        public WritableComparable getClosest(WritableComparable key, Writable value, boolean before) throws IOException {
            int back = !seek(key) && before ? 2 : 1;
            WritableComparable found = newKey();
            return read(next - back, found, value) ? found : null;
        }
    }
}
