package karst.internal.replay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.internal.replay.codec.BinaryReader;
import karst.internal.replay.codec.RunFormatException;

/// The payload of a block that consists of one string-keyed map. Unknown keys are ignored.
final class BlockFields {
    private final Map<?, ?> valuesByName;

    BlockFields(byte[] bytes) {
        valuesByName = new BinaryReader(bytes).readValue(Map.class);
    }

    <T> T getValue(String name, Class<T> type) {
        Object value = valuesByName.get(name);
        if (value == null) {
            throw new RunFormatException("a block lacks the required key '" + name + "'");
        }
        return BinaryReader.castValue(type, value);
    }

    String getString(String name) {
        return getValue(name, String.class);
    }

    Optional<String> getOptionalString(String name) {
        return getOptionalValue(name, String.class);
    }

    <T> Optional<T> getOptionalValue(String name, Class<T> type) {
        return valuesByName.containsKey(name) ? Optional.of(getValue(name, type)) : Optional.empty();
    }

    List<String> getStringList(String name) {
        List<?> items = getValue(name, List.class);
        return items.stream()
                .map(item -> BinaryReader.castValue(String.class, item))
                .toList();
    }
}
