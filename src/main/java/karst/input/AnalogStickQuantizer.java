package karst.input;

import karst.grid.Direction;
import karst.math.Angle;
import karst.math.Vec2;

/// Quantizes an analog stick to eight directions, with hysteresis so that the result does not oscillate at a boundary.
public final class AnalogStickQuantizer {
    /// A deflected stick becomes neutral when it returns to this fraction of the dead zone radius.
    private static final double RELEASE_DEAD_ZONE_RATIO = 0.75;

    /// A direction spans 45 degrees and is kept until the stick is 28 degrees from its centre.
    private static final double HYSTERESIS_COSINE =
            Angle.ofDegrees(28).vector(1).x();

    private Direction direction = Direction.NONE;

    /// Returns the direction for `deflection`, which is from -1 to 1 on each axis. `deadZone` is a radius, so diagonal
    /// and axial directions need the same deflection.
    public Direction updateDirection(Vec2 deflection, double deadZone) {
        if (deflection.length() <= (direction == Direction.NONE ? deadZone : RELEASE_DEAD_ZONE_RATIO * deadZone)) {
            direction = Direction.NONE;
        } else if (deflection.withLength(1).dot(direction.vector()) < HYSTERESIS_COSINE) {
            direction = Direction.fromVector(deflection);
        }
        return direction;
    }
}
