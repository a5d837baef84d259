package karst.view;

import karst.ecs.WorldView;
import karst.grid.Size;
import karst.level.Level;
import karst.level.Position;
import karst.math.Box;

/// A script that computes the viewport of a view. Scripts run in the order added, and each receives a frame with the
/// viewport that the previous script returned.
@FunctionalInterface
public interface Camera {
    /// Returns the viewport for `frame`. To be independent of the frame rate, derive it from [Frame#time] and
    /// [Frame#placeOf].
    Viewport computeViewport(WorldView world, Frame frame);

    /// Receives `world` after every tick. A script may depend on at most the last [View#MEMORY_TICKS] ticks.
    default void observeTick(WorldView world) {}

    /// Returns a script that smoothly follows the entity that has `componentType`.
    /// @param deadZone the distance in tiles that the entity can move aside and back without moving the camera
    static Camera followEntity(Class<? extends Record> componentType, double deadZone) {
        return new FollowCamera(componentType, deadZone);
    }

    /// Returns a script that shows at most `marginTiles` past the level's edge, and centres a level that fits the
    /// viewport.
    static Camera clampToLevel(double marginTiles) {
        return (world, frame) -> {
            Viewport viewport = frame.viewport();
            Size levelSize = Level.findSize(world);
            Box visibleBounds = viewport.getWorldBounds();
            return levelSize == null
                    ? viewport
                    : viewport.lookingAt(new Position(
                            clampCentre(
                                    viewport.centre().x(), visibleBounds.width() / 2 - marginTiles, levelSize.width()),
                            clampCentre(
                                    viewport.centre().y(),
                                    visibleBounds.height() / 2 - marginTiles,
                                    levelSize.height())));
        };
    }

    private static double clampCentre(double centre, double halfExtent, int levelExtent) {
        double inset = Math.min(halfExtent, levelExtent / 2.0);
        return Math.clamp(centre, inset, levelExtent - inset);
    }
}
