package karst.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests [Near], [Angle], [Vec2] and [Box].
class GeometryTest {
    @ParameterizedTest
    @CsvSource({
        "0.3, 0.30000000000000004, true, true, true",
        "1e-12, 2e-12, true, false, false",
        "1e20, 1.0000000001e20, false, true, false",
        "0, -0.0, true, true, true",
        "4.9e-324, -4.9e-324, true, false, true",
        "2, -2, false, false, false",
        "NaN, NaN, false, false, false",
        "Infinity, Infinity, true, true, true",
        "Infinity, 1.7976931348623157e308, false, false, false"
    })
    void comparesByAbsoluteRelativeAndUlpTolerance(
            double a, double b, boolean expectedAbsolute, boolean expectedRelative, boolean expectedUlps) {
        assertThat(new boolean[] {Near.within(a, b, 1e-9), Near.relative(a, b, 1e-9), Near.ulps(a, b, 2)})
                .containsExactly(expectedAbsolute, expectedRelative, expectedUlps);
    }

    @Test
    void anglesAreClockwiseAndRoundTripThroughVectors() {
        assertThat(Angle.ofDegrees(90).vector(2).y()).isEqualTo(2);
        assertThat(Angle.of(Angle.ofDegrees(-135).vector(3)).degrees()).isCloseTo(-135, within(1e-12));
    }

    @Test
    void vectorsAndBoxesHandleEdgeCases() {
        assertThat(new Vec2(3, 4).withLength(10)).isEqualTo(new Vec2(6, 8));
        assertThat(Vec2.ZERO.withLength(1)).isEqualTo(Vec2.ZERO);
        assertThat(new Vec2(0, 1).negate()).isEqualTo(new Vec2(0, -1));
        Box unitBox = Box.around(new Vec2(0.5, 0.5), new Vec2(0.5, 0.5));
        assertThat(unitBox.overlaps(new Box(1, 0, 2, 1))).isFalse();
        assertThat(unitBox.overlaps(new Box(0.9, 0.9, 2, 2))).isTrue();
    }
}
