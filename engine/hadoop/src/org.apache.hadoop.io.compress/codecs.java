public interface CompressionCodec {
    CompressionOutputStream createOutputStream(OutputStream out) throws IOException;

    CompressionInputStream createInputStream(InputStream in) throws IOException;

    default CompressionOutputStream createOutputStream(OutputStream out, Compressor unused) throws IOException { return createOutputStream(out); }

    default CompressionInputStream createInputStream(InputStream in, Decompressor unused) throws IOException { return createInputStream(in); }

    String getDefaultExtension();
}

public interface SplittableCompressionCodec extends CompressionCodec {
}

public interface Compressor {
}

public interface Decompressor {
}

/** Every stream has its own packer, so the pool's are only tokens. */
public class CodecPool {
    public static Compressor getCompressor(CompressionCodec codec) { return new Compressor() {}; }
    public static Decompressor getDecompressor(CompressionCodec codec) { return new Decompressor() {}; }
    public static void returnCompressor(Compressor compressor) {}
    public static void returnDecompressor(Decompressor decompressor) {}
}

public class CompressionInputStream extends FilterInputStream {
    CompressionInputStream(InputStream unpacking) { super(unpacking); }
}

public class CompressionOutputStream extends FilterOutputStream {
    CompressionOutputStream(DeflaterOutputStream packing) { super(packing); }

    public void write(byte[] bytes, int start, int length) throws IOException { out.write(bytes, start, length); }

    public void finish() throws IOException { ((DeflaterOutputStream) out).finish(); }
}

public class DefaultCodec extends Configured implements CompressionCodec {
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException { return new CompressionOutputStream(new DeflaterOutputStream(out)); }

    public CompressionInputStream createInputStream(InputStream in) throws IOException { return new CompressionInputStream(new InflaterInputStream(in)); }

    public String getDefaultExtension() { return ".deflate"; }
}

public class DeflateCodec extends DefaultCodec {
}

public class GzipCodec extends DefaultCodec {
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException { return new CompressionOutputStream(new GZIPOutputStream(out)); }

    public CompressionInputStream createInputStream(InputStream in) throws IOException { return new CompressionInputStream(new GZIPInputStream(in)); }

    public String getDefaultExtension() { return ".gz"; }
}

public class BZip2Codec extends Configured implements SplittableCompressionCodec {
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
        return new CompressionOutputStream(new DeflaterOutputStream(out) {
            byte[] packed(byte[] plain, int length) { return packBzip2(plain, 0, length); }
        });
    }

    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        InflaterInputStream unpacking = new InflaterInputStream(in);
        unpacking.unpacker = InflaterInputStream.startBzip2(in.readAllBytes());
        return new CompressionInputStream(unpacking);
    }

    public String getDefaultExtension() { return ".bz2"; }
}

/** A codec that Shuffleboard lacks may be named for the map's output, which nobody sees. Using it on a file is refused. */
@Internal
public abstract class AbsentCodec extends Configured implements CompressionCodec {
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
        Host.unsupported(getClass().getSimpleName());
        return null;
    }

    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        Host.unsupported(getClass().getSimpleName());
        return null;
    }
}

public class Lz4Codec extends AbsentCodec {
    public String getDefaultExtension() { return ".lz4"; }
}

public class ZStandardCodec extends AbsentCodec {
    public String getDefaultExtension() { return ".zst"; }
}

public class CompressionCodecFactory {
    private final CompressionCodec[] codecs = {new GzipCodec(), new DefaultCodec(), new DeflateCodec(), new BZip2Codec(), new SnappyCodec(),
        new Lz4Codec(), new ZStandardCodec()};

    public CompressionCodecFactory(Configuration conf) {}

    public CompressionCodec getCodec(Path file) {
        for (CompressionCodec codec : codecs) {
            if (file.getName().toLowerCase().endsWith(codec.getDefaultExtension())) {
                return codec;
            }
        }
        return null;
    }

    public CompressionCodec getCodecByClassName(String name) { return getCodecByName(name); }

    /** The name is a class's, with or without its package and the word Codec. */
    public CompressionCodec getCodecByName(String name) {
        String simple = name.substring(name.lastIndexOf('.') + 1);
        for (CompressionCodec codec : codecs) {
            String own = codec.getClass().getSimpleName();
            if (own.equalsIgnoreCase(simple) || own.equalsIgnoreCase(simple + "Codec")) {
                return codec;
            }
        }
        return null;
    }

    public static String removeSuffix(String name, String suffix) { return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name; }

    private CompressionCodec require(String name) {
        CompressionCodec codec = getCodecByName(name);
        if (codec == null) {
            throw new IllegalArgumentException("Compression codec " + name + " was not found.");
        }
        return codec;
    }
}
