public interface Seekable {
    void seek(long position) throws IOException;

    long getPos() throws IOException;
}

public class FSDataInputStream extends DataInputStream implements Seekable {
    FSDataInputStream(FileInputStream file) { super(file); }

    public InputStream getWrappedStream() { return in; }

    public void seek(long position) throws IOException { ((FileInputStream) in).seek(position); }

    public long getPos() throws IOException { return ((FileInputStream) in).position(); }

    public int read(long position, byte[] buffer, int start, int length) throws IOException {
        long before = getPos();
        seek(position);
        int count = read(buffer, start, length);
        seek(before);
        return count;
    }

    public void readFully(long position, byte[] buffer) throws IOException { readFully(position, buffer, 0, buffer.length); }

    public void readFully(long position, byte[] buffer, int start, int length) throws IOException {
        long before = getPos();
        seek(position);
        readFully(buffer, start, length);
        seek(before);
    }
}

public class FSDataOutputStream extends DataOutputStream {
    private final long start;

    FSDataOutputStream(FileOutputStream file, long start) {
        super(file);
        this.start = start;
    }

    public long getPos() { return start + size(); }

    public OutputStream getWrappedStream() { return out; }

    public void hflush() throws IOException { flush(); }

    public void hsync() throws IOException { flush(); }

    public void sync() throws IOException { flush(); }
}
