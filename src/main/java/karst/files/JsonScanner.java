package karst.files;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Scans the text of a valid JSON document to read and insert comments, which Jackson's parser does not report.
/// Insertions must be made in ascending order of offset.
final class JsonScanner {
    private static final String SEPARATORS = " \t\r\n,:\uFEFF";

    private final String text;
    private final StringBuilder editedText = new StringBuilder();
    private int offset;

    /// The number of characters of [#text] that have been copied to [#editedText].
    private int copiedLength;

    JsonScanner(String text) {
        this.text = text;
    }

    int getOffset() {
        return offset;
    }

    boolean isAtContainerEnd() {
        return offset == text.length() || isAtAnyOf("]}");
    }

    /// Advances to the next token. The comments that end the current line are added to `sameLineComments`, and all
    /// others to `otherComments`.
    void skipSeparators(List<String> sameLineComments, List<String> otherComments) {
        List<String> comments = new ArrayList<>();
        boolean isFirstLine = true;
        while (isAtAnyOf(SEPARATORS) || isAtAnyOf("/")) {
            if (isAtAnyOf("/")) {
                comments.add(readComment());
                continue;
            }
            if (isFirstLine && isAtAnyOf("\r\n")) {
                isFirstLine = false;
                sameLineComments.addAll(comments);
                comments.clear();
            }
            offset++;
        }
        otherComments.addAll(comments);
    }

    /// If the next token is a member name, advances to its value, adds the comments in between to `comments`, and
    /// returns the name with its quotes. Otherwise returns null.
    @Nullable
    String readMemberName(List<String> comments) {
        if (!isAtAnyOf("\"")) {
            return null;
        }
        int startOffset = offset;
        skipString();
        String name = text.substring(startOffset, offset);
        List<String> followingComments = new ArrayList<>();
        while (isAtAnyOf(" \t\r\n/")) {
            if (isAtAnyOf("/")) {
                followingComments.add(readComment());
            } else {
                offset++;
            }
        }
        if (!isAtAnyOf(":")) {
            offset = startOffset;
            return null;
        }
        comments.addAll(followingComments);
        skipSeparators(comments, comments);
        return name;
    }

    /// Advances past the next value. For an object or array, `scanContents` must advance to its closing bracket.
    void visitValue(Runnable scanContents) {
        if (isAtAnyOf("{[")) {
            offset++;
            scanContents.run();
            offset++;
        } else if (isAtAnyOf("\"")) {
            skipString();
        } else {
            while (!isAtContainerEnd() && !isAtAnyOf(SEPARATORS) && !isAtAnyOf("/")) {
                offset++;
            }
        }
    }

    /// Inserts each of `comments` on its own line before the token at `tokenOffset`.
    void insertLines(int tokenOffset, List<String> comments) {
        if (comments.isEmpty()) {
            return;
        }
        copyTextUpTo(tokenOffset);
        String line = editedText.substring(editedText.lastIndexOf("\n") + 1);
        String lineBreak = "\n" + " ".repeat(line.length() - line.stripLeading().length());
        String extraIndent = tokenOffset < text.length() && "]}".indexOf(text.charAt(tokenOffset)) >= 0 ? "  " : "";
        editedText.append(line.isBlank() ? "" : lineBreak);
        comments.forEach(
                comment -> editedText.append(extraIndent).append(comment).append(lineBreak));
    }

    /// Inserts `comments` after the value that was just visited and its comma, and ends the line there.
    void insertAfterValue(List<String> comments) {
        if (comments.isEmpty()) {
            return;
        }
        offset += isAtAnyOf(",") ? 1 : 0;
        copyTextUpTo(offset);
        for (int i = 0; i < comments.size(); i++) {
            editedText
                    .append(i > 0 && comments.get(i - 1).startsWith("//") ? '\n' : ' ')
                    .append(comments.get(i));
        }
        editedText.append(isAtAnyOf("\n") ? "" : "\n");
    }

    /// Returns the whole text with all insertions.
    String getEditedText() {
        copyTextUpTo(text.length());
        return editedText.toString();
    }

    private String readComment() {
        int startOffset = offset;
        if (text.startsWith("/*", offset)) {
            offset = text.indexOf("*/", offset + 2) + 2;
        } else {
            while (offset < text.length() && !isAtAnyOf("\r\n")) {
                offset++;
            }
        }
        return text.substring(startOffset, offset).replaceAll("\r\n?", "\n");
    }

    private void skipString() {
        offset++;
        while (!isAtAnyOf("\"")) {
            offset += isAtAnyOf("\\") ? 2 : 1;
        }
        offset++;
    }

    private boolean isAtAnyOf(String characters) {
        return offset < text.length() && characters.indexOf(text.charAt(offset)) >= 0;
    }

    private void copyTextUpTo(int endOffset) {
        editedText.append(text, copiedLength, endOffset);
        copiedLength = endOffset;
    }
}
