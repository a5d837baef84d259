package karst.files;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/// Converts Java values to [Json], and [Json] to text.
final class JsonConverter {
    private JsonConverter() {}

    static Json fromJavaValue(String fileName, int line, String key, Object javaValue) {
        if (javaValue instanceof Json json) {
            return json;
        }
        Json.Value value = switch (javaValue) {
            case Map<?, ?> map -> {
                Map<String, Json> members = new LinkedHashMap<>();
                map.forEach((name, member) ->
                        members.put((String) name, fromJavaValue(fileName, line, (String) name, member)));
                yield new Json.ObjectValue(Collections.unmodifiableMap(members));
            }
            case List<?> list ->
                new Json.ArrayValue(list.stream()
                        .map(element -> fromJavaValue(fileName, line, key, element))
                        .toList());
            case int[] numbers -> new Json.UnsignedIntArray(numbers, new int[0]);
            case Number number ->
                new Json.NumberLiteral(
                        new BigDecimal(number.toString()).stripTrailingZeros().toPlainString());
            case Boolean flag -> new Json.KeywordLiteral(flag.toString());
            case String text -> new Json.StringValue(text);
            default ->
                throw new IllegalArgumentException("javaValue of key '" + key + "' has the unsupported type "
                        + javaValue.getClass().getName());
        };
        return new Json(fileName, line, key, value);
    }

    static String toJsonText(Json json) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = JsonOutput.FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            writeValue(json, generator, 0);
        }
        return text.toString();
    }

    /// Writes `json` to `generator`, keeping the source text of numbers. An integer array gets a line break every
    /// `rowLength` elements if `rowLength` is positive.
    private static void writeValue(Json json, JsonGenerator generator, int rowLength) {
        switch (json.value) {
            case Json.ObjectValue _ -> {
                generator.writeStartObject();
                writeMembers(json, generator);
                generator.writeEndObject();
            }
            case Json.ArrayValue(List<Json> elements) -> {
                generator.writeStartArray();
                for (Json element : elements) {
                    writeValue(element, generator, 0);
                }
                generator.writeEndArray();
            }
            case Json.UnsignedIntArray intArray ->
                generator.writeRawValue(formatIntArray(intArray.values(), rowLength));
            case Json.KeywordLiteral(String text) -> generator.writeRawValue(text);
            case Json.StringValue(String text) -> generator.writeString(text);
            case Json.NumberLiteral(String text) -> generator.writeNumber(text);
        }
    }

    /// Writes the members of `object`. If it has a numeric `width` member, its integer arrays are written in rows of
    /// that length.
    static void writeMembers(Json object, JsonGenerator generator) {
        Json width = object.asObject().get("width");
        int rowLength = width != null && width.value instanceof Json.NumberLiteral ? (int) width.asDouble() : 0;
        for (Map.Entry<String, Json> member : object.asObject().entrySet()) {
            generator.writeName(member.getKey());
            writeValue(member.getValue(), generator, rowLength);
        }
    }

    private static String formatIntArray(int[] numbers, int rowLength) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < numbers.length; i++) {
            text.append(i == 0 ? "" : ",")
                    .append(rowLength > 0 && i % rowLength == 0 ? "\n" : "")
                    .append(Integer.toUnsignedLong(numbers[i]));
        }
        return text.append(']').toString();
    }
}
