package karst.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.grid.BitGrid;
import karst.math.Box;
import karst.math.Vec2;
import org.jspecify.annotations.Nullable;

/// Moves a set of axis-aligned boxes simultaneously from time 0 to 1 and resolves their collisions in time order. Reuse
/// one instance across ticks.
///
/// Blocking only slows a box along one axis, either to zero or to the velocity of the box ahead of it. Each box
/// therefore stays inside its initial swept bounds, one broad-phase pass finds every pair that can collide, and the
/// sweep always terminates. The caller is responsible for carrying momentum over to the next tick.
public final class Sweep {
    /// The response to a collision.
    public enum Response {
        /// The boxes pass through each other, and no [Meeting] is reported.
        IGNORE,
        /// The boxes pass through each other, and a [Meeting] is reported.
        REPORT,
        /// The boxes block each other, and a [Meeting] is reported.
        BLOCK
    }

    /// Declares that boxes of the group `initiator` can collide with boxes of the group `recipient`, which may be the
    /// same group.
    public record Pairing(int initiator, int recipient) {}

    /// A callback that chooses the response to each collision between two boxes.
    @FunctionalInterface
    public interface Referee {
        /// Returns the response for `box` and `other`, which first touch at `time`. It applies for the rest of the
        /// sweep.
        ///
        /// @param pairingIndex the index of the pairing that matched the boxes
        /// @param normal the contact normal from `other` toward `box`
        Response decide(int pairingIndex, int box, int other, double time, Vec2 normal);
    }

    /// The order of simultaneous impacts: those with rock, then those between faces, then those between corners.
    private static final int ROCK_PRIORITY = 0;

    static final int FACE_PRIORITY = 1;
    private static final int CORNER_PRIORITY = 2;

    private final BoxArrays boxes = new BoxArrays();
    private final CandidatePairs pairs = new CandidatePairs();
    private final TimeOfImpact timeOfImpact = new TimeOfImpact();
    private SpatialHashGrid[] groupGrids = {};
    private final SpatialHashGrid.QueryResult queryResult = new SpatialHashGrid.QueryResult();
    private final ImpactQueue events = new ImpactQueue();
    private @Nullable BitGrid floor;

    /// Removes all boxes and sets the grid whose closed cells are rock. If `newFloor` is null, there is no rock.
    public void begin(@Nullable BitGrid newFloor) {
        floor = newFloor;
        boxes.clear();
        for (SpatialHashGrid grid : groupGrids) {
            grid.clear();
        }
    }

    /// Adds a box and returns its index, counting from 0.
    ///
    /// @param group the collision group from 0, or a negative value for a box that collides with no other box
    /// @param centre the centre at time 0
    /// @param extents the half-width and half-height, each much larger than [TimeOfImpact#TOLERANCE]
    /// @param displacement the distance that the box moves if nothing blocks it
    /// @param rockResponse the response to a collision with rock
    public int add(int group, Vec2 centre, Vec2 extents, Vec2 displacement, Response rockResponse) {
        int box = boxes.addBox(centre, extents, displacement);
        if (floor != null) {
            boxes.rockResponses[box] = rockResponse;
        }
        if (group >= 0) {
            double x = centre.x() + displacement.x() / 2;
            double y = centre.y() + displacement.y() / 2;
            double sweptExtentX = extents.x() + Math.abs(displacement.x()) / 2;
            double sweptExtentY = extents.y() + Math.abs(displacement.y()) / 2;
            getGroupGrid(group).addBox(box, x - sweptExtentX, y - sweptExtentY, x + sweptExtentX, y + sweptExtentY);
        }
        return box;
    }

