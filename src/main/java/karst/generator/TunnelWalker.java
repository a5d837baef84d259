package karst.generator;

import karst.grid.BitGrid;
import karst.math.Dice;

/// Digs the walks of [WalkGenerator]. The walker advances one cell per step, and its curvature is smoothed noise. It
/// uses only exactly specified arithmetic, so every platform digs the same cells.
final class TunnelWalker {
    /// The maximum length of a walk, in tunnel widths plus one.
    private static final int MAX_LENGTH_IN_WIDTHS = 30;

    /// The fraction of the curvature that remains after a step.
    private static final double CURVATURE_RETENTION = 0.7;

    /// The angle in radians by which a step turns away from the border.
    private static final double BORDER_TURN = 0.5;

    private final BitGrid floor;
    private final Dice random;
    private final int tunnelWidth;

    /// The maximum change of the curvature in a step, in radians per cell.
    private final double maxImpulse;

    private double headingX;
    private double headingY;

    TunnelWalker(BitGrid floor, Dice random, int tunnelWidth, int momentumPercent) {
        this.floor = floor;
        this.random = random;
        this.tunnelWidth = tunnelWidth;
        double agility = 1 - momentumPercent / 100.0;
        maxImpulse = 0.04 + 0.5 * agility + 0.6 * agility * agility;
    }

    /// Digs from (`x`, `y`) in a random direction, and also in the opposite one if `digsBothWays`.
    void digFrom(int x, int y, boolean digsBothWays) {
        double directionX = random.between(-100, 100) + 0.5;
        double directionY = random.between(-100, 100) + 0.5;
        double length = Math.sqrt(directionX * directionX + directionY * directionY);
        digTunnel(x, y, directionX / length, directionY / length);
        if (digsBothWays) {
            digTunnel(x, y, -directionX / length, -directionY / length);
        }
    }

    /// Carves a disc of `diameter` cells around (`x`, `y`), moved as far as needed to lie inside the border.
    void carveDisc(int x, int y, int diameter) {
        int left = Math.clamp(x - diameter / 2, 1, floor.getWidth() - 1 - diameter);
        int top = Math.clamp(y - diameter / 2, 1, floor.getHeight() - 1 - diameter);
        RoomShape.ELLIPSE.carveRoom(floor, new Room(left, top, diameter, diameter), random);
    }

    private void digTunnel(int startX, int startY, double startHeadingX, double startHeadingY) {
        headingX = startHeadingX;
        headingY = startHeadingY;
        double x = startX + 0.5;
        double y = startY + 0.5;
        double curvature = 0;
        int probeDistance = tunnelWidth / 2 + 2;
        boolean hasMetTunnel = false;
        carveDisc(startX, startY, tunnelWidth);
        for (int stepsLeft = MAX_LENGTH_IN_WIDTHS * (tunnelWidth + 1); stepsLeft > 0; stepsLeft--) {
            if (!hasMetTunnel) {
                curvature = CURVATURE_RETENTION * curvature + maxImpulse * random.between(-100, 100) / 100;
                double borderTurn = computeBorderTurn(x, y, probeDistance + 2);
                curvature = borderTurn == 0 ? curvature : 0;
                rotateHeading(Math.clamp(curvature, -1, 1) + borderTurn);
                if (floor.isOpen((int) (x + probeDistance * headingX), (int) (y + probeDistance * headingY))) {
                    hasMetTunnel = true;
                    stepsLeft = probeDistance;
                }
            }
            int previousX = (int) x;
            int previousY = (int) y;
            x = Math.clamp(x + headingX, 1, floor.getWidth() - 1.5);
            y = Math.clamp(y + headingY, 1, floor.getHeight() - 1.5);
            if (tunnelWidth == 1 && previousX != (int) x) {
                // A diagonal step needs a corner cell to connect its ends by orthogonal steps.
                floor.setOpen((int) x, previousY, true);
            }
            carveDisc((int) x, (int) y, tunnelWidth);
        }
    }

    /// Returns the angle that turns the walker at (`x`, `y`) away from a border within `distance` cells ahead, or 0.
    private double computeBorderTurn(double x, double y, int distance) {
        double aheadX = x + distance * headingX;
        double aheadY = y + distance * headingY;
        double inwardX = Math.clamp(aheadX, 2, floor.getWidth() - 2) - aheadX;
        double inwardY = Math.clamp(aheadY, 2, floor.getHeight() - 2) - aheadY;
        return BORDER_TURN * Math.signum(headingX * inwardY - headingY * inwardX);
    }

    /// Rotates the heading by about `angle` radians, using the rational parameterization of the unit circle.
    private void rotateHeading(double angle) {
        double tangent = angle / 2;
        double cosine = (1 - tangent * tangent) / (1 + tangent * tangent);
        double sine = 2 * tangent / (1 + tangent * tangent);
        double rotatedX = cosine * headingX - sine * headingY;
        headingY = sine * headingX + cosine * headingY;
        headingX = rotatedX;
    }
}
