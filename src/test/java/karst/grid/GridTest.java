package karst.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/// Compares the connectivity algorithms with a reference breadth-first search.
class GridTest {
    @Property(seed = "1", tries = 300)
    void connectedComponentsMatchReferenceFloodFill(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 200) int width,
            @ForAll @IntRange(min = 1, max = 8) int height,
            @ForAll @IntRange(max = 100) int openPercent) {
        BitGrid grid = GridFixtures.createRandomGrid(seed, width, height, openPercent);
        int[] expected = new int[width * height];
        Arrays.fill(expected, -1);
        ConnectedComponents components = new ConnectedComponents(grid);
        int componentCount = 0;
        for (int i = 0; i < expected.length; i++) {
            if (expected[i] < 0 && grid.isOpen(i % width, i / width)) {
                int[] distances = GridFixtures.computeDistances(grid, new Cell(i % width, i / width));
                int component = componentCount++;
                IntStream.range(0, distances.length)
                        .filter(j -> distances[j] >= 0)
                        .forEach(j -> expected[j] = component);
                assertThat(components.getCellCount(component))
                        .isEqualTo(Arrays.stream(distances)
                                .filter(distance -> distance >= 0)
                                .count());
            }
        }
        assertThat(components.getComponentCount()).isEqualTo(componentCount);
        BitGrid evenComponents = components.filterComponents(component -> component % 2 == 0);
        assertThat(IntStream.range(0, expected.length)
                        .map(i -> components.getComponentAt(i % width, i / width))
                        .toArray())
                .isEqualTo(expected);
        assertThat(IntStream.range(0, expected.length))
                .allMatch(i -> evenComponents.isOpen(i % width, i / width) == (expected[i] % 2 == 0));
    }

    @Property(seed = "2", tries = 300)
    void farthestCellMatchesReferenceSearch(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 140) int width,
            @ForAll @IntRange(min = 1, max = 80) int height) {
        BitGrid grid = GridFixtures.createRandomGrid(seed, width, height, 72);
        Assume.that(grid.countOpen() > 0);
        Cell start = grid.findNthOpen(grid.countOpen() / 2);
        List<Integer> distances = Arrays.stream(GridFixtures.computeDistances(grid, start))
                .boxed()
                .toList();
        int maxDistance = distances.stream().max(Integer::compare).orElseThrow();
        assertThat(FarthestCell.from(grid, start))
                .isEqualTo(new FarthestCell(
                        new Cell(distances.indexOf(maxDistance) % width, distances.indexOf(maxDistance) / width),
                        maxDistance));

        Cell farthest = FarthestCell.from(grid, start).cell();
        DistanceField field = new DistanceField(new Terrain(grid, Metric.ORTHOGONAL)).toward(List.of(farthest));
        assertThat(FarthestCell.findPath(grid, start))
                .isEqualTo(Stream.iterate(start, cell -> cell.getNeighbour(field.downhill(cell, _ -> true)))
                        .limit(maxDistance + 1L)
                        .toList());
    }
}
