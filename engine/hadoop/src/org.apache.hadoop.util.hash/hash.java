public abstract class Hash {
    public static final int JENKINS_HASH = 0;
    public static final int MURMUR_HASH = 1;

    public static Hash getInstance(int type) { return type == JENKINS_HASH ? JenkinsHash.ONLY : type == MURMUR_HASH ? MurmurHash.ONLY : null; }

    public int hash(byte[] bytes) { return hash(bytes, -1); }
    public int hash(byte[] bytes, int seed) { return hash(bytes, bytes.length, seed); }
    public abstract int hash(byte[] bytes, int length, int seed);

    /** Reads four bytes, the lowest first. Those from the end on count as zero. */
    static int word(byte[] bytes, int start, int end) {
        int word = 0;
        for (int i = Math.min(start + 4, end) - 1; i >= start; i--) {
            word = word << 8 | bytes[i] & 0xFF;
        }
        return word;
    }
}

/** This is MurmurHash2, except that the last bytes are taken in the other order, and with their signs. */
public class MurmurHash extends Hash {
    static final MurmurHash ONLY = new MurmurHash();

    public static Hash getInstance() { return ONLY; }

    public int hash(byte[] bytes, int length, int seed) {
        final int factor = 0x5bd1e995;
        int hash = seed ^ length;
        int whole = length & ~3;
        for (int i = 0; i < whole; i += 4) {
            int mixed = word(bytes, i, length) * factor;
            hash = hash * factor ^ (mixed ^ mixed >>> 24) * factor;
        }
        for (int i = whole; i < length; i++) {
            hash ^= bytes[i] << 8 * (length - 1 - i);
        }
        hash *= whole < length ? factor : 1;
        hash = (hash ^ hash >>> 13) * factor;
        return hash ^ hash >>> 15;
    }
}

/** This is Bob Jenkins's lookup3. Each step changes one of three words by the word before it. */
public class JenkinsHash extends Hash {
    static final JenkinsHash ONLY = new JenkinsHash();
    private static final int[] MIXING_TURNS = {4, 6, 8, 16, 19, 4};
    private static final int[] FINAL_TURNS = {14, 11, 25, 16, 4, 14, 24};

    public static Hash getInstance() { return ONLY; }

    public int hash(byte[] bytes, int length, int seed) {
        int first = 0xdeadbeef + length + seed;
        int[] words = {first, first, first};
        for (int start = 0; start < length; start += 12) {
            for (int i = 0; i < 3; i++) {
                words[i] += word(bytes, start + 4 * i, length);
            }
            for (int i = 0; i < MIXING_TURNS.length && start + 12 < length; i++) {
                int before = words[(i + 2) % 3];
                words[i % 3] = words[i % 3] - before ^ Integer.rotateLeft(before, MIXING_TURNS[i]);
                words[(i + 2) % 3] += words[(i + 1) % 3];
            }
        }
        for (int i = 0; i < FINAL_TURNS.length && length > 0; i++) {
            int before = words[(i + 1) % 3];
            words[(i + 2) % 3] = (words[(i + 2) % 3] ^ before) - Integer.rotateLeft(before, FINAL_TURNS[i]);
        }
        return words[2];
    }
}
