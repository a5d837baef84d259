package karst.cave;

import static org.assertj.core.api.Assertions.assertThat;

import karst.math.Seed;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaveTraceTest {
    @ParameterizedTest
    @CsvSource({"80, 50, 45", "200, 90, 55", "40, 40, 100"})
    void traceMatchesGeneratedCave(int width, int height, int fill) {
        CaveOptions options = CaveOptions.DEFAULT.withSize(width, height).withFill(fill);
        Cave cave = Cave.generate(Seed.of(7), 2, options);

        CaveTrace trace =
                CaveTrace.connectFloor(Cave.generateNaturalFloor(Seed.of(7), 2, options), Seed.of(7), 2, true);

        assertThat(trace.cave()).isEqualTo(cave);
        assertThat(trace.naturalFloor()).isEqualTo(Cave.generateNaturalFloor(Seed.of(7), 2, options));
        assertThat(trace.path())
                .hasSize(cave.pathLength() + 1)
                .startsWith(cave.entrance())
                .endsWith(cave.exit())
                .allMatch(cave.floor()::isOpen);
    }
}
