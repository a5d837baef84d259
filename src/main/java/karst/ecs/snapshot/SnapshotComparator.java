package karst.ecs.snapshot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Compares a recorded run with a simulated run, one tick at a time. Only fields that exist in both are compared.
public final class SnapshotComparator {
    private static final int MAX_VALUE_LENGTH = 100;
    private static final Pattern LIST_INDEX = Pattern.compile("\\[\\d+]");

    private final SortedSet<String> unmatchedNames = new TreeSet<>();
    private final List<Difference> differences = new ArrayList<>();

    /// The recorded half of the latest equal pair of snapshots. A column that is unchanged on both sides since that
    /// pair needs no comparison.
    private Snapshot lastEqualRecorded = Snapshot.EMPTY;

    private Snapshot lastEqualActual = Snapshot.EMPTY;

    /// Returns the differences between `recorded` and `actual` in entity order, followed by those in resources and
    /// events.
    public List<Difference> findDifferences(Snapshot recorded, Snapshot actual) {
        differences.clear();
        for (Table table : actual.tables()) {
            Table recordedTable = recorded.findTable(table.kind(), table.name());
            if (recordedTable == null) {
                unmatchedNames.add(table.name());
            } else {
                compareTables(recordedTable, table);
            }
        }
        if (differences.isEmpty()) {
            lastEqualRecorded = recorded;
            lastEqualActual = actual;
        }
        differences.sort(
                Comparator.comparingInt(difference -> difference.entity().orElse(Integer.MAX_VALUE)));
        return List.copyOf(differences);
    }

    /// Returns the names of the types and fields that exist in the simulation but not in the recording. A field
    /// of a list element is named like `Purse.coins[].year`.
    public List<String> getUnmatchedNames() {
        return List.copyOf(unmatchedNames);
    }

    private void compareTables(Table recorded, Table actual) {
        BitSet commonRows = recorded.rows();
        if (!commonRows.equals(actual.rows())) {
            commonRows = (BitSet) commonRows.clone();
            commonRows.and(actual.rows());
            comparePresence(recorded, actual);
        }
        Table recordedBaseline = findTableWithSameRows(lastEqualRecorded, recorded);
        Table actualBaseline = findTableWithSameRows(lastEqualActual, actual);
        for (Column column : actual.columns()) {
            Column recordedColumn = recorded.findColumn(column.getName());
            if (recordedColumn == null) {
                unmatchedNames.add(actual.name() + "." + column.getName());
            } else if (!isColumnUnchanged(recordedBaseline, recordedColumn)
                    || !isColumnUnchanged(actualBaseline, column)) {
                compareColumns(actual, commonRows, recordedColumn, column);
            }
        }
    }

    private void comparePresence(Table recorded, Table actual) {
        BitSet differingRows = (BitSet) recorded.rows().clone();
        differingRows.xor(actual.rows());
        differingRows.stream().forEach(row -> {
            boolean isRecorded = recorded.rows().get(row);
            addDifference(actual, row, "", isRecorded ? "present" : "absent", isRecorded ? "absent" : "present");
        });
    }

    private void compareColumns(Table table, BitSet rows, Column recorded, Column actual) {
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            if (!recorded.hasIdenticalValue(actual, row)) {
                Object recordedValue = recorded.getPlainValue(row);
                Object actualValue = actual.getPlainValue(row);
                if (!recordedValue.equals(actualValue)) {
                    comparePlainValues(
                            table,
                            row,
                            table.kind() == Table.Kind.EVENTS ? "" : "." + actual.getName(),
                            recordedValue,
                            actualValue);
                }
            }
        }
    }

    private void comparePlainValues(Table table, int row, String path, Object recorded, Object actual) {
        if (recorded instanceof List<?> recordedList
                && actual instanceof List<?> actualList
                && recordedList.size() == actualList.size()) {
            for (int i = 0; i < recordedList.size(); i++) {
                comparePlainValues(table, row, path + "[" + i + "]", recordedList.get(i), actualList.get(i));
            }
        } else if (recorded instanceof Map<?, ?> recordedMap && actual instanceof Map<?, ?> actualMap) {
            actualMap.forEach((name, value) -> {
                Object recordedMember = recordedMap.get(name);
                if (recordedMember == null) {
                    unmatchedNames.add(table.name() + LIST_INDEX.matcher(path).replaceAll("[]") + "." + name);
                } else {
                    comparePlainValues(table, row, path + "." + name, recordedMember, value);
                }
            });
        } else if (!recorded.equals(actual) && !isSameNumber(recorded, actual) && !isSameNumber(actual, recorded)) {
            addDifference(table, row, path, formatValue(recorded), formatValue(actual));
        }
    }

    private void addDifference(Table table, int row, String path, String recorded, String actual) {
        boolean isEntityRow = table.kind() == Table.Kind.COMPONENT || table.kind() == Table.Kind.ENTITIES;
        differences.add(new Difference(
                isEntityRow ? OptionalInt.of(row) : OptionalInt.empty(), table.name() + path, recorded, actual));
    }

    /// Returns whether `a` is a `Long` that equals the `Double` `b`. The numeric type of a field may have changed since
    /// the recording.
    private static boolean isSameNumber(Object a, Object b) {
        return a instanceof Long longValue && b instanceof Double doubleValue && longValue.doubleValue() == doubleValue;
    }

    private static @Nullable Table findTableWithSameRows(Snapshot baseline, Table table) {
        Table baselineTable = baseline.findTable(table.kind(), table.name());
        return baselineTable != null && baselineTable.rows().equals(table.rows()) ? baselineTable : null;
    }

    private static boolean isColumnUnchanged(@Nullable Table baseline, Column column) {
        Column baselineColumn = baseline == null ? null : baseline.findColumn(column.getName());
        return baselineColumn != null && baselineColumn.sharesArrayWith(column);
    }

    private static String formatValue(Object plainValue) {
        String text = plainValue instanceof String ? "\"" + plainValue + '"' : plainValue.toString();
        return text.length() > MAX_VALUE_LENGTH ? text.substring(0, MAX_VALUE_LENGTH) + "..." : text;
    }
}
