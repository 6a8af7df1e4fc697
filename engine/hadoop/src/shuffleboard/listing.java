/** Glob expands Hadoop's file patterns: * and ?, [a-z] and [^a-z], and {a,b}. */
@Internal
public final class Glob {
    static boolean isPattern(String text) { return firstWildcard(text) >= 0; }

    private static int firstWildcard(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("*?[{".indexOf(text.charAt(i)) >= 0) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the folder that a pattern searches, or the path itself if it is no pattern. */
    static String fixedPart(String path) {
        int wildcard = firstWildcard(path);
        return wildcard < 0 ? path : path.substring(0, path.lastIndexOf('/', wildcard) + 1);
    }

    /** Spells out the braces, whose alternatives may hold slashes and further braces. */
    static List<String> alternatives(String pattern) {
        List<String> all = new ArrayList<>();
        int close = pattern.indexOf('}');
        int open = pattern.lastIndexOf('{', close);
        if (open < 0) {
            all.add(pattern);
            return all;
        }
        for (String choice : pattern.substring(open + 1, close).split(",", -1)) {
            all.addAll(alternatives(pattern.substring(0, open) + choice + pattern.substring(close + 1)));
        }
        return all;
    }

    /** Returns the matches in order. The pattern is a qualified path. */
    static List<FileStatus> expand(FileSystem fs, Path pattern) throws IOException {
        Map<String, FileStatus> found = new TreeMap<>();
        for (String alternative : alternatives(pattern.toString())) {
            String fixed = fixedPart(alternative);
            if (Disk.size(fixed, true) != Disk.MISSING) {
                descend(fs, fs.getFileStatus(new Path(fixed)), alternative.substring(fixed.length()), found);
            }
        }
        return new ArrayList<>(found.values());
    }

    private static void descend(FileSystem fs, FileStatus at, String rest, Map<String, FileStatus> found) throws IOException {
        if (rest.isEmpty()) {
            found.put(at.getPath().toString(), at);
        } else if (at.isDirectory()) {
            String[] parts = rest.split("/", 2);
            Pattern name = Pattern.compile(toRegex(parts[0]));
            for (FileStatus child : fs.listStatus(at.getPath())) {
                if (name.matcher(child.getPath().getName()).matches()) {
                    descend(fs, child, parts.length == 1 ? "" : parts[1], found);
                }
            }
        }
    }

    private static String toRegex(String name) {
        return name.replaceAll("[.$()|+]", "\\\\$0").replace("*", ".*").replace('?', '.').replace("[!", "[^");
    }
}

/** FileListing finds a job's input files, in the same way for both APIs. */
@Internal
public final class FileListing {
    static final String INPUTS = "mapreduce.input.fileinputformat.inputdir";

    static void add(Configuration conf, Path path) {
        String escaped = org.apache.hadoop.util.StringUtils.escapeString(path.qualified().toString());
        conf.set(INPUTS, conf.get(INPUTS) == null ? escaped : conf.get(INPUTS) + "," + escaped);
    }

    static void set(Configuration conf, Path[] paths) {
        conf.unset(INPUTS);
        for (Path path : paths) {
            add(conf, path);
        }
    }

    /** Splits a list of paths at the commas outside braces. */
    static Path[] parse(String list) {
        String[] parts = list.split(",(?![^{]*\\})", -1);
        Path[] paths = new Path[parts.length];
        for (int i = 0; i < parts.length; i++) {
            paths[i] = new Path(parts[i]);
        }
        return paths;
    }

    static Path[] paths(Configuration conf) {
        String[] escaped = org.apache.hadoop.util.StringUtils.split(conf.get(INPUTS, ""));
        Path[] paths = new Path[escaped.length];
        for (int i = 0; i < paths.length; i++) {
            paths[i] = new Path(org.apache.hadoop.util.StringUtils.unEscapeString(escaped[i]));
        }
        return paths;
    }

    /** Has all of a job's inputs bound together, since what one path stands for depends on the others. */
    static void bind(Configuration conf) {
        List<Path> inputs = new ArrayList<>(Arrays.asList(paths(conf)));
        for (TaggedInput input : TaggedInput.all(conf)) {
            inputs.add(input.path);
        }
        List<String> fixed = new ArrayList<>();
        for (Path input : inputs) {
            for (String alternative : Glob.alternatives(input.toString())) {
                fixed.add(Glob.fixedPart(alternative));
            }
        }
        Host.bindInputs(fixed.toArray(new String[0]));
    }

