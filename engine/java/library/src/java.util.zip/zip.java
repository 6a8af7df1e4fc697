public class ZipEntry {
    private final String name;

    public ZipEntry(String name) { this.name = Objects.requireNonNull(name, "name"); }

    public String getName() { return name; }
    public boolean isDirectory() { return name.endsWith("/"); }
    public String toString() { return name; }
}

/** It finds the entries by the archive's directory, where the JDK's reads their headers as they come. */
public class ZipInputStream extends InflaterInputStream {
    private boolean inEntry;

    public ZipInputStream(InputStream in) { super(in); }

    private static native Object open(byte[] packed);
    /** Turns the archive to its next entry, and returns that one's name or null. */
    private static native String advance(Object archive);

    public ZipEntry getNextEntry() throws IOException {
        closeEntry();
        if (unpacker == null) unpacker = open(in.readAllBytes());
        String name = advance(unpacker);
        inEntry = name != null;
        ended &= !inEntry;
        return inEntry ? new ZipEntry(name) : null;
    }
    public void closeEntry() throws IOException {
        checkOpen();
        ended |= inEntry;
        inEntry = false;
    }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        return inEntry ? super.read(bytes, offset, length) : length == 0 ? 0 : -1;
    }
}
