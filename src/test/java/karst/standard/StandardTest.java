package karst.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import karst.RunFixtures;
import karst.StarterProjectFixture;
import karst.WorldFixture;
import karst.app.App;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.files.Content;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.physics.Walkers;
import karst.raster.Argb;
import karst.view.View;
import karst.view.ViewRuntime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Tests the standard plugins on the starter project's content.
class StandardTest {
    @TempDir
    Path directory;

    private Content content;

    @BeforeEach
    void createProject() {
        content = StarterProjectFixture.createIn(directory).getContent().withWarningSink(_ -> {});
    }

    @Test
    void exitDescendsUntilLastDepth() throws IOException {
        Files.writeString(directory.resolve("levels/depth-2.json"), "{\"name\": \"Below\"}");
        WorldFixture fixture = new WorldFixture(Standard::rules, content);

        for (int attempt = 0; attempt < 2; attempt++) {
            fixture.world.set(
                    fixture.world.only(Hero.class),
                    Position.centreOf(fixture.world.resource(Level.class).exit()));
            Walkers.snapToCell(fixture.world, fixture.world.only(Hero.class));

            assertThat(fixture.runTicks(3).simulation.status().depth()).isEqualTo(2);
        }
    }

    @Test
    void fogOfWarHidesPixelsOutsideFieldOfView() {
        FogOfWar fog = new FogOfWar(3);
        long litPixelCount = countLitPixels(app -> app.add(Standard::rules).add(fog::rules), fog::view);

        assertThat(countLitPixels(Standard::rules, Standard::view)).isGreaterThan(480 * 260);
        assertThat(litPixelCount).isBetween(3L * 3 * 16 * 16, 10L * 10 * 16 * 16);
    }

    private long countLitPixels(Consumer<App> rules, Consumer<View> viewPlugin) {
        WorldFixture fixture = new WorldFixture(rules, content).runTicks(2);
        Jobs jobs = new Jobs(0);
        ViewRuntime view = new ViewRuntime(new Textures(new Assets(content, jobs)), jobs.defaultQueue(), viewPlugin);
        view.observeTick(fixture.world);
        return IntStream.of(RunFixtures.renderPixels(drawList -> view.drawFrame(fixture.world, 1, drawList)))
                .filter(pixel -> pixel != Argb.BLACK)
                .count();
    }
}
