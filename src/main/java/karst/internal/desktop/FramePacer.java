package karst.internal.desktop;

/// Decides on which passes of the game loop a window builds a frame. It builds one on every pass until nothing has
/// changed for a second, and then at growing intervals, which detect changes that nothing reports.
final class FramePacer {
    /// The time after the last activity during which every pass builds a frame.
    private static final long ACTIVE_NANOS = 1_000_000_000;

    /// The longest interval between two frames.
    private static final long MAX_INTERVAL_NANOS = 500_000_000;

    /// The interval is the time since the end of [#ACTIVE_NANOS] divided by this number.
    private static final int BACKOFF_DIVISOR = 4;

    private long lastActivityNanos;
    private long lastFrameNanos;

    /// Creates a pacer whose last activity was at `nowNanos`.
    FramePacer(long nowNanos) {
        lastActivityNanos = nowNanos;
        lastFrameNanos = nowNanos;
    }

    /// Records an input event or a change at `nowNanos`, which makes the next frame due immediately.
    void recordActivity(long nowNanos) {
        lastActivityNanos = nowNanos;
    }

    /// Returns whether a frame is due at `nowNanos`. If so, it starts the next interval.
    boolean tryAcquireFrame(long nowNanos) {
        long intervalNanos =
                Math.min(MAX_INTERVAL_NANOS, (nowNanos - lastActivityNanos - ACTIVE_NANOS) / BACKOFF_DIVISOR);
        boolean due = nowNanos - lastFrameNanos >= intervalNanos;
        lastFrameNanos = due ? nowNanos : lastFrameNanos;
        return due;
    }
}
