package karst.math;

import org.joml.SimplexNoise;

/// Seeded two-dimensional fractal noise: a sum of octaves of JOML's simplex noise, each with twice the frequency and
/// half the amplitude of the previous one. An instance is immutable.
///
/// The key rotates and translates each octave. [SimplexNoise] uses only basic `float` arithmetic, which Java defines
/// exactly, so all values are identical on every platform. An octave repeats after about 200 times its scale.
public final class Noise {
    /// The maximum number of octaves.
    public static final int MAX_OCTAVE_COUNT = 8;

    /// The period of [SimplexNoise] along both axes of its triangular lattice.
    private static final int LATTICE_PERIOD = 256;

    private static final double SKEW_FACTOR = (Math.sqrt(3) - 1) / 2;
    private static final double UNSKEW_FACTOR = (3 - Math.sqrt(3)) / 6;

    /// @param axis the image of the x axis, which encodes both the rotation and the frequency
    /// @param offset the translation, in lattice coordinates
    private record Octave(Vec2 axis, Vec2 offset, double amplitude) {
        double getValue(double x, double y) {
            double rotatedX = x * axis.x() - y * axis.y();
            double rotatedY = x * axis.y() + y * axis.x();
            // Reducing the lattice coordinates to one period keeps a float precise at any distance from the origin.
            double skew = (rotatedX + rotatedY) * SKEW_FACTOR;
            double latticeX = reduceToPeriod(rotatedX + skew + offset.x());
            double latticeY = reduceToPeriod(rotatedY + skew + offset.y());
            double unskew = (latticeX + latticeY) * UNSKEW_FACTOR;
            return amplitude * SimplexNoise.noise((float) (latticeX - unskew), (float) (latticeY - unskew));
        }
    }

    private final Octave[] octaves;

    /// Creates the noise for `key`, such as a value of [Seed#deriveKey].
    ///
    /// @param scale the approximate distance between neighbouring peaks of the first octave, in sample coordinates
    /// @throws IllegalArgumentException if `scale` is not positive and finite, or `octaveCount` is not from 1 to 8
    public Noise(long key, double scale, int octaveCount) {
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw new IllegalArgumentException("scale: expected a positive finite number, got " + scale);
        }
        if (octaveCount < 1 || octaveCount > MAX_OCTAVE_COUNT) {
            throw new IllegalArgumentException(
                    "octaveCount: expected a value from 1 to " + MAX_OCTAVE_COUNT + ", got " + octaveCount);
        }
        Dice dice = new Dice(key);
        octaves = new Octave[octaveCount];
        for (int i = 0; i < octaveCount; i++) {
            octaves[i] = new Octave(
                    Angle.ofDegrees(360 * rollFraction(dice)).vector((1 << i) / scale),
                    new Vec2(rollFraction(dice), rollFraction(dice)).times(LATTICE_PERIOD),
                    (double) (1 << (octaveCount - 1 - i)) / ((1 << octaveCount) - 1));
        }
    }

    /// Returns the value at (`x`, `y`), from -1 to 1. It is continuous in both coordinates.
    public double getValue(double x, double y) {
        double sum = 0;
        for (Octave octave : octaves) {
            sum += octave.getValue(x, y);
        }
        return sum;
    }

    private static double rollFraction(Dice dice) {
        return (double) dice.below(Integer.MAX_VALUE) / Integer.MAX_VALUE;
    }

    private static double reduceToPeriod(double coordinate) {
        return coordinate - LATTICE_PERIOD * Math.floor(coordinate / LATTICE_PERIOD);
    }
}
