/**
 * A Snappy file is a series of blocks. Each has its plain size, and then packed chunks with their sizes.
 * This costs the download 1 KB. github.com/golang/snappy would cost 6 KB, and knows only the chunks.
 */
public class SnappyCodec extends Configured implements CompressionCodec {
    public String getDefaultExtension() { return ".snappy"; }

    /** What it writes is valid, but no smaller than the plain bytes: each chunk is one literal. */
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
        return new CompressionOutputStream(new DeflaterOutputStream(out) {
            byte[] packed(byte[] plain, int length) throws IOException {
                DataOutputBuffer file = new DataOutputBuffer();
                for (int start = 0; start < length; start += 16383) {
                    int size = Math.min(length - start, 16383);
                    file.writeInt(size);
                    file.writeInt(size + 5);
                    file.write(new byte[] {(byte) (size | 128), (byte) (size >> 7), (byte) (61 << 2), (byte) (size - 1), (byte) (size - 1 >> 8)});
                    file.write(plain, start, size);
                }
                return length == 0 ? new byte[4] : file.getData();
            }
        });
    }

    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        DataInputStream file = new DataInputStream(new ByteArrayInputStream(in.readAllBytes()));
        in.close();
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        while (file.available() > 0) {
            for (int end = plain.size() + file.readInt(); plain.size() < end; ) {
                file.readInt();
                plain.write(chunk(file));
            }
        }
        return new CompressionInputStream(new ByteArrayInputStream(plain.toByteArray()));
    }

    private static int number(DataInputStream in, int bytes) throws IOException { return bytes == 0 ? 0 : in.readUnsignedByte() | number(in, bytes - 1) << 8; }

    /** A chunk has its plain size, seven bits to a byte, and then literals and copies of earlier bytes. */
    private static byte[] chunk(DataInputStream in) throws IOException {
        int size = 0;
        for (int shift = 0, part = 128; part >= 128; shift += 7) {
            part = in.readUnsignedByte();
            size |= (part & 127) << shift;
        }
        byte[] plain = new byte[size];
        for (int at = 0; at < size; ) {
            int tag = in.readUnsignedByte();
            int kind = tag & 3;
            int count = tag >> 2;
            if (kind == 0) {
                count = 1 + (count < 60 ? count : number(in, count - 59));
                in.readFully(plain, at, count);
                at += count;
                continue;
            }
            int back = kind == 1 ? tag >> 5 << 8 | number(in, 1) : number(in, 2 * kind - 2);
            for (int end = at + (kind == 1 ? 4 + (count & 7) : 1 + count); at < end; at++) {
                plain[at] = plain[at - back];
            }
        }
        return plain;
    }
}
