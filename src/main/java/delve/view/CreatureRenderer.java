package delve.view;

import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerDeath;
import delve.rules.PlayerVictory;
import delve.rules.combat.FireSystem;
import delve.rules.player.Dash;
import karst.app.Now;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;
import karst.light.Fog;
import karst.math.Box;
import karst.math.Vec2;
import karst.physics.Walker;
import karst.prefab.Appearance;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Frame;
import karst.view.Sprites;

/// Draws the upright entities in depth order: the miner, visible monsters, boulders, landmarks and flames.
final class CreatureRenderer {
    /// A tall, static entity inside this box, in tiles relative to the miner, is drawn translucent.
    private static final Box OCCLUSION_ZONE = new Box(-1.6, 0.6, 1.6, 3.2);

    private final Textures textures;
    private final Fog fog;
    private final Sprite shadowSprite;

    CreatureRenderer(Textures textures, Fog fog) {
        this.textures = textures;
        this.fog = fog;
        shadowSprite = textures.sheet("things").getSprite("shadow");
    }

    static boolean isUpright(WorldView world, Entity entity) {
        return world.has(entity, Walker.class)
                || world.has(entity, GolemState.class)
                || world.has(entity, FireSystem.Flame.class);
    }

    /// Returns the opacity, from 0 to 255, of a creature at `position`. It sums the visibility of four corners, so that
    /// a creature that can attack around a wall corner is never hidden by it.
    static int computeOpacity(Fog fog, Position position) {
        int visibilitySum = 0;
        for (int corner = 0; corner < 4; corner++) {
            visibilitySum += fog.sightAt(
                    new Position(position.x() + (corner & 1) * 0.5 - 0.25, position.y() + (corner >> 1) * 0.5 - 0.25));
        }
        return Math.min(255, visibilitySum);
    }

    void drawCreatures(WorldView world, Frame frame) {
        world.query(Health.class, Position.class).forEach(entity -> {
            Position position = frame.placeOf(entity);
            if (frame.isVisible(position, 1)) {
                Style style = Style.PLAIN.withZoom(world.has(entity, GolemState.class) ? 2 : 1);
                frame.drawSprite(shadowSprite, position, style.withOpacity(computeOpacity(fog, position)));
            }
        });
        new Sprites(
                        textures,
                        (worldView, entity) -> isUpright(worldView, entity)
                                ? selectPose(worldView, frame, entity)
                                : Sprites.Pose.HIDDEN)
                .draw(world, frame);
    }

    private Sprites.Pose selectPose(WorldView world, Frame frame, Entity entity) {
        Sprites.Pose defaultPose = Sprites.byMotion(world, entity);
        Position position = frame.placeOf(entity);
        if (world.has(entity, Miner.class)) {
            return selectMinerPose(world, entity, defaultPose);
        }
        if (world.has(entity, MonsterState.class)) {
            MonsterState monster = world.get(entity, MonsterState.class);
            String animationName = switch (monster.mode()) {
                case WINDING_UP, CHARGING -> "wind-up";
                case STUNNED -> "down";
                case ASLEEP -> "asleep";
                case COWERING -> "frozen";
                case ROAMING, RECOVERING -> defaultPose.animationName();
            };
            return new Sprites.Pose(animationName, monster.facing().dx() < 0)
                    .withOpacity(computeOpacity(fog, position));
        }
        if (world.has(entity, GolemState.class)) {
            return selectGolemPose(world, entity, defaultPose).withOpacity(computeOpacity(fog, position));
        }
        if (world.has(entity, FireSystem.Flame.class)) {
            return defaultPose.withOpacity(computeOpacity(fog, position));
        }
        Vec2 offsetFromMiner =
                position.vector().minus(frame.placeOf(world.only(Miner.class)).vector());
        boolean occludesMiner = OCCLUSION_ZONE.overlaps(Box.around(offsetFromMiner, new Vec2(0.01, 0.01)))
                && textures.sheet(world.get(entity, Appearance.class).texture())
                                .getFrame(0)
                                .image()
                                .getHeight()
                        > 2 * Frame.TILE_SIZE;
        return defaultPose.withOpacity(occludesMiner ? 130 : 255);
    }

    private static Sprites.Pose selectMinerPose(WorldView world, Entity entity, Sprites.Pose defaultPose) {
        if (world.has(entity, PlayerDeath.class)) {
            return defaultPose.withAnimation(
                    "down",
                    world.resource(Now.class).tick()
                            - world.get(entity, Health.class).hurtAt());
        }
        Miner miner = world.get(entity, Miner.class);
        String animationName = miner.swingTicks() > Miner.SWING_TICKS / 2 ? "wind-up" : defaultPose.animationName();
        return new Sprites.Pose(
                world.has(entity, PlayerVictory.class)
                        ? "cheer"
                        : Dash.of(world).remainingSteps() > 0 ? "dash" : animationName,
                miner.facing().dx() < 0);
    }

    private static Sprites.Pose selectGolemPose(WorldView world, Entity entity, Sprites.Pose defaultPose) {
        int phase = GolemState.getPhase(world.get(entity, Health.class));
        String animationName = switch (world.get(entity, GolemState.class).mode()) {
            case ASLEEP -> "asleep";
            case CHARGE_WIND_UP, SLAM_WIND_UP -> "wind-up";
            case STUNNED -> "down";
            case WALKING, CHARGING -> defaultPose.animationName();
        };
        return new Sprites.Pose(phase == 1 ? animationName : animationName + "-" + phase, false);
    }
}
