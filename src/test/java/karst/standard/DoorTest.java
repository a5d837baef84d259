package karst.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import karst.ContentFixture;
import karst.RunFixtures;
import karst.StarterProjectFixture;
import karst.WorldFixture;
import karst.app.App;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.dungeon.Legend;
import karst.dungeon.LevelDefinition;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.grid.Cell;
import karst.grid.CornerRule;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Footing;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.level.Transparency;
import karst.light.Light;
import karst.light.Lighting;
import karst.physics.Walkers;
import karst.raster.Argb;
import karst.view.View;
import karst.view.ViewRuntime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests doors, smoke and glass under the standard plugins, with the starter project's content.
class DoorTest {
    private static final FogOfWar FOG = new FogOfWar(8);
    private static final Cell START = new Cell(1, 1);
    private static final Cell BEYOND = new Cell(5, 1);

    @TempDir
    Path directory;

    private ContentFixture content;

    @BeforeEach
    void createProject() throws IOException {
        StarterProjectFixture.createIn(directory);
        content = new ContentFixture(directory);
        content.writeFile("levels/terrain/smoke.json", "{'symbol': 's', 'opaque': true}");
        content.writeFile("levels/terrain/glass.json", "{'symbol': 'g', 'solid': true, 'opaque': false}");
        for (String name : List.of("smoke", "glass")) {
            for (String extension : List.of(".png", ".json")) {
                Files.copy(
                        directory.resolve("textures/door" + extension),
                        directory.resolve("textures/" + name + extension));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"., true, true, true", "s, false, true, true", "g, true, false, false", "+, false, true, false"})
    void terrainBlocksSightStepsAndBodiesIndependently(
            char symbol, boolean transparent, boolean walkable, boolean floor) {
        WorldFixture fixture = startInCorridor(Standard::rules, symbol);
        Footing footing = fixture.world.resource(Footing.class);

        assertThat(isRemembered(fixture, new Cell(3, 1))).isTrue();
        assertThat(isRemembered(fixture, BEYOND)).isEqualTo(transparent);
        assertThat(Transparency.of(fixture.world).hasLineOfSight(BEYOND, START, CornerRule.STRICT))
                .isEqualTo(transparent);
        assertThat(footing.walkable().isOpen(3, 1)).isEqualTo(walkable);
        assertThat(footing.floor().isOpen(3, 1)).isEqualTo(floor);
    }

    @ParameterizedTest
    @CsvSource({"s, false", "g, true", "+, false"})
    void fogAndLightStopAtOpaqueTerrainOnly(char symbol, boolean transparent) {
        WorldFixture fixture = startInCorridor(Standard::rules, symbol);

        assertThat(isPixelLit(fixture, BEYOND, FOG::view)).isEqualTo(transparent);
        assertThat(isPixelLit(fixture, BEYOND, view -> {
                    Lighting lighting = new Lighting(view);
                    view.add(Standard::view).layer((world, frame) -> {
                        lighting.add(Light.at(Position.centreOf(START), 10, 0xFFFFFF));
                        lighting.draw(world, frame, 0);
                    });
                }))
                .isEqualTo(transparent);
    }

    @Test
    void viewerInSmokeSeesOutAndIsSeenOnlyFromAdjacentCells() {
        WorldFixture fixture = startInCorridor(Standard::rules, 's');
        pressKeys(fixture, Direction.EAST, 2);
        Transparency transparency = Transparency.of(fixture.world);

        assertThat(isRemembered(fixture, BEYOND)).isTrue();
        assertThat(transparency.hasLineOfSight(BEYOND, new Cell(3, 1), CornerRule.STRICT))
                .isFalse();
        assertThat(transparency.hasLineOfSight(new Cell(4, 1), new Cell(3, 1), CornerRule.STRICT))
                .isTrue();
    }

    @Test
    void heroOpensDoorByWalkingIntoIt() {
        assertWalksThroughDoor(Standard::rules);
    }

    @Test
    void turnBasedHeroOpensDoorByWalkingIntoIt() {
        assertWalksThroughDoor(app -> app.add(Standard::dungeon)
                .add(TurnBased.plugin((tick, input) ->
                        new Walkers(tick).step(tick.only(Hero.class), input.direction(), TurnBased.REPEAT_TICKS))));
    }

    @Test
    void diagonalStepOpensBothLeavesOfDoubleDoor() {
        WorldFixture fixture = startOnMap(Standard::rules, "####\n#..#\n#++#\n#..#\n####");
        pressKeys(fixture, Direction.SOUTH_EAST, 1);

        assertThat(getHeroCell(fixture)).isEqualTo(new Cell(2, 2));
        assertThat(fixture.world.resource(Level.class).rows().get(2)).isEqualTo("#''#");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'opensTo': 'open-dor' | open-door",
                "'opensTo': 'glass' | Name a terrain that a walker can stand on",
                "'opensTo': 3 | opensTo",
                "'opensTo': '', 'solid': false | a door is solid",
                "'opensTo': '', 'blocks': true | Remove the key",
                "'sound': 'door' | only a door has a sound",
                "'opaque': 'yes' | opaque"
            })
    void invalidTerrainNamesFileAndRemedy(String members, String expectedText) {
        content.writeFile("levels/terrain/hatch.json", "{'symbol': 'h',\n" + members + "}");

        assertThatThrownBy(() -> new Legend(content.getContent()))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("hatch.json:2", expectedText);
    }

