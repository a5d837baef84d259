package karst.internal.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/// Tests on which passes of a 100 Hz loop a frame is built.
class FramePacerTest {
    private static final long PASS_NANOS = 10_000_000;

    private final FramePacer pacer = new FramePacer(0);

    @Test
    void buildsEveryFrameForOneSecondAndThenBacksOffToTwoPerSecond() {
        assertThat(countFrames(0, 100)).isEqualTo(100);
        assertThat(countFrames(100, 300)).isBetween(10L, 30L);
        assertThat(countFrames(300, 1300)).isBetween(20L, 21L);
    }

    @Test
    void activityMakesFrameDueInSamePass() {
        countFrames(0, 1000);
        pacer.recordActivity(1000 * PASS_NANOS);
        assertThat(countFrames(1000, 1100)).isEqualTo(100);
    }

    private long countFrames(long firstPass, long endPass) {
        return LongStream.range(firstPass, endPass)
                .filter(pass -> pacer.tryAcquireFrame(pass * PASS_NANOS))
                .count();
    }
}
