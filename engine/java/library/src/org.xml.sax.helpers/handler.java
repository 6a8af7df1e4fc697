public class DefaultHandler {
    public void startDocument() throws SAXException {}
    public void endDocument() throws SAXException {}
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {}
    public void endElement(String uri, String localName, String name) throws SAXException {}
    public void characters(char[] text, int start, int length) throws SAXException {}

    // A tree keeps comments and CDATA sections as nodes of their own.
    void comment(String text) {}
    void section(String text) throws SAXException { characters(text.toCharArray(), 0, text.length()); }
}
