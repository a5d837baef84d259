package delve.view;

import delve.rules.Fuse;
import delve.rules.GridGeometry;
import delve.rules.combat.Missile;
import delve.rules.items.OfferSource;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.Snare;
import karst.app.Now;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;
import karst.light.Fog;
import karst.math.Angle;
import karst.physics.Body;
import karst.prefab.Appearance;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Frame;
import karst.view.Sprites;

/// Draws the props on the floor, below the creatures, and the airborne props above them.
final class PropRenderer {
    /// The speed of a falling rock.
    private static final double FALL_TILES_PER_TICK = 0.2;

    private static final double PEDESTAL_HEIGHT = 0.35;
    private static final int VENTING_TICKS = 60;

    private final Textures textures;
    private final Fog fog;

    PropRenderer(Textures textures, Fog fog) {
        this.textures = textures;
        this.fog = fog;
    }

    void drawFloorProps(WorldView world, Frame frame) {
        new Sprites(textures, PropRenderer::selectFloorPose).draw(world, frame);
        world.query(OfferSource.Offer.class, Appearance.class).forEach(entity -> {
            Position position = frame.placeOf(entity);
            if (frame.isVisible(position, 2)) {
                double bobOffset = 0.06 * StrictMath.sin(frame.time() / 14 + entity.index());
                frame.drawSprite(textures.sheet("pedestal").getSprite(Sprites.IDLE), position, Style.PLAIN);
                frame.drawSprite(
                        getIdleSprite(world, frame, entity),
                        new Position(position.x(), position.y() - PEDESTAL_HEIGHT + bobOffset),
                        Style.PLAIN);
            }
        });
    }

    void drawAirborneProps(WorldView world, Frame frame) {
        world.query(Fuse.class, Appearance.class).without(Snare.class).forEach(entity -> {
            Position position = frame.placeOf(entity);
            Style style = Style.PLAIN.withOpacity(CreatureRenderer.computeOpacity(fog, position));
            Sprite sprite = getIdleSprite(world, frame, entity);
            if (world.has(entity, Missile.class)) {
                frame.drawSprite(
                        sprite, position, Angle.of(world.get(entity, Body.class).velocity()), 1, style);
            } else {
                double height = world.has(entity, Body.class)
                        ? 0
                        : FALL_TILES_PER_TICK * world.get(entity, Fuse.class).ticks();
                frame.drawSprite(sprite, new Position(position.x(), position.y() - height), style);
            }
        });
        new Sprites(textures, (worldView, entity) -> selectCloudPose(worldView, entity, frame)).draw(world, frame);
    }

    private Sprite getIdleSprite(WorldView world, Frame frame, Entity entity) {
        return textures.sheet(world.get(entity, Appearance.class).texture()).getSprite(Sprites.IDLE, frame.time());
    }

    private static Sprites.Pose selectFloorPose(WorldView world, Entity entity) {
        if (CreatureRenderer.isUpright(world, entity)
                || world.has(entity, OfferSource.Offer.class)
                || world.has(entity, GasSystem.GasCloud.class)
                || (world.has(entity, Fuse.class) && !world.has(entity, Snare.class))) {
            return Sprites.Pose.HIDDEN;
        }
        boolean isVenting = world.has(entity, GasSystem.Vent.class)
                && world.get(entity, GasSystem.Vent.class)
                                .getTicksUntilRelease(
                                        world.resource(Now.class).tick(), GridGeometry.getCell(world, entity))
                        < VENTING_TICKS;
        return new Sprites.Pose(isVenting ? "venting" : Sprites.IDLE, false);
    }

    private Sprites.Pose selectCloudPose(WorldView world, Entity entity, Frame frame) {
        return world.has(entity, GasSystem.GasCloud.class)
                ? new Sprites.Pose(
                                world.get(entity, GasSystem.GasCloud.class).isToxic() ? "thick" : Sprites.IDLE,
                                entity.index() % 2 == 0)
                        .withOpacity(fog.sightAt(frame.placeOf(entity)) * 3 / 4)
                : Sprites.Pose.HIDDEN;
    }
}
