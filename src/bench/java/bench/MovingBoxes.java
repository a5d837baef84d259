package bench;

import java.util.SplittableRandom;

/// Boxes 0.5 to 1 tile wide, at a density of one per 8 tiles, that move at up to 6 tiles per second and bounce off the
/// edges of a square area.
final class MovingBoxes {
    final int count;
    final double[] x;
    final double[] y;
    final double[] dx;
    final double[] dy;
    final double[] halfSize;

    private final double areaSideLength;

    MovingBoxes(int count) {
        this.count = count;
        areaSideLength = Math.sqrt(8.0 * count);
        SplittableRandom random = new SplittableRandom(1);
        x = random.doubles(count, 0, areaSideLength).toArray();
        y = random.doubles(count, 0, areaSideLength).toArray();
        dx = random.doubles(count, -0.1, 0.1).toArray();
        dy = random.doubles(count, -0.1, 0.1).toArray();
        halfSize = random.doubles(count, 0.25, 0.5).toArray();
    }

    void advanceTick() {
        for (int i = 0; i < count; i++) {
            x[i] += dx[i];
            y[i] += dy[i];
            dx[i] = x[i] < 0 || x[i] > areaSideLength ? -dx[i] : dx[i];
            dy[i] = y[i] < 0 || y[i] > areaSideLength ? -dy[i] : dy[i];
        }
    }
}
