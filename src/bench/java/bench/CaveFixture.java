package bench;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// A cave generated with the default options, a random sample of its floor cells, and a movement cost for each cell.
final class CaveFixture {
    final BitGrid floor;
    final int width;
    final int height;

    /// The movement costs in row-major order, from 1 to 5 and constant within each 4x4 block.
    final int[] costs;

    private final List<Cell> sampleCells;

    CaveFixture(int width, int height, int depth, int sampleCount) {
        this.width = width;
        this.height = height;
        floor = Cave.generate(Seed.of(Bench.SEED), depth, CaveOptions.DEFAULT.withSize(width, height))
                .floor();
        costs = IntStream.range(0, width * height)
                .map(i -> 1 + Hash.reduceToRange(Hash.of(1, i % width / 4, i / width / 4), 5))
                .toArray();
        Dice random = new Dice(Bench.SEED);
        sampleCells = Stream.generate(() -> floor.findNthOpen(random.below(floor.countOpen())))
                .limit(sampleCount)
                .toList();
    }

    Cell getSampleCell(int index) {
        return sampleCells.get(index % sampleCells.size());
    }

    /// Applies `mapper` to each floor cell in row-major order.
    IntStream mapFloorCells(ToIntFunction<Cell> mapper) {
        return IntStream.range(0, width * height)
                .mapToObj(i -> new Cell(i % width, i / width))
                .filter(floor::isOpen)
                .mapToInt(mapper);
    }
}
