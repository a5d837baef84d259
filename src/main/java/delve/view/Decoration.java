package delve.view;

import java.util.function.BiConsumer;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.TextMap;
import karst.level.Level;
import karst.math.Hash;
import karst.view.CaveTiles;
import karst.view.Frame;
import org.jspecify.annotations.Nullable;

/// A cosmetic object on the bare floor of a generated cave. Levels from Tiled maps have no generated decorations.
enum Decoration {
    LAMP("lamp"),
    WALL("wall"),
    FLOOR("floor");

    static final int LAMP_RADIUS = 5;

    /// The name of the frame list in the depth's `decor` texture.
    final String frameListName;

    Decoration(String frameListName) {
        this.frameListName = frameListName;
    }

    /// Passes each decoration that is on screen, or within `marginTiles` of it, to `visitor`.
    static void forEachVisible(WorldView world, Frame frame, int marginTiles, BiConsumer<Cell, Decoration> visitor) {
        Level level = world.resource(Level.class);
        long hashKey = CaveTiles.getHashKey(world, "decorations");
        if (level.tiledMapPath().isEmpty()) {
            frame.forEachCell(marginTiles, cell -> {
                Decoration decoration =
                        level.getSymbol(cell.x(), cell.y()) == TextMap.FLOOR ? selectAt(cell, level, hashKey) : null;
                if (decoration != null) {
                    visitor.accept(cell, decoration);
                }
            });
        }
    }

    private static @Nullable Decoration selectAt(Cell cell, Level level, long hashKey) {
        int roll = Hash.reduceToRange(Hash.of(hashKey, cell.x(), cell.y()), 1000);
        if (level.getSymbol(cell.x(), cell.y() - 1) == TextMap.ROCK) {
            return roll < 110 ? LAMP : roll < 330 ? WALL : null;
        }
        return roll < 45 ? FLOOR : null;
    }
}
