package karst.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NoiseTest {
    /// Levels depend on these bits, so a platform or a version of JOML that changes them must fail this test.
    @Test
    void valuesArePinned() {
        Noise noise = new Noise(42, 12, 3);
        long hash = 0;
        for (int i = 0; i < 40_000; i++) {
            hash = Hash.of(hash, Double.doubleToLongBits(noise.getValue(i % 200 * 7 - 500, Math.floorDiv(i, 200) * 7)));
        }
        assertThat(hash).isEqualTo(6769408785000963881L);
    }

    @Property(seed = "1", tries = 20)
    void isBoundedCentredAndContinuousFarFromTheOrigin(@ForAll long key) {
        Noise noise = new Noise(key, 1, new Dice(key).between(1, 4));
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        DoubleSummaryStatistics differences = new DoubleSummaryStatistics();
        for (int i = 0; i < 100_000; i++) {
            double x = 1e9 + i * 0.005;
            values.accept(noise.getValue(x, -1e9));
            differences.accept(Math.abs(noise.getValue(x + 0.005, -1e9) - noise.getValue(x, -1e9)));
        }
        assertThat(values.getMin()).isBetween(-1.0, -0.5);
        assertThat(values.getMax()).isBetween(0.5, 1.0);
        assertThat(values.getAverage()).isCloseTo(0, within(0.05));
        assertThat(differences.getMax()).isLessThan(0.1);
        assertThat(new Noise(key, 1, 1).getValue(0, 0)).isNotEqualTo(new Noise(key + 1, 1, 1).getValue(0, 0));
    }

    @Test
    void rejectsInvalidScaleAndOctaveCount() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Noise(1, 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Noise(1, Double.NaN, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Noise(1, 1, 9));
    }
}
