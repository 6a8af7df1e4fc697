public class StringUtils {
    public static final char COMMA = ',';
    public static final String COMMA_STR = ",";
    public static final char ESCAPE_CHAR = '\\';

    public static String[] split(String text) { return split(text, ESCAPE_CHAR, COMMA); }

    /** Splits at the separators that are not escaped. The escapes stay, and empty parts at the end are dropped. */
    public static String[] split(String text, char escape, char separator) {
        if (text == null) {
            return null;
        }
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == separator) {
                parts.add(text.substring(start, i));
                start = i + 1;
            } else if (text.charAt(i) == escape) {
                i++;
            }
        }
        parts.add(text.substring(start));
        while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    public static String[] split(String text, char separator) { return text.isEmpty() ? new String[] {""} : split(text, separator, separator); }

    public static String escapeString(String text) { return text == null ? null : text.replace("\\", "\\\\").replace(",", "\\,"); }

    public static String unEscapeString(String text) { return text == null || text.indexOf('\\') < 0 ? text : text.replaceAll("\\\\(.)", "$1"); }

    public static Collection<String> getStringCollection(String text) { return getStringCollection(text, ","); }

    public static Collection<String> getStringCollection(String text, String separators) {
        List<String> parts = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text == null ? "" : text, separators); tokens.hasMoreTokens(); ) {
            parts.add(tokens.nextToken());
        }
        return parts;
    }

    public static String[] getStrings(String text) { return getStrings(text, ","); }

    public static String[] getStrings(String text, String separators) {
        Collection<String> parts = getStringCollection(text, separators);
        return parts.isEmpty() ? null : parts.toArray(new String[0]);
    }

    public static String[] getTrimmedStrings(String text) {
        return text == null || text.trim().isEmpty() ? new String[0] : text.trim().split("\\s*[,\n]\\s*");
    }

    public static Collection<String> getTrimmedStringCollection(String text) {
        Set<String> parts = new LinkedHashSet<>(Arrays.asList(getTrimmedStrings(text)));
        parts.remove("");
        return parts;
    }

    public static String join(CharSequence separator, Iterable<?> items) {
        StringBuilder joined = new StringBuilder();
        CharSequence before = "";
        for (Object item : items) {
            joined.append(before).append(item.toString());
            before = separator;
        }
        return joined.toString();
    }

    public static String join(char separator, Iterable<?> items) { return join("" + separator, items); }

    public static String join(CharSequence separator, String[] items) { return String.join(separator, items); }

    public static String join(char separator, String[] items) { return join("" + separator, items); }

    public static String arrayToString(String[] items) { return join(",", items); }

    public static URI[] stringToURI(String[] texts) {
        URI[] uris = texts == null ? null : new URI[texts.length];
        for (int i = 0; uris != null && i < uris.length; i++) {
            uris[i] = URI.create(texts[i]);
        }
        return uris;
    }

    public static Path[] stringToPath(String[] texts) {
        Path[] paths = texts == null ? null : new Path[texts.length];
        for (int i = 0; paths != null && i < paths.length; i++) {
            paths[i] = new Path(texts[i]);
        }
        return paths;
    }

    public static String byteToHexString(byte b) { return Integer.toHexString(b & 0xFF | 0x100).substring(1); }

    public static String byteToHexString(byte[] bytes) {
        StringBuilder hex = new StringBuilder();
        for (byte b : bytes) {
            hex.append(byteToHexString(b));
        }
        return hex.toString();
    }

    public static String stringifyException(Throwable failure) {
        StringWriter text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    public static String format(String pattern, Object... args) { return String.format(pattern, args); }

    public static String formatPercent(double fraction, int places) { return format("%." + places + "f%%", fraction * 100); }

    public static String camelize(String text) {
        String joined = "";
        for (String word : split(text.toLowerCase(), ESCAPE_CHAR, '_')) {
            joined += org.apache.commons.lang3.StringUtils.capitalize(word);
        }
        return joined;
    }

    public static String toLowerCase(String text) { return text.toLowerCase(); }

    public static String toUpperCase(String text) { return text.toUpperCase(); }

    public static boolean equalsIgnoreCase(String a, String b) { return a.equalsIgnoreCase(b); }
}
