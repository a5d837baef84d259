package karst.dungeon;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.files.ContentPath;
import karst.generator.LevelLayout;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.TextMap;
import karst.level.Exit;
import karst.level.Level;
import karst.math.Seed;

/// Adds the vaults, exits and spawns of a [Recipe] to a layout and its terrain. Each random step has its own RNG
/// stream.
final class LevelPopulator {
    private final Dungeon dungeon;
    private final Recipe recipe;
    private final Seed seed;
    private final int seedDepth;
    private final LevelLayout layout;
    private final CarvingPolicy carvingPolicy;
    private final LevelBuilder builder;

    /// The cell of the down stairs. It is the layout's exit unless a vault provides one.
    private Cell exitCell;

    private boolean hasVaultExit;

    /// For each edge exit, its only neighbour inside the border. Every path to that exit crosses this cell.
    private final List<Cell> edgeExitNeighbours = new ArrayList<>();

    /// Creates a populator for `rows`, which are those of `layout` with terrain. It opens only the cells that
    /// `carvingPolicy` permits.
    /// @param seedDepth the depth of the level, or a hash for a recipe without a depth number
    LevelPopulator(
            Dungeon dungeon,
            Recipe recipe,
            Seed seed,
            int seedDepth,
            LevelLayout layout,
            List<String> rows,
            CarvingPolicy carvingPolicy) {
        this.dungeon = dungeon;
        this.recipe = recipe;
        this.seed = seed;
        this.seedDepth = seedDepth;
        this.layout = layout;
        this.carvingPolicy = carvingPolicy;
        exitCell = layout.exit();
        builder = new LevelBuilder(rows, layout.entrance(), dungeon.getLegend().getGrounds());
        layout.doors().forEach(builder::markDoorFrame);
    }

    /// Returns whether the built level's down stairs are the layout's exit, and neither a vault's nor omitted.
    boolean usesLayoutExit() {
        return recipe.hasDownStairs() && !hasVaultExit;
    }

    LevelDefinition buildDefinition(ContentPath recipePath, boolean isLastDepth) {
        Map<Direction, Cell> edgeExitCells = new LinkedHashMap<>();
        recipe.exits().keySet().stream()
                .filter(Exit.EDGES_BY_NAME::containsKey)
                .map(Exit.EDGES_BY_NAME::get)
                .forEach(edge -> edgeExitCells.put(edge, carvingPolicy.reserveEdgeExit(edge)));
        int depth = LevelIds.parseDepth(recipePath.name()).isPresent() ? seedDepth : 1;
        PopulationContext context =
                new PopulationContext(dungeon, seed, seedDepth, depth, layout, carvingPolicy, builder);
        Optional<Cell> vaultExit = new VaultPlacer(context).placeVaults(recipe.vaults(), recipePath);
        hasVaultExit = vaultExit.isPresent();
        exitCell = vaultExit.orElse(layout.exit());
        Cell exit = recipe.hasDownStairs() ? exitCell : Level.NO_CELL;
        List<Exit> exits = createExits(recipePath);
        edgeExitCells.forEach(this::requireEdgeExit);
        ConnectivityRepair.connectRequiredCells(builder, carvingPolicy);
        new SpawnPlacer(context, exitCell, edgeExitNeighbours).placeSpawns(recipe.spawns());
        ConnectivityRepair.connectRequiredCells(builder, carvingPolicy);
        List<String> rows = builder.getRows();
        return new LevelDefinition(
                Level.fromCave(
                        recipe.name(),
                        rows,
                        layout.entrance(),
                        exit,
                        isLastDepth && !recipe.endless() && !recipe.exits().containsKey(Recipe.DOWN_EXIT_KEY),
                        recipe.texturePrefix(),
                        dungeon.getLegend().findGroundsUsedIn(rows),
                        exits),
                builder.placements);
    }

    /// Creates the recipe's exits, and requires the down stairs to be reachable.
    private List<Exit> createExits(ContentPath recipePath) {
        if (recipe.hasDownStairs()) {
            builder.stairCells.add(exitCell);
            builder.requiredCells.add(exitCell);
        } else {
            builder.symbols[exitCell.y()][exitCell.x()] = TextMap.FLOOR;
        }
        List<Exit> exits = new ArrayList<>();
        recipe.exits().forEach((name, target) -> {
            Direction edge = Exit.EDGES_BY_NAME.get(name);
            if (edge != null) {
                exits.add(Exit.ofEdge(edge, LevelIds.resolveExitTarget(recipePath, target)));
            } else if (!target.isKeyword("null")) {
                exits.add(Exit.ofStairs(
                        name.equals(Recipe.DOWN_EXIT_KEY) ? exitCell : layout.entrance(),
                        LevelIds.resolveExitTarget(recipePath, target)));
            }
        });
        return exits;
    }

    /// Requires `borderCell` on `edge` to be reachable. If stairs block its only neighbour inside the border, the next
    /// cell of the edge is required instead.
    private void requireEdgeExit(Direction edge, Cell borderCell) {
        Cell cell = builder.stairCells.contains(borderCell.getNeighbour(edge.getOpposite()))
                ? borderCell.getNeighbour(edge.rotateClockwise(2))
                : borderCell;
        builder.requiredCells.add(cell);
        edgeExitNeighbours.add(cell.getNeighbour(edge.getOpposite()));
    }
}
