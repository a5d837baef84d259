package karst.ecs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import org.jspecify.annotations.Nullable;

/// Maps the names that records, fields and enum constants had in earlier versions of a game to their current names.
public final class RenameRegistry {
    /// The former name of a field or enum constant of `owner`.
    private record MemberKey(Class<?> owner, String name) {}

    /// The current name of a recorded column, and the function that migrates its plain values if any can have old
    /// names.
    private record ColumnMigration(String newName, @Nullable UnaryOperator<Object> valueMapper) {}

    /// The current name of the recorded table at `tableIndex`, and the migration of each of its columns.
    private record TableMigration(int tableIndex, String newName, List<ColumnMigration> columns) {}

    private final Map<String, String> newTypeNames = new HashMap<>();
    private final Map<MemberKey, String> newMemberNames = new HashMap<>();
    private final Set<Class<?>> ownersWithRenames = new LinkedHashSet<>();
    private final Map<String, Schema> schemasByName;

    /// The snapshot that was migrated last. Playback migrates every tick, so [#migrations] is reused while the layout
    /// and the number of declared types stay the same.
    private Snapshot lastRecorded = Snapshot.EMPTY;

    private int lastSchemaCount;

    /// The migrations of only those tables of [#lastRecorded] that need one.
    private List<TableMigration> migrations = List.of();

    RenameRegistry(Map<String, Schema> schemasByName) {
        this.schemasByName = schemasByName;
    }

    /// Registers `oldName` as a former simple name of the component, resource or event `type`.
    public void registerTypeRename(String oldName, Class<? extends Record> type) {
        newTypeNames.put(oldName, type.getSimpleName());
        lastSchemaCount = -1;
    }

    /// Registers `oldName` as a former name of the record field or enum constant `newName` of `owner`.
    ///
    /// @throws IllegalArgumentException if `owner` has no member named `newName`
    public void registerMemberRename(Class<?> owner, String oldName, String newName) {
        boolean exists = owner.isEnum()
                ? new FieldType.ScalarType(owner).constants().containsKey(newName)
                : FieldType.of(owner).findMember(newName) != null;
        if (!exists) {
            throw new IllegalArgumentException(
                    "newName: " + owner.getSimpleName() + " has no field or constant named '" + newName + "'");
        }
        newMemberNames.put(new MemberKey(owner, oldName), newName);
        ownersWithRenames.add(owner);
        lastSchemaCount = -1;
    }

    /// Returns `recorded` with the current names. A rename is skipped if the snapshot already contains the new name, so
    /// an old name can be reused. A table that cannot contain an old name is not copied.
    public Snapshot migrateSnapshot(Snapshot recorded) {
        if (newTypeNames.isEmpty() && newMemberNames.isEmpty()) {
            return recorded;
        }
        if (lastSchemaCount != schemasByName.size() || !hasSameLayout(recorded, lastRecorded)) {
            lastSchemaCount = schemasByName.size();
            migrations = resolveMigrations(recorded);
        }
        lastRecorded = recorded;
        if (migrations.isEmpty()) {
            return recorded;
        }
        List<Table> tables = new ArrayList<>(recorded.tables());
        for (TableMigration migration : migrations) {
            tables.set(migration.tableIndex, migrateTable(tables.get(migration.tableIndex), migration));
        }
        return new Snapshot(tables);
    }

    private static boolean hasSameLayout(Snapshot first, Snapshot second) {
        boolean isSame = first.tables().size() == second.tables().size();
        for (int i = 0; isSame && i < first.tables().size(); i++) {
            isSame = hasSameLayout(first.tables().get(i), second.tables().get(i));
        }
        return isSame;
    }

    @SuppressWarnings("ReferenceEquality") // Consecutive snapshots share most tables, which need no comparison.
    private static boolean hasSameLayout(Table first, Table second) {
        if (first == second) {
            return true;
        }
        boolean isSame = first.kind() == second.kind()
                && first.name().equals(second.name())
                && first.columns().size() == second.columns().size();
        for (int i = 0; isSame && i < first.columns().size(); i++) {
            isSame = first.columns()
                    .get(i)
                    .getName()
                    .equals(second.columns().get(i).getName());
        }
        return isSame;
    }

