/** RecordOutput is what a key's or a value's write method is given. */
@Internal
public final class RecordOutput extends OutputStream implements DataOutput {
    private Object shuffle;

    /** Writes the low bytes of a number, highest first. */
    private native void put(long number, int size);

    private native void putBytes(byte[] bytes, int start, int length);

    /** Writes a string unless it has characters that writeUTF spells in a way of its own. */
    private native boolean writePlainUTF(String text);

    public void write(int b) { put(b, 1); }
    public void write(byte[] bytes) { putBytes(bytes, 0, bytes.length); }
    public void writeBoolean(boolean v) { put(v ? 1 : 0, 1); }
    public void writeByte(int v) { put(v, 1); }
    public void writeShort(int v) { put(v, 2); }
    public void writeChar(int v) { put(v, 2); }
    public native void writeInt(int v);
    public native void writeLong(long v);
    public void writeFloat(float v) { put(Float.floatToIntBits(v), 4); }
    public native void writeDouble(double v);
    public void writeBytes(String text) throws IOException { new DataOutputStream(this).writeBytes(text); }
    public void writeChars(String text) throws IOException { new DataOutputStream(this).writeChars(text); }

    public void write(byte[] bytes, int start, int length) {
        if (start < 0 || length < 0 || length > bytes.length - start) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: last source index " + (start + length) + " out of bounds for byte[" + bytes.length + "]");
        }
        putBytes(bytes, start, length);
    }

    public void writeUTF(String text) throws IOException {
        if (!writePlainUTF(text)) {
            new DataOutputStream(this).writeUTF(text);
        }
    }
}

/** RecordInput is what a key's or a value's readFields method is given. It ends where the key or the value does. */
@Internal
public final class RecordInput extends InputStream implements DataInput {
    private Object shuffle;

    public native int available();

    /** Reads a signed number of so many bytes, or throws EOFException. */
    private native long take(int size) throws IOException;

    private native int takeBytes(byte[] bytes, int start, int length);

    /** Reads what writePlainUTF wrote. At anything else it returns null, and reads nothing. */
    private native String readPlainUTF();

    public int read() throws IOException { return available() == 0 ? -1 : readUnsignedByte(); }
    public boolean readBoolean() throws IOException { return take(1) != 0; }
    public byte readByte() throws IOException { return (byte) take(1); }
    public int readUnsignedByte() throws IOException { return (int) take(1) & 0xFF; }
    public short readShort() throws IOException { return (short) take(2); }
    public int readUnsignedShort() throws IOException { return (int) take(2) & 0xFFFF; }
    public char readChar() throws IOException { return (char) take(2); }
    public native int readInt() throws IOException;
    public native long readLong() throws IOException;
    public float readFloat() throws IOException { return Float.intBitsToFloat((int) take(4)); }
    public native double readDouble() throws IOException;
    public String readLine() throws IOException { return new DataInputStream(this).readLine(); }
    public int skipBytes(int count) throws IOException { return (int) skip(count); }
    public void readFully(byte[] bytes) throws IOException { readFully(bytes, 0, bytes.length); }

    public int read(byte[] bytes, int start, int length) {
        if (start < 0 || length < 0 || length > bytes.length - start) {
            throw new IndexOutOfBoundsException("Range [" + start + ", " + start + " + " + length + ") out of bounds for length " + bytes.length);
        }
        return length > 0 && available() == 0 ? -1 : takeBytes(bytes, start, length);
    }

    public void readFully(byte[] bytes, int start, int length) throws IOException {
        if (read(bytes, start, length) < length) {
            throw new EOFException();
        }
    }

    public String readUTF() throws IOException {
        String text = readPlainUTF();
        return text != null ? text : DataInputStream.readUTF(this);
    }
}
