package karst.dungeon;

import java.util.List;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.cave.Automaton;
import karst.files.ContentPath;
import karst.generator.LevelLayout;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.level.Footing;
import karst.level.Ground;
import karst.math.Hash;
import karst.math.Seed;

/// Generates the level of a [Recipe]: the layout and its terrain, which a [LevelPopulator] then completes.
///
/// The level is first populated with [UnrestrictedCarving], which gives vaults the most positions and is the layout
/// that stored runs expect. If that result breaks the [PathLengthBound], it is populated again with [BoundedCarving].
final class RecipeLevelFactory {
    private final Dungeon dungeon;
    private final Recipe recipe;
    private final RunOptions options;
    private final int depth;

    RecipeLevelFactory(Dungeon dungeon, Recipe recipe, RunOptions options, int depth) {
        this.dungeon = dungeon;
        this.recipe = recipe;
        this.options = options;
        this.depth = depth;
    }

    /// Returns the level. The recipe's references are relative to `recipePath`.
    LevelDefinition generateLevel(ContentPath recipePath, boolean isLastDepth) {
        LevelLayout layout = recipe.generator()
                .withOverrides(options.cave(), dungeon.generators)
                .settings()
                .generateLayout(options.seed(), depth);
        return furnishLayout(layout, recipePath, isLastDepth);
    }

    /// Returns the level that [#generateLevel] returns if the generator's result is `layout`.
    LevelDefinition furnishLayout(LevelLayout layout, ContentPath recipePath, boolean isLastDepth) {
        return recipe.doors()
                .placeDoors(
                        populateLayout(layout, recipePath, isLastDepth),
                        layout.doors(),
                        dungeon.getLegend(),
                        Hash.of(options.seed().deriveKey("doors"), depth));
    }

    private LevelDefinition populateLayout(LevelLayout layout, ContentPath recipePath, boolean isLastDepth) {
        Seed seed = options.seed();
        List<String> rows = generateTerrain(layout);
        Size size = new Size(layout.floor().getWidth(), layout.floor().getHeight());
        LevelPopulator populator =
                new LevelPopulator(dungeon, recipe, seed, depth, layout, rows, new UnrestrictedCarving(size));
        LevelDefinition definition = populator.buildDefinition(recipePath, isLastDepth);
        if (!populator.usesLayoutExit()) {
            return definition;
        }
        // Blocking prefabs count as open, because a player may push a boulder or unlock a gate.
        PathLengthBound bound = new PathLengthBound(layout);
        return bound.isSatisfiedBy(Footing.of(definition.level()).walkable())
                ? definition
                : new LevelPopulator(dungeon, recipe, seed, depth, layout, rows, new BoundedCarving(layout, bound))
                        .buildDefinition(recipePath, isLastDepth);
    }

    /// Returns the rows of `layout` with the recipe's terrain. Terrain never makes a cell walkable.
    private List<String> generateTerrain(LevelLayout layout) {
        char[][] symbols = layout.formatRows().stream().map(String::toCharArray).toArray(char[][]::new);
        recipe.terrainPatches().forEach(patch -> applyTerrainPatch(patch, symbols));
        return Stream.of(symbols).map(String::new).toList();
    }

    /// Applies the terrain of `patch` to the cells that it covers. Solid terrain except doors replaces rock, and
    /// other terrain replaces floor. The border of `symbols` is not changed.
    private void applyTerrainPatch(Recipe.TerrainPatch patch, char[][] symbols) {
        Ground ground = dungeon.getLegend().requireGround(patch.name(), patch.source());
        char replacedSymbol = ground.solid() && !ground.isDoor() ? TextMap.ROCK : TextMap.FLOOR;
        BitGrid uncovered = generateUncoveredCells(patch, new Size(symbols[0].length, symbols.length));
        for (int y = 1; y < symbols.length - 1; y++) {
            for (int x = 1; x < symbols[y].length - 1; x++) {
                if (symbols[y][x] == replacedSymbol && !uncovered.isOpen(x, y)) {
                    symbols[y][x] = ground.symbol().charAt(0);
                }
            }
        }
    }

    /// Returns a grid of `size` in which the cells that `patch` covers are closed.
    private BitGrid generateUncoveredCells(Recipe.TerrainPatch patch, Size size) {
        long patchHash = Hash.of(depth, patch.name());
        if (patch.noise().isPresent()) {
            long key = Hash.of(options.seed().deriveKey("terrain-noise"), patchHash);
            return patch.noise()
                    .get()
                    .generateUncoveredCells(key, size, patch.automaton().fill());
        }
        return Automaton.grow(options.seed(), (int) patchHash, patch.automaton().withSize(size.width(), size.height()));
    }
}
