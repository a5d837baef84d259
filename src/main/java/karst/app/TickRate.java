package karst.app;

/// The content resource that holds the tick rate, so that a view can convert ticks to real time.
public final class TickRate {
    int ticksPerSecond = 60;

    TickRate() {}

    /// Returns the duration of `tickCount` ticks in milliseconds, rounded down.
    public long toMillis(double tickCount) {
        return (long) (tickCount * 1000 / ticksPerSecond);
    }
}
