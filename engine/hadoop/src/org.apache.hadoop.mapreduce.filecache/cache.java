public class DistributedCache {
    private static final String FILES = "mapreduce.job.cache.files";
    private static final String ARCHIVES = "mapreduce.job.cache.archives";

    private static void add(String setting, URI uri, Configuration conf) {
        conf.set(setting, conf.get(setting) == null ? uri.toString() : conf.get(setting) + "," + uri);
    }

    public static void addCacheFile(URI uri, Configuration conf) { add(FILES, uri, conf); }

    public static void addCacheArchive(URI uri, Configuration conf) { add(ARCHIVES, uri, conf); }

    public static void setCacheFiles(URI[] uris, Configuration conf) {
        conf.unset(FILES);
        for (URI uri : uris) {
            addCacheFile(uri, conf);
        }
    }

    public static URI[] getCacheFiles(Configuration conf) throws IOException { return org.apache.hadoop.util.StringUtils.stringToURI(conf.getStrings(FILES)); }

    public static URI[] getCacheArchives(Configuration conf) throws IOException { return org.apache.hadoop.util.StringUtils.stringToURI(conf.getStrings(ARCHIVES)); }

    public static Path[] getLocalCacheFiles(Configuration conf) throws IOException {
        return org.apache.hadoop.util.StringUtils.stringToPath(conf.getStrings("mapreduce.job.cache.local.files"));
    }

    public static void setLocalFiles(Configuration conf, String files) { conf.set("mapreduce.job.cache.local.files", files); }

    // These matter only on a cluster.
    public static void addFileToClassPath(Path file, Configuration conf) throws IOException {}

    public static void addFileToClassPath(Path file, Configuration conf, FileSystem fs) throws IOException {}

    public static void addArchiveToClassPath(Path archive, Configuration conf) throws IOException {}

    public static void createSymlink(Configuration conf) {}
}
