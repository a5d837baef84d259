package karst.internal.tiled;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import karst.files.BadInput;
import karst.files.ContentFile;

/// An element of an XML file, with the line number of its start tag.
record XmlElement(
        String name, int lineNumber, Map<String, String> attributes, List<XmlElement> children, StringBuilder text) {
    /// The limit on element depth. Each group becomes two levels of JSON, so this keeps a converted map within the JSON
    /// limit.
    private static final int MAX_NESTING_DEPTH = 28;

    /// Parses `file` and returns its root. DTDs and external entities are disabled, so a document cannot open other
    /// files.
    static XmlElement parseDocument(ContentFile file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(file.decodeText()));
            while (reader.next() != XMLStreamConstants.START_ELEMENT) {
                // Skip the XML declaration, comments and document type that precede the root element.
            }
            return readElement(file, reader, 0);
        } catch (XMLStreamException e) {
            throw new BadInput(file.getDisplayName() + ":"
                    + (e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber()))
                    + ": this is not valid XML: "
                    + String.valueOf(e.getMessage()).replaceAll("(?s).*Message: ", "")
                    + " Save it again in Tiled, as UTF-8.");
        }
    }

    String getAttribute(String key, String defaultValue) {
        return attributes.getOrDefault(key, defaultValue);
    }

    Stream<XmlElement> findChildren(String childName) {
        return children.stream().filter(child -> child.name.equals(childName));
    }

    private static XmlElement readElement(ContentFile file, XMLStreamReader reader, int depth)
            throws XMLStreamException {
        XmlElement element = new XmlElement(
                reader.getLocalName(),
                reader.getLocation().getLineNumber(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new StringBuilder());
        if (depth > MAX_NESTING_DEPTH) {
            throw new BadInput(file.getDisplayName() + ":" + element.lineNumber + ": elements nest more than "
                    + MAX_NESTING_DEPTH + " levels deep. Reduce the nesting of groups.");
        }
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            element.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()
                    && element.name.matches("data|chunk")
                    && reader.getLocalName().equals("tile")) {
                // A layer may have millions of <tile> elements, so they are stored as CSV text instead of as children.
                element.text
                        .append(Objects.requireNonNullElse(reader.getAttributeValue(null, "gid"), "0"))
                        .append(',');
                reader.nextTag();
            } else if (reader.isStartElement()) {
                element.children.add(readElement(file, reader, depth + 1));
            } else if (reader.isCharacters()) {
                element.text.append(reader.getText());
            }
        }
        return element;
    }
}
