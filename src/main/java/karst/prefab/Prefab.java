package karst.prefab;

import java.util.Map;
import java.util.Optional;
import karst.files.Json;
import karst.level.Position;

/// An entity template with its inheritance resolved.
///
/// @param name the display name
/// @param position the position to use when the caller supplies none
/// @param blocksMovement whether the generator must treat the entity's cell as impassable to walkers
/// @param components the components by prefab key, in order of first declaration
public record Prefab(
        String name, Optional<Position> position, boolean blocksMovement, Map<String, ComponentEntry> components) {
    /// A component `value` and the last JSON `source` that set any of its fields.
    public record ComponentEntry(Record value, Json source) {}

    /// Returns the prefab's component of `type`, or an empty optional if it has none.
    public <T extends Record> Optional<T> findComponent(Class<T> type) {
        for (ComponentEntry entry : components.values()) {
            if (type.isInstance(entry.value)) {
                return Optional.of(type.cast(entry.value));
            }
        }
        return Optional.empty();
    }
}
