package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// Digs winding tunnels with random walks that have momentum. Each walk starts in solid rock and ends where it meets a
/// tunnel, so the tunnels form a network instead of merging into one open area.
public final class WalkGenerator implements LevelGenerator {
    /// The percentage of the map at which no more walks start. Walks also stop when there is no solid rock left.
    public static final GeneratorParameter<Integer> COVERAGE =
            GeneratorParameter.ofInteger("coverage", "The percentage of the map to dig, if it fits.", 10, 60, 32);

    /// How strongly a walk keeps its direction, from 0 for erratic turns to 100 for wide curves.
    public static final GeneratorParameter<Integer> MOMENTUM =
            GeneratorParameter.ofInteger("momentum", "How strongly a walk keeps its direction.", 0, 100, 65);

    /// The width of a tunnel in cells.
    public static final GeneratorParameter<Integer> TUNNEL_WIDTH =
            GeneratorParameter.ofInteger("tunnelWidth", "The width of a tunnel in cells.", 1, 6, 2);

    /// The percentage of walks that start in a chamber.
    public static final GeneratorParameter<Integer> CHAMBERS =
            GeneratorParameter.ofInteger("chambers", "The percentage of walks that start in a chamber.", 0, 100, 60);

    /// The percentage of walks that also dig backward from their start, which usually closes a loop.
    public static final GeneratorParameter<Integer> LOOPS =
            GeneratorParameter.ofInteger("loops", "The percentage of walks that dig in both directions.", 0, 100, 35);

    /// The increments of the R2 low-discrepancy sequence, as fractions of 2^64. It spreads the starts evenly.
    private static final long START_STEP_X = 0xC13FA9A902A6328FL;

    private static final long START_STEP_Y = 0x91E10DA5C79E7B1DL;

    /// The floor is counted once for each batch of starts. A batch has one start for this many cells, so the number of
    /// counts does not grow with the map.
    private static final int CELLS_PER_BATCH_START = 4096;

    /// The number of cells for each start that is tried before the map counts as full.
    private static final int CELLS_PER_START = 4;

    @Override
    public List<GeneratorParameter<?>> getParameters() {
        return List.of(COVERAGE, MOMENTUM, TUNNEL_WIDTH, CHAMBERS, LOOPS);
    }

    @Override
    public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        long key = Hash.of(seed.deriveKey("walk"), depth);
        Dice random = new Dice(key);
        BitGrid floor = new BitGrid(size.width(), size.height());
        int tunnelWidth = parameters.getValue(TUNNEL_WIDTH);
        int chamberPercent = parameters.getValue(CHAMBERS);
        int loopPercent = parameters.getValue(LOOPS);
        TunnelWalker walker = new TunnelWalker(floor, random, tunnelWidth, parameters.getValue(MOMENTUM));
        int cellCount = size.width() * size.height();
        long targetCellCount = (long) cellCount * parameters.getValue(COVERAGE) / 100;
        int batchSize = 1 + cellCount / CELLS_PER_BATCH_START;
        for (int index = 0; index < cellCount / CELLS_PER_START; index++) {
            if (index % batchSize == 0 && floor.countOpen() >= targetCellCount) {
                break;
            }
            int x = 2 + Hash.reduceToRange(key + index * START_STEP_X, size.width() - 4);
            int y = 2 + Hash.reduceToRange(Hash.mixBits(key) + index * START_STEP_Y, size.height() - 4);
            if (isSolidRock(floor, x, y, tunnelWidth / 2 + 2)) {
                // A chamber leaves a wall between itself and the existing tunnels.
                int diameter = tunnelWidth + random.between(2, 6);
                boolean hasChamber = random.rollPercent(chamberPercent) && isSolidRock(floor, x, y, diameter / 2 + 1);
                walker.digFrom(x, y, random.rollPercent(loopPercent));
                if (hasChamber) {
                    walker.carveDisc(x, y, diameter);
                }
            }
        }
        return new FloorPlan(floor);
    }

    /// Returns whether no cell within a Chebyshev distance of `radius` from (`x`, `y`) is open.
    private static boolean isSolidRock(BitGrid floor, int x, int y, int radius) {
        long rowMask = (1L << (2 * radius + 1)) - 1;
        for (int row = y - radius; row <= y + radius; row++) {
            if ((floor.getWordAt(x - radius, row) & rowMask) != 0) {
                return false;
            }
        }
        return true;
    }
}
