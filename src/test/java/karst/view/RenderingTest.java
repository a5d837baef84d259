package karst.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import karst.RunFixtures;
import karst.app.EntityState;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.files.AtomicFile;
import karst.grid.Cell;
import karst.internal.image.PngCodec;
import karst.level.Position;
import karst.level.Remembered;
import karst.light.Fog;
import karst.light.Lighting;
import karst.math.Vec2;
import karst.prefab.Appearance;
import karst.prefab.Color;
import karst.prefab.Lamp;
import karst.prefab.Shadow;
import karst.raster.Canvas;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.ui.Choice;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;
import karst.ui.ScrollList;
import karst.ui.Slider;
import karst.ui.TextField;
import karst.ui.Theme;
import karst.ui.Toggle;
import org.junit.jupiter.api.Test;

class RenderingTest {
    private static final EntityState BURNING = new EntityState("burning");
    private static final String CAVE = """
            ########################
            ####......####.....#####
            ##..................####
            #.........#..........###
            #.........#...........##
            #......................#
            #............##........#
            ##...........##........#
            ###...................##
            #####.....####......####
            ########################""";

    private final ViewFixture fixture = new ViewFixture(CAVE, new Position(8.5, 5.5));
    private final View view = fixture.view;
    private final Tick world = fixture.worldFixture.world;

    @Test
    void entityStateSelectsAnimationAndOneShotAnimationStops() {
        view.layer(new Sprites(view.textures(), Sprites::byMotion)::draw);
        fixture.runTicks(5);
        world.enter(fixture.target, new EntityState("down"));
        world.enter(fixture.target, new EntityState("has no frames"));
        List<Integer> frameHashes = IntStream.range(0, 90)
                .mapToObj(_ -> Arrays.hashCode(fixture.runTicks(1).renderPixels()))
                .toList();
        assertThat(IntStream.range(1, 90).filter(tick -> !frameHashes.get(tick).equals(frameHashes.get(tick - 1))))
                .containsExactly(7, 14);
    }

    @Test
    void spriteWithLowerBottomEdgeIsDrawnInFront() {
        Sprite tall = new Sprite(
                Image.of(1, 32, IntStream.generate(() -> 0xFF0000FF).limit(32).toArray()));
        Sprite small = new Sprite(Image.of(1, 1, new int[] {0xFFFF0000}));
        view.layer((_, frame) -> {
            frame.stand(tall, new Position(5, 2), Style.PLAIN);
            frame.stand(small, new Position(5, 3), Style.PLAIN);
        });
        assertThat(fixture.runTicks(1).renderPixelAt(5, 3)).isEqualTo(0x0000FF);
    }

    @Test
    void emissivePixelsIgnoreLightingUnlessOccluded() {
        Lighting lighting = new Lighting(view);
        view.layer(new Sprites(view.textures(), Sprites::byMotion)::draw)
                .layer((worldView, frame) -> lighting.draw(worldView, frame, 0));
        world.enter(fixture.worldFixture.spawnEntity(new Appearance("brazier"), new Position(4.5, 4.5)), BURNING);
        assertThat(fixture.runTicks(1).renderPixelAt(4.5, 4.3)).isEqualTo(0xFFF6DC);
        fixture.worldFixture.spawnEntity(new Appearance("pillar"), new Position(4.5, 4.8));
        assertThat(fixture.runTicks(1).renderPixelAt(4.5, 4.3)).isZero();
    }

    @Test
    void fogBlendsVisibleExploredAndUnexploredCells() {
        Fog fog = new Fog();
        Lighting lighting = new Lighting(view).under(fog);
        fixture.worldFixture.spawnEntity(new Remembered(new Cell(16, 0), -1));
        view.background(0xFFFFFF).layer((worldView, frame) -> {
            fog.look(worldView, frame, new Position(4.5, 5.5), 5, 0x404040);
            lighting.draw(worldView, frame, 0x909090);
        });
        fixture.runTicks(1);
        assertThat(List.of(
                        fixture.renderPixelAt(5, 5.5),
                        fixture.renderPixelAt(15.8, 5.5),
                        fixture.renderPixelAt(18, 5.5)))
                .containsExactly(0x909090, 0, 0x404040);
        assertThat(List.of(
                        fixture.renderPixelAt(9, 5.5),
                        fixture.renderPixelAt(16.3, 5.5),
                        fixture.renderPixelAt(16.6, 5.5)))
                .allMatch(rgb -> rgb > 0 && rgb < 0x404040);
    }

