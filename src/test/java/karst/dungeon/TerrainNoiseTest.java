package karst.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import karst.ContentFixture;
import karst.cave.Fill;
import karst.grid.BitGrid;
import karst.grid.ConnectedComponents;
import karst.grid.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainNoiseTest {
    private static final Size SIZE = new Size(80, 50);

    @ParameterizedTest
    @CsvSource({"0, 2, 4000", "20, 12, 3200", "47.5, 1024, 2100", "100, 12, 0"})
    void coversExactlyTheFillProportion(double fillPercent, double scale, int uncoveredCount) {
        assertThat(new TerrainNoise(scale, 2)
                        .generateUncoveredCells(1, SIZE, new Fill(fillPercent))
                        .countOpen())
                .isEqualTo(uncoveredCount);
    }

    @Test
    void largerScaleGivesFewerPatches() {
        assertThat(countUncoveredPatches(24)).isPositive().isLessThan(countUncoveredPatches(6) / 4);
    }

    @Test
    void furnishedLevelIsPinned(@TempDir Path root) throws IOException {
        ContentFixture content = ContentFixture.createIn(root);
        content.writeFile("levels/depth-1.json", """
                {'name': 'Lakes', 'terrain': {'water': {'noise': {'scale': 10, 'octaves': 2}, 'fill': 30}}}""");
        assertThat(content.runCli("generate", "--furnish", "--seed", "1", "--size", "32x16")
                        .stdout()
                        .lines())
                .containsExactly(
                        "################################",
                        "#########.~......~......########",
                        "########.~~....~~~.......#######",
                        "########.~~...~~~.......########",
                        "#########~~...~~.......#########",
                        "########~~.##~.~.......#########",
                        "#######~...###~~~.....~##..#####",
                        "#######..#######~~~~~~~~...#####",
                        "######...########~~~~~~~....####",
                        "#####.~..########~~~~~~~....####",
                        "####..~~.########~~~~###.....###",
                        "###..~~~.#########~######..~~~##",
                        "##....~~..################.~~~##",
                        "##....~....#################~>##",
                        "##<~~~~....#####################",
                        "################################");
    }

    @Test
    void checkReportsEveryInvalidKey(@TempDir Path root) throws IOException {
        ContentFixture content = ContentFixture.createIn(root);
        Path file = content.writeFile("levels/depth-1.json", """
                {'name': 'Lakes', 'terrain': {
                 'water': {'noise': {'scale': 0.1, 'octaves': 9, 'octave': 1}},
                 'moss': {'noise': true, 'passes': 2},
                 'chasm': {'noise': 'simplex'}}}""");
        assertThat(content.runCli("check", file.toString()).stdout())
                .contains(
                        "depth-1.json:2: \"scale\" must be a distance from 2 to 1024 cells, not '0.1'.",
                        "depth-1.json:2: \"octaves\" must be an integer from 1 to 8, not '9'.",
                        "Did you mean \"octaves\"?",
                        "depth-1.json:3: \"passes\" configures the automaton",
                        "depth-1.json:4: \"noise\" must be true or an object");
    }

    private static int countUncoveredPatches(double scale) {
        BitGrid uncoveredCells = new TerrainNoise(scale, 1).generateUncoveredCells(1, SIZE, new Fill(80));
        return new ConnectedComponents(uncoveredCells).getComponentCount();
    }
}
