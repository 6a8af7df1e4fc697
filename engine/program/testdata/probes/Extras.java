import java.io.*;
import java.lang.management.ManagementFactory;
import java.security.PrivilegedExceptionAction;
import java.util.*;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.*;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.Hash;

public class Extras extends Probe {
    public static class Echo {
        public static void main(String[] args) { System.out.println(Arrays.toString(args)); }
    }

    static void mapFiles(Configuration conf) throws Exception {
        MapFile.Writer writer = new MapFile.Writer(conf, new Path("map"), MapFile.Writer.keyClass(IntWritable.class), MapFile.Writer.valueClass(Text.class),
            MapFile.Writer.compression(SequenceFile.CompressionType.NONE));
        for (int i = 0; i < 300; i++) {
            writer.append(new IntWritable(2 * i), new Text("v" + i));
        }
        say("out of order", () -> { writer.append(new IntWritable(5), new Text()); return null; });
        writer.close();
        SequenceFile.Reader index = new SequenceFile.Reader(fs(), new Path("map/index"), conf);
        IntWritable key = new IntWritable();
        for (LongWritable place = new LongWritable(); index.next(key, place); ) {
            System.out.println("index " + key + " " + place);
        }
        MapFile.Reader reader = new MapFile.Reader(new Path("map"), conf);
        Text value = new Text();
        for (int wanted : new int[] {-1, 0, 257, 256, 598, 599}) {
            IntWritable at = new IntWritable(wanted);
            say("at " + at, () -> reader.getClosest(at, value) + " " + reader.getClosest(at, value, true) + " " + reader.get(at, value));
        }
        say("after a seek", () -> reader.seek(new IntWritable(7)) + " " + reader.next(key, value) + " " + key + " " + value);

        Job write = job("lines", "maps");
        write.setNumReduceTasks(2);
        write.setOutputFormatClass(MapFileOutputFormat.class);
        run(write);
        MapFile.Reader[] parts = MapFileOutputFormat.getReaders(new Path("maps"), conf);
        say("entry", () -> MapFileOutputFormat.getEntry(parts, new HashPartitioner<LongWritable, Text>(), new LongWritable(4), value));
        Job read = job("maps", "from-maps");
        read.setInputFormatClass(SequenceFileInputFormat.class);
        run(read);
    }

    static void filters() throws Exception {
        for (int type : new int[] {Hash.JENKINS_HASH, Hash.MURMUR_HASH}) {
            BloomFilter filter = new BloomFilter(101, 3, type);
            String hashes = "";
            for (String word : new String[] {"a", "北京", "é", "four", "twelve bytes", "thirteen byte", "a good deal more than two dozen bytes"}) {
                filter.add(new Key(word.getBytes("UTF-8")));
                hashes += " " + Hash.getInstance(type).hash(word.getBytes("UTF-8"));
            }
            BloomFilter copy = new BloomFilter(101, 3, type);
            copy.or(WritableUtils.clone(filter, new Configuration()));
            System.out.println(hashes + " " + copy + " " + copy.membershipTest(new Key("four".getBytes())) + copy.membershipTest(new Key("five".getBytes())));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            copy.write(new DataOutputStream(bytes));
            System.out.println(StringUtils.byteToHexString(bytes.toByteArray()));
        }
    }

    static void codecs() throws Exception {
        for (Class<? extends CompressionCodec> type : List.of(BZip2Codec.class, SnappyCodec.class)) {
            Job write = job("lines", type.getSimpleName());
            write.setNumReduceTasks(4);
            FileOutputFormat.setCompressOutput(write, true);
            FileOutputFormat.setOutputCompressorClass(write, type);
            run(write);
            run(job(type.getSimpleName() + "/part-r-0000[01].*", "from-" + type.getSimpleName()));
        }
        // This is a literal, and then a copy of each of the three kinds.
        byte[] packed = {0, 0, 0, 14, 0, 0, 0, 15, 14, 8, 'a', 'b', 'c', 5, 3, 6, 7, 0, 15, 2, 0, 0, 0};
        CompressionCodec snappy = ReflectionUtils.newInstance(SnappyCodec.class, new Configuration());
        say("snappy", () -> new String(snappy.createInputStream(new ByteArrayInputStream(packed), CodecPool.getDecompressor(snappy)).readAllBytes()));
    }

