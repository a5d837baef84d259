package bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.jobs.Jobs;
import karst.level.Position;
import karst.light.Light;
import karst.light.LightMapRenderer;
import karst.math.Angle;
import karst.math.Seed;
import karst.math.Vec2;
import karst.raster.DrawList;
import karst.view.Area;
import karst.view.Viewport;

/// Computes the light map of a 1080p view of a cave with 64 moving lights and 200 static, flickering lights. All are on
/// visible floor cells, have a radius of 3 to 6 tiles and cast shadows. One in eight is a cone.
final class LightingWorkload implements Workload {
    private static final int MOVING_LIGHT_COUNT = 64;
    private static final int STATIC_LIGHT_COUNT = 200;

    private final Jobs jobs;
    private final LightMapRenderer lightField;
    private final Cave cave = Cave.generate(Seed.of(1), 1, CaveOptions.DEFAULT);
    private final Viewport viewport = new Viewport(new Area(0, 0, 1920, 1080), new Position(40, 25), 64);
    private final DrawList drawList = new DrawList(1920, 1080);
    private final List<Light> lights = new ArrayList<>();
    private final int movingLightCount;
    private int frameIndex;

    /// Creates a workload with both light counts multiplied by `lightCountMultiplier`.
    LightingWorkload(int threadCount, int lightCountMultiplier) {
        movingLightCount = lightCountMultiplier * MOVING_LIGHT_COUNT;
        jobs = new Jobs(threadCount - 1);
        lightField = new LightMapRenderer(jobs.defaultQueue());
        SplittableRandom random = new SplittableRandom(1);
        while (lights.size() < lightCountMultiplier * (MOVING_LIGHT_COUNT + STATIC_LIGHT_COUNT)) {
            Position position = Position.centreOf(
                    viewport.toWorld(random.nextInt(1920), random.nextInt(1080)).cell());
            if (cave.floor().isOpen(position.cell())) {
                Light light = Light.at(position, random.nextDouble(3, 6), random.nextInt(1 << 24));
                lights.add(lights.size() % 8 == 0 ? light.cone(random.nextInt(360), 90) : light);
            }
        }
    }

    @Override
    public Object runStep() {
        frameIndex++;
        List<Light> frameLights = new ArrayList<>(lights.size());
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.get(i);
            Vec2 offset = i < movingLightCount ? new Angle(i + frameIndex / 20.0).vector(0.45) : Vec2.ZERO;
            frameLights.add(new Light(
                            Position.of(light.position().vector().plus(offset)),
                            light.radius(),
                            light.rgb(),
                            0.3,
                            light.direction(),
                            light.spread())
                    .flickering(0.2, frameIndex, i));
        }
        lightField.drawScene(
                new LightMapRenderer.Scene(0x202030, frameLights, List.of(), cave.floor(), null),
                viewport,
                drawList.reset(1920, 1080));
        return drawList;
    }

    @Override
    public int[] computeOutput() {
        throw new UnsupportedOperationException(
                "LightingWorkload has no output to compare, because its peer does different work");
    }

    @Override
    public void close() {
        jobs.close();
    }
}
