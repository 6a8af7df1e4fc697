/** The whole of the packed stream is read at the first use, and unpacked as it is asked for. */
public class InflaterInputStream extends FilterInputStream {
    Object unpacker;
    boolean ended;
    private boolean closed;

    public InflaterInputStream(InputStream in) { super(Objects.requireNonNull(in)); }

    static native Object start(byte[] packed, boolean gzip) throws IOException;
    static native Object startBzip2(byte[] packed);
    @Fills private static native int unpack(Object unpacker, byte[] bytes, int offset, int length) throws IOException;

    void checkOpen() throws IOException { if (closed) throw new IOException("Stream closed"); }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        if (unpacker == null) unpacker = start(in.readAllBytes(), false);
        int n = unpack(unpacker, bytes, offset, length);
        ended = n < 0;
        return n;
    }
    public long skip(long count) throws IOException { return readNBytes((int) Math.min(count, Integer.MAX_VALUE)).length; }
    public int available() throws IOException { return ended ? 0 : 1; }
    public boolean markSupported() { return false; }
    public void close() throws IOException { closed = true; in.close(); }
}

public class GZIPInputStream extends InflaterInputStream {
    public GZIPInputStream(InputStream in) throws IOException { super(in); unpacker = start(in.readAllBytes(), true); }
    public GZIPInputStream(InputStream in, int size) throws IOException { this(in); }
}

/** What it writes unpacks to the same bytes as the JDK's, but is not always packed alike. */
public class DeflaterOutputStream extends FilterOutputStream {
    private ByteArrayOutputStream plain = new ByteArrayOutputStream();

    public DeflaterOutputStream(OutputStream out) { super(Objects.requireNonNull(out)); }

    @Fresh private static native byte[] pack(byte[] bytes, int offset, int length, boolean gzip);
    @Fresh static native byte[] packBzip2(byte[] bytes, int offset, int length);

    /** Hadoop's codecs override this. */
    byte[] packed(byte[] bytes, int length) throws IOException { return pack(bytes, 0, length, this instanceof GZIPOutputStream); }

    public void write(int b) throws IOException { write(new byte[] {(byte) b}, 0, 1); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (plain == null) throw new IOException("write beyond end of stream");
        plain.write(bytes, offset, length);
    }
    public void finish() throws IOException {
        if (plain != null) out.write(packed(plain.buf, plain.count));
        plain = null;
    }
    public void close() throws IOException { finish(); super.close(); }
}

public class GZIPOutputStream extends DeflaterOutputStream {
    public GZIPOutputStream(OutputStream out) throws IOException { super(out); }
    public GZIPOutputStream(OutputStream out, int size) throws IOException { super(out); }
}
