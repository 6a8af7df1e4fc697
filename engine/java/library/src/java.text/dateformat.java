public class ParseException extends Exception {
    private final int errorOffset;

    public ParseException(String message, int errorOffset) {
        super(message);
        this.errorOffset = errorOffset;
    }

    public int getErrorOffset() { return errorOffset; }
}

public class ParsePosition {
    private int index, errorIndex = -1;

    public ParsePosition(int index) { this.index = index; }

    public int getIndex() { return index; }
    public void setIndex(int index) { this.index = index; }
    public int getErrorIndex() { return errorIndex; }
    public void setErrorIndex(int index) { errorIndex = index; }
    public String toString() { return "java.text.ParsePosition[index=" + index + ",errorIndex=" + errorIndex + "]"; }
}

public abstract class Format implements Serializable, Cloneable {
    public abstract String format(Object value);
    public abstract Object parseObject(String text, ParsePosition position);

    public Object parseObject(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object value = parseObject(text, position);
        if (value == null) throw new ParseException("Format.parseObject(String) failed", position.errorIndex);
        return value;
    }
}

/** This holds all of SimpleDateFormat's workings, since there is no other kind. */
public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = 2;
    private static final long NO_DATE = Long.MIN_VALUE;

    // Go reads these fields by their places.
    private String pattern, locale, zone;
    private boolean strict;

    DateFormat() {}

    public static DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }
    public static DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
    public static DateFormat getDateInstance(int style) { return getDateInstance(style, Locale.US); }
    public static DateFormat getDateInstance(int style, Locale locale) { return new SimpleDateFormat(styled(style, -1, locale), locale); }
    public static DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
    public static DateFormat getTimeInstance(int style) { return getTimeInstance(style, Locale.US); }
    public static DateFormat getTimeInstance(int style, Locale locale) { return new SimpleDateFormat(styled(-1, style, locale), locale); }
    public static DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }
    public static DateFormat getDateTimeInstance(int date, int time) { return getDateTimeInstance(date, time, Locale.US); }
    public static DateFormat getDateTimeInstance(int date, int time, Locale locale) { return new SimpleDateFormat(styled(date, time, locale), locale); }

    /** Returns a locale's pattern for a style of date and one of time. Either may be -1 for none. */
    private static String styled(int date, int time, Locale locale) {
        boolean chinese = locale.equals(Locale.CHINA) || locale.equals(Locale.CHINESE);
        if (!chinese && !locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH)) throw Library.unsupported("DateFormat.getInstance(" + locale + ")");
        if (date > SHORT) throw new IllegalArgumentException("Illegal date style " + date);
        if (time > SHORT) throw new IllegalArgumentException("Illegal time style " + time);
        String[] all = (chinese ? "y年M月d日EEEE|y年M月d日|y年M月d日|y/M/d|zzzz HH:mm:ss|z HH:mm:ss|HH:mm:ss|HH:mm"
                : "EEEE, MMMM d, y|MMMM d, y|MMM d, y|M/d/yy|h:mm:ss\u202Fa zzzz|h:mm:ss\u202Fa z|h:mm:ss\u202Fa|h:mm\u202Fa").split("\\|");
        return date < 0 ? all[4 + time] : time < 0 ? all[date] : all[date] + (chinese ? " " : ", ") + all[4 + time];
    }

    public final String format(Date date) { return Dates.format(pattern, locale, zone, date.getTime()); }

    public String format(Object value) {
        if (value instanceof Date date) return format(date);
        if (value instanceof Number number) return Dates.format(pattern, locale, zone, number.longValue());
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    /**
     * Returns the instant, or NO_DATE. Java's format keeps a zone whose name it has read, and so does this. That is not
     * declared as a change, or no partitioner with a format in a field would count as free of state.
     */
    private native long read(String text);
    /** Returns the index after the date, or else the index of the fault. */
    private native int end(String text);

    public Date parse(String text) throws ParseException {
        long time = read(text);
        if (time == NO_DATE) throw new ParseException("Unparseable date: \"" + text + "\"", end(text));
        return new Date(time);
    }

    public Date parse(String text, ParsePosition position) {
        String rest = text.substring(Math.min(position.index, text.length()));
        int end = position.index + end(rest);
        long time = read(rest);
        if (time == NO_DATE) {
            position.errorIndex = end;
            return null;
        }
        position.index = end;
        return new Date(time);
    }

    public Object parseObject(String text, ParsePosition position) { return parse(text, position); }
    public TimeZone getTimeZone() { return new TimeZone(zone); }
    public void setTimeZone(TimeZone zone) { this.zone = zone.id; }
    public boolean isLenient() { return !strict; }
    public void setLenient(boolean lenient) { strict = !lenient; }
}

public class SimpleDateFormat extends DateFormat {
    public SimpleDateFormat() { this("M/d/yy, h:mm\u202Fa"); }
    public SimpleDateFormat(String pattern) { this(pattern, "en_US", Dates.defaultZone()); }
    public SimpleDateFormat(String pattern, Locale locale) { this(pattern, locale.name, Dates.defaultZone()); }

    private SimpleDateFormat(String pattern, String locale, String zone) {
        this.locale = locale;
        this.zone = zone;
        applyPattern(pattern);
    }

    public final void applyPattern(String pattern) {
        Dates.checkPattern(pattern);
        this.pattern = pattern;
    }

    public String toPattern() { return pattern; }
    public int hashCode() { return pattern.hashCode(); }

    public boolean equals(Object other) {
        return other instanceof SimpleDateFormat f && pattern.equals(f.pattern) && locale.equals(f.locale) && zone.equals(f.zone) && strict == f.strict;
    }

    public Object clone() {
        SimpleDateFormat copy = new SimpleDateFormat(pattern, locale, zone);
        copy.strict = strict;
        return copy;
    }
}

public class DateFormatSymbols {
    private final Locale locale;

    public DateFormatSymbols() { this(Locale.US); }
    public DateFormatSymbols(Locale locale) { this.locale = locale; }

    /** The arrays have an empty thirteenth month, and an empty weekday before Sunday. */
    private String[] names(int kind, int first, int count) {
        String[] names = new String[count + 1];
        Arrays.fill(names, "");
        for (int i = 0; i < count; i++) names[first + i] = Dates.name(locale.name, kind, i);
        return names;
    }
    public String[] getMonths() { return names(0, 0, 12); }
    public String[] getShortMonths() { return names(1, 0, 12); }
    public String[] getWeekdays() { return names(3, 1, 7); }
    public String[] getShortWeekdays() { return names(4, 1, 7); }
}
