package karst.ecs;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/// The entities that have all required components and no excluded component, in index order. Entities spawned in the
/// current tick are not yet included, and entities despawned in the current tick are still included.
public final class Query implements Iterable<Entity> {
    /// The iteration loops, which [QueryLoops] implements once for each action class.
    interface IterationLoops {
        void iterateEntities(Query query, Consumer<? super Entity> action);

        void iterateIndices(Query query, IntConsumer action);
    }

    private static final ClassValue<IterationLoops> LOOPS_BY_ACTION_CLASS = new ClassValue<>() {
        @Override
        protected IterationLoops computeValue(Class<?> actionClass) {
            return (IterationLoops)
                    HiddenClassFactory.createInstance(HiddenClassFactory.defineCopy(QueryLoops.class, actionClass));
        }
    };

    final EntityAllocator entities;
    private final World world;
    private final Store<?>[] required;
    private final Store<?>[] excluded;

    Query(World world, Store<?>[] required, Store<?>... excluded) {
        this.world = world;
        this.entities = world.entities;
        this.required = required;
        this.excluded = excluded;
    }

    /// Returns a query that also excludes the entities that have `component`.
    public Query without(Class<? extends Record> component) {
        Store<?>[] newExcluded = Arrays.copyOf(excluded, excluded.length + 1);
        newExcluded[excluded.length] = world.store(component);
        return new Query(world, required, newExcluded);
    }

    /// Returns a query that excludes `markers`, or this query if it requires one of them. This query must have no
    /// exclusions yet.
    Query withDefaultExclusions(Store<?>[] markers) {
        for (Store<?> marker : markers) {
            for (Store<?> store : required) {
                if (store.equals(marker)) {
                    return this;
                }
            }
        }
        return new Query(world, required, markers);
    }

    /// Returns the number of matching entities.
    public int count() {
        int count = 0;
        for (int wordIndex = 0; wordIndex < getWordCount(); wordIndex++) {
            count += Long.bitCount(getMatchBits(wordIndex));
        }
        return count;
    }

    /// Calls `action` with the index of each matching entity. This is intended for hot systems that access
    /// [columns][Store#column] directly. `action` must not add or remove components.
    public void forEachIndex(IntConsumer action) {
        LOOPS_BY_ACTION_CLASS.get(action.getClass()).iterateIndices(this, action);
    }

    /// Calls `action` for the same entities as a `for` loop. It is faster than the loop for thousands of entities.
    @Override
    public void forEach(Consumer<? super Entity> action) {
        LOOPS_BY_ACTION_CLASS.get(action.getClass()).iterateEntities(this, action);
    }

    /// Returns an iterator that tolerates changes to the world. An entity is visited if it matches when the iterator
    /// reaches its index.
    @Override
    public Iterator<Entity> iterator() {
        return new MatchIterator(this);
    }

    int getWordCount() {
        return entities.queryableBits.length;
    }

    /// Returns one bit for each matching entity among the 64 slots of word `wordIndex`.
    long getMatchBits(int wordIndex) {
        long bits = entities.queryableBits[wordIndex];
        for (Store<?> store : required) {
            bits &= store.presenceBits[wordIndex];
        }
        for (Store<?> store : excluded) {
            bits &= ~store.presenceBits[wordIndex];
        }
        return bits;
    }

    /// Iterates over the matches and recomputes them after each structural change.
    private static final class MatchIterator implements Iterator<Entity> {
        private final Query query;
        private final EntityAllocator entities;
        private int wordIndex = -1;
        private long remainingBits;
        private int lastEntityIndex = -1;
        private int expectedModificationCount;

        MatchIterator(Query query) {
            this.query = query;
            entities = query.entities;
            expectedModificationCount = entities.modificationCount;
        }

        @Override
        public boolean hasNext() {
            if (expectedModificationCount != entities.modificationCount) {
                expectedModificationCount = entities.modificationCount;
                wordIndex = (lastEntityIndex + 1) >>> 6;
                remainingBits = wordIndex < query.getWordCount()
                        ? query.getMatchBits(wordIndex) & -1L << (lastEntityIndex + 1)
                        : 0;
            }
            while (remainingBits == 0 && wordIndex + 1 < query.getWordCount()) {
                remainingBits = query.getMatchBits(++wordIndex);
            }
            return remainingBits != 0;
        }

        @Override
        public Entity next() {
            if (remainingBits == 0 && !hasNext()) {
                throw new NoSuchElementException();
            }
            lastEntityIndex = wordIndex << 6 | Long.numberOfTrailingZeros(remainingBits);
            remainingBits &= remainingBits - 1;
            return new Entity(lastEntityIndex, entities.generations[lastEntityIndex]);
        }
    }
}
