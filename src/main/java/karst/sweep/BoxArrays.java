package karst.sweep;

import java.util.Arrays;
import karst.math.Box;
import karst.math.Vec2;

/// Stores the boxes of a [Sweep]. Each box moves at a constant velocity from the time at which it was last blocked.
final class BoxArrays {
    /// The offset of the centre at time 0, extrapolated backward with the current velocity. Each vector is stored as x
    /// followed by y.
    private static final int ORIGIN = 0;

    private static final int VELOCITY = 2;
    private static final int EXTENTS = 4;
    private static final int VALUES_PER_BOX = 6;

    /// The number of times that the velocity of each box has changed.
    int[] versions = new int[16];

    /// The response of each box to rock. It is set only if the sweep has rock.
    Sweep.Response[] rockResponses = new Sweep.Response[16];

    int count;

    /// The vectors of all boxes. Those of one box are adjacent, because they are written and read together.
    private double[] values = new double[16 * VALUES_PER_BOX];

    void clear() {
        Arrays.fill(versions, 0, count, 0);
        count = 0;
    }

    int addBox(Vec2 centre, Vec2 extents, Vec2 displacement) {
        int box = count++;
        if (box == versions.length) {
            values = Arrays.copyOf(values, 2 * box * VALUES_PER_BOX);
            versions = Arrays.copyOf(versions, 2 * box);
            rockResponses = Arrays.copyOf(rockResponses, 2 * box);
        }
        setVector(box * VALUES_PER_BOX + ORIGIN, centre);
        setVector(box * VALUES_PER_BOX + VELOCITY, displacement);
        setVector(box * VALUES_PER_BOX + EXTENTS, extents);
        return box;
    }

    double getX(int box, double time) {
        return values[box * VALUES_PER_BOX + ORIGIN] + getVelocityX(box) * time;
    }

    double getY(int box, double time) {
        return values[box * VALUES_PER_BOX + ORIGIN + 1] + getVelocityY(box) * time;
    }

    double getVelocityX(int box) {
        return values[box * VALUES_PER_BOX + VELOCITY];
    }

    double getVelocityY(int box) {
        return values[box * VALUES_PER_BOX + VELOCITY + 1];
    }

    double getVelocity(int box, boolean alongX) {
        return alongX ? getVelocityX(box) : getVelocityY(box);
    }

    double getExtentX(int box) {
        return values[box * VALUES_PER_BOX + EXTENTS];
    }

    double getExtentY(int box) {
        return values[box * VALUES_PER_BOX + EXTENTS + 1];
    }

    Box getBounds(int box, double time) {
        return Box.around(new Vec2(getX(box, time), getY(box, time)), new Vec2(getExtentX(box), getExtentY(box)));
    }

    /// Sets the `velocity` of `box` along one axis from `time` on, and returns whether the velocity changed.
    boolean setVelocity(int box, boolean alongX, double velocity, double time) {
        int axisOffset = box * VALUES_PER_BOX + (alongX ? 0 : 1);
        if (values[axisOffset + VELOCITY] == velocity) {
            return false;
        }
        values[axisOffset + ORIGIN] += (values[axisOffset + VELOCITY] - velocity) * time;
        values[axisOffset + VELOCITY] = velocity;
        versions[box]++;
        return true;
    }

    private void setVector(int offset, Vec2 vector) {
        values[offset] = vector.x();
        values[offset + 1] = vector.y();
    }
}
