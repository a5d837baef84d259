package karst.math;

/// An angle measured clockwise from east in screen coordinates. All results are identical on every platform.
public record Angle(double radians) {
    /// Returns the angle of `degrees` degrees.
    public static Angle ofDegrees(double degrees) {
        return new Angle(StrictMath.toRadians(degrees));
    }

    /// Returns the direction of `vector`, from -180 to 180 degrees.
    public static Angle of(Vec2 vector) {
        return new Angle(StrictMath.atan2(vector.y(), vector.x()));
    }

    /// Returns this angle in degrees.
    public double degrees() {
        return StrictMath.toDegrees(radians);
    }

    /// Returns the vector of `length` that points in this direction.
    public Vec2 vector(double length) {
        return new Vec2(length * StrictMath.cos(radians), length * StrictMath.sin(radians));
    }
}