    /// Moves the boxes and returns their collisions in time order: the first of each pair, and the first of each box
    /// with rock along each axis.
    ///
    /// @param pairings the pairs of groups that can collide
    /// @param referee chooses the response for each pair of boxes
    public List<Meeting> run(List<Pairing> pairings, Referee referee) {
        findCandidatePairs(pairings);
        for (int box = pairs.initiators.nextSetBit(0); box >= 0; box = pairs.initiators.nextSetBit(box + 1)) {
            for (int endpoint = pairs.firstEndpoints[box];
                    endpoint != CandidatePairs.END_OF_LIST;
                    endpoint = pairs.nextEndpoints[endpoint]) {
                if (endpoint % 2 == 0) {
                    predictBoxImpact(endpoint / 2, 0);
                }
            }
        }
        for (int box = 0; box < boxes.count && floor != null; box++) {
            predictRockImpact(box, 0);
        }
        List<Meeting> meetings = new ArrayList<>(events.getSize());
        for (ImpactEvent event; (event = events.pollEvent()) != null; ) {
            if (event.versionSum() == getVersionSum(event.box(), event.other())) {
                if (event.other() == Meeting.ROCK) {
                    resolveRockImpact(event, meetings);
                } else {
                    resolveBoxImpact(event, referee, meetings);
                }
            }
        }
        return meetings;
    }

    /// Returns the bounds of `box` at `time`, which must be the time of the collision being decided or, after [#run],
    /// 1.
    public Box getBounds(int box, double time) {
        return boxes.getBounds(box, time);
    }

    /// Returns the centre of `box` at time 1.
    public Vec2 end(int box) {
        return new Vec2(boxes.getX(box, 1), boxes.getY(box, 1));
    }

    /// Returns the current velocity of `box`, in tiles per sweep.
    public Vec2 getVelocity(int box) {
        return new Vec2(boxes.getVelocityX(box), boxes.getVelocityY(box));
    }

    /// Returns whether anything has blocked `box`.
    public boolean wasBlocked(int box) {
        return boxes.versions[box] > 0;
    }

    private SpatialHashGrid getGroupGrid(int group) {
        while (groupGrids.length <= group) {
            groupGrids = Arrays.copyOf(groupGrids, groupGrids.length + 1);
            groupGrids[groupGrids.length - 1] = new SpatialHashGrid();
        }
        return groupGrids[group];
    }

    /// Runs the broad phase. Only the smaller group of each pairing is indexed.
    private void findCandidatePairs(List<Pairing> pairings) {
        pairs.clear(boxes.count);
        for (int i = 0; i < pairings.size(); i++) {
            SpatialHashGrid initiators = getGroupGrid(pairings.get(i).initiator);
            SpatialHashGrid recipients = getGroupGrid(pairings.get(i).recipient);
            boolean isOneGroup = initiators.equals(recipients);
            boolean isReversed = initiators.getBoxCount() < recipients.getBoxCount();
            queryResult.count = 0;
            if (isOneGroup) {
                initiators.findPairs(queryResult);
            } else if (isReversed) {
                recipients.findPairsWith(initiators, queryResult);
            } else {
                initiators.findPairsWith(recipients, queryResult);
            }
            for (int j = 0; j < queryResult.count; j += 2) {
                int box = queryResult.ids[isReversed ? j + 1 : j];
                int other = queryResult.ids[isReversed ? j : j + 1];
                pairs.addPair(isOneGroup ? Math.min(box, other) : box, isOneGroup ? Math.max(box, other) : other, i);
            }
        }
    }

    private void resolveBoxImpact(ImpactEvent event, Referee referee, List<Meeting> meetings) {
        if (pairs.states[event.pair()] == CandidatePairs.UNDECIDED) {
            Vec2 normal = new Vec2(event.normalX(), event.normalY());
            int pairingIndex = pairs.pairingIndices[event.pair()];
            Response response = referee.decide(pairingIndex, event.box(), event.other(), event.time(), normal);
            pairs.states[event.pair()] = response == Response.BLOCK ? CandidatePairs.BLOCKING : CandidatePairs.DONE;
            if (response != Response.IGNORE) {
                meetings.add(new Meeting(
                        event.box(), event.other(), pairingIndex, event.time(), normal, response == Response.BLOCK));
            }
        }
        boolean alongX = event.normalX() != 0;
        double boxVelocity = boxes.getVelocity(event.box(), alongX);
        double otherVelocity = boxes.getVelocity(event.other(), alongX);
        if (pairs.states[event.pair()] == CandidatePairs.BLOCKING
                && (boxVelocity - otherVelocity) * (event.normalX() + event.normalY()) < 0) {
            double sharedVelocity = boxVelocity * otherVelocity <= 0
                    ? 0
                    : Math.abs(boxVelocity) < Math.abs(otherVelocity) ? boxVelocity : otherVelocity;
            setVelocity(event.box(), alongX, sharedVelocity, event.time());
            setVelocity(event.other(), alongX, sharedVelocity, event.time());
        }
    }

