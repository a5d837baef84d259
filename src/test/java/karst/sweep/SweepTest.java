package karst.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import karst.grid.BitGrid;
import karst.grid.GridFixtures;
import karst.math.Box;
import karst.math.Vec2;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    private static final List<Sweep.Pairing> SINGLE_GROUP_PAIRINGS = List.of(new Sweep.Pairing(0, 0));
    private static final Vec2 UNIT_BOX_EXTENTS = new Vec2(0.5, 0.5);

    private record MovingBox(int group, Vec2 centre, Vec2 extents, Vec2 displacement) {
        Box getBounds(double time) {
            return Box.around(centre.plus(displacement.times(time)), extents);
        }
    }

    private final Sweep sweep = new Sweep();

    @Property(seed = "1", tries = 300)
    void reportedCollisionsMatchBruteForce(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int round = 0; round < 2; round++) {
            double areaExtent = List.of(3.0, 30.0, 500.0).get(random.nextInt(3));
            List<MovingBox> boxes = IntStream.range(0, random.nextInt(120))
                    .mapToObj(_ -> new MovingBox(
                            random.nextInt(10) == 0 ? 1 : 0,
                            createRandomVector(random, areaExtent).plus(new Vec2(random.nextInt(40) == 0 ? 1e8 : 0, 0)),
                            new Vec2(
                                    random.nextDouble(0.01, random.nextInt(30) == 0 ? 40 : 1),
                                    random.nextDouble(0.01, 1)),
                            random.nextInt(4) == 0
                                    ? Vec2.ZERO
                                    : createRandomVector(random, random.nextInt(15) == 0 ? 1000 : 1)))
                    .toList();
            Map<Integer, Double> expectedTimes = new TreeMap<>();
            for (int a = 0; a < boxes.size(); a++) {
                for (int b = a + 1; b < boxes.size(); b++) {
                    double time = findFirstOverlapTime(boxes.get(a), boxes.get(b));
                    if (time < 1 && boxes.get(a).group + boxes.get(b).group < 2) {
                        expectedTimes.put(1000 * a + b, time);
                    }
                }
            }

            List<Meeting> meetings = runSweep(
                    null, boxes, List.of(new Sweep.Pairing(0, 0), new Sweep.Pairing(1, 0)), Sweep.Response.REPORT);

            assertThat(meetings)
                    .hasSameSizeAs(expectedTimes.keySet())
                    .isSortedAccordingTo(Comparator.comparingDouble(Meeting::time));
            assertThat(meetings).allSatisfy(meeting -> {
                assertThat(expectedTimes.get(1000 * Math.min(meeting.box(), meeting.other())
                                + Math.max(meeting.box(), meeting.other())))
                        .isCloseTo(meeting.time(), within(1e-6));
                assertThat(boxes.get(meeting.box()).group).isEqualTo(meeting.pairing());
            });
        }
    }

    @Property(seed = "2", tries = 200)
    void blockingBoxesNeverOverlapRockOrEachOther(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitGrid floor = GridFixtures.createRandomGrid(seed, 12, 9, 80);
        List<Vec2> positions = new ArrayList<>(IntStream.range(0, floor.countOpen())
                .filter(i -> i % 2 == 0)
                .mapToObj(floor::findNthOpen)
                .map(cell -> new Vec2(cell.x() + 0.5, cell.y() + 0.5))
                .toList());
        Vec2 extents = random.nextBoolean() ? UNIT_BOX_EXTENTS : new Vec2(0.3, 0.45);
        for (int tick = 0; tick < 20; tick++) {
            List<MovingBox> boxes = positions.stream()
                    .map(position -> new MovingBox(
                            0,
                            position,
                            extents,
                            random.nextBoolean()
                                    ? new Vec2(random.nextInt(-1, 2), random.nextInt(-1, 2))
                                    : createRandomVector(random, random.nextInt(5) == 0 ? 1e4 : 1)))
                    .toList();
            runSweep(floor, boxes, SINGLE_GROUP_PAIRINGS, Sweep.Response.BLOCK);
            for (int a = 0; a < boxes.size(); a++) {
                positions.set(a, sweep.end(a));
                Box shrunkBounds = Box.around(sweep.end(a), extents.minus(new Vec2(1e-6, 1e-6)));
                assertThat(IntStream.range(0, a).noneMatch(b -> shrunkBounds.overlaps(sweep.getBounds(b, 1))))
                        .isTrue();
                assertThat(List.of(shrunkBounds.left(), shrunkBounds.right()))
                        .allMatch(x -> floor.isOpen((int) Math.floor(x), (int) Math.floor(shrunkBounds.top()))
                                && floor.isOpen((int) Math.floor(x), (int) Math.floor(shrunkBounds.bottom())));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 1e3, 1e6})
    void boxesDoNotTunnelAtAnySpeed(double speed) {
        Vec2 tinyExtents = new Vec2(0.001, 0.001);
        List<Meeting> meetings = runSweep(
                BitGrid.of(List.of("....#....", "........."), '#'),
                List.of(
                        new MovingBox(0, new Vec2(0.5, 0.5), tinyExtents, new Vec2(speed, 0)),
                        new MovingBox(0, new Vec2(0.5, 1.5), tinyExtents, new Vec2(speed, 0)),
                        new MovingBox(0, new Vec2(6.5, 1.5), tinyExtents, new Vec2(-2 * speed, 0))),
                SINGLE_GROUP_PAIRINGS,
                Sweep.Response.BLOCK);

        assertThat(meetings).extracting(Meeting::other).containsExactly(2, Meeting.ROCK);
        assertThat(meetings).extracting(Meeting::normal).containsOnly(new Vec2(-1, 0));
        assertThat(sweep.end(0).x()).isCloseTo(3.999, within(1e-8));
        assertThat(sweep.end(2).x() - sweep.end(1).x()).isCloseTo(0.002, within(1e-8));
    }

    @Test
    void boxSlidesAcrossSeamsOfTilesAndBoxes() {
        for (boolean onTiles : new boolean[] {true, false}) {
            Vec2 position = new Vec2(0.5, 0.5);
            for (int tick = 0; tick < 100; tick++) {
                List<MovingBox> boxes =
                        new ArrayList<>(List.of(new MovingBox(0, position, UNIT_BOX_EXTENTS, new Vec2(0.25, 0.3))));
                IntStream.range(0, onTiles ? 0 : 30)
                        .forEach(
                                x -> boxes.add(new MovingBox(0, new Vec2(29.5 - x, 1.5), UNIT_BOX_EXTENTS, Vec2.ZERO)));
                runSweep(
                        onTiles ? BitGrid.of(List.of(".".repeat(30), "#".repeat(30)), '#') : null,
                        boxes,
                        SINGLE_GROUP_PAIRINGS,
                        Sweep.Response.BLOCK);
                position = sweep.end(0);
            }
            assertThat(position).isEqualTo(new Vec2(25.5, 0.5));
        }
    }

    @Test
    void exactCornerHitSlidesPastCorner() {
        MovingBox diagonal = new MovingBox(0, new Vec2(0.5, 0.5), UNIT_BOX_EXTENTS, new Vec2(2, 2));

        runSweep(
                BitGrid.of(List.of("....", "....", "..#.", "...."), '#'),
                List.of(diagonal),
                SINGLE_GROUP_PAIRINGS,
                Sweep.Response.BLOCK);
        assertThat(sweep.end(0)).isEqualTo(new Vec2(2.5, 1.5));
        runSweep(
                null,
                List.of(diagonal, new MovingBox(0, new Vec2(2.5, 2.5), UNIT_BOX_EXTENTS, Vec2.ZERO)),
                SINGLE_GROUP_PAIRINGS,
                Sweep.Response.BLOCK);
        assertThat(sweep.end(0)).isEqualTo(new Vec2(2.5, 1.5));
    }

    @Test
    void trailingBoxMatchesVelocityOfLeadingBox() {
        runSweep(
                BitGrid.of(List.of("....."), '#'),
                List.of(
                        new MovingBox(0, new Vec2(0.5, 0.5), UNIT_BOX_EXTENTS, new Vec2(9, 0)),
                        new MovingBox(0, new Vec2(2.5, 0.5), UNIT_BOX_EXTENTS, new Vec2(3, 0))),
                SINGLE_GROUP_PAIRINGS,
                Sweep.Response.BLOCK);

        assertThat(sweep.end(0).x()).isCloseTo(3.5, within(1e-9));
    }

    @Test
    void boxBehindWallIsNotReported() {
        List<Meeting> meetings = runSweep(
                BitGrid.of(List.of("..#.."), '#'),
                List.of(
                        new MovingBox(0, new Vec2(0.5, 0.5), UNIT_BOX_EXTENTS, new Vec2(9, 0)),
                        new MovingBox(0, new Vec2(3.5, 0.5), UNIT_BOX_EXTENTS, Vec2.ZERO)),
                SINGLE_GROUP_PAIRINGS,
                Sweep.Response.REPORT);

        assertThat(meetings).extracting(Meeting::other).containsExactly(Meeting.ROCK);
    }

    @Test
    void overlappingBoxesCanSeparateButNotPenetrateFurther() {
        for (int directionX = -1; directionX <= 1; directionX += 2) {
            runSweep(
                    null,
                    List.of(
                            new MovingBox(0, Vec2.ZERO, UNIT_BOX_EXTENTS, new Vec2(directionX, 0)),
                            new MovingBox(0, new Vec2(0.5, 0), UNIT_BOX_EXTENTS, Vec2.ZERO)),
                    SINGLE_GROUP_PAIRINGS,
                    Sweep.Response.BLOCK);
            assertThat(sweep.end(0).x()).isEqualTo(Math.min(0, directionX));
        }
    }

    private List<Meeting> runSweep(
            BitGrid floor, List<MovingBox> boxes, List<Sweep.Pairing> pairings, Sweep.Response response) {
        sweep.begin(floor);
        boxes.forEach(movingBox -> sweep.add(
                movingBox.group, movingBox.centre, movingBox.extents, movingBox.displacement, Sweep.Response.BLOCK));
        return sweep.run(pairings, (_, _, _, _, _) -> response);
    }

    /// Returns the first time at which `a` and `b` overlap, or 1 if they never do. An overlap can begin only when two
    /// edges cross, so it is sufficient to test one time between each two crossings.
    private static double findFirstOverlapTime(MovingBox a, MovingBox b) {
        Vec2 relativeVelocity = a.displacement.minus(b.displacement);
        double[] times = Arrays.stream(new double[] {
                    0,
                    1,
                    (b.getBounds(0).left() - a.getBounds(0).right()) / relativeVelocity.x(),
                    (b.getBounds(0).right() - a.getBounds(0).left()) / relativeVelocity.x(),
                    (b.getBounds(0).top() - a.getBounds(0).bottom()) / relativeVelocity.y(),
                    (b.getBounds(0).bottom() - a.getBounds(0).top()) / relativeVelocity.y()
                })
                .filter(time -> time >= 0 && time <= 1)
                .sorted()
                .toArray();
        for (int i = 1; i < times.length; i++) {
            double midpointTime = (times[i - 1] + times[i]) / 2;
            if (a.getBounds(midpointTime).overlaps(b.getBounds(midpointTime))) {
                return times[i - 1];
            }
        }
        return 1;
    }

    private static Vec2 createRandomVector(SplittableRandom random, double maxComponent) {
        return new Vec2(random.nextDouble(-maxComponent, maxComponent), random.nextDouble(-maxComponent, maxComponent));
    }
}
