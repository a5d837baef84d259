package karst.math;

/// A 2D vector, such as a position, displacement or force. The y axis points down. All results are identical on every
/// platform.
public record Vec2(double x, double y) {
    /// The zero vector.
    public static final Vec2 ZERO = new Vec2(0, 0);

    /// Returns the sum of this vector and `other`.
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /// Returns this vector minus `other`.
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /// Returns this vector scaled by `factor`.
    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /// Returns the dot product of this vector and `other`.
    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /// Returns the Euclidean length.
    public double length() {
        return Math.sqrt(dot(this));
    }

    /// Returns the vector of `length` in the same direction, or [#ZERO] if this vector is zero.
    public Vec2 withLength(double length) {
        return isZero() ? ZERO : times(length / length());
    }

    /// Returns the opposite vector. It never produces negative zero, which `equals` would distinguish from zero.
    public Vec2 negate() {
        return ZERO.minus(this);
    }

    /// Returns whether both coordinates are zero.
    public boolean isZero() {
        return x == 0 && y == 0;
    }
}