    private List<TableMigration> resolveMigrations(Snapshot recorded) {
        List<TableMigration> result = new ArrayList<>();
        for (int i = 0; i < recorded.tables().size(); i++) {
            Table table = recorded.tables().get(i);
            String newName = newTypeNames.get(table.name());
            String name = newName == null || recorded.findTable(table.kind(), newName) != null ? table.name() : newName;
            Schema schema = schemasByName.get(name);
            if (schema != null && table.kind() != Table.Kind.ENTITIES) {
                boolean isChanged = !name.equals(table.name());
                List<ColumnMigration> columns = new ArrayList<>();
                for (Column column : table.columns()) {
                    ColumnMigration migration = resolveColumn(schema, table, column.getName());
                    isChanged |= migration.valueMapper != null || !migration.newName.equals(column.getName());
                    columns.add(migration);
                }
                if (isChanged) {
                    result.add(new TableMigration(i, name, columns));
                }
            }
        }
        return result;
    }

    private static Table migrateTable(Table table, TableMigration tableMigration) {
        List<Column> columns = new ArrayList<>(table.columns());
        for (int i = 0; i < columns.size(); i++) {
            ColumnMigration migration = tableMigration.columns.get(i);
            columns.set(
                    i,
                    columns.get(i)
                            .withNameAndMapping(
                                    migration.newName,
                                    Objects.requireNonNullElse(migration.valueMapper, UnaryOperator.identity())));
        }
        return new Table(table.kind(), tableMigration.newName, table.rows(), columns);
    }

    /// Renames each segment of a column path such as `tile.x`, following the nested records of `schema`.
    private ColumnMigration resolveColumn(Schema schema, Table table, String columnName) {
        FieldType fieldType = schema.recordType;
        if (table.kind() == Table.Kind.EVENTS) {
            return createColumnMigration(columnName, new FieldType.ListType(fieldType));
        }
        List<String> path = new ArrayList<>();
        String oldPrefix = "";
        for (String segment : columnName.split("\\.", -1)) {
            String prefix = oldPrefix;
            String name = resolveMemberName(fieldType, segment, sibling -> hasField(table, prefix + sibling));
            FieldType.Member member =
                    fieldType instanceof FieldType.RecordType parentType ? parentType.findMember(name) : null;
            if (member == null) {
                return new ColumnMigration(columnName, null);
            }
            fieldType = member.fieldType();
            path.add(name);
            oldPrefix = prefix + segment + ".";
        }
        return createColumnMigration(String.join(".", path), fieldType);
    }

    private ColumnMigration createColumnMigration(String newName, FieldType fieldType) {
        return new ColumnMigration(
                newName, hasRenamedMember(fieldType) ? plainValue -> migrateValue(fieldType, plainValue) : null);
    }

    /// Returns whether a field or enum constant at any depth of `fieldType` has a former name.
    private boolean hasRenamedMember(FieldType fieldType) {
        return ownersWithRenames.contains(fieldType.type())
                || switch (fieldType) {
                    case FieldType.ScalarType _ -> false;
                    case FieldType.ListType listType -> hasRenamedMember(listType.elementType());
                    case FieldType.RecordType recordType ->
                        recordType.members().stream().anyMatch(member -> hasRenamedMember(member.fieldType()));
                };
    }

    private Object migrateValue(FieldType fieldType, Object plainValue) {
        if (fieldType instanceof FieldType.ListType listType && plainValue instanceof List<?> items) {
            return items.stream()
                    .map(item -> migrateValue(listType.elementType(), item))
                    .toList();
        }
        if (fieldType instanceof FieldType.RecordType parentType && plainValue instanceof Map<?, ?> valuesByName) {
            Map<String, Object> migrated = new LinkedHashMap<>();
            valuesByName.forEach((oldName, value) -> {
                FieldType.Member member = parentType.findMember(
                        resolveMemberName(parentType, (String) oldName, valuesByName::containsKey));
                if (member != null) {
                    migrated.put(member.getName(), migrateValue(member.fieldType(), value));
                }
            });
            return migrated;
        }
        return plainValue instanceof String constant && fieldType.type().isEnum()
                ? resolveMemberName(fieldType, constant, _ -> false)
                : plainValue;
    }

    private String resolveMemberName(FieldType owner, String name, Predicate<String> isRecorded) {
        String newName = newMemberNames.get(new MemberKey(owner.type(), name));
        return newName == null || isRecorded.test(newName) ? name : newName;
    }

    private static boolean hasField(Table table, String path) {
        return table.columns().stream().anyMatch(column -> (column.getName() + ".").startsWith(path + "."));
    }
}