    @Test
    void soundIsPannedAndAttenuatedByPosition() {
        view.follow(ViewFixture.CameraTarget.class)
                .afterTick(_ -> DoubleStream.of(0, -4, 12, 30)
                        .forEach(dx -> view.sounds().play("drip", new Position(8.5 + dx, 5.5))));
        List<SoundQueue.PlayRequest> requests =
                fixture.runTicks(2).runtime.getSoundQueue().getPlayRequests();
        assertThat(requests).map(request -> Math.signum(request.pan())).containsExactly(0.0, -1.0, 1.0);
        assertThat(requests)
                .map(request -> -request.volume())
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(-1.0);
    }

    @Test
    void litSceneWithEffectsMatchesGoldenImage() throws IOException {
        Fog fog = new Fog();
        Lighting lighting = new Lighting(view).under(fog);
        world.set(fixture.target, new Lamp(new Color("#ffe0a8"), 11, 1, 0, 10, 100));
        world.enter(
                fixture.worldFixture.spawnEntity(
                        new Appearance("brazier"),
                        new Position(5.5, 3.5),
                        new Lamp(new Color("#f83"), 7, 1.2, 0.3, 0, 360)),
                BURNING);
        Entity pillar = fixture.worldFixture.spawnEntity(
                new Appearance("pillar"), new Position(4.5, 6.5), new Shadow(new Vec2(0.35, 0.35)));
        fixture.worldFixture.spawnEntity(new Remembered(new Cell(8, 0), -1));
        view.background(CaveTiles.MASS)
                .layer(new CaveTiles(view.textures())::draw)
                .layer(new Sprites(view.textures(), Sprites::byMotion)::draw)
                .layer((worldView, frame) -> {
                    fog.look(worldView, frame, frame.placeOf(fixture.target), 12, 0x3A3F60);
                    lighting.addEntities(worldView, frame);
                    lighting.draw(worldView, frame, 0x42466A);
                });
        fixture.runTicks(30);
        view.effects().burst(new Position(11, 6), new Particles(20, 30, 1.5, 0.3, List.of(0xFFF7C95C)));
        view.effects().text(new Position(11, 6), view.textures().font("digits"), "-12?", 0xFFFFFF);
        view.effects().flash(pillar);
        assertMatchesGoldenImage("lit", fixture.runTicks(8).renderPixels());
    }

    @Test
    void pageWithEveryWidgetMatchesGoldenImage() throws IOException {
        Screens screens = new Screens(() -> {}, _ -> {});
        screens.setTheme(Theme.PLAIN.withPanel(view.textures().sheet("panel").createNineSlice("panel")));
        screens.push((_, drawList) -> drawList.clear(0xFF8E8179));
        TextField field = new TextField("Name", 99, _ -> {});
        field.setText("Höhle Σπήλαιο Пещера 洞");
        new Page(screens, "Widgets", 36)
                .addButton("Button", () -> {})
                .add(field)
                .add(new Slider("Slider", 0, 10, 1, () -> 3, _ -> {}))
                .add(new Toggle("Toggle", () -> true, _ -> {}))
                .add(new Choice<>("Choice", List.of("one"), () -> "one", _ -> {}))
                .add(new ScrollList(30, 3, row -> new ScrollList.Row("Row " + row, "detail"), _ -> {}))
                .add(new Paragraph("A paragraph wraps at spaces when it is longer than the page is wide."))
                .show();
        IntStream.range(0, 3).forEach(_ -> screens.runTick());
        assertMatchesGoldenImage("widgets", RunFixtures.renderPixels(drawList -> screens.drawFrame(1, drawList)));
    }

    /// Compares `pixels` with the golden image `name`. It writes the actual image to `target`, where it can be
    /// inspected and copied over the golden image after an intended change.
    private static void assertMatchesGoldenImage(String name, int[] pixels) throws IOException {
        Path actualFile = Path.of("target", name + ".png");
        AtomicFile.writeFile(actualFile, out -> PngCodec.writeOpaque(new Canvas(480, 270, pixels), out));
        Image expected =
                PngCodec.readImage(name, Files.readAllBytes(ViewFixture.CONTENT_DIRECTORY.resolve(name + ".png")));
        assertThat(IntStream.range(0, pixels.length)
                        .filter(i -> pixels[i] != expected.getPixel(i % 480, i / 480))
                        .count())
                .as("pixels of %s that differ", actualFile)
                .isZero();
    }
}
