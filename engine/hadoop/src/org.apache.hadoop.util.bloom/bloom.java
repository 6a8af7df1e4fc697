public class Key {
    private byte[] bytes;

    public Key() {}
    public Key(byte[] bytes) { set(bytes, 1); }

    public void set(byte[] bytes, double weight) {
        if (bytes == null) {
            throw new IllegalArgumentException("value can not be null");
        }
        this.bytes = bytes;
    }

    public byte[] getBytes() { return bytes; }
}

/** BloomFilter sets Hadoop's bits, so it has the same false positives and the same bytes. */
public class BloomFilter implements Writable {
    private int size;
    private int hashes;
    private int hashType;
    private byte[] bits;

    @Callback public BloomFilter() {}

    public BloomFilter(int size, int hashes, int hashType) {
        if (size <= 0 || hashes <= 0) {
            throw new IllegalArgumentException((size <= 0 ? "maxValue" : "nbHash") + " must be > 0");
        }
        if (Hash.getInstance(hashType) == null) {
            throw new IllegalArgumentException("hashType must be known");
        }
        this.size = size;
        this.hashes = hashes;
        this.hashType = hashType;
        bits = new byte[(size + 7) / 8];
    }

    /** Reports whether all of a key's bits were set, and sets them if asked to. Each hash is the seed of the next. */
    private boolean visit(Key key, boolean set) {
        if (key.getBytes().length == 0) {
            throw new IllegalArgumentException("specified buffer has a length of 0");
        }
        boolean all = true;
        for (int i = 0, hash = 0; i < hashes; i++) {
            hash = Hash.getInstance(hashType).hash(key.getBytes(), hash);
            int bit = Math.abs(hash % size);
            all &= (bits[bit / 8] >> bit % 8 & 1) != 0;
            if (set) {
                bits[bit / 8] |= 1 << bit % 8;
            }
        }
        return all;
    }

    public void add(Key key) { visit(key, true); }
    public boolean membershipTest(Key key) { return visit(key, false); }
    public int getVectorSize() { return size; }
    public void or(BloomFilter other) { merge(other, "or", (a, b) -> a | b); }
    public void and(BloomFilter other) { merge(other, "and", (a, b) -> a & b); }

    private void merge(BloomFilter other, String name, IntBinaryOperator operator) {
        if (other == null || other.size != size || other.hashes != hashes) {
            throw new IllegalArgumentException("filters cannot be " + name + "-ed");
        }
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) operator.applyAsInt(bits[i], other.bits[i]);
        }
    }

    public String toString() {
        StringJoiner set = new StringJoiner(", ", "{", "}");
        for (int bit = 0; bit < size; bit++) {
            if ((bits[bit / 8] >> bit % 8 & 1) != 0) {
                set.add("" + bit);
            }
        }
        return set.toString();
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(-1); // This is the version.
        out.writeInt(hashes);
        out.writeByte(hashType);
        out.writeInt(size);
        out.write(bits);
    }

    public void readFields(DataInput in) throws IOException {
        int version = in.readInt();
        if (version != -1) {
            throw new IOException("Unsupported version: " + version);
        }
        hashes = in.readInt();
        hashType = in.readByte();
        size = in.readInt();
        bits = new byte[(size + 7) / 8];
        in.readFully(bits);
    }
}
