package karst.ecs;

import java.util.function.Consumer;
import java.util.function.IntConsumer;

/// The loops of [Query]. [HiddenClassFactory] defines one copy of this class for each action class, so the JIT compiler
/// can inline the action, hoist its checks and vectorize it.
final class QueryLoops implements Query.IterationLoops {
    @Override
    public void iterateEntities(Query query, Consumer<? super Entity> action) {
        EntityAllocator entities = query.entities;
        for (int wordIndex = 0; wordIndex < query.getWordCount(); wordIndex++) {
            for (long bits = query.getMatchBits(wordIndex); bits != 0; ) {
                int expectedModificationCount = entities.modificationCount;
                int index = wordIndex << 6 | Long.numberOfTrailingZeros(bits);
                int endIndex = index + Long.numberOfTrailingZeros(~(bits >>> index));
                // A counted loop over consecutive set bits lets the JIT compiler hoist checks, which a bit scan does
                // not.
                for (; index < endIndex && expectedModificationCount == entities.modificationCount; index++) {
                    action.accept(new Entity(index, entities.generations[index]));
                }
                bits = (expectedModificationCount == entities.modificationCount ? bits : query.getMatchBits(wordIndex))
                        & -2L << (index - 1);
            }
        }
    }

    @Override
    public void iterateIndices(Query query, IntConsumer action) {
        int wordCount = query.getWordCount();
        for (int wordIndex = 0; wordIndex < wordCount; ) {
            int firstWordIndex = wordIndex;
            long bits = query.getMatchBits(wordIndex++);
            if (bits == -1L) {
                while (wordIndex < wordCount && query.getMatchBits(wordIndex) == -1L) {
                    wordIndex++;
                }
                iterateRange(firstWordIndex << 6, wordIndex << 6, action);
            } else {
                for (; bits != 0; bits &= bits - 1) {
                    action.accept(firstWordIndex << 6 | Long.numberOfTrailingZeros(bits));
                }
            }
        }
    }

    private static void iterateRange(int startIndex, int endIndex, IntConsumer action) {
        for (int index = startIndex; index < endIndex; index++) {
            action.accept(index);
        }
    }
}
