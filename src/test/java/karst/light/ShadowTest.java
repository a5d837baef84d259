package karst.light;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import karst.grid.BitGrid;
import karst.level.Position;
import karst.math.Box;
import karst.math.Vec2;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShadowTest {
    private static final int GRID_SIZE = 24;

    /// The number of points that the reference implementation tests along each side of a sample's square, including the
    /// corners.
    private static final int PROBES_PER_AXIS = 5;

    @Property(seed = "1", tries = 150)
    void maskMatchesRayCastingReference(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Position position = random.nextBoolean()
                ? new Position(12.5, 12.5)
                : new Position(random.nextDouble(12, 13), random.nextDouble(12, 13));
        BitGrid floor = new BitGrid(GRID_SIZE, GRID_SIZE);
        List<Box> rocks = new ArrayList<>();
        for (int i = 0; i < GRID_SIZE * GRID_SIZE; i++) {
            int x = i % GRID_SIZE;
            int y = i / GRID_SIZE;
            floor.setOpen(x, y, random.nextInt(7) > 0 || (x == 12 && y == 12));
            if (!floor.isOpen(x, y) && Math.max(Math.abs(x - 12), Math.abs(y - 12)) < 6) {
                rocks.add(new Box(x, y, x + 1, y + 1));
            }
        }
        List<Box> occluders = Stream.generate(() -> Box.around(
                        new Vec2(random.nextDouble(7, 18), random.nextDouble(7, 18)),
                        new Vec2(random.nextDouble(0.2, 0.9), random.nextDouble(0.2, 0.9))))
                .limit(random.nextInt(4))
                .toList();
        LightMask mask = rasterizeMask(Light.at(position, random.nextDouble(1, 5), 0), floor, occluders);
        double totalError = 0;
        for (int y = mask.top; y < mask.top + mask.height; y++) {
            for (int x = mask.left; x < mask.left + mask.width; x++) {
                double unoccludedFraction = computeUnoccludedFraction(mask.shape, x, y, rocks, occluders);
                double sampleError =
                        Math.abs(mask.getIntensity(x, y) - unoccludedFraction * computeFalloff(mask.shape, x, y));
                totalError += sampleError;
                if (unoccludedFraction == 0 || unoccludedFraction == 1) {
                    // The tip of a shadow can fall between the probes, so the tolerance is large.
                    assertThat(sampleError).as("%d, %d", x, y).isLessThan(unoccludedFraction == 0 ? 20 : 40);
                }
            }
        }
        assertThat(totalError / mask.width / mask.height).isLessThan(2.5);
    }

    @Test
    void diagonallyAdjacentRocksBlockLight() {
        BitGrid floor = BitGrid.of(List.of("....#", "...#.", "..#..", ".#...", "#...."), '#');
        for (double coordinate = 0.5; coordinate < 2; coordinate += 0.03125) {
            LightMask mask = rasterizeMask(Light.at(new Position(coordinate, coordinate), 9, 0), floor, List.of());
            assertThat(mask.getIntensity(8, 8)).isPositive();
            for (int i = 0; i < 40 * 40; i++) {
                assertThat(i % 40 / 8 + i / 40 / 8 >= 4 ? mask.getIntensity(i % 40, i / 40) : 0)
                        .isZero();
            }
        }
    }

    @Test
    void intensityChangesContinuouslyAsLightPassesCorner() {
        BitGrid floor = BitGrid.of(List.of(".........", ".........", "....#....", ".........", "........."), '#');
        LightMask previous = rasterizeMask(Light.at(new Position(2, 1.5), 8, 0), floor, List.of());
        int maxDifference = 0;
        for (int step = 1; step <= 400; step++) {
            LightMask current = rasterizeMask(Light.at(new Position(2, 1.5 + step / 400.0), 8, 0), floor, List.of());
            for (int i = 0; i < 72 * 40; i++) {
                maxDifference = Math.max(
                        maxDifference,
                        Math.abs(current.getIntensity(i % 72, i / 72) - previous.getIntensity(i % 72, i / 72)));
            }
            previous = current;
        }
        assertThat(maxDifference).isBetween(1, 5);
    }

    @Test
    void coneHasFullIntensityOnAxisAndZeroOutsideSpread() {
        Light light = Light.at(new Position(0, 0), 8, 0);
        LightMask omnidirectional = rasterizeMask(light, null, List.of());
        LightMask cone = rasterizeMask(light.cone(90, 60), null, List.of());
        assertThat(cone.getIntensity(0, 24))
                .isEqualTo(omnidirectional.getIntensity(0, 24))
                .isPositive();
        assertThat(cone.getIntensity(10, 24)).isStrictlyBetween(0, omnidirectional.getIntensity(10, 24));
        assertThat(List.of(cone.getIntensity(15, 24), cone.getIntensity(0, -24), cone.getIntensity(24, 0)))
                .containsOnly(0);
    }

    private static LightMask rasterizeMask(Light light, BitGrid floor, List<Box> occluders) {
        LightMask mask = new LightMask();
        mask.updateInputs(LightShape.of(light, 1), floor, occluders);
        new LightMaskRasterizer().rasterizeMask(mask);
        return mask;
    }

    private static double computeFalloff(LightShape shape, int x, int y) {
        double distance = Math.hypot(
                (x + 0.5) / LightMask.SAMPLES_PER_TILE - shape.x(), (y + 0.5) / LightMask.SAMPLES_PER_TILE - shape.y());
        return 256 * Math.pow(Math.max(0, 1 - Math.pow(distance / shape.radius(), 2)), 2);
    }

    private static double computeUnoccludedFraction(
            LightShape shape, int x, int y, List<Box> rocks, List<Box> occluders) {
        Vec2 from = new Vec2(shape.x(), shape.y());
        int litProbeCount = 0;
        for (int probe = 0; probe < PROBES_PER_AXIS * PROBES_PER_AXIS; probe++) {
            int row = probe / PROBES_PER_AXIS;
            Vec2 to = new Vec2(
                            x + 0.001 + 0.998 * (probe % PROBES_PER_AXIS) / (PROBES_PER_AXIS - 1),
                            y + 0.001 + 0.998 * row / (PROBES_PER_AXIS - 1))
                    .times(1.0 / LightMask.SAMPLES_PER_TILE);
            boolean occluded = false;
            for (Box rock : rocks) {
                occluded |= intersectsSegment(from, to, rock);
            }
            for (Box box : occluders) {
                occluded |= intersectsSegment(from, to, box)
                        && !intersectsSegment(from, from, box)
                        && !intersectsSegment(to, to, box);
            }
            litProbeCount += occluded ? 0 : 1;
        }
        return (double) litProbeCount / PROBES_PER_AXIS / PROBES_PER_AXIS;
    }

    private static boolean intersectsSegment(Vec2 from, Vec2 to, Box box) {
        double left = (box.left() - from.x()) / (to.x() - from.x());
        double right = (box.right() - from.x()) / (to.x() - from.x());
        double top = (box.top() - from.y()) / (to.y() - from.y());
        double bottom = (box.bottom() - from.y()) / (to.y() - from.y());
        return Math.max(0, Math.max(Math.min(left, right), Math.min(top, bottom)))
                <= Math.min(1, Math.min(Math.max(left, right), Math.max(top, bottom)));
    }
}
