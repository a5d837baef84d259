package karst.internal.session;

import java.util.List;
import karst.app.Now;
import karst.ecs.WorldView;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Table;

/// Detects whether anything but the tick counter has changed in a world. It compares consecutive snapshots, which share
/// their unchanged columns.
public final class WorldChangeDetector {
    private static final String TICK_COUNTER_TABLE_NAME = Now.class.getSimpleName();

    private List<Table> previousTables = List.of();

    /// Returns whether the saved state of `world` may differ from its state at the previous call.
    public boolean detectChange(WorldView world) {
        List<Table> tables = world.createSnapshot().tables();
        boolean changed = tables.size() != previousTables.size();
        for (int i = 0; i < tables.size() && !changed; i++) {
            changed = !isUnchanged(previousTables.get(i), tables.get(i));
        }
        previousTables = tables;
        return changed;
    }

    private static boolean isUnchanged(Table previous, Table current) {
        if (previous.kind() != current.kind()
                || !previous.name().equals(current.name())
                || !previous.rows().equals(current.rows())) {
            return false;
        }
        // A resource may have been replaced with an equal value, in which case its columns are not shared.
        boolean singleRow = current.kind() == Table.Kind.RESOURCE || current.kind() == Table.Kind.EVENTS;
        for (int i = 0; i < current.columns().size(); i++) {
            Column column = current.columns().get(i);
            Column previousColumn = previous.columns().get(i);
            if (!column.sharesArrayWith(previousColumn)
                    && !(singleRow && column.hasIdenticalValue(previousColumn, 0))) {
                return current.name().equals(TICK_COUNTER_TABLE_NAME);
            }
        }
        return true;
    }
}
