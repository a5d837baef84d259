package karst.light;

import karst.level.Position;
import karst.math.Hash;
import karst.prefab.Lamp;

/// A light in one frame. It fades smoothly from its centre to zero at its radius. Create one with [#at].
/// @param position the centre, in tiles
/// @param radius the radius in tiles, up to [Lamp#MAX_RADIUS]
/// @param rgb the `0xRRGGBB` color
/// @param brightness the intensity factor, up to [Lamp#MAX_BRIGHTNESS]
/// @param direction the direction of a cone, in degrees clockwise from east
/// @param spread the angle of the cone, in degrees
public record Light(Position position, double radius, int rgb, double brightness, double direction, double spread) {
    static final double FULL_CIRCLE_DEGREES = 360;

    /// Validates the components.
    /// @throws IllegalArgumentException if `radius` or `brightness` is negative, above its maximum or NaN
    public Light {
        checkRange("radius", radius, Lamp.MAX_RADIUS);
        checkRange("brightness", brightness, Lamp.MAX_BRIGHTNESS);
    }

    /// Returns a steady omnidirectional light at `position`, with a brightness of 1.
    public static Light at(Position position, double radius, int rgb) {
        return new Light(position, radius, rgb, 1, 0, FULL_CIRCLE_DEGREES);
    }

    /// Returns the light of `lamp` at `position` and `time`, in ticks. `salt` sets the phase of its flicker.
    public static Light of(Lamp lamp, Position position, double time, long salt) {
        return new Light(
                        position,
                        lamp.radius(),
                        lamp.color().toRgb(),
                        lamp.brightness(),
                        lamp.direction(),
                        lamp.spread())
                .flickering(lamp.flicker(), time, salt);
    }

    /// Returns a copy with the brightness multiplied by `factor`.
    public Light scaleBrightness(double factor) {
        return new Light(position, radius, rgb, brightness * factor, direction, spread);
    }

    /// Returns a copy that is limited to a cone `spreadDegrees` wide, pointing `directionDegrees` clockwise from east.
    public Light cone(double directionDegrees, double spreadDegrees) {
        return new Light(position, radius, rgb, brightness, directionDegrees, spreadDegrees);
    }

    /// Returns a copy with flicker applied.
    /// @param amplitude the fraction of the brightness that varies, from 0 to 1
    /// @param time the animation time in ticks
    /// @param salt a value that sets the phase, so that lights with different salts flicker out of sync
    public Light flickering(double amplitude, double time, long salt) {
        double phase = time + Hash.reduceToRange(Hash.mixBits(salt), 1000);
        return scaleBrightness(
                1 - amplitude * (0.5 + 0.3 * StrictMath.sin(0.17 * phase) + 0.2 * StrictMath.sin(0.43 * phase)));
    }

    private static void checkRange(String parameterName, double value, double max) {
        if (!(value >= 0 && value <= max)) {
            throw new IllegalArgumentException(
                    "Light " + parameterName + ": expected a number from 0 to " + max + ", got " + value);
        }
    }
}
