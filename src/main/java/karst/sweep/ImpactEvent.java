package karst.sweep;

/// A predicted impact. It is obsolete if the velocity of either box changes first, which `versionSum` detects.
record ImpactEvent(double time, int priority, int box, int other, int pair, int versionSum, int normalX, int normalY)
        implements Comparable<ImpactEvent> {
    @Override
    public int compareTo(ImpactEvent otherEvent) {
        if (time != otherEvent.time) {
            return time < otherEvent.time ? -1 : 1;
        }
        if (priority != otherEvent.priority) {
            return priority - otherEvent.priority;
        }
        return box != otherEvent.box
                ? box - otherEvent.box
                : other != otherEvent.other ? other - otherEvent.other : pair - otherEvent.pair;
    }
}
