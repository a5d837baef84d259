package karst.prefab;

import karst.files.BadInput;
import karst.files.Content;
import karst.files.Json;
import karst.files.NameMatcher;

/// The component that names an entity's texture. Its prefab key is `appearance`.
public record Appearance(String texture) {
    /// Checks that the texture exists in `content`.
    ///
    /// @throws BadInput located at `source` if it does not
    public void validateTexture(Content content, Json source) {
        if (!content.hasFile("textures/" + texture + ".png")) {
            throw source.createError(
                    "names " + BadInput.quote(texture) + ", which is not in " + content.getDisplayName("textures")
                            + ". " + NameMatcher.formatSuggestion(texture, content.listBaseNames("textures", ".png")));
        }
    }
}
