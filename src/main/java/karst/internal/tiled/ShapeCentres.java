package karst.internal.tiled;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import karst.math.Vec2;

/// Finds the point that represents a polygon or polyline. The point is always on the shape, even if it is concave.
final class ShapeCentres {
    private ShapeCentres() {}

    /// Returns the midpoint of the widest span of the polygon `points` on the horizontal line at half its height.
    /// `points` must not be empty.
    static Vec2 findPolygonCentre(List<Vec2> points) {
        DoubleSummaryStatistics yRange = points.stream().mapToDouble(Vec2::y).summaryStatistics();
        double y = (yRange.getMin() + yRange.getMax()) / 2;
        List<Double> crossings = new ArrayList<>();
        Vec2 start = points.getLast();
        for (Vec2 end : points) {
            if ((start.y() < y) != (end.y() < y)) {
                crossings.add(start.x() + (y - start.y()) / (end.y() - start.y()) * (end.x() - start.x()));
            }
            start = end;
        }
        if (crossings.isEmpty()) {
            return findPolylineCentre(points);
        }
        crossings.sort(null);
        int widestIndex = 0;
        for (int i = 2; i < crossings.size(); i += 2) {
            if (crossings.get(i + 1) - crossings.get(i) > crossings.get(widestIndex + 1) - crossings.get(widestIndex)) {
                widestIndex = i;
            }
        }
        return new Vec2((crossings.get(widestIndex) + crossings.get(widestIndex + 1)) / 2, y);
    }

    /// Returns the point at half the length of the polyline `points`, which must not be empty.
    static Vec2 findPolylineCentre(List<Vec2> points) {
        double remainingLength = 0;
        for (int i = 1; i < points.size(); i++) {
            remainingLength += points.get(i).minus(points.get(i - 1)).length() / 2;
        }
        for (int i = 1; i < points.size(); i++) {
            Vec2 segment = points.get(i).minus(points.get(i - 1));
            if (remainingLength < segment.length()) {
                return points.get(i - 1).plus(segment.times(remainingLength / segment.length()));
            }
            remainingLength -= segment.length();
        }
        return points.getLast();
    }
}
