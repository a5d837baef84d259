package karst.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The comments of a JSON document, which can be inserted into an edited version of that document. Each comment is
/// attached to the value that it precedes, or that it follows on the same line. If that value has been removed, the
/// comment moves to the end of the nearest enclosing object or array.
public final class JsonComments {
    /// The comments of a document that has none.
    public static final JsonComments NONE = new JsonComments(new Node());

    /// The comments of one value, and the nodes of those members or elements that contain comments.
    private static final class Node {
        final List<String> leading = new ArrayList<>();
        final List<String> trailing = new ArrayList<>();

        /// The comments after the last member or element.
        final List<String> closing = new ArrayList<>();

        final Map<String, Node> children = new LinkedHashMap<>();

        Node getOrCreateChild(String key) {
            return children.computeIfAbsent(key, _ -> new Node());
        }

        boolean isEmpty() {
            return leading.isEmpty() && trailing.isEmpty() && closing.isEmpty() && children.isEmpty();
        }

        void collectComments(List<String> comments) {
            comments.addAll(leading);
            children.values().forEach(child -> child.collectComments(comments));
            comments.addAll(closing);
            comments.addAll(trailing);
        }
    }

    /// The node of the document, which is treated as an array whose only element is the root value.
    private final Node document;

    private JsonComments(Node document) {
        this.document = document;
    }

    /// Returns the comments of the JSON document in `bytes`, using `fileName` in errors.
    ///
    /// @throws BadInput if the document is invalid
    public static JsonComments parse(String fileName, byte[] bytes) {
        boolean hasUtf16Mark = bytes.length > 0 && (bytes[0] == (byte) 0xFE || bytes[0] == (byte) 0xFF);
        String text = new String(bytes, hasUtf16Mark ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        if (!text.contains("//") && !text.contains("/*")) {
            return NONE;
        }
        Node document = new Node();
        extractComments(new JsonScanner(text), List.of(Json.parse(fileName, bytes)), document);
        return new JsonComments(document);
    }

    /// Returns whether the document has no comments.
    public boolean isEmpty() {
        return document.isEmpty();
    }

    /// Returns `object` as indented UTF-8 text with these comments.
    public byte[] formatDocument(Json object) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            JsonOutput.writePretty(bytes, object);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (isEmpty()) {
            return bytes.toByteArray();
        }
        JsonScanner scanner = new JsonScanner(bytes.toString(StandardCharsets.UTF_8));
        insertComments(scanner, List.of(object), document);
        return scanner.getEditedText().getBytes(StandardCharsets.UTF_8);
    }

    /// Adds to `node` the comments up to the end of the container whose values are `children`.
    private static void extractComments(JsonScanner scanner, List<Json> children, Node node) {
        Map<String, Integer> identifierCounts = new HashMap<>();
        String previousKey = null;
        for (int index = 0; ; index++) {
            List<String> sameLineComments = new ArrayList<>();
            List<String> comments = new ArrayList<>();
            scanner.skipSeparators(sameLineComments, comments);
            if (previousKey == null) {
                comments.addAll(0, sameLineComments);
            } else if (!sameLineComments.isEmpty()) {
                node.getOrCreateChild(previousKey).trailing.addAll(sameLineComments);
            }
            if (scanner.isAtContainerEnd()) {
                node.closing.addAll(comments);
                return;
            }
            Json child = getChild(children, index);
            String key = readKey(scanner, child, index, identifierCounts, comments);
            Node childNode = node.getOrCreateChild(key);
            childNode.leading.addAll(comments);
            scanner.visitValue(() -> extractComments(scanner, listChildren(child), childNode));
            if (childNode.isEmpty()) {
                node.children.remove(key);
            }
            previousKey = key;
        }
    }

    /// Inserts the comments of `node` up to the end of the container whose values are `children`.
    private static void insertComments(JsonScanner scanner, List<Json> children, Node node) {
        Set<String> unmatchedKeys = new HashSet<>(node.children.keySet());
        Map<String, Integer> identifierCounts = new HashMap<>();
        Node emptyNode = new Node();
        List<String> noComments = new ArrayList<>();
        scanner.skipSeparators(noComments, noComments);
        for (int index = 0; !scanner.isAtContainerEnd(); index++) {
            int startOffset = scanner.getOffset();
            Json child = getChild(children, index);
            String key = readKey(scanner, child, index, identifierCounts, noComments);
            Node childNode = unmatchedKeys.remove(key) ? node.getOrCreateChild(key) : emptyNode;
            scanner.insertLines(startOffset, childNode.leading);
            scanner.visitValue(() -> insertComments(scanner, listChildren(child), childNode));
            scanner.insertAfterValue(childNode.trailing);
            scanner.skipSeparators(noComments, noComments);
        }
        List<String> closingComments = new ArrayList<>();
        node.children.forEach((key, childNode) -> {
            if (unmatchedKeys.contains(key)) {
                childNode.collectComments(closingComments);
            }
        });
        closingComments.addAll(node.closing);
        scanner.insertLines(scanner.getOffset(), closingComments);
    }

    /// Returns the values in `container`. The elements of an integer array are omitted, because there can be millions.
    private static List<Json> listChildren(@Nullable Json container) {
        if (container == null || container.isIntArray()) {
            return List.of();
        }
        return container.isObject() ? List.copyOf(container.asObject().values()) : container.asList();
    }

    private static @Nullable Json getChild(List<Json> children, int index) {
        return index < children.size() ? children.get(index) : null;
    }

    /// Advances `scanner` to the value `child`, and returns a key that identifies it in its container across edits: its
    /// member name, its `id` or `name`, or else its `index`. Repeated identifiers are numbered in
    /// `identifierCounts`. Comments before the value are added to `comments`.
    private static String readKey(
            JsonScanner scanner,
            @Nullable Json child,
            int index,
            Map<String, Integer> identifierCounts,
            List<String> comments) {
        String memberName = scanner.readMemberName(comments);
        if (memberName != null) {
            return memberName;
        }
        return child == null || !child.isObject()
                ? Integer.toString(index)
                : child.findMember("id")
                        .or(() -> child.findMember("name"))
                        .map(identifier ->
                                identifier + "#" + identifierCounts.merge(identifier.toString(), 1, Integer::sum))
                        .orElse(Integer.toString(index));
    }
}
