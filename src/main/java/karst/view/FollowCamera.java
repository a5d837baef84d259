package karst.view;

import java.util.Arrays;
import karst.ecs.WorldView;
import karst.level.Position;

/// Follows a target by centring on a weighted mean of its recent anchors. An anchor is the median of the target's
/// recent coordinates, clamped to the dead zone around the current one. The camera therefore comes to rest exactly. It
/// depends only on the last [View#MEMORY_TICKS] ticks and not on the frame rate, so a replay can seek to any tick.
final class FollowCamera implements Camera {
    private static final int EASING_TICKS = 18;
    private static final int MEDIAN_WINDOW_TICKS = View.MEMORY_TICKS - EASING_TICKS - 1;

    private final Class<? extends Record> componentType;
    private final AxisFilter xAxis;
    private final AxisFilter yAxis;
    private boolean hasTarget;

    /// Smooths one coordinate of the target.
    private static final class AxisFilter {
        /// The target's recent coordinates, newest first.
        final double[] coordinates = new double[MEDIAN_WINDOW_TICKS];

        final double[] anchors = new double[EASING_TICKS + 1];
        final double deadZone;

        AxisFilter(double deadZone) {
            this.deadZone = deadZone;
        }

        void addSample(double coordinate, boolean teleported) {
            if (teleported) {
                Arrays.fill(coordinates, coordinate);
                Arrays.fill(anchors, coordinate);
            }
            pushFront(coordinates, coordinate);
            double[] sorted = coordinates.clone();
            Arrays.sort(sorted);
            pushFront(
                    anchors,
                    Math.max(coordinate - deadZone, Math.min(coordinate + deadZone, sorted[sorted.length / 2])));
        }

        double interpolateAt(double fraction) {
            return computeWeightedMean(1) + (computeWeightedMean(0) - computeWeightedMean(1)) * fraction;
        }

        private double computeWeightedMean(int ticksAgo) {
            double weightedSum = 0;
            for (int age = 0; age < EASING_TICKS; age++) {
                weightedSum += (EASING_TICKS - age) * (anchors[ticksAgo + age] - anchors[0]);
            }
            return anchors[0] + weightedSum * 2 / (EASING_TICKS * (EASING_TICKS + 1));
        }

        private static void pushFront(double[] history, double value) {
            System.arraycopy(history, 0, history, 1, history.length - 1);
            history[0] = value;
        }
    }

    FollowCamera(Class<? extends Record> componentType, double deadZone) {
        this.componentType = componentType;
        xAxis = new AxisFilter(deadZone);
        yAxis = new AxisFilter(deadZone);
    }

    @Override
    public void observeTick(WorldView world) {
        world.query(componentType, Position.class).forEach(entity -> {
            Position target = world.get(entity, Position.class);
            boolean teleported = !hasTarget
                    || PositionInterpolator.isTeleport(
                            target.x() - xAxis.coordinates[0], target.y() - yAxis.coordinates[0]);
            xAxis.addSample(target.x(), teleported);
            yAxis.addSample(target.y(), teleported);
            hasTarget = true;
        });
    }

    @Override
    public Viewport computeViewport(WorldView world, Frame frame) {
        return hasTarget
                ? frame.viewport()
                        .lookingAt(new Position(
                                xAxis.interpolateAt(frame.getTickFraction()),
                                yAxis.interpolateAt(frame.getTickFraction())))
                : frame.viewport();
    }
}
