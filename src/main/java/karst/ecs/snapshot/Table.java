package karst.ecs.snapshot;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The values of one record type.
///
/// @param rows the rows that are present; callers must not modify it
public record Table(Kind kind, String name, BitSet rows, List<Column> columns) {
    /// What the rows of a table represent.
    public enum Kind {
        /// There is one row, with the generation, for each entity slot that has ever been used.
        ENTITIES,
        /// There is one row for each entity that has the component, at the index of the entity.
        COMPONENT,
        /// Row 0 holds the resource.
        RESOURCE,
        /// Row 0 holds the list of readable events in a single column.
        EVENTS
    }

    /// Returns the column named `columnName`, or null if there is none.
    public @Nullable Column findColumn(String columnName) {
        for (Column column : columns) {
            if (column.getName().equals(columnName)) {
                return column;
            }
        }
        return null;
    }
}
