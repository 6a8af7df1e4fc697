/** LineReader ends a line at LF, CR or CRLF, or at a delimiter of the caller's. Go reads its first five fields. */
public class LineReader implements java.io.Closeable {
    /** The unread bytes lie from start up to end. A buffer is never written again, so lines may share its memory. */
    private byte[] buffer = new byte[0];
    private int start;
    private int end;
    private boolean exhausted;
    private final byte[] delimiter;
    private final InputStream in;

    public LineReader(InputStream in) { this(in, (byte[]) null); }

    public LineReader(InputStream in, int bufferSize) { this(in); }

    public LineReader(InputStream in, Configuration conf) throws IOException { this(in); }

    public LineReader(InputStream in, Configuration conf, byte[] delimiter) throws IOException { this(in, delimiter); }

    public LineReader(InputStream in, byte[] delimiter) {
        this.in = in;
        this.delimiter = delimiter;
    }

    /** Takes the next line if the buffer holds all of it, and returns its size with its ending. Otherwise it returns -1. */
    private native int take(Text line, int maxLength);

    /** Returns an array of at most that size, with room for more than the bytes that are kept. */
    byte[] newBuffer(int kept, int size) throws IOException { return new byte[size]; }

    private void refill() throws IOException {
        int kept = end - start;
        byte[] larger = newBuffer(kept, Math.max(2 * kept, Math.min(Math.max(4 * buffer.length, 1 << 12), 1 << 18)));
        System.arraycopy(buffer, start, larger, 0, kept);
        buffer = larger;
        start = 0;
        end = kept + in.readNBytes(buffer, kept, buffer.length - kept);
        exhausted = end < buffer.length;
    }

    public int readLine(Text line, int maxLength) throws IOException {
        int taken = take(line, maxLength);
        while (taken < 0) {
            refill();
            taken = take(line, maxLength);
        }
        return taken;
    }

    public int readLine(Text line) throws IOException { return readLine(line, Integer.MAX_VALUE); }

    public int readLine(Text line, int maxLength, int maxBytes) throws IOException { return readLine(line, maxLength); }

    public void close() throws IOException { in.close(); }
}
