package karst.dungeon;

import java.util.List;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.internal.tiled.TileMap;
import karst.level.Footing;
import karst.level.Level;

/// The initial state of a level: its map and the prefabs that are spawned on it. Empty cells hold [#VOID] until
/// [#toPlayable] replaces them.
public record LevelDefinition(Level level, List<Placement> placements) implements LevelSource {
    /// The symbol of a cell that a map file leaves empty.
    public static final char VOID = ' ';
    /// The extensions of the supported map files, without the dot.
    public static final List<String> MAP_EXTENSIONS = List.of("tmj", "json", "tmx", "txt");

    /// Reads the Tiled map or text map at `path`. The extension selects the format, and `legend` resolves terrain and
    /// prefabs.
    /// @throws BadInput if the file is unreadable or invalid
    public static LevelDefinition readMapFile(ContentPath path, Legend legend) {
        return isTiledMap(path)
                ? TiledLevelConverter.toLevelDefinition(TileMap.readFile(path), legend)
                : TextLevelFormat.readLevel(path, legend);
    }

    /// Returns whether `path` has the extension of a Tiled map.
    public static boolean isTiledMap(ContentPath path) {
        return path.getExtension().matches("tmx|tmj|json");
    }

    /// Returns a copy in which [#VOID] is replaced with rock, or with floor if every cell is void. A missing entrance
    /// is set to the cell of the largest walkable component that is nearest to the map's centre.
    /// @param path the source file, for error messages
    /// @throws BadInput if the map is too large, has no walkable cell, or has a blocked entrance
    LevelDefinition toPlayable(ContentPath path) {
        Size size = level.getSize();
        if (Math.max(size.width(), size.height()) > RunOptions.MAX_LEVEL_SIDE) {
            throw new BadInput(path + ": expected a width and height of at most " + RunOptions.MAX_LEVEL_SIDE
                    + " cells, got " + size + ". Split the map and link the parts with exits.");
        }
        char voidReplacement = level.rows().stream().allMatch(String::isBlank) ? TextMap.FLOOR : TextMap.ROCK;
        Level filledLevel = level.withRowsAndEntrance(
                level.rows().stream()
                        .map(row -> row.replace(VOID, voidReplacement))
                        .toList(),
                level.entrance());
        BitGrid walkable = Footing.of(filledLevel).walkable();
        Cell entrance = level.entrance();
        if (entrance.equals(Level.NO_CELL)) {
            ConnectedComponents components = new ConnectedComponents(walkable);
            int largestComponent = components.findLargestComponent();
            entrance = components
                    .filterComponents(component -> component == largestComponent)
                    .findNearestOpen(new Cell(size.width() / 2, size.height() / 2), _ -> true)
                    .orElseThrow(() -> new BadInput(path + ": has no walkable cell. Add at least one floor cell."));
        } else if (!walkable.isOpen(entrance)) {
            throw new BadInput(path + ": the entrance at (" + entrance.x() + ", " + entrance.y()
                    + ") is not walkable. Move it to a floor cell.");
        }
        return new LevelDefinition(filledLevel.withRowsAndEntrance(filledLevel.rows(), entrance), placements);
    }
}
