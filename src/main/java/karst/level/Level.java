package karst.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.app.App;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Size;
import karst.grid.TextMap;
import org.jspecify.annotations.Nullable;

/// A saved resource that holds the current map. Its floor is also available as a derived [BitGrid] resource.
/// @param rows the cell symbols, in [TextMap] format
/// @param exit the goal, or the stairs to the next depth
/// @param lastDepth whether there is no next depth
/// @param texturePrefix the prefix of the floor and wall texture names
/// @param tiledMapPath the Tiled map from which the level is drawn, or an empty string
/// @param grounds the terrain types that occur in `rows`
/// @param exits the exits that have an explicit target
/// @param rockDrawnByTiles whether the Tiled map's tiles draw the rock, in which case a change to `rows` would not be
///     visible
public record Level(
        String name,
        List<String> rows,
        Cell entrance,
        Cell exit,
        boolean lastDepth,
        String texturePrefix,
        String tiledMapPath,
        List<Ground> grounds,
        List<Exit> exits,
        boolean rockDrawnByTiles) {
    /// The value of `entrance` or `exit` in a level that has none.
    public static final Cell NO_CELL = new Cell(-1, -1);

    private static final Cell ORIGIN = new Cell(0, 0);

    /// The placeholder that is used until a game sets a level. It has no walkable cell, and bodies do not collide with
    /// its rock.
    public static final Level EMPTY = new Level(
            "", List.of(String.valueOf(TextMap.ROCK)), ORIGIN, ORIGIN, false, "", "", List.of(), List.of(), false);

    /// Copies `rows`.
    /// @throws IllegalArgumentException if `rows` is empty or its rows differ in length
    public Level {
        rows = List.copyOf(rows);
        if (rows.stream().map(String::length).distinct().count() != 1) {
            throw new IllegalArgumentException("rows: expected at least one row and equal row lengths, got the lengths "
                    + rows.stream().map(String::length).distinct().toList());
        }
    }

    /// A content resource whose presence shows that [#plugin] has run.
    private record PluginMarker() {}

    /// Adds the [Level], [Footing] and [BitGrid] resources to `app`. Repeated calls have no effect.
    public static void plugin(App app) {
        app.getOrCreateContent(PluginMarker.class, () -> {
            app.saved(EMPTY)
                    .derived(Footing.class, Level.class, Footing::of)
                    .derived(BitGrid.class, Footing.class, Footing::floor)
                    .renamed(Level.class, "last", "lastDepth")
                    .renamed(Level.class, "tiles", "texturePrefix")
                    .renamed(Level.class, "map", "tiledMapPath")
                    .renamed(Level.class, "painted", "rockDrawnByTiles")
                    .renamed(Exit.class, "to", "targetLevelId")
                    .renamed(Remembered.class, "corner", "topLeft")
                    .renamed(Remembered.class, "cells", "seenMask");
            return new PluginMarker();
        });
    }

    /// Creates a level called `name` from `text`, a [TextMap] with rows of equal length. Its entrance and exit are both
    /// (0, 0).
    public static Level drawn(String name, String text) {
        return fromTextMap(name, text.lines().toList(), ORIGIN, ORIGIN, List.of());
    }

    /// Creates a level with the default textures, no explicit exits and no next depth. The parameters are the record
    /// components of the same names.
    public static Level fromTextMap(String name, List<String> rows, Cell entrance, Cell exit, List<Ground> grounds) {
        return fromCave(name, rows, entrance, exit, true, "", grounds, List.of());
    }

    /// Creates a level that is drawn with floor and wall textures, and not from a Tiled map. The parameters are the
    /// record components of the same names.
    public static Level fromCave(
            String name,
            List<String> rows,
            Cell entrance,
            Cell exit,
            boolean lastDepth,
            String texturePrefix,
            List<Ground> grounds,
            List<Exit> exits) {
        return new Level(name, rows, entrance, exit, lastDepth, texturePrefix, "", grounds, exits, false);
    }

    /// Creates a level called `name` of the given `size` that is all rock, with no entrance or exit.
    public static Level ofSolidRock(String name, Size size) {
        String row = String.valueOf(TextMap.ROCK).repeat(size.width());
        return fromTextMap(name, Collections.nCopies(size.height(), row), NO_CELL, NO_CELL, List.of());
    }

    /// Returns the floor grid of the level in `world`, or null if no level is set.
    public static @Nullable BitGrid findFloorGrid(WorldView world) {
        return !world.hasResource(Level.class) || world.resource(Level.class).equals(EMPTY)
                ? null
                : world.resource(BitGrid.class);
    }

    /// Returns the size of the level in `world`, or null if no level is set.
    public static @Nullable Size findSize(WorldView world) {
        return findFloorGrid(world) == null ? null : world.resource(Level.class).getSize();
    }

    /// Returns the width and height of the map, in cells.
    public Size getSize() {
        return new Size(rows.getFirst().length(), rows.size());
    }

    /// Returns whether `cell` is within the map bounds.
    public boolean containsCell(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < rows.getFirst().length() && cell.y() < rows.size();
    }

    /// Returns the symbol at (`x`, `y`), or the rock symbol outside the map.
    public char getSymbol(int x, int y) {
        return x >= 0 && y >= 0 && y < rows.size() && x < rows.get(y).length()
                ? rows.get(y).charAt(x)
                : TextMap.ROCK;
    }

    /// Returns a copy with `newRows` and `newEntrance`.
    public Level withRowsAndEntrance(List<String> newRows, Cell newEntrance) {
        return new Level(
                name,
                newRows,
                newEntrance,
                exit,
                lastDepth,
                texturePrefix,
                tiledMapPath,
                grounds,
                exits,
                rockDrawnByTiles);
    }

    /// Returns the terrain of `cell`, or an empty result if it has none.
    public Optional<Ground> findGround(Cell cell) {
        char symbol = getSymbol(cell.x(), cell.y());
        for (Ground ground : grounds) {
            if (ground.symbol().charAt(0) == symbol) {
                return Optional.of(ground);
            }
        }
        return Optional.empty();
    }

    /// Returns a copy in which `cell` is floor without terrain.
    public Level cleared(Cell cell) {
        return withSymbol(cell, TextMap.FLOOR, grounds);
    }

    /// Returns a copy in which `cell` has the terrain `ground`.
    public Level covered(Cell cell, Ground ground) {
        return withSymbol(
                cell,
                ground.symbol().charAt(0),
                Stream.concat(grounds.stream(), Stream.of(ground)).distinct().toList());
    }

    private Level withSymbol(Cell cell, char symbol, List<Ground> newGrounds) {
        List<String> newRows = new ArrayList<>(rows);
        TextMap.setSymbol(newRows, cell, symbol);
        return withRowsAndGrounds(newRows, newGrounds);
    }

    /// Returns a copy with `newRows` and the terrain types `newGrounds` that occur in them.
    public Level withRowsAndGrounds(List<String> newRows, List<Ground> newGrounds) {
        return new Level(
                name,
                newRows,
                entrance,
                exit,
                lastDepth,
                texturePrefix,
                tiledMapPath,
                newGrounds,
                exits,
                rockDrawnByTiles);
    }
}
