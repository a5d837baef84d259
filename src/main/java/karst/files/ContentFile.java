package karst.files;

import java.nio.charset.StandardCharsets;

/// A [Content] file that has been read but not parsed. Any thread may parse it.
public final class ContentFile {
    private final String displayName;
    private final byte[] bytes;

    ContentFile(String displayName, byte[] bytes) {
        this.displayName = displayName;
        this.bytes = bytes;
    }

    /// Returns the file name to use in messages.
    public String getDisplayName() {
        return displayName;
    }

    /// Returns the file's bytes without copying them.
    public byte[] getBytes() {
        return bytes;
    }

    /// Decodes the bytes as UTF-8 and removes a leading byte-order mark.
    public String decodeText() {
        return new String(bytes, StandardCharsets.UTF_8).replaceFirst("^\\uFEFF", "");
    }

    /// Parses the bytes as JSON.
    ///
    /// @throws BadInput if they are not valid JSON
    public Json parseJson() {
        return Json.parse(displayName, bytes);
    }
}
