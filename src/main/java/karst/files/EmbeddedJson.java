package karst.files;

import java.nio.charset.StandardCharsets;

/// Parses JSON that is stored in a string, as in a Tiled property.
public final class EmbeddedJson {
    private EmbeddedJson() {}

    /// Returns the array, object, `true`, `false` or `null` that the string `json` holds as valid JSON. Errors about
    /// the result name the location of `json`. Any other `json` is returned unchanged.
    public static Json parseIfValid(Json json) {
        if (!json.isString() || !json.asString().strip().matches("(?s)true|false|null|[\\[{].*")) {
            return json;
        }
        try {
            return Json.parse(json.formatMessage("text"), json.asString().getBytes(StandardCharsets.UTF_8))
                    .withKey("value");
        } catch (BadInput _) {
            return json;
        }
    }
}
