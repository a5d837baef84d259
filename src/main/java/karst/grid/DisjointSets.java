package karst.grid;

/// A union-find structure over consecutive integers from 0. The root of a set is its lowest member.
public final class DisjointSets {
    private final int[] parents;
    private int setCount;

    /// Creates a singleton set for each integer from 0 to `memberCount - 1`.
    public DisjointSets(int memberCount) {
        parents = new int[memberCount];
        for (int i = 0; i < memberCount; i++) {
            parents[i] = i;
        }
        setCount = memberCount;
    }

    public int getSetCount() {
        return setCount;
    }

    /// Returns the lowest member of the set that contains `member`.
    public int findRoot(int member) {
        int current = member;
        while (parents[current] != current) {
            parents[current] = parents[parents[current]];
            current = parents[current];
        }
        return current;
    }

    /// Merges the sets that contain `first` and `second`, and returns whether they were distinct.
    public boolean mergeSets(int first, int second) {
        int firstRoot = findRoot(first);
        int secondRoot = findRoot(second);
        parents[Math.max(firstRoot, secondRoot)] = Math.min(firstRoot, secondRoot);
        setCount -= firstRoot == secondRoot ? 0 : 1;
        return firstRoot != secondRoot;
    }

    /// Returns the set index of each member. Sets are numbered from 0 in the order of their roots.
    int[] computeLabels() {
        int[] labels = new int[parents.length];
        int nextLabel = 0;
        for (int i = 0; i < parents.length; i++) {
            labels[i] = parents[i] == i ? nextLabel++ : labels[parents[i]];
        }
        return labels;
    }
}
