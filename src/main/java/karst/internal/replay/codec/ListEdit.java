package karst.internal.replay.codec;

import java.util.List;

/// The difference between two versions of a list. The new list consists of `keptCount` items of the base list that
/// follow its first `skippedCount` items, then `insertedItems`, and then the last `suffixCount` items of the base list.
record ListEdit(int skippedCount, int keptCount, List<?> insertedItems, int suffixCount) {
    /// The search for the kept items stops after this many comparisons per item, which keeps it linear.
    private static final int MAX_COMPARISONS_PER_ITEM = 4;

    /// Returns an edit that turns `base` into `target`. It is minimal if items were appended, dropped from the front,
    /// or both, or if one range of items was replaced.
    static ListEdit between(List<?> base, List<?> target) {
        int skippedCount = 0;
        int keptCount = 0;
        long remainingComparisons = (long) MAX_COMPARISONS_PER_ITEM * base.size();
        for (int start = 0;
                keptCount < Math.min(base.size() - start, target.size()) && remainingComparisons > 0;
                start++) {
            int matchCount = countCommonItems(base.subList(start, base.size()), target);
            remainingComparisons -= matchCount + 1;
            if (matchCount > keptCount) {
                skippedCount = start;
                keptCount = matchCount;
            }
        }
        int suffixCount = countCommonItems(
                base.subList(skippedCount + keptCount, base.size()).reversed(),
                target.subList(keptCount, target.size()).reversed());
        return new ListEdit(
                skippedCount, keptCount, target.subList(keptCount, target.size() - suffixCount), suffixCount);
    }

    /// Returns the number of items that the new list takes from the base list.
    int getReusedCount() {
        return keptCount + suffixCount;
    }

    /// Changes `list` from the base list to the new list in place.
    ///
    /// @throws RunFormatException if `list` is too short for this edit, or if the result exceeds the length limit
    void applyTo(List<Object> list) {
        long requiredSize = (long) skippedCount + keptCount + suffixCount;
        if (requiredSize > list.size()) {
            throw new RunFormatException(
                    "a list edit needs a list of at least " + requiredSize + " items, got " + list.size());
        }
        SegmentCodec.checkListSize((long) getReusedCount() + insertedItems.size());
        list.subList(skippedCount + keptCount, list.size() - suffixCount).clear();
        list.subList(0, skippedCount).clear();
        list.addAll(keptCount, insertedItems);
    }

    private static int countCommonItems(List<?> first, List<?> second) {
        int maxCount = Math.min(first.size(), second.size());
        int count = 0;
        while (count < maxCount && first.get(count).equals(second.get(count))) {
            count++;
        }
        return count;
    }
}
