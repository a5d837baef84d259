package karst.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedTimestepLoopTest implements FixedTimestepLoop.Callbacks {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final StringBuilder callLog = new StringBuilder();
    // The clock overflows during the test.
    private long nowNanos = Long.MAX_VALUE - NANOS_PER_SECOND;
    private int tickCount;
    private double drawnTime;

    @ParameterizedTest
    @CsvSource({"30, 60", "60, 60", "144, 60", "240, 60", "59, 60", "144, 25"})
    void tickRateIsIndependentOfRefreshRate(int refreshRate, int tickRate) {
        FixedTimestepLoop loop = new FixedTimestepLoop(tickRate, () -> nowNanos, this);
        long startNanos = nowNanos;
        for (int frame = 1; frame <= 10 * refreshRate; frame++) {
            nowNanos = startNanos + frame * NANOS_PER_SECOND / refreshRate;
            callLog.setLength(0);
            loop.runFrame();
            assertThat(callLog).matches("pt*d");
            assertThat(drawnTime)
                    .as("interpolated time")
                    .isCloseTo((double) frame * tickRate / refreshRate, within(1e-6));
        }
        assertThat(tickCount).isEqualTo(10 * tickRate);
    }

    @Test
    void discardsTimeElapsedDuringStall() {
        FixedTimestepLoop loop = new FixedTimestepLoop(60, () -> nowNanos, this);
        nowNanos += 10 * NANOS_PER_SECOND;
        loop.runFrame();
        loop.runFrame();
        assertThat(callLog).hasToString("ptdpd");
    }

    @Override
    public void pollInput() {
        callLog.append('p');
    }

    @Override
    public void runTick() {
        callLog.append('t');
        tickCount++;
    }

    @Override
    public void drawFrame(double fraction) {
        callLog.append('d');
        drawnTime = tickCount + fraction;
    }
}