    private void assertWalksThroughDoor(Consumer<App> rules) {
        WorldFixture fixture = startInCorridor(rules, '+');
        pressKeys(fixture, Direction.EAST, 1);
        assertThat(fixture.world.resource(Level.class).getSymbol(3, 1)).isEqualTo('+');

        pressKeys(fixture, Direction.EAST, 1);

        assertThat(fixture.world.resource(Level.class).getSymbol(3, 1)).isEqualTo('\'');
        assertThat(getHeroCell(fixture)).isEqualTo(new Cell(3, 1));
        assertThat(isRemembered(fixture, BEYOND)).isTrue();
    }

    private WorldFixture startInCorridor(Consumer<App> rules, char symbol) {
        return startOnMap(rules, "#########\n#.." + symbol + "....#\n#########");
    }

    private WorldFixture startOnMap(Consumer<App> rules, String map) {
        content.writeFile("levels/depth-1.json", "{'name': 'Empty', 'cave': {'size': '20x20'}}");
        content.writeFile("levels/map.txt", map);
        WorldFixture fixture = new WorldFixture(
                app -> app.add(rules).add(FOG::rules), content.getContent().withWarningSink(_ -> {}));
        fixture.world.setResource(LevelDefinition.readMapFile(
                        new ContentPath(content.getContent(), "levels/map.txt"), new Legend(content.getContent()))
                .level());
        fixture.world.set(fixture.world.only(Hero.class), Position.centreOf(START));
        Walkers.snapToCell(fixture.world, fixture.world.only(Hero.class));
        return fixture.runTicks(2);
    }

    private static void pressKeys(WorldFixture fixture, Direction direction, int pressCount) {
        for (int i = 0; i < pressCount; i++) {
            fixture.simulation.tick(new Input(Action.toward(direction), Action.toward(direction)));
            fixture.runTicks(20);
        }
    }

    private static Cell getHeroCell(WorldFixture fixture) {
        return fixture.world.get(fixture.world.only(Hero.class), Position.class).cell();
    }

    private static boolean isRemembered(WorldFixture fixture, Cell cell) {
        return Remembered.within(fixture.world, cell.x(), cell.y(), 1, 1).isOpen(0, 0);
    }

    /// Returns whether `viewPlugin` draws the centre of `cell` in another color than black.
    private boolean isPixelLit(WorldFixture fixture, Cell cell, Consumer<View> viewPlugin) {
        Jobs jobs = new Jobs(0);
        int[] pixelIndex = new int[1];
        ViewRuntime view = new ViewRuntime(
                new Textures(new Assets(content.getContent(), jobs)),
                jobs.defaultQueue(),
                viewPlugin.andThen(configured -> configured.layer((_, frame) ->
                        pixelIndex[0] = frame.viewport().screenY(cell.y() + 0.5)
                                        * frame.getDrawList().getWidth()
                                + frame.viewport().screenX(cell.x() + 0.5))));
        view.observeTick(fixture.world);
        int[] pixels = RunFixtures.renderPixels(drawList -> view.drawFrame(fixture.world, 1, drawList));
        return pixels[pixelIndex[0]] != Argb.BLACK;
    }
}
