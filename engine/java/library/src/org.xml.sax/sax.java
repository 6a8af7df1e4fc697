public class SAXException extends Exception {
    public SAXException(String message) { super(message); }
    public SAXException(Exception cause) { super(cause); }
}

public class SAXParseException extends SAXException {
    SAXParseException(String message) { super(message); }
}

/** A stream of bytes is taken to be UTF-8. */
public class InputSource {
    private Reader reader;

    public InputSource() {}
    public InputSource(Reader reader) { this.reader = reader; }
    public InputSource(InputStream in) { this(new InputStreamReader(in, StandardCharsets.UTF_8)); }

    public void setCharacterStream(Reader reader) { this.reader = reader; }
}

public class Attributes {
    final List<String> names = new ArrayList<String>(), values = new ArrayList<String>();

    Attributes() {}

    public int getLength() { return names.size(); }
    public int getIndex(String name) { return names.indexOf(name); }
    public String getQName(int index) { return index < 0 || index >= getLength() ? null : names.get(index); }
    public String getLocalName(int index) { return getQName(index); }
    public String getValue(int index) { return getQName(index) == null ? null : values.get(index); }
    public String getValue(String name) { return getValue(getIndex(name)); }
}

public class XMLReader {
    DefaultHandler handler = new DefaultHandler();

    XMLReader() {}

    public void setContentHandler(DefaultHandler handler) { this.handler = handler; }

    public void parse(InputSource source) throws IOException, SAXException {
        StringWriter text = new StringWriter();
        source.reader.transferTo(text);
        new XmlParser(text.toString(), handler).document();
    }
}

/**
 * XmlParser reads XML 1.0 without namespaces. It reads no DTD, as when a parser is told not to load one.
 * It costs the download 2 KB, where Go's encoding/xml would cost nearly 30 KB.
 */
@Internal public final class XmlParser {
    private final String text;
    private final DefaultHandler handler;
    private final List<String> open = new ArrayList<String>();
    private int at;
    private boolean hasRoot, hasDoctype;

    XmlParser(String text, DefaultHandler handler) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        this.handler = handler;
    }

    private static native void unsupported(String what);

    private void require(boolean holds) throws SAXException {
        if (!holds) throw new SAXParseException("The XML is not well-formed at character " + at + ".");
    }
    private boolean accept(String expected) {
        boolean found = text.startsWith(expected, at);
        if (found) at += expected.length();
        return found;
    }
    private boolean skipSpaces() {
        int start = at;
        while (at < text.length() && " \t\n".indexOf(text.charAt(at)) >= 0) at++;
        return at > start;
    }
    private String upTo(String end) throws SAXException {
        int start = at, found = text.indexOf(end, at);
        require(found >= 0);
        at = found + end.length();
        return text.substring(start, found);
    }
    private String name() throws SAXException {
        int start = at;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (!Character.isLetter(c) && c != '_' && c != ':' && (at == start || !Character.isDigit(c) && c != '-' && c != '.')) break;
        }
        require(at > start);
        return text.substring(start, at);
    }
    private static boolean isLegal(int c) { return c >= ' ' ? c != 0xFFFE && c != 0xFFFF && c <= 0x10FFFF : c == '\n' || c == '\t' || c == '\r'; }

    /** Reads up to the next markup, reference or quote. */
    private String plain(char quote) throws SAXException {
        int start = at;
        for (char c; at < text.length() && (c = text.charAt(at)) != '<' && c != '&' && c != quote && isLegal(c); ) at++;
        require(at > start);
        return text.substring(start, at);
    }

    /** Reads what follows an ampersand. An entity that the DTD might define stands for nothing. */
    private String reference() throws SAXException {
        if (accept("#")) {
            boolean hex = accept("x");
            String digits = upTo(";");
            require(digits.matches(hex ? "0*[0-9a-fA-F]{1,6}" : "0*[0-9]{1,7}"));
            int code = Integer.parseInt(digits, hex ? 16 : 10);
            require(isLegal(code) && (code < 0xD800 || code > 0xDFFF));
            return new String(Character.toChars(code));
        }
        int known = List.of("lt", "gt", "amp", "quot", "apos").indexOf(name());
        require(accept(";") && (known >= 0 || hasDoctype));
        return known < 0 ? "" : "<>&\"'".substring(known, known + 1);
    }

    private void characters(String some) throws SAXException {
        if (!some.isEmpty()) handler.characters(some.toCharArray(), 0, some.length());
    }

    void document() throws SAXException {
        handler.startDocument();
        for (skipOutside(); at < text.length(); skipOutside()) {
            if (accept("<!--")) {
                handler.comment(upTo("--"));
                require(accept(">"));
            } else if (accept("<?")) {
                require(at == 2 | !name().equalsIgnoreCase("xml"));
                upTo("?>");
            } else if (!hasRoot && accept("<!DOCTYPE")) {
                String doctype = upTo(">");
                if (doctype.contains("[")) unsupported("<!DOCTYPE … [");
                hasDoctype = doctype.contains("SYSTEM") || doctype.contains("PUBLIC");
            } else if (open.isEmpty()) {
                require(!hasRoot && accept("<"));
                startTag();
            } else {
                content();
            }
        }
        require(hasRoot && open.isEmpty());
        handler.endDocument();
    }

    private void skipOutside() {
        if (open.isEmpty()) skipSpaces();
    }

    private void content() throws SAXException {
        if (accept("<![CDATA[")) {
            handler.section(upTo("]]>"));
        } else if (accept("</")) {
            String name = name();
            skipSpaces();
            require(accept(">") && name.equals(open.remove(open.size() - 1)));
            handler.endElement("", "", name);
        } else if (accept("<")) {
            startTag();
        } else if (accept("&")) {
            characters(reference());
        } else {
            String some = plain('<');
            require(!some.contains("]]>"));
            characters(some);
        }
    }

    private void startTag() throws SAXException {
        String name = name();
        Attributes attributes = new Attributes();
        while (skipSpaces() && !text.startsWith(">", at) && !text.startsWith("/", at)) {
            String key = name(), value = "";
            skipSpaces();
            require(accept("=") && attributes.getIndex(key) < 0);
            skipSpaces();
            require(accept("\"") || accept("'"));
            for (char quote = text.charAt(at - 1); !accept("" + quote); ) {
                value += accept("&") ? reference() : plain(quote).replace('\n', ' ').replace('\t', ' ');
            }
            attributes.names.add(key);
            attributes.values.add(value);
        }
        boolean empty = accept("/");
        require(accept(">"));
        hasRoot = true;
        handler.startElement("", "", name, attributes);
        if (empty) handler.endElement("", "", name);
        else open.add(name);
    }
}
