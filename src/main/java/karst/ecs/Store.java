package karst.ecs;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/// The components of one type, stored as one column for each field and indexed by entity. A system that accesses many
/// entities should look up the store once, outside its loop.
public abstract class Store<T extends Record> {
    final Schema schema;
    final Object[] columns;

    /// One bit for each entity that has the component.
    long[] presenceBits;

    private final EntityAllocator entities;
    private int capacity;

    Store(Schema schema, EntityAllocator entities) {
        this.schema = schema;
        this.entities = entities;
        presenceBits = new long[entities.queryableBits.length];
        columns = new Object[schema.fields.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = Array.newInstance(schema.fields.get(i).getFieldType().type(), 0);
        }
    }

    /// Returns the component of `entity`.
    ///
    /// @throws IllegalStateException if `entity` is not alive or lacks the component
    public abstract T get(Entity entity);

    /// Adds `component` to `entity`, or replaces the existing one, immediately.
    ///
    /// @throws IllegalStateException if `entity` is not alive
    public abstract void set(Entity entity, T component);

    /// Replaces the existing component of `entity` with `component`. In a hot loop this is twice as fast as [#set],
    /// because the JIT compiler knows that no column is reallocated.
    ///
    /// @throws IllegalStateException if `entity` is not alive or lacks the component
    public abstract void replace(Entity entity, T component);

    /// Returns whether `entity` is alive and has the component.
    public final boolean has(Entity entity) {
        return entities.matchesGeneration(entity) && (presenceBits[entity.index() >>> 6] & 1L << entity.index()) != 0;
    }

    /// Returns the number of entities that have the component. Unlike a query, it counts entities spawned in the
    /// current tick.
    public final int size() {
        return Arrays.stream(presenceBits).mapToInt(Long::bitCount).sum();
    }

    /// Removes the component from `entity` immediately, if it is present.
    public final void remove(Entity entity) {
        if (has(entity)) {
            clearPresenceBits(entity.index() >>> 6, 1L << entity.index());
            entities.modificationCount++;
        }
    }

    /// Returns the backing array of the field `fieldName`, as in `column("x", double[].class)`, for use with
    /// [Query#forEachIndex]. The array is valid until the component is next added to an entity.
    ///
    /// @throws IllegalArgumentException if there is no such field of type `arrayType`
    public final <A> A column(String fieldName, Class<A> arrayType) {
        List<Schema.Field> fields = schema.fields;
        for (int i = 0; i < columns.length; i++) {
            if (fields.get(i).name().equals(fieldName) && arrayType.isInstance(columns[i])) {
                return arrayType.cast(columns[i]);
            }
        }
        throw new IllegalArgumentException(
                schema.name + " has no " + arrayType.getSimpleName() + " column named '" + fieldName + "'");
    }

    final int getExistingRow(Entity entity) {
        if (!has(entity)) {
            throw createMissingComponentException(entity);
        }
        return entity.index();
    }

    final int getOrAddRow(Entity entity) {
        if (!has(entity)) {
            addRow(entity);
        }
        return entity.index();
    }

    /// Removes the component from the entities of word `wordIndex` that are set in `bits`.
    final void clearPresenceBits(int wordIndex, long bits) {
        presenceBits[wordIndex] &= ~bits;
    }

    /// Marks the component as present for exactly the entities in `rows`. The caller must write the column values.
    final void restorePresence(BitSet rows) {
        entities.ensureCapacity(rows.length());
        presenceBits = Arrays.copyOf(rows.toLongArray(), presenceBits.length);
        if (rows.length() > capacity) {
            growColumns();
        }
    }

    private void addRow(Entity entity) {
        if (!entities.isAlive(entity)) {
            throw createMissingComponentException(entity);
        }
        int index = entity.index();
        if (index >= capacity) {
            growColumns();
        }

        presenceBits[index >>> 6] |= 1L << index;
        entities.modificationCount++;
    }

    private void growColumns() {
        int slotCount = entities.generations.length;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = ColumnArrays.copyOf(columns[i], slotCount);
        }
        capacity = slotCount;
    }

    private IllegalStateException createMissingComponentException(Entity entity) {
        return new IllegalStateException(
                entity + (entities.isAlive(entity) ? " has no " + schema.name + " component" : " is not alive"));
    }
}
