package karst.light;

import java.util.ArrayList;
import java.util.List;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.level.Footing;
import karst.level.Position;
import karst.level.Transparency;
import karst.math.Angle;
import karst.math.Box;
import karst.prefab.Lamp;
import karst.prefab.Shadow;
import karst.raster.Argb;
import karst.view.Frame;
import karst.view.Palette;
import karst.view.View;
import org.jspecify.annotations.Nullable;

/// Lights one view or pane. In each frame, add the lights and the occluders, and then call [#draw].
public final class Lighting {
    private static final int CACHED_OUTLINE_COLOR = Argb.withAlpha(Palette.LIGHT_GREEN, 0x80);
    private static final int RECOMPUTED_OUTLINE_COLOR = Argb.withAlpha(Palette.GOLD, 0xC0);

    private final LightMapRenderer renderer;
    private final List<Light> lights = new ArrayList<>();
    private final List<Box> occluders = new ArrayList<>();
    private List<Light> visibleLights = List.of();
    private @Nullable Fog fog;

    /// Creates the lighting for `view` and adds the `lights` debug layer to it.
    public Lighting(View view) {
        renderer = new LightMapRenderer(view.getJobQueue());
        view.debug("lights", this::drawDebugOutlines);
    }

    /// Applies `newFog`, which hides the area outside its field of view.
    public Lighting under(Fog newFog) {
        fog = newFog;
        return this;
    }

    /// Adds `light` for the next call of [#draw] only.
    public void add(Light light) {
        lights.add(light);
    }

    /// Adds `box` as an occluder for the next call of [#draw] only. The box casts a shadow and is itself lit.
    public void block(Box box) {
        occluders.add(box);
    }

    /// Adds the entities of `world` that have a [Lamp] or a [Shadow]. The rules must add the [Lamp] plugin.
    public void addEntities(WorldView world, Frame frame) {
        world.query(Lamp.class, Position.class)
                .forEach(entity -> add(
                        Light.of(world.get(entity, Lamp.class), frame.placeOf(entity), frame.time(), entity.index())));
        world.query(Shadow.class, Position.class)
                .forEach(entity -> block(Box.around(
                        frame.placeOf(entity).vector(),
                        world.get(entity, Shadow.class).extents())));
    }

    /// Lights everything drawn into `frame` so far, and then redraws its emissive pixels.
    /// @param ambient the `0xRRGGBB` ambient light
    public void draw(WorldView world, Frame frame, int ambient) {
        visibleLights = lights.stream()
                .filter(light -> light.brightness() > 0 && frame.isVisible(light.position(), light.radius() + 1))
                .toList();
        BitGrid transparent = findTransparentGrid(world);
        BitGrid walkable =
                transparent == null ? null : world.resource(Footing.class).walkable();
        renderer.drawScene(
                new LightMapRenderer.Scene(ambient, visibleLights, occluders, transparent, walkable, fog),
                frame.viewport(),
                frame.getDrawList());
        frame.drawEmissivePixels(position -> fog == null ? 0xFF : fog.getEmissiveOpacity(position));
        lights.clear();
        occluders.clear();
    }

    /// Returns the cells that light crosses, which include the opaque floor under each light and under the observer, or
    /// null if no level is set.
    private @Nullable BitGrid findTransparentGrid(WorldView world) {
        Transparency transparency = Transparency.find(world);
        if (transparency == null) {
            return null;
        }
        List<Cell> origins = new ArrayList<>();
        visibleLights.forEach(light -> origins.add(light.position().cell()));
        if (fog != null) {
            origins.add(fog.eyeCell);
        }
        return transparency.getGridFrom(origins);
    }

    /// Outlines each visible light. A light whose mask was recomputed in this frame has a thicker outline.
    private void drawDebugOutlines(WorldView world, Frame frame) {
        for (Light light : visibleLights) {
            frame.drawRing(light.position(), light.radius(), 0, CACHED_OUTLINE_COLOR);
            frame.drawRing(light.position(), 0.08, 0.08, CACHED_OUTLINE_COLOR);
            for (int side = -1; side <= 1 && light.spread() < Light.FULL_CIRCLE_DEGREES; side += 2) {
                Angle edge = Angle.ofDegrees(light.direction() + side * light.spread() / 2);
                frame.line(
                        light.position(),
                        Position.of(light.position().vector().plus(edge.vector(light.radius()))),
                        CACHED_OUTLINE_COLOR);
            }
        }
        renderer.maskCache.staleMasks.forEach(mask -> frame.drawRing(
                new Position(mask.shape.x(), mask.shape.y()), mask.shape.radius(), 0.05, RECOMPUTED_OUTLINE_COLOR));
    }
}