    private final Configuration conf;
    private final FileSystem fs = new LocalFileSystem();
    private final PathFilter filter;
    final List<FileStatus> files = new ArrayList<>();
    /** What is wrong with the inputs that match nothing. */
    final List<IOException> errors = new ArrayList<>();

    FileListing(Configuration conf, Path[] inputs) throws IOException {
        if (inputs.length == 0) {
            Host.lacksInput();
            throw new IOException("No input paths specified in job");
        }
        bind(conf);
        this.conf = conf;
        Class<?> filterClass = conf.getClass("mapreduce.input.pathFilter.class", null);
        filter = filterClass == null ? null : (PathFilter) ReflectionUtils.newInstance(filterClass, conf);
        for (Path input : inputs) {
            list(input);
        }
    }

    private boolean accepts(Path path) {
        return !path.getName().startsWith("_") && !path.getName().startsWith(".") && (filter == null || filter.accept(path));
    }

    private void list(Path input) throws IOException {
        boolean matched = false;
        for (FileStatus match : Glob.expand(fs, input.qualified())) {
            if (accepts(match.getPath())) {
                matched = true;
                addContents(match);
            }
        }
        if (!matched) {
            errors.add(new IOException(Glob.isPattern(input.toString()) ? "Input Pattern " + input + " matches 0 files" : "Input path does not exist: " + input));
        }
    }

    /** Unless the job asks for recursion, a subfolder is listed as if it were a file, and fails when it is split. */
    private void addContents(FileStatus status) throws IOException {
        if (status.isFile()) {
            files.add(status);
            return;
        }
        for (FileStatus child : fs.listStatus(status.getPath())) {
            if (!accepts(child.getPath())) {
                continue;
            }
            if (conf.getBoolean("mapreduce.input.fileinputformat.input.dir.recursive", false)) {
                addContents(child);
            } else if (child.isFile() || !conf.getBoolean("mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs", false)) {
                files.add(child);
            }
        }
    }

    static String describe(List<IOException> errors) {
        List<String> messages = new ArrayList<>();
        for (IOException error : errors) {
            messages.add(error.getMessage());
        }
        return String.join("\n", messages);
    }

    /** Cuts a file into splits of a size. The last may be up to a tenth larger, so that no tiny split is left. */
    static List<FileSplit> cut(FileStatus file, long size) {
        List<FileSplit> splits = new ArrayList<>();
        long start = 0;
        for (; (double) (file.getLen() - start) / size > 1.1; start += size) {
            splits.add(new FileSplit(file.getPath(), start, size, null));
        }
        splits.add(new FileSplit(file.getPath(), start, file.getLen() - start, null));
        return splits;
    }
}

/** TaggedInput is one path that MultipleInputs of either API was given, with its own format and perhaps its own mapper. */
@Internal
public final class TaggedInput {
    private static final String SETTING = "mapreduce.input.multipleinputs.dir.formats";

    Path path;
    String format;
    /** Empty where the job's own mapper is meant. */
    String mapper;

    static void add(Configuration conf, Path path, Class<?> format, Class<?> mapper) {
        String entry = Configuration.nameOf(format) + ";" + (mapper == null ? "" : Configuration.nameOf(mapper)) + ";" + path;
        conf.set(SETTING, conf.get(SETTING) == null ? entry : conf.get(SETTING) + "\n" + entry);
    }

    /** Hadoop keeps the inputs in a HashMap by path, so a path that is given twice keeps only its last format and mapper. */
    static Collection<TaggedInput> all(Configuration conf) {
        Map<String, TaggedInput> inputs = new LinkedHashMap<>();
        for (String entry : conf.get(SETTING, "").split("\n")) {
            String[] parts = entry.split(";", 3);
            if (parts.length == 3) {
                TaggedInput input = new TaggedInput();
                input.format = parts[0];
                input.mapper = parts[1];
                input.path = new Path(parts[2]);
                inputs.put(input.path.toString(), input);
            }
        }
        return inputs.values();
    }

    /** Returns the job's settings with this path as the only input. */
    JobConf alone(Configuration conf) {
        JobConf own = new JobConf(conf);
        FileListing.set(own, new Path[] {path});
        return own;
    }
}
