package karst.physics;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Footing;
import karst.level.Position;
import karst.math.Vec2;
import org.jspecify.annotations.Nullable;

/// Tracks the tile claims of walkers, and starts steps and slides. A system creates its own instance in each tick.
public final class Walkers {
    private final Tick tick;
    private final Store<Walker> walkers;
    private final BitGrid floor;
    private final BitGrid walkable;
    private @Nullable Map<Cell, Entity> claims;

    /// Creates an instance that is valid for the current `tick`.
    public Walkers(Tick tick) {
        this.tick = tick;
        walkers = tick.store(Walker.class);
        floor = tick.resource(BitGrid.class);
        walkable = tick.resource(Footing.class).walkable();
    }

    /// Makes `entity` stand at the centre of the cell that contains its position. It has no effect unless `entity` has
    /// a [Walker] and a [Position].
    public static void snapToCell(Tick tick, Entity entity) {
        if (tick.has(entity, Walker.class) && tick.has(entity, Position.class)) {
            Cell cell = tick.get(entity, Position.class).cell();
            tick.set(entity, Walker.ofTile(cell));
            tick.set(entity, Position.centreOf(cell));
        }
    }

    /// Moves `walker`, such as one that was just spawned, to the nearest free tile.
    public void standClear(Entity walker) {
        Cell tile = findNearestFreeTile(walker, null);
        getClaims().remove(tileOf(walker), walker);
        getClaims().put(tile, walker);
        walkers.replace(walker, Walker.ofTile(tile));
        tick.set(walker, Position.centreOf(tile));
    }

    /// Returns the tile that `walker` stands on or is moving to.
    public Cell tileOf(Entity walker) {
        return walkers.get(walker).tile();
    }

    /// Returns the entity that has claimed `tile`, or [Entity#NONE]. Paused and hidden entities keep their claims.
    public Entity getOccupant(Cell tile) {
        return getClaims().getOrDefault(tile, Entity.NONE);
    }

    /// Returns the entity that blocks a step of `walker` in `direction`. The result is [Entity#NONE] if the tile is
    /// unclaimed or if rock or terrain blocks the step.
    public Entity bumpedBy(Entity walker, Direction direction) {
        Cell from = tileOf(walker);
        return direction != Direction.NONE && walkable.canStep(from, direction)
                ? getOccupant(from.getNeighbour(direction))
                : Entity.NONE;
    }

    /// Returns whether rock and terrain allow a step from `from` in `direction` and the target tile is unclaimed.
    public boolean isFree(Cell from, Direction direction) {
        return walkable.canStep(from, direction) && !getClaims().containsKey(from.getNeighbour(direction));
    }

    /// Claims the tile next to `walker` in `direction` and starts moving to it in this tick, interrupting any step or
    /// slide.
    /// @param tickCount the duration of an orthogonal step; a diagonal step takes 1.4 times as long
    /// @return false if the step is blocked
    public boolean step(Entity walker, Direction direction, int tickCount) {
        Cell from = tileOf(walker);
        if (!isFree(from, direction)) {
            return false;
        }
        int durationTicks = Math.max(1, direction.isDiagonal() ? (7 * tickCount + 2) / 5 : tickCount);
        setWalker(
                walker,
                Walker.createStep(
                        from.getNeighbour(direction),
                        Walker.Gait.STEPPING,
                        tick.get(walker, Position.class),
                        durationTicks));
        return true;
    }

    /// Applies `impulse` to `walker`, which must have a [Body]. The walker slides until it is slow, and then settles on
    /// a free tile.
    public void shove(Entity walker, Vec2 impulse) {
        tick.update(walker, Body.class, body -> body.kicked(impulse));
        setWalker(walker, new Walker(tileOf(walker), Walker.Gait.SLIDING, Vec2.ZERO, 0, 0));
    }

    void setWalker(Entity entity, Walker updatedWalker) {
        Cell previousTile = tileOf(entity);
        walkers.replace(entity, updatedWalker);
        if (claims != null && !previousTile.equals(updatedWalker.tile())) {
            claims.remove(previousTile, entity);
            claims.put(updatedWalker.tile(), entity);
        }
    }

    /// Returns the nearest walkable tile other than `excludedTile` that is connected to `walker` by floor and that no
    /// other walker has claimed. It falls back to the walker's own tile.
    Cell findNearestFreeTile(Entity walker, @Nullable Cell excludedTile) {
        Position position = tick.get(walker, Position.class);
        Queue<Cell> queue = new PriorityQueue<>(Comparator.comparingDouble(
                        (Cell cell) -> Walker.getDisplacementTo(cell, position).length())
                .thenComparingInt(Cell::y)
                .thenComparingInt(Cell::x));
        Map<Cell, Boolean> visited = new HashMap<>(Map.of(position.cell(), true));
        for (Cell cell = position.cell(); cell != null; cell = queue.poll()) {
            if (walkable.isOpen(cell)
                    && !cell.equals(excludedTile)
                    && getClaims().getOrDefault(cell, walker).equals(walker)) {
                return cell;
            }
            for (Direction direction : Direction.COMPASS) {
                if (floor.canStep(cell, direction) && visited.put(cell.getNeighbour(direction), true) == null) {
                    queue.add(cell.getNeighbour(direction));
                }
            }
        }
        return tileOf(walker);
    }

    private Map<Cell, Entity> getClaims() {
        if (claims == null) {
            Map<Cell, Entity> claimsByTile = new HashMap<>();
            tick.queryAll(Walker.class).forEach(walker -> claimsByTile.put(tileOf(walker), walker));
            claims = claimsByTile;
        }
        return claims;
    }
}
