package karst.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Allocates entity slots. The generation of a slot is odd while the slot is in use. A new entity always takes the
/// lowest free slot, so the generations alone determine future allocations and no free list has to be saved.
final class EntityAllocator {
    int[] generations = new int[Long.SIZE];

    /// One bit for each entity that queries can match, which is each entity spawned before the current tick.
    long[] queryableBits = new long[1];

    /// The number of changes that can affect query results. An iterator recomputes its matches when this value changes.
    int modificationCount;

    final List<Store<?>> stores = new ArrayList<>();

    private long[] allocatedBits = new long[1];
    private long[] despawnBits = new long[1];
    private int firstFreeWord;
    private int firstDirtyWord = Integer.MAX_VALUE;
    private int lastDirtyWord = -1;

    boolean isAlive(Entity entity) {
        return matchesGeneration(entity) && (entity.generation() & 1) != 0;
    }

    boolean matchesGeneration(Entity entity) {
        int index = entity.index();
        return index >= 0 && index < generations.length && generations[index] == entity.generation();
    }

    Entity allocateEntity() {
        int wordIndex = firstFreeWord;
        while (wordIndex < allocatedBits.length && allocatedBits[wordIndex] == -1L) {
            wordIndex++;
        }
        if (wordIndex == allocatedBits.length) {
            resizeBitSets(2 * wordIndex);
        }
        firstFreeWord = wordIndex;
        int index = wordIndex << 6 | Long.numberOfTrailingZeros(~allocatedBits[wordIndex]);
        allocatedBits[wordIndex] |= 1L << index;
        markDirty(wordIndex);
        return new Entity(index, ++generations[index]);
    }

    boolean isMarkedForDespawn(Entity entity) {
        return isAlive(entity) && (despawnBits[entity.index() >>> 6] >>> entity.index() & 1) != 0;
    }

    boolean markForDespawn(Entity entity) {
        int wordIndex = entity.index() >>> 6;
        if (!isAlive(entity) || isMarkedForDespawn(entity)) {
            return false;
        }
        despawnBits[wordIndex] |= 1L << entity.index();
        markDirty(wordIndex);
        return true;
    }

    /// Applies the spawns and despawns of the current tick, 64 slots at a time.
    void applyPendingChanges() {
        for (int wordIndex = firstDirtyWord; wordIndex <= lastDirtyWord; wordIndex++) {
            long despawned = despawnBits[wordIndex];
            if (despawned != 0) {
                for (int i = 0; i < stores.size(); i++) {
                    stores.get(i).clearPresenceBits(wordIndex, despawned);
                }
                for (long bits = despawned; bits != 0; bits &= bits - 1) {
                    generations[wordIndex << 6 | Long.numberOfTrailingZeros(bits)]++;
                }
                allocatedBits[wordIndex] &= ~despawned;
                despawnBits[wordIndex] = 0;
                firstFreeWord = Math.min(firstFreeWord, wordIndex);
            }
            queryableBits[wordIndex] = allocatedBits[wordIndex];
        }
        firstDirtyWord = Integer.MAX_VALUE;
        lastDirtyWord = -1;
        modificationCount++;
    }

    /// Resets the allocator to `savedGenerations`, with no pending spawns or despawns.
    void restoreGenerations(int[] savedGenerations) {
        ensureCapacity(savedGenerations.length);
        generations = Arrays.copyOf(savedGenerations, generations.length);
        Arrays.fill(allocatedBits, 0);
        Arrays.fill(despawnBits, 0);
        for (int index = 0; index < savedGenerations.length; index++) {
            allocatedBits[index >>> 6] |= (savedGenerations[index] & 1L) << index;
        }
        queryableBits = allocatedBits.clone();
        firstFreeWord = 0;
    }

    void ensureCapacity(int slotCount) {
        if (slotCount > generations.length) {
            resizeBitSets(Math.ceilDiv(slotCount, Long.SIZE));
        }
    }

    private void markDirty(int wordIndex) {
        firstDirtyWord = Math.min(firstDirtyWord, wordIndex);
        lastDirtyWord = Math.max(lastDirtyWord, wordIndex);
    }

    private void resizeBitSets(int wordCount) {
        generations = Arrays.copyOf(generations, wordCount * Long.SIZE);
        queryableBits = Arrays.copyOf(queryableBits, wordCount);
        allocatedBits = Arrays.copyOf(allocatedBits, wordCount);
        despawnBits = Arrays.copyOf(despawnBits, wordCount);
        for (Store<?> store : stores) {
            store.presenceBits = Arrays.copyOf(store.presenceBits, wordCount);
        }
    }
}
