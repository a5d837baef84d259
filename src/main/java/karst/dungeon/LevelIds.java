package karst.dungeon;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.ContentPath;
import karst.files.Json;

/// Formats and parses level IDs. The ID of a level is the [ContentPath] name of its file.
public final class LevelIds {
    private static final Pattern DEPTH_RECIPE_PATTERN = Pattern.compile("(?i)levels/depth-([1-9][0-9]{0,8})\\.json");

    /// Matches the characters that distinguish a path from the bare name of a recipe.
    private static final Pattern PATH_CHARACTER_PATTERN = Pattern.compile("[./\\\\:*?\"<>|\\p{Cntrl}]");

    private LevelIds() {}

    /// Returns the ID of the recipe for `depth`.
    public static String ofDepth(int depth) {
        return "levels/depth-" + depth + ".json";
    }

    /// Returns N if `levelId` is `levels/depth-N.json`, and an empty result otherwise.
    static OptionalInt parseDepth(String levelId) {
        Matcher matcher = DEPTH_RECIPE_PATTERN.matcher(levelId);
        return matcher.matches() ? OptionalInt.of(Integer.parseInt(matcher.group(1))) : OptionalInt.empty();
    }

    /// Returns the level ID that `reference` denotes. The reference is either a path relative to `referringFile` or the
    /// bare name of a recipe.
    static String resolveExitTarget(ContentPath referringFile, Json reference) {
        String text = reference.asString().strip();
        return PATH_CHARACTER_PATTERN.matcher(text).find()
                ? reference.parseWith(_ -> referringFile.resolveReference(text)).name()
                : "levels/" + text.toLowerCase(Locale.ROOT) + ".json";
    }
}
