package karst.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.RunFixtures;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.files.Content;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.math.Seed;
import karst.physics.Physics;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests how a level's Tiled map is drawn in play.
class CaveTilesTest {
    private static final int BACKGROUND_COLOR = 0xFF123456;

    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 120})
    void animationKeepsItsTimingAtAnyTickRate(int ticksPerSecond) throws IOException {
        // The first frame is a missing tile, so the background is visible until the second frame covers it.
        Path map = Files.writeString(tempDirectory.resolve("map.tmx"), """
                <map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16' backgroundcolor='#123456'>
                <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='%s'/><tile id='0'><animation>
                <frame tileid='9' duration='1000'/><frame tileid='1' duration='9000'/></animation></tile></tileset>
                <layer width='1' height='1'><data encoding='csv'>1</data></layer></map>""".formatted(
                        Path.of("src/test/resources/karst/tiled/tiles.png").toAbsolutePath()));
        Content content = TestGame.createContent();
        Jobs jobs = new Jobs(0);
        Level level = new Level(
                "", List.of("."), Level.NO_CELL, Level.NO_CELL, true, "", map.toString(), List.of(), List.of(), true);
        try (Textures textures = new Textures(new Assets(content, jobs));
                Simulation simulation = Simulation.start(
                        app -> app.ticksPerSecond(ticksPerSecond)
                                .add(Physics::plugin)
                                .onStartUp(tick -> tick.setResource(level)),
                        new RunOptions(Seed.of(1)),
                        content,
                        jobs)) {
            ViewRuntime view = new ViewRuntime(
                    textures, jobs.defaultQueue(), plugin -> plugin.layer(new CaveTiles(textures)::draw));
            assertThat(isBackgroundVisibleAt(ticksPerSecond - 2, simulation, view))
                    .isTrue();
            assertThat(isBackgroundVisibleAt(ticksPerSecond + 2, simulation, view))
                    .isFalse();
        }
    }

    private static boolean isBackgroundVisibleAt(int tickNumber, Simulation simulation, ViewRuntime view) {
        while (simulation.getTickNumber() < tickNumber) {
            simulation.tick(Input.NONE);
        }
        view.observeTick(simulation.world());
        return Arrays.stream(RunFixtures.renderPixels(drawList -> view.drawFrame(simulation.world(), 1, drawList)))
                .anyMatch(pixel -> pixel == BACKGROUND_COLOR);
    }
}