    static void archives() throws Exception {
        // It holds a folder, a packed file, a stored one and one that is not read.
        byte[] packed = Base64.getDecoder().decode(
            "UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAACAAAAZC9QSwMEFAAACAgAAAAhAGiG6QoGAAAAEgAAAAQAAABkL8OpS0xKRIMAUEsDBBQAAAAAAAAAIQCRfmvMBgAAAAYAAA"
            + "ABAAAAc+WMl+S6rFBLAwQUAAAAAAAAACEAZ7qO6wMAAAADAAAAAQAAAHp4eXpQSwECFAMUAAAAAAAAACEAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAgAEAAAAAZC9QSwEC"
            + "FAMUAAAICAAAACEAaIbpCgYAAAASAAAABAAAAAAAAAAAAAAAgAEgAAAAZC/DqVBLAQIUAxQAAAAAAAAAIQCRfmvMBgAAAAYAAAABAAAAAAAAAAAAAACAAUgAAABzUEsBAh"
            + "QDFAAAAAAAAAAhAGe6jusDAAAAAwAAAAEAAAAAAAAAAAAAAIABbQAAAHpQSwUGAAAAAAQABADAAAAAjwAAAAAA");
        ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(packed));
        say("before an entry", () -> zip.read() + " " + zip.available());
        for (int i = 0; i < 3; i++) {
            ZipEntry entry = zip.getNextEntry();
            say(entry.getName(), () -> entry.isDirectory() + " " + zip.available() + " " + new String(zip.readAllBytes(), "UTF-8") + " " + zip.available());
        }
        say("last", () -> zip.getNextEntry() + " " + zip.read());
        zip.closeEntry();
        say("after it", () -> zip.available() + " " + zip.read() + " " + zip.getNextEntry() + " " + zip.getNextEntry());
        zip.close();
        say("closed", () -> zip.getNextEntry());
        say("no archive", () -> new ZipInputStream(fs().open(new Path("lines/a"))).getNextEntry());
    }

    static void wrappedStreams() throws Exception {
        FSDataOutputStream out = fs().create(new Path("wrapped"));
        out.write('a');
        out.getWrappedStream().write("bcd".getBytes());
        say("written", () -> out.getPos());
        out.getWrappedStream().close();
        FSDataInputStream in = fs().open(new Path("wrapped"));
        say("read", () -> in.read() + " " + in.getWrappedStream().read() + " " + in.getPos());
    }

    public static void main(String[] args) throws Throwable {
        put("lines/a", "one\ntwo 2\nthree\n");
        mapFiles(new Configuration());
        filters();
        codecs();

        put("lines/b", "x\nand more\n");
        JobConf old = new JobConf();
        old.setInputFormat(org.apache.hadoop.mapred.lib.CombineTextInputFormat.class);
        old.setNumReduceTasks(0);
        org.apache.hadoop.mapred.FileInputFormat.setInputPaths(old, "lines/a,lines/b");
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(old, new Path("combined"));
        JobClient.runJob(old);
        show("combined");

        ProgramDriver driver = new ProgramDriver();
        driver.addClass("echo", Echo.class, "Prints its arguments.");
        for (String[] words : new String[][] {{"echo", "a", "b"}, {"other"}, {}}) {
            System.out.println(driver.run(words));
        }
        say("user", () -> UserGroupInformation.createRemoteUser("ann").doAs((PrivilegedExceptionAction<String>) () -> StringUtils.camelize("SOME_long_name")));
        say("process", () -> ManagementFactory.getRuntimeMXBean().getName().matches("\\d+@.+"));
        org.apache.hadoop.mapred.JobID id = org.apache.hadoop.mapred.JobID.downgrade(new JobID("x", 7));
        say("old id", () -> id);
        archives();
        wrappedStreams();
    }
}
