public class ParserConfigurationException extends Exception {
}

public class SAXParserFactory {
    private SAXParserFactory() {}

    public static SAXParserFactory newInstance() { return new SAXParserFactory(); }
    public void setFeature(String name, boolean on) throws ParserConfigurationException, SAXException {}
    public SAXParser newSAXParser() throws ParserConfigurationException, SAXException { return new SAXParser(); }
}

public class SAXParser {
    private final XMLReader reader = new XMLReader();

    SAXParser() {}

    public XMLReader getXMLReader() throws SAXException { return reader; }
    public void parse(InputStream in, DefaultHandler handler) throws SAXException, IOException { parse(new InputSource(in), handler); }
    public void parse(InputSource source, DefaultHandler handler) throws SAXException, IOException {
        reader.setContentHandler(handler);
        reader.parse(source);
    }
}

public class DocumentBuilderFactory {
    private DocumentBuilderFactory() {}

    public static DocumentBuilderFactory newInstance() { return new DocumentBuilderFactory(); }
    public void setFeature(String name, boolean on) throws ParserConfigurationException {}
    public DocumentBuilder newDocumentBuilder() throws ParserConfigurationException { return new DocumentBuilder(); }
}

public class DocumentBuilder {
    DocumentBuilder() {}

    public Document parse(File file) throws SAXException, IOException { return parse(new FileInputStream(file)); }
    public Document parse(InputStream in) throws SAXException, IOException { return parse(new InputSource(in)); }
    public Document parse(InputSource source) throws SAXException, IOException {
        TreeBuilder builder = new TreeBuilder();
        new SAXParser().parse(source, builder);
        return (Document) builder.current;
    }
}
