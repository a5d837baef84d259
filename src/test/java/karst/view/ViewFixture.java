package karst.view;

import java.nio.file.Path;
import karst.RunFixtures;
import karst.WorldFixture;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.files.Content;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.physics.Physics;
import karst.prefab.Appearance;
import karst.prefab.Lamp;
import karst.raster.DrawList;

/// A small world with frozen test textures, and an empty view that a test configures.
final class ViewFixture {
    static final Path CONTENT_DIRECTORY = Path.of("src/test/resources/karst/frozen");

    record CameraTarget() {}

    final WorldFixture worldFixture;
    final ViewRuntime runtime;
    final View view;
    final Entity target;
    Viewport viewport;

    ViewFixture(String textMap, Position targetPosition) {
        Content content = Content.in(CONTENT_DIRECTORY);
        worldFixture = new WorldFixture(
                app -> app.add(Physics::plugin)
                        .add(Lamp::plugin)
                        .components(CameraTarget.class, Remembered.class)
                        .onStartUp(tick -> tick.setResource(Level.drawn("", textMap))),
                content);
        runtime = new ViewRuntime(new Textures(new Assets(content, new Jobs(0))), new Jobs(0).defaultQueue(), _ -> {});
        view = runtime.getView();
        target = worldFixture.spawnEntity(new CameraTarget(), targetPosition, new Appearance("miner"));
    }

    static ViewFixture createOpenLevel() {
        return new ViewFixture((".".repeat(200) + "\n").repeat(200), new Position(50, 50));
    }

    ViewFixture runTicks(int tickCount) {
        for (int i = 0; i < tickCount; i++) {
            worldFixture.runTicks(1);
            runtime.observeTick(worldFixture.world);
        }
        return this;
    }

    int[] renderPixels() {
        return RunFixtures.renderPixels(drawList ->
                viewport = runtime.drawFrame(worldFixture.world, 1, drawList).viewport());
    }

    int renderPixelAt(double x, double y) {
        return renderPixels()[viewport.screenY(y) * 480 + viewport.screenX(x)] & 0xFFFFFF;
    }

    Position getCameraCentre(double tickFraction) {
        return runtime.drawFrame(worldFixture.world, tickFraction, new DrawList(1920, 1080))
                .viewport()
                .centre();
    }
}
