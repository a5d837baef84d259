package karst.internal.tiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.files.Json;

/// Reads and edits the custom properties of a map, layer, tileset, tile or object.
public final class TiledProperties {
    private TiledProperties() {}

    /// Returns the property values of `owner` by name, in file order. A color that is not set is omitted.
    public static Map<String, Json> getProperties(Json owner) {
        Map<String, Json> values = new LinkedHashMap<>();
        for (Json property : owner.getList("properties")) {
            property.findMember("value")
                    .filter(value -> !isUnsetColor(property.getString("type", ""), value))
                    .ifPresent(value -> values.put(
                            property.getMember("name").asString(),
                            unwrapListItems(property, value)
                                    .withKey(property.getMember("name").asString())));
        }
        return values;
    }

    /// Returns the value of the property `name`, ignoring case, from the first of `owners` that has it.
    public static Optional<Json> findProperty(String name, List<Json> owners) {
        return owners.stream()
                .flatMap(owner -> getProperties(owner).entrySet().stream())
                .filter(property -> property.getKey().strip().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /// Returns whether the property `name` in `owners` is true or 1, as a boolean, a number or a string.
    public static boolean isPropertyTrue(String name, List<Json> owners) {
        return findProperty(name, owners)
                .filter(value -> (value.isString() || value.toString().matches("[01]"))
                        ? value.asString().strip().matches("(?i)true|1")
                        : value.asBoolean())
                .isPresent();
    }

    /// Returns `owner` with the property `name` set to `value`. `type` is a Tiled type, such as `int` or `file`.
    public static Json withProperty(Json owner, String name, String type, Object value) {
        List<Json> properties = new ArrayList<>(withoutProperty(owner, name).getList("properties"));
        properties.add(Json.ofMembers("name", name, "type", type, "value", value));
        return owner.withMember("properties", properties);
    }

    /// Returns `owner` without the property `name`.
    public static Json withoutProperty(Json owner, String name) {
        List<Json> remaining = owner.getList("properties").stream()
                .filter(property -> !property.getMember("name").asString().equals(name))
                .toList();
        return remaining.isEmpty() ? owner.withoutMember("properties") : owner.withMember("properties", remaining);
    }

    /// Returns `value`, or the array of its items' values if `property` is a list, whose items each have a type and a
    /// value.
    private static Json unwrapListItems(Json property, Json value) {
        return property.getString("type", "").equals("list")
                ? value.withValue(value.asList().stream()
                        .map(item -> unwrapListItems(item, item.getMember("value")))
                        .toList())
                : value;
    }

    /// Returns whether a property of `type` with `value` is a color that is empty or has the format's default value.
    static boolean isUnsetColor(String type, Json value) {
        return type.equals("color") && value.isString() && value.asString().matches("|#00000000");
    }
}
