package karst.ecs.snapshot;

import java.util.OptionalInt;

/// One difference between two snapshots.
///
/// @param entity the entity index, or empty for a resource or an event
/// @param fieldPath a path such as `Health.points` or `Level.rows[12]`, or the component name if only one snapshot has
///     the component
/// @param recorded the formatted value in the recording
/// @param actual the formatted value in the simulation
public record Difference(OptionalInt entity, String fieldPath, String recorded, String actual) {
    @Override
    public String toString() {
        return (entity.isPresent() ? "entity " + entity.getAsInt() + ", " : "") + fieldPath + ": recorded " + recorded
                + ", now " + actual;
    }
}
