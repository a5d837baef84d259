package karst.debug;

import static org.assertj.core.api.Assertions.assertThat;

import examples.Examples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.ScreenDriver;
import karst.WorldFixture;
import karst.app.Phase;
import karst.ecs.Entity;
import karst.input.Key;
import karst.level.Position;
import karst.physics.Body;
import karst.physics.Physics;
import karst.shell.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testgame.TestGame;

class DebugOverlayTest {
    @TempDir
    Path userDataDirectory;

    @Test
    void inspectorListsEveryFieldOfNearestEntity() {
        WorldFixture fixture = new WorldFixture(Physics::plugin);
        fixture.spawnEntity(new Position(3, 3));
        Entity entity = fixture.spawnEntity(new Position(3.5, 3), new Body(2, 1.0 / 3));
        EntityInspector inspector = new EntityInspector();
        inspector.selectNearest(fixture.world, new Position(3.4, 3.2));
        assertThat(String.join("", inspector.formatLines(fixture.world)))
                .contains("Entity 1", "Position x=3.5 y=3", "Body mass=2 drag=0.33333 velocity.x=0");
        fixture.world.commands().despawn(entity);
        assertThat(inspector.formatLines(fixture.runTicks(1).world)).isEmpty();
    }

    @Test
    void systemsAreNamedByRegistrationSite() {
        List<String> names = new ArrayList<>();
        WorldFixture fixture = new WorldFixture(app -> app.system(Phase.REACT, _ -> names.add("ran")));
        fixture.simulation.setSystemRunner((name, system) -> {
            names.add(name.replaceAll("[0-9]+", "N"));
            system.run();
        });
        fixture.runTicks(1);
        assertThat(names).containsExactly("ran", "DebugOverlayTest.java:N react", "ran");
    }

    @ParameterizedTest
    @CsvSource({"crates, 1 2 3 4 5", "lights, 6 7", "test game, 7 8"})
    void togglingEachLayerChangesFrame(String gameName, String keys) {
        Game game = Examples.getAll().stream()
                .filter(example -> example.name().equals(gameName))
                .findAny()
                .map(example -> example.game().get())
                .orElse(TestGame.GAME);
        try (ScreenDriver driver = new ScreenDriver(game, userDataDirectory).startRun(1)) {
            driver.runTicks(60).screens.handleKeyPress(new Key("Right"));
            driver.runTicks(12).tapKeys("F3", "F4").renderPixels();
            for (String key : keys.split(" ", -1)) {
                assertThat(getPixelsOutsidePanel(driver.renderPixels()))
                        .as(key)
                        .isNotEqualTo(getPixelsOutsidePanel(driver.tapKeys(key).renderPixels()));
            }
        }
    }

    private static int[] getPixelsOutsidePanel(int[] pixels) {
        return IntStream.range(0, pixels.length)
                .filter(i -> i % 480 > 210 || i / 480 > 200)
                .map(i -> pixels[i])
                .toArray();
    }
}
