package dev.nonet.formats.internal.document;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxEOFException;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Refusal;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** The starts and ends of XML elements. No DTD is read and no entity is resolved, and every fault is a refusal. */
public final class XmlEvents {
    private final DocumentText source;
    private final XMLStreamReader reader;
    private final StringBuilder text = new StringBuilder();

    public XmlEvents(InputStream in) throws IOException {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Limits.LINE_LENGTH);
        source = new DocumentText(in);
        source.expectProgress();
        try {
            reader = factory.createXMLStreamReader(source);
        } catch (XMLStreamException fault) {
            throw refusal(fault);
        }
    }

    /** Moves to the next start or end of an element; false at the end of the document. */
    public boolean next() throws IOException {
        text.setLength(0);
        try {
            while (reader.hasNext()) {
                int event = reader.next();
                if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                    source.expectProgress();
                    return true;
                } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                    text.append(reader.getText());
                }
            }
            return false;
        } catch (XMLStreamException fault) {
            throw refusal(fault);
        }
    }

    public boolean isStart() {
        return reader.isStartElement();
    }

    /** The element's name, without a prefix. */
    public String name() {
        return withoutPrefix(reader.getLocalName());
    }

    /** The text between the last start or end and this one. */
    public String text() {
        return text.toString();
    }

    /** Of the element that starts; empty if there is none of the name. */
    public String attribute(String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
    }

    /** Of the element that starts, without prefixes or declarations of them. */
    public Map<String, String> attributes() {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int at = 0; at < reader.getAttributeCount(); at++) {
            if (!reader.getAttributeLocalName(at).startsWith("xmlns")) {
                attributes.put(withoutPrefix(reader.getAttributeLocalName(at)), reader.getAttributeValue(at));
            }
        }
        return attributes;
    }

    /** Tells a SAX handler of this start, or of this end with the text before it. */
    public void tell(ContentHandler handler) throws SAXException {
        String name = name();
        if (isStart()) {
            AttributesImpl attributes = new AttributesImpl();
            for (int at = 0; at < reader.getAttributeCount(); at++) {
                String key = reader.getAttributeLocalName(at);
                attributes.addAttribute("", key, key, "CDATA", reader.getAttributeValue(at));
            }
            handler.startElement(null, name, name, attributes);
        } else {
            char[] characters = new char[text.length()];
            text.getChars(0, characters.length, characters, 0);
            handler.characters(characters, 0, characters.length);
            handler.endElement(null, name, name);
        }
    }

    long line() {
        return source.linesSkipped() + reader.getLocation().getLineNumber();
    }

    private static String withoutPrefix(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    private IOException refusal(XMLStreamException fault) {
        if (fault.getCause() instanceof IOException cause && !(cause instanceof CharConversionException)) {
            return cause;
        }
        String place = fault.getLocation() == null
                ? ""
                : "line " + (source.linesSkipped() + fault.getLocation().getLineNumber()) + ": ";
        String message = String.valueOf(fault.getMessage()).lines().findFirst().orElse("");
        boolean cut = fault instanceof WstxEOFException || message.startsWith("Unexpected end of input");
        return new Refusal(
                place + (cut ? "the XML is cut short" : "not well-formed XML: " + Ellipsis.shorten(message)), fault);
    }
}
