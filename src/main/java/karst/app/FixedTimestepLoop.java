package karst.app;

import java.util.function.LongSupplier;

/// A game loop with a fixed timestep. The display calls [#runFrame] at any rate without affecting the speed of the
/// game.
public final class FixedTimestepLoop {
    /// The steps of a frame, in the order in which they run.
    public interface Callbacks {
        /// Polls the input devices. It is called once in every frame.
        void pollInput();

        /// Runs one tick. It is called once for each tick that is due, which is usually zero or one times in a frame.
        void runTick();

        /// Draws the world, interpolated by `fraction` (0 to 1) from the previous tick to the latest tick.
        void drawFrame(double fraction);
    }

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /// A longer interval between frames is a stall. It advances the game by only one tick, so the game never runs fast
    /// to catch up.
    private static final long STALL_THRESHOLD_NANOS = NANOS_PER_SECOND / 4;

    private final int ticksPerSecond;
    private final LongSupplier nanoClock;
    private final Callbacks callbacks;
    private long lastFrameNanos;

    /// The elapsed time that ticks have not yet consumed, in billionths of a tick so that the arithmetic is exact.
    private long accumulator;

    /// Creates a loop that runs `ticksPerSecond` ticks for each second of `nanoClock`, which returns nanoseconds.
    public FixedTimestepLoop(int ticksPerSecond, LongSupplier nanoClock, Callbacks callbacks) {
        this.ticksPerSecond = ticksPerSecond;
        this.nanoClock = nanoClock;
        this.callbacks = callbacks;
        lastFrameNanos = nanoClock.getAsLong();
    }

    /// Polls input, runs the ticks that are due, and draws one frame.
    public void runFrame() {
        callbacks.pollInput();
        long nowNanos = nanoClock.getAsLong();
        long elapsedNanos = Math.max(0, nowNanos - lastFrameNanos);
        lastFrameNanos = nowNanos;
        accumulator += elapsedNanos > STALL_THRESHOLD_NANOS ? NANOS_PER_SECOND : elapsedNanos * ticksPerSecond;
        for (; accumulator >= NANOS_PER_SECOND; accumulator -= NANOS_PER_SECOND) {
            callbacks.runTick();
        }
        callbacks.drawFrame((double) accumulator / NANOS_PER_SECOND);
    }
}
