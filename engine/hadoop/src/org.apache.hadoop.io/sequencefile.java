/**
 * SequenceFile has Hadoop's layout, version 6. A header names the classes and the codec, and ends in a marker of 16 bytes.
 * The marker recurs between records, after the int -1, so that a split can find where its first record begins.
 */
public class SequenceFile {
    public static final int SYNC_INTERVAL = 100 * 1024;

    public enum CompressionType { NONE, RECORD, BLOCK }

    public static Writer createWriter(Configuration conf, Writer.Option... options) throws IOException {
        Setting all = Setting.merge(options);
        return new Writer(all.path, all.keyClass, all.valueClass, all.compression == null ? CompressionType.RECORD : all.compression, all.codec);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass) throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, CompressionType.RECORD);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass, CompressionType type) throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, type, null);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass, CompressionType type,
            CompressionCodec codec) throws IOException {
        return new Writer(path, keyClass, valueClass, type, codec);
    }

    /** Setting is an option of a reader or a writer. Only the fields that it sets are not null. */
    private static class Setting implements MapFile.Writer.Option, Reader.Option {
        Path path;
        Class<?> keyClass;
        Class<?> valueClass;
        CompressionType compression;
        CompressionCodec codec;

        Setting(Path path, Class<?> keyClass, Class<?> valueClass, CompressionType compression, CompressionCodec codec) {
            this.path = path;
            this.keyClass = keyClass;
            this.valueClass = valueClass;
            this.compression = compression;
            this.codec = codec;
        }

        static Setting merge(Object[] options) {
            Setting all = new Setting(null, null, null, null, null);
            for (Object option : options) {
                Setting one = (Setting) option;
                all.path = one.path != null ? one.path : all.path;
                all.keyClass = one.keyClass != null ? one.keyClass : all.keyClass;
                all.valueClass = one.valueClass != null ? one.valueClass : all.valueClass;
                all.compression = one.compression != null ? one.compression : all.compression;
                all.codec = one.codec != null ? one.codec : all.codec;
            }
            return all;
        }
    }

    public static class Writer implements java.io.Closeable {
        public interface Option {
        }

        public static Option file(Path path) { return new Setting(path, null, null, null, null); }
        public static Option keyClass(Class<?> type) { return new Setting(null, type, null, null, null); }
        public static Option valueClass(Class<?> type) { return new Setting(null, null, type, null, null); }
        public static Option compression(CompressionType type) { return compression(type, null); }
        public static Option compression(CompressionType type, CompressionCodec codec) { return new Setting(null, null, null, type, codec); }
        public static Option bufferSize(int size) { return file(null); }
        public static Option replication(short count) { return file(null); }

        private final FSDataOutputStream out;
        private final Class<?> keyClass;
        private final Class<?> valueClass;
        private final CompressionType type;
        private final CompressionCodec codec;
        private final byte[] marker = new byte[16];
        private final DataOutputBuffer keys = new DataOutputBuffer();
        private final DataOutputBuffer values = new DataOutputBuffer();
        /** A compressed block gathers many records, and their sizes. */
        private final DataOutputBuffer keySizes = new DataOutputBuffer();
        private final DataOutputBuffer valueSizes = new DataOutputBuffer();
        private int gathered;
        private long lastMarker;

        public Writer(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass) throws IOException {
            this(path, keyClass, valueClass, CompressionType.NONE, null);
        }

        Writer(Path path, Class<?> keyClass, Class<?> valueClass, CompressionType type, CompressionCodec codec) throws IOException {
            this.keyClass = serializable("Key", keyClass);
            this.valueClass = serializable("Value", valueClass);
            this.type = type;
            this.codec = type == CompressionType.NONE ? null : codec == null ? new DefaultCodec() : codec;
            out = new LocalFileSystem().create(path);
            out.writeBytes("SEQ\006");
            Text.writeString(out, Configuration.nameOf(keyClass));
            Text.writeString(out, Configuration.nameOf(valueClass));
            out.writeBoolean(this.codec != null);
            out.writeBoolean(type == CompressionType.BLOCK);
            if (this.codec != null) {
                Text.writeString(out, this.codec.getClass().getName());
            }
            out.writeInt(0); // No metadata follows.
            new Random().nextBytes(marker);
            out.write(marker);
        }

        private static Class<?> serializable(String role, Class<?> type) throws IOException {
            if (!Writable.class.isAssignableFrom(type)) {
                throw new IOException("Could not find a serializer for the " + role + " class: '" + type.getName() + "'.");
            }
            return type;
        }

        public Class getKeyClass() { return keyClass; }

        public Class getValueClass() { return valueClass; }

        public long getLength() throws IOException { return out.getPos(); }

        public void append(Object key, Object value) throws IOException {
            if (key.getClass() != keyClass) {
                throw new IOException("wrong key class: " + key.getClass().getName() + " is not " + keyClass);
            }
            if (value.getClass() != valueClass) {
                throw new IOException("wrong value class: " + value.getClass().getName() + " is not " + valueClass);
            }
            int keysBefore = keys.getLength();
            int valuesBefore = values.getLength();
            ((Writable) key).write(keys);
            ((Writable) value).write(values);
            if (type != CompressionType.BLOCK) {
                writeRecord();
                return;
            }
            WritableUtils.writeVInt(keySizes, keys.getLength() - keysBefore);
            WritableUtils.writeVInt(valueSizes, values.getLength() - valuesBefore);
            gathered++;
            if (keys.getLength() + values.getLength() >= 1_000_000) {
                sync();
            }
        }

        private void writeRecord() throws IOException {
            if (out.getPos() >= lastMarker + SYNC_INTERVAL) {
                writeMarker();
            }
            byte[] value = drain(values);
            out.writeInt(keys.getLength() + value.length);
            out.writeInt(keys.getLength());
            keys.writeTo(out);
            keys.reset();
            out.write(value);
        }

        /** Empties a buffer, and returns its bytes as the file holds them. */
        private byte[] drain(DataOutputBuffer buffer) throws IOException {
            byte[] plain = buffer.getData();
            buffer.reset();
            if (codec == null) {
                return plain;
            }
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            OutputStream packing = codec.createOutputStream(packed);
            packing.write(plain);
            packing.close();
            return packed.toByteArray();
        }

        private void writeMarker() throws IOException {
            if (lastMarker != out.getPos()) {
                out.writeInt(-1);
                out.write(marker);
                lastMarker = out.getPos();
            }
        }

        public void sync() throws IOException {
            if (type != CompressionType.BLOCK) {
                writeMarker();
            } else if (gathered > 0) {
                writeMarker();
                WritableUtils.writeVInt(out, gathered);
                gathered = 0;
                for (DataOutputBuffer part : new DataOutputBuffer[] {keySizes, keys, valueSizes, values}) {
                    byte[] packed = drain(part);
                    WritableUtils.writeVInt(out, packed.length);
                    out.write(packed);
                }
            }
        }

        public void hflush() throws IOException {}

        public void close() throws IOException {
            if (gathered > 0) {
                sync();
            }
            out.close();
        }
    }

    public static class Reader implements java.io.Closeable {
        public interface Option {
        }

        public static Option file(Path path) { return new Setting(path, null, null, null, null); }
        public static Option bufferSize(int size) { return file(null); }

        private final Configuration conf;
        private final FSDataInputStream in;
        private final long end;
        private final long headerEnd;
        private final String keyClassName;
        private final String valueClassName;
        private final boolean inBlocks;
        private final CompressionCodec codec;
        private final byte[] marker;
        /** The keys and values that have been read from the file and not yet returned: a block's, or one record's. */
        private DataInputStream keys;
        private DataInputStream values;
        private DataInputStream valueSizes;
        private int pending;
        private byte[] value;
        private boolean markerSeen;

        public Reader(FileSystem fs, Path path, Configuration conf) throws IOException { this(conf, file(path)); }

        public Reader(Configuration conf, Option... options) throws IOException {
            Path path = Setting.merge(options).path;
            this.conf = conf;
            in = new LocalFileSystem().open(path);
            end = new LocalFileSystem().getLength(path);
            if (!Arrays.equals(in.readNBytes(4), new byte[] {'S', 'E', 'Q', 6})) {
                throw new IOException(path + " not a SequenceFile");
            }
            keyClassName = Text.readString(in);
            valueClassName = Text.readString(in);
            boolean compressed = in.readBoolean();
            inBlocks = in.readBoolean();
            codec = compressed ? new CompressionCodecFactory(conf).require(Text.readString(in)) : null;
            for (int texts = 2 * in.readInt(); texts > 0; texts--) {
                Text.skip(in);
            }
            marker = in.readNBytes(16);
            headerEnd = in.getPos();
        }

        public String getKeyClassName() { return keyClassName; }
        public String getValueClassName() { return valueClassName; }
        public Class<?> getKeyClass() { return conf.classNamed(keyClassName); }
        public Class<?> getValueClass() { return conf.classNamed(valueClassName); }
        public boolean isCompressed() { return codec != null; }
        public boolean isBlockCompressed() { return inBlocks; }
        public long getPosition() throws IOException { return in.getPos(); }
        public boolean syncSeen() { return markerSeen; }
        public void close() throws IOException { in.close(); }

        public void seek(long position) throws IOException {
            in.seek(position);
            pending = 0;
        }

        /** Goes to the first marker that begins at a position or later. */
        public void sync(long position) throws IOException {
            if (position < headerEnd) {
                seek(position + 20 >= end ? end : headerEnd);
                markerSeen = true;
                return;
            }
            seek(Math.min(position + 4, end));
            for (int matched = 0; matched < marker.length; ) {
                int next = in.read();
                if (next < 0) {
                    return;
                }
                matched = (byte) next == marker[matched] ? matched + 1 : (byte) next == marker[0] ? 1 : 0;
            }
            seek(in.getPos() - 20);
        }

        private byte[] take(DataInput from, int size) throws IOException {
            byte[] bytes = new byte[size];
            from.readFully(bytes);
            return bytes;
        }

        private DataInputStream unpack(byte[] bytes) throws IOException {
            InputStream plain = new ByteArrayInputStream(bytes);
            return new DataInputStream(codec == null ? plain : codec.createInputStream(plain));
        }

        private DataInputStream blockPart() throws IOException { return unpack(take(in, WritableUtils.readVInt(in))); }

        /** Reads the next block or record from the file, if there is one. */
        private boolean load() throws IOException {
            int size = in.getPos() < end ? in.readInt() : 0;
            markerSeen = size == -1;
            if (markerSeen && !Arrays.equals(take(in, 16), marker)) {
                throw new IOException("File is corrupt!");
            }
            if (in.getPos() >= end) {
                return false;
            }
            if (inBlocks) {
                pending = WritableUtils.readVInt(in);
                blockPart();
                keys = blockPart();
                valueSizes = blockPart();
                values = blockPart();
                return true;
            }
            size = markerSeen ? in.readInt() : size;
            int keySize = in.readInt();
            keys = new DataInputStream(new ByteArrayInputStream(take(in, keySize)));
            value = unpack(take(in, size - keySize)).readAllBytes();
            pending = 1;
            return true;
        }

        public boolean next(Writable key) throws IOException {
            if (!key.getClass().getName().equals(keyClassName)) {
                throw new IOException("wrong key class: " + key.getClass().getName() + " is not " + getKeyClass());
            }
            markerSeen = false;
            if (pending == 0 && !load()) {
                return false;
            }
            pending--;
            key.readFields(keys);
            if (inBlocks) {
                value = take(values, WritableUtils.readVInt(valueSizes));
            }
            return true;
        }

        public void getCurrentValue(Writable target) throws IOException { target.readFields(new DataInputStream(new ByteArrayInputStream(value))); }

        public boolean next(Writable key, Writable target) throws IOException {
            if (!target.getClass().getName().equals(valueClassName)) {
                throw new IOException("wrong value class: " + target + " is not " + getValueClass());
            }
            boolean found = next(key);
            if (found) {
                getCurrentValue(target);
            }
            return found;
        }
    }
}
