package karst.dungeon;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import karst.files.BadInput;
import karst.files.ErrorCollector;
import karst.files.Json;

/// Parses the members of a recipe's objects in the order of their keys, so that their order in the file does not
/// affect generation.
final class RecipeEntries {
    private RecipeEntries() {}

    /// Returns the valid members of the optional object at `key` of `recipe`, and adds the other members' errors to
    /// `errors`.
    static <T> List<T> parseSection(
            Json recipe, String key, ErrorCollector errors, BiFunction<String, Json, T> parser) {
        return errors.tryCompute(
                        () -> recipe.findMember(key).map(Json::asObject).orElse(Map.of()))
                .map(members -> parseMembers(members, errors, parser))
                .orElse(List.of());
    }

    /// Returns the members of `object`.
    /// @throws BadInput with one line for each invalid member, or if there are none or more than `maxCount`
    static <T> List<T> parseNonEmpty(Json object, int maxCount, BiFunction<String, Json, T> parser) {
        Map<String, Json> members = object.asObject();
        if (members.isEmpty() || members.size() > maxCount) {
            throw object.createError("has " + members.size() + " entries. List from 1 to " + maxCount + ".");
        }
        ErrorCollector errors = new ErrorCollector();
        List<T> values = parseMembers(members, errors, parser);
        errors.throwIfAny();
        return values;
    }

    /// Checks that `object` does not have both `firstKey` and one of `otherKeys`.
    /// @throws BadInput if it does
    static void requireExclusiveKeys(Json object, String firstKey, String... otherKeys) {
        for (String otherKey : otherKeys) {
            if (object.findMember(firstKey).isPresent()
                    && object.findMember(otherKey).isPresent()) {
                throw object.createError("has both \"" + otherKey + "\" and \"" + firstKey
                        + "\", which are mutually exclusive. Remove one.");
            }
        }
    }

    private static <T> List<T> parseMembers(
            Map<String, Json> members, ErrorCollector errors, BiFunction<String, Json, T> parser) {
        return members.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder())))
                .flatMap(entry -> errors.tryCompute(() -> parser.apply(entry.getKey(), entry.getValue())).stream())
                .toList();
    }
}
