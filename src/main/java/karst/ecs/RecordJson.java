package karst.ecs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import karst.files.BadInput;
import karst.files.EmbeddedJson;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.NameMatcher;
import org.jspecify.annotations.Nullable;

/// Reads any serializable record from JSON. A record is written as an object with a subset of its fields. The shorthand
/// forms are an array of all fields in order, such as `[1, 2]`; the value of its only field; and `true`, which keeps
/// all default values. Where the field is not text, a string may hold its JSON, as Tiled's properties require.
public final class RecordJson {
    private RecordJson() {}

    /// Returns a copy of `base` in which the fields present in `json` are replaced.
    ///
    /// @throws karst.files.BadInput with one line for each error in `json`
    @SuppressWarnings("unchecked") // The result has the same class as `base`.
    public static <T extends Record> T readRecord(Json json, T base) {
        return (T) readValue(Schema.of(base.getClass()).recordType, json, base);
    }

    /// A flattened record field.
    ///
    /// @param name the field path, such as `tile.x` for a field of a nested record
    /// @param value the field value as JSON
    /// @param choices the constant names if the field is an enum, or else an empty list
    public record Field(String name, Json value, List<String> choices) {}

    /// Returns the flattened fields of `record` in declaration order.
    public static List<Field> listFields(Record record) {
        return Schema.of(record.getClass()).fields.stream()
                .map(field -> new Field(
                        getShortName(field),
                        Json.of(field.getFieldType().toPlainValue(field.readValue(record))),
                        field.getFieldType() instanceof FieldType.ScalarType scalarType
                                ? List.copyOf(scalarType.constants().keySet())
                                : List.of()))
                .toList();
    }

    /// Returns the path of `field`, without the last segment if that is the only member of a nested record.
    private static String getShortName(Schema.Field field) {
        List<FieldType.Member> path = field.path();
        boolean isOnlyMember = path.size() > 1
                && path.get(path.size() - 2).fieldType() instanceof FieldType.RecordType parent
                && parent.members().size() == 1;
        return isOnlyMember ? field.name().substring(0, field.name().lastIndexOf('.')) : field.name();
    }

    private static Object readValue(FieldType fieldType, Json json, @Nullable Object base) {
        return switch (fieldType) {
            case FieldType.RecordType recordType ->
                readRecordValue(recordType, parseRecordText(recordType, json), base);
            case FieldType.ListType listType -> readList(listType.elementType(), EmbeddedJson.parseIfValid(json));
            case FieldType.ScalarType scalarType -> readScalar(scalarType, json);
        };
    }

    /// Parses `json` if it is a string that holds JSON. For a record with one field, only an object is parsed here,
    /// because any other string is the value of that field.
    private static Json parseRecordText(FieldType.RecordType recordType, Json json) {
        Json parsed = EmbeddedJson.parseIfValid(json);
        return recordType.members().size() != 1 || parsed.isObject() ? parsed : json;
    }

    private static List<Object> readList(FieldType elementType, Json json) {
        ErrorCollector errors = new ErrorCollector();
        List<Object> elements = new ArrayList<>();
        for (Json element : json.asList()) {
            errors.runCollecting(() -> elements.add(readValue(elementType, element, null)));
        }
        errors.throwIfAny();
        return List.copyOf(elements);
    }

    private static Object readRecordValue(FieldType.RecordType recordType, Json json, @Nullable Object base) {
        List<FieldType.Member> members = recordType.members();
        ErrorCollector errors = new ErrorCollector();
        Map<String, Json> jsonByName = mapJsonToFields(members, json, base != null, errors);
        Object[] values = new Object[members.size()];
        for (int i = 0; i < values.length; i++) {
            FieldType.Member member = members.get(i);
            Object baseValue = base == null ? null : member.readValue(base);
            Json fieldJson = jsonByName.get(member.getName());
            if (fieldJson != null) {
                values[i] = errors.tryCompute(() -> readValue(member.fieldType(), fieldJson, baseValue))
                        .orElse(member);
            } else if (baseValue != null) {
                values[i] = baseValue;
            } else {
                errors.addError(json.createError("has no \"" + member.getName() + "\". Add this required field."));
            }
        }
        errors.throwIfAny();
        try {
            return recordType.createInstance(values);
        } catch (IllegalArgumentException e) {
            throw json.createError("is invalid: " + e.getMessage() + ".");
        }
    }

    private static Map<String, Json> mapJsonToFields(
            List<FieldType.Member> members, Json json, boolean hasBase, ErrorCollector errors) {
        List<String> names = members.stream().map(FieldType.Member::getName).toList();
        if (json.isObject()) {
            errors.runCollecting(() -> json.requireKnownKeys(names));
            return json.asObject();
        }
        if (hasBase
                && json.isKeyword("true")
                && !(names.size() == 1 && members.getFirst().fieldType().type() == boolean.class)) {
            return Map.of();
        }
        if (names.size() == 1) {
            return Map.of(names.getFirst(), json);
        }
        if (!json.isArray() || json.asList().size() != names.size()) {
            throw json.createTypeError(
                    names.isEmpty() ? "true" : "an object in { }, or an array of " + String.join(", ", names));
        }
        Map<String, Json> jsonByName = new HashMap<>();
        names.forEach(name -> jsonByName.put(name, json.asList().get(jsonByName.size())));
        return jsonByName;
    }

    private static Object readScalar(FieldType.ScalarType fieldType, Json json) {
        if (fieldType.type().isEnum()) {
            return readEnumConstant(fieldType, json);
        }
        if (fieldType.type() == String.class) {
            return NameMatcher.normalizeToNfc(json.asString());
        }
        if (fieldType.getPlainDefault() instanceof Boolean) {
            return EmbeddedJson.parseIfValid(json).asBoolean();
        }
        boolean isFloatingPoint = fieldType.fromPlainValue(0.5) != null;
        Object number = fieldType.fromPlainValue(
                isFloatingPoint ? (Object) json.asDouble() : (Object) json.asLong(Long.MIN_VALUE, Long.MAX_VALUE));
        if (number == null || !Double.isFinite(((Number) number).doubleValue())) {
            throw json.createTypeError(
                    isFloatingPoint
                            ? "a number within the finite range of "
                                    + fieldType.type().getSimpleName()
                            : "an integer from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE);
        }
        return number;
    }

    private static Object readEnumConstant(FieldType.ScalarType fieldType, Json json) {
        for (Map.Entry<String, Object> constant : fieldType.constants().entrySet()) {
            if (NameMatcher.normalizeIdentifier(constant.getKey())
                    .equals(NameMatcher.normalizeIdentifier(json.asString()))) {
                return constant.getValue();
            }
        }
        List<String> names = fieldType.constants().keySet().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
        throw json.createError("cannot be " + BadInput.quote(json.asString()) + ". "
                + NameMatcher.formatSuggestion(json.asString(), names));
    }
}
