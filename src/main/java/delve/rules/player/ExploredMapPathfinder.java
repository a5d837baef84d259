package delve.rules.player;

import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.combat.FireSystem;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.Snare;
import delve.rules.terrain.TerrainProperties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import karst.app.Hidden;
import karst.ecs.Query;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Route;
import karst.grid.Terrain;
import karst.level.Footing;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.physics.Walker;
import org.jspecify.annotations.Nullable;

/// A derived resource that finds routes over the cells that the miner has explored, avoiding known obstacles and
/// hazards.
public final class ExploredMapPathfinder {
    private static final int WEB_COST = 6;
    private static final int GAS_COST = 12;
    private static final int FLAME_COST = 60;

    /// The extra cost of a cell that must first be cleared with the pick.
    private static final int OBSTACLE_COST = 14;

    private final BitGrid passable;
    private final byte[] extraCosts;
    private final List<Cell> cellsWithExtraCost = new ArrayList<>();
    private final DistanceField walkingField;
    private final DistanceField diggingField;
    private BitGrid explored;

    private ExploredMapPathfinder(int width, int height) {
        passable = new BitGrid(width, height);
        explored = passable;
        extraCosts = new byte[width * height];
        Terrain.CostFunction cellCosts = (x, y) -> 1 + extraCosts[y * width + x];
        walkingField = new DistanceField(new Terrain(passable, Metric.OCTILE, cellCosts));
        diggingField = new DistanceField(new Terrain(passable, Metric.ORTHOGONAL, cellCosts));
    }

    /// Returns `previous` if its buffers have the size of `footing`, or else a new instance.
    public static ExploredMapPathfinder createOrReuse(@Nullable ExploredMapPathfinder previous, Footing footing) {
        int width = footing.floor().getWidth();
        int height = footing.floor().getHeight();
        return previous != null && previous.passable.getWidth() == width && previous.passable.getHeight() == height
                ? previous
                : new ExploredMapPathfinder(width, height);
    }

    /// Returns the current level's shared instance, reset to the current state of `world`.
    public static ExploredMapPathfinder prepareFor(WorldView world) {
        return world.resource(ExploredMapPathfinder.class).loadLevelState(world);
    }

    /// Returns whether the miner has seen `cell`.
    public boolean isExplored(Cell cell) {
        return explored.isOpen(cell);
    }

    /// Returns whether `cell` has an unexplored orthogonal neighbour.
    public boolean isFrontier(Cell cell) {
        int x = cell.x();
        int y = cell.y();
        return !(explored.isOpen(Math.max(0, x - 1), y)
                && explored.isOpen(Math.min(explored.getWidth() - 1, x + 1), y)
                && explored.isOpen(x, Math.max(0, y - 1))
                && explored.isOpen(x, Math.min(explored.getHeight() - 1, y + 1)));
    }

    /// Sets whether routes may enter `cell`, and returns this pathfinder. It has no effect on an unexplored cell.
    public ExploredMapPathfinder setPassable(Cell cell, boolean isPassable) {
        if (isExplored(cell)) {
            passable.setOpen(cell.x(), cell.y(), isPassable);
        }
        return this;
    }

    /// Returns the cheapest walking route from `start` to a cell that satisfies `isGoal`, or empty if there is none.
    public Optional<Route> findRoute(Cell start, Predicate<Cell> isGoal) {
        passable.setOpen(start.x(), start.y(), true);
        return walkingField.nearest(start, isGoal);
    }

    /// Returns the cheapest orthogonal route from `start` to a cell that satisfies `isGoal`, crossing unexplored cells
    /// and whatever the pick can clear. Use it when [#findRoute] finds no route.
    public Optional<Route> findDiggingRoute(WorldView world, Cell start, Predicate<Cell> isGoal) {
        BitGrid walkable = world.resource(Footing.class).walkable();
        for (int y = 0; y < passable.getHeight(); y++) {
            for (int x = 0; x < passable.getWidth(); x++) {
                Cell cell = new Cell(x, y);
                if (!passable.isOpen(cell)
                        && (!isExplored(cell)
                                || walkable.isOpen(cell)
                                || TerrainProperties.findDiggable(world, cell).isPresent())) {
                    passable.setOpen(x, y, true);
                    setExtraCost(cell, OBSTACLE_COST);
                }
            }
        }
        queryObstacles(world)
                .without(Health.class)
                .forEach(entity -> setPassable(GridGeometry.getCell(world, entity), false));
        passable.setOpen(start.x(), start.y(), true);
        return diggingField.nearest(start, isGoal);
    }

    private ExploredMapPathfinder loadLevelState(WorldView world) {
        explored = Remembered.within(world, 0, 0, passable.getWidth(), passable.getHeight());
        long[] walkable = world.resource(Footing.class).walkable().getWords();
        Arrays.setAll(passable.getWords(), wordIndex -> explored.getWords()[wordIndex] & walkable[wordIndex]);
        Level level = world.resource(Level.class);
        setPassable(level.exit(), false);
        level.exits().forEach(exit -> setPassable(exit.cell(), false));
        queryObstacles(world).forEach(entity -> setPassable(GridGeometry.getCell(world, entity), false));

        cellsWithExtraCost.forEach(cell -> extraCosts[cell.y() * passable.getWidth() + cell.x()] = 0);
        cellsWithExtraCost.clear();
        setHazardCosts(world, Snare.class, WEB_COST);
        setHazardCosts(world, GasSystem.GasCloud.class, GAS_COST);
        setHazardCosts(world, FireSystem.Flame.class, FLAME_COST);
        return this;
    }

    private static Query queryObstacles(WorldView world) {
        return world.queryAll(Walker.class).without(MonsterState.class).without(Miner.class);
    }

    private void setHazardCosts(WorldView world, Class<? extends Record> hazardType, int extraCost) {
        world.queryAll(hazardType, Position.class).without(Hidden.class).forEach(entity -> {
            Cell cell = world.get(entity, Position.class).cell();
            if (isExplored(cell)) {
                setExtraCost(cell, extraCost);
            }
        });
    }

    private void setExtraCost(Cell cell, int extraCost) {
        extraCosts[cell.y() * passable.getWidth() + cell.x()] = (byte) extraCost;
        cellsWithExtraCost.add(cell);
    }
}