    private void resolveRockImpact(ImpactEvent event, List<Meeting> meetings) {
        boolean isBlocked = boxes.rockResponses[event.box()] == Response.BLOCK;
        if (boxes.rockResponses[event.box()] != Response.IGNORE) {
            meetings.add(new Meeting(
                    event.box(),
                    Meeting.ROCK,
                    -1,
                    event.time(),
                    new Vec2(event.normalX(), event.normalY()),
                    isBlocked));
        }
        if (isBlocked) {
            setVelocity(event.box(), event.normalX() != 0, 0, event.time());
        } else {
            boxes.rockResponses[event.box()] = Response.IGNORE;
        }
    }

    private void setVelocity(int box, boolean alongX, double velocity, double time) {
        if (boxes.setVelocity(box, alongX, velocity, time)) {
            predictRockImpact(box, time);
            for (int endpoint = pairs.firstEndpoints[box];
                    endpoint != CandidatePairs.END_OF_LIST;
                    endpoint = pairs.nextEndpoints[endpoint]) {
                predictBoxImpact(endpoint / 2, time);
            }
        }
    }

    private void predictBoxImpact(int pair, double currentTime) {
        int initiatorBox = pairs.endpointBoxes[2 * pair];
        int recipientBox = pairs.endpointBoxes[2 * pair + 1];
        if (pairs.states[pair] != CandidatePairs.DONE
                && timeOfImpact.sweepAgainstBox(
                        boxes.getX(initiatorBox, currentTime) - boxes.getX(recipientBox, currentTime),
                        boxes.getY(initiatorBox, currentTime) - boxes.getY(recipientBox, currentTime),
                        boxes.getExtentX(initiatorBox) + boxes.getExtentX(recipientBox),
                        boxes.getExtentY(initiatorBox) + boxes.getExtentY(recipientBox),
                        boxes.getVelocityX(initiatorBox) - boxes.getVelocityX(recipientBox),
                        boxes.getVelocityY(initiatorBox) - boxes.getVelocityY(recipientBox),
                        1 - currentTime)) {
            scheduleImpact(
                    currentTime,
                    timeOfImpact.isCornerContact ? CORNER_PRIORITY : FACE_PRIORITY,
                    initiatorBox,
                    recipientBox,
                    pair);
        }
    }

    private void predictRockImpact(int box, double currentTime) {
        if (floor == null || boxes.rockResponses[box] == Response.IGNORE) {
            return;
        }
        double x = boxes.getX(box, currentTime);
        double y = boxes.getY(box, currentTime);
        if ((boxes.rockResponses[box] == Response.REPORT
                        && timeOfImpact.overlapsRock(floor, x, y, boxes.getExtentX(box), boxes.getExtentY(box)))
                || timeOfImpact.sweepAgainstRock(
                        floor,
                        x,
                        y,
                        boxes.getExtentX(box),
                        boxes.getExtentY(box),
                        boxes.getVelocityX(box),
                        boxes.getVelocityY(box),
                        1 - currentTime)) {
            scheduleImpact(currentTime, ROCK_PRIORITY, box, Meeting.ROCK, -1);
        }
    }

    private void scheduleImpact(double currentTime, int priority, int box, int other, int pair) {
        events.addEvent(new ImpactEvent(
                currentTime + timeOfImpact.time,
                priority,
                box,
                other,
                pair,
                getVersionSum(box, other),
                timeOfImpact.normalX,
                timeOfImpact.normalY));
    }

    /// Returns the sum of the versions of `box` and `other`. Versions only increase, so the sum changes whenever either
    /// does.
    private int getVersionSum(int box, int other) {
        return boxes.versions[box] + (other == Meeting.ROCK ? 0 : boxes.versions[other]);
    }
}
