package karst.math;

/// Compares floating-point numbers approximately. NaN is near no value, and an infinity is near only itself.
public final class Near {
    private Near() {}

    /// Returns whether `a` and `b` differ by at most `epsilon`. Use this when the scale is known, and for values near
    /// zero.
    public static boolean within(double a, double b, double epsilon) {
        return a == b || Math.abs(a - b) <= epsilon;
    }

    /// Returns whether `a` and `b` differ by at most `relativeTolerance` times the larger magnitude. Use this when the
    /// scale is unknown.
    public static boolean relative(double a, double b, double relativeTolerance) {
        return a == b
                || (Double.isFinite(a - b)
                        && Math.abs(a - b) <= relativeTolerance * Math.max(Math.abs(a), Math.abs(b)));
    }

    /// Returns whether `a` and `b` are at most `maxUlps` units in the last place apart. Use this for results that
    /// differ only by rounding.
    public static boolean ulps(double a, double b, int maxUlps) {
        if (!Double.isFinite(a) || !Double.isFinite(b)) {
            return a == b;
        }
        return toOrderedBits(a) <= toOrderedBits(b) + maxUlps && toOrderedBits(b) <= toOrderedBits(a) + maxUlps;
    }

    /// Returns the signed number of representable doubles between zero and `number`.
    private static long toOrderedBits(double number) {
        long magnitudeBits = Double.doubleToLongBits(Math.abs(number));
        return number < 0 ? -magnitudeBits : magnitudeBits;
    }
}
