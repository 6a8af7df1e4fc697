/** The tree can be read, but not changed. */
public class Node {
    public static final short ELEMENT_NODE = 1, ATTRIBUTE_NODE = 2, TEXT_NODE = 3, CDATA_SECTION_NODE = 4, COMMENT_NODE = 8, DOCUMENT_NODE = 9;

    final NodeList children = new NodeList();
    private final short type;
    private final String name;
    String value;
    Node parent, next;

    Node(short type, String name, String value) {
        this.type = type;
        this.name = name;
        this.value = value;
    }

    public short getNodeType() { return type; }
    public String getNodeName() { return name; }
    public String getNodeValue() { return value; }
    public Node getParentNode() { return parent; }
    public Node getNextSibling() { return next; }
    public NodeList getChildNodes() { return children; }
    public boolean hasChildNodes() { return children.getLength() > 0; }
    public Node getFirstChild() { return children.item(0); }
    public Node getLastChild() { return children.item(children.getLength() - 1); }
    public NamedNodeMap getAttributes() { return null; }
    public void normalize() {}
    public String toString() { return "[" + name + ": " + value + "]"; }

    public String getTextContent() {
        if (type != ELEMENT_NODE) return value;
        StringBuilder text = new StringBuilder();
        for (Node child : children.nodes) if (child.type != COMMENT_NODE) text.append(child.getTextContent());
        return text.toString();
    }

    NodeList gather(String tag, NodeList found) {
        for (Node child : children.nodes) {
            if (child.type == ELEMENT_NODE && (tag.equals("*") || tag.equals(child.name))) found.nodes.add(child);
            child.gather(tag, found);
        }
        return found;
    }
}

public class NodeList {
    final List<Node> nodes = new ArrayList<Node>();

    NodeList() {}

    public int getLength() { return nodes.size(); }
    public Node item(int index) { return index < 0 || index >= nodes.size() ? null : nodes.get(index); }
}

/** The attributes are in the order of their names, as the JDK's are. */
public class NamedNodeMap extends NodeList {
    NamedNodeMap() {}

    public Node getNamedItem(String name) {
        for (Node node : nodes) if (node.getNodeName().equals(name)) return node;
        return null;
    }
}

public class Element extends Node {
    private final NamedNodeMap attributes = new NamedNodeMap();

    Element(String name, Attributes given) {
        super(ELEMENT_NODE, name, null);
        for (String key : new TreeSet<String>(given.names)) attributes.nodes.add(new Node(ATTRIBUTE_NODE, key, given.getValue(key)));
    }

    public String getTagName() { return getNodeName(); }
    public NamedNodeMap getAttributes() { return attributes; }
    public boolean hasAttribute(String name) { return attributes.getNamedItem(name) != null; }
    public String getAttribute(String name) { return hasAttribute(name) ? attributes.getNamedItem(name).value : ""; }
    public NodeList getElementsByTagName(String tag) { return gather(tag, new NodeList()); }
}

public class Document extends Node {
    Document() { super(DOCUMENT_NODE, "#document", null); }

    public Element getDocumentElement() {
        Node node = getFirstChild();
        while (!(node instanceof Element)) node = node.next;
        return (Element) node;
    }
    public NodeList getElementsByTagName(String tag) { return gather(tag, new NodeList()); }
}

@Internal public final class TreeBuilder extends DefaultHandler {
    Node current = new Document();

    private Node add(Node child) {
        if (current.hasChildNodes()) current.getLastChild().next = child;
        current.children.nodes.add(child);
        child.parent = current;
        return child;
    }

    public void startElement(String uri, String localName, String name, Attributes attributes) { current = add(new Element(name, attributes)); }
    public void endElement(String uri, String localName, String name) { current = current.parent; }
    void comment(String text) { add(new Node(Node.COMMENT_NODE, "#comment", text)); }
    void section(String text) { add(new Node(Node.CDATA_SECTION_NODE, "#cdata-section", text)); }

    public void characters(char[] text, int start, int length) {
        Node last = current.getLastChild();
        if (last == null || last.getNodeType() != Node.TEXT_NODE) last = add(new Node(Node.TEXT_NODE, "#text", ""));
        last.value += new String(text, start, length);
    }
}
