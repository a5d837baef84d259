package karst.view;

import java.util.function.BiFunction;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;
import karst.physics.Body;
import karst.physics.Walker;
import karst.prefab.Appearance;
import karst.raster.Blend;
import karst.raster.Sprite;
import karst.raster.Style;

/// Draws each entity that has an [Appearance], in depth order. It plays the frame list named after the newest of the
/// entity's states that its texture has, or otherwise the one that the entity's [Pose] names.
public final class Sprites {
    /// The name of the frame list that every entity texture has. It is the fallback for any missing list.
    public static final String IDLE = "idle";

    /// The name of the frame list that [#byMotion] selects for a moving entity.
    private static final String MOVING = "moving";

    /// The animation offset per entity index, which keeps entities from animating in sync.
    private static final int PHASE_OFFSET_TICKS = 7;

    /// Describes how to draw an entity in the current frame.
    /// @param animationName the name of a frame list
    /// @param mirrored whether the sprite is flipped horizontally
    /// @param age the ticks since the animation began, which only a list that plays once uses
    /// @param opacity the opacity from 0 to 255
    public record Pose(String animationName, boolean mirrored, long age, int opacity) {
        /// The pose of an entity that is not drawn.
        public static final Pose HIDDEN = new Pose(IDLE, false, 0, 0);

        /// Creates an opaque pose in which an animation that plays once has already ended.
        public Pose(String animationName, boolean mirrored) {
            this(animationName, mirrored, View.MEMORY_TICKS, 255);
        }

        /// Returns a copy with the opacity `alpha`, from 0 to 255.
        public Pose withOpacity(int alpha) {
            return new Pose(animationName, mirrored, age, alpha);
        }

        /// Returns a copy that plays `newAnimationName`, which began `ageTicks` ago.
        public Pose withAnimation(String newAnimationName, long ageTicks) {
            return new Pose(newAnimationName, mirrored, ageTicks, opacity);
        }
    }

    private final Textures textures;
    private final BiFunction<WorldView, Entity, Pose> poseSelector;

    /// Creates a renderer that loads sheets from `textures` and calls `poseSelector` for each visible entity.
    public Sprites(Textures textures, BiFunction<WorldView, Entity, Pose> poseSelector) {
        this.textures = textures;
        this.poseSelector = poseSelector;
    }

    /// Returns the pose `idle`, or the pose `moving` facing the direction of motion if `entity` moves. It requires the
    /// physics plugin.
    public static Pose byMotion(WorldView world, Entity entity) {
        if (world.has(entity, Walker.class) && !world.get(entity, Walker.class).isStanding()) {
            return new Pose(MOVING, world.get(entity, Walker.class).stride().x() < 0);
        }
        boolean isMoving = world.has(entity, Body.class)
                && world.get(entity, Body.class).velocity().length() > 0.5;
        return new Pose(
                isMoving ? MOVING : IDLE,
                isMoving && world.get(entity, Body.class).velocity().x() < 0);
    }

    /// Draws the visible entities of `world` into `frame`. Pass this method to [View#layer].
    public void draw(WorldView world, Frame frame) {
        world.query(Appearance.class, Position.class).forEach(entity -> {
            if (frame.isVisible(frame.placeOf(entity), 4) && !entity.equals(frame.history.departedEntity)) {
                drawEntity(world, frame, entity);
            }
        });
    }

    private void drawEntity(WorldView world, Frame frame, Entity entity) {
        Pose pose = poseSelector.apply(world, entity);
        if (pose.opacity == 0) {
            return;
        }
        Sheet sheet = textures.sheet(world.get(entity, Appearance.class).texture());
        for (EntityState state : EntityStates.of(world, entity).all()) {
            pose = sheet.hasAnimation(state.name())
                    ? pose.withAnimation(state.name(), frame.history.getTicksInState(entity, state))
                    : pose;
        }
        String animationName = sheet.hasAnimation(pose.animationName) ? pose.animationName : IDLE;
        Sprite sprite = sheet.getSprite(
                animationName,
                sheet.getAnimation(animationName).playsOnce()
                        ? (double) pose.age
                        : frame.time() + PHASE_OFFSET_TICKS * entity.index());
        Style style = Style.PLAIN.withFlip(pose.mirrored, false).withOpacity(pose.opacity);
        frame.stand(sprite, frame.placeOf(entity), style);
        // Three additive passes saturate every color except the outline's to near white.
        for (int i = 0; i < 3 && frame.history.effects.isFlashing(entity); i++) {
            frame.stand(sprite, frame.placeOf(entity), style.withBlend(Blend.ADD));
        }
    }
}
