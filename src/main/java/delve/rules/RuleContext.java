package delve.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Footing;
import karst.level.Position;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Walker;
import karst.physics.Walkers;
import karst.prefab.Name;
import karst.prefab.Prefabs;

/// Provides the world queries and operations that the rules share. Each system creates its own instance on each tick.
public final class RuleContext {
    /// The base limit on spawned entities, which prevents a prefab that spawns itself from exhausting memory.
    private static final int BASE_SPAWN_LIMIT = 500;

    private static final int CELLS_PER_EXTRA_SPAWN = 100;

    /// The current tick.
    public final Tick tick;
    /// The walker operations for the current tick.
    public final Walkers walkers;
    /// The player character.
    public final Entity miner;
    private final Map<Class<?>, Map<Cell, Entity>> cellIndexes = new HashMap<>();

    /// Creates a context for `tick`, whose world must contain exactly one miner.
    public RuleContext(Tick tick) {
        this.tick = tick;
        walkers = new Walkers(tick);
        miner = tick.only(Miner.class);
    }

    /// Returns the grid of cells that are neither rock nor a closed door.
    public BitGrid getFloor() {
        return tick.resource(BitGrid.class);
    }

    /// Returns the grid of cells that walkers can enter.
    public BitGrid getWalkable() {
        return tick.resource(Footing.class).walkable();
    }

    /// Returns a new grid of the walkable cells without the closed doors.
    public BitGrid createWalkableFloorGrid() {
        BitGrid grid = getWalkable().copy();
        long[] floorWords = getFloor().getWords();
        Arrays.setAll(grid.getWords(), wordIndex -> grid.getWords()[wordIndex] & floorWords[wordIndex]);
        return grid;
    }

    /// Returns the tile that the miner has claimed.
    public Cell getMinerCell() {
        return walkers.tileOf(miner);
    }

    /// Returns the tile that `entity` has claimed if it is a walker, or else the cell that contains its position.
    public Cell getCell(Entity entity) {
        return GridGeometry.getCell(tick, entity);
    }

    /// Returns the exact position of `entity`.
    public Position getPosition(Entity entity) {
        return tick.get(entity, Position.class);
    }

    /// Returns the walker or golem that occupies `tile`, or [Entity#NONE].
    public Entity getOccupant(Cell tile) {
        Entity walker = walkers.getOccupant(tile);
        if (walker.equals(Entity.NONE)) {
            for (Entity golem : tick.query(GolemState.class)) {
                if (GolemState.coversTile(getPosition(golem), tile)) {
                    return golem;
                }
            }
        }
        return walker;
    }

    /// Returns whether a walker can step from `startCell` in `direction`. A walker that is under the golem can step
    /// across the golem's tiles to get out.
    public boolean isStepFree(Cell startCell, Direction direction) {
        return walkers.isFree(startCell, direction)
                && (getOccupant(startCell.getNeighbour(direction)).equals(Entity.NONE)
                        || GolemState.coversTile(
                                getPosition(getOccupant(startCell.getNeighbour(direction))), startCell));
    }

    /// Returns a cached, mutable map from cell to the entity there that has `componentType`, such as a flame.
    /// Additional entities on the same cell are despawned. A caller that spawns or despawns such an entity must
    /// update the map.
    public Map<Cell, Entity> getCellIndex(Class<? extends Record> componentType) {
        return cellIndexes.computeIfAbsent(componentType, _ -> {
            Map<Cell, Entity> entitiesByCell = new LinkedHashMap<>();
            tick.query(componentType, Position.class).forEach(entity -> {
                if (!tick.isMarkedForDespawn(entity)
                        && entitiesByCell.putIfAbsent(getPosition(entity).cell(), entity) != null) {
                    tick.commands().despawn(entity);
                }
            });
            return entitiesByCell;
        });
    }

    /// Spawns `prefabName` at `position`. A walker moves to the nearest free tile, and an entity with a `LaunchSpeed`
    /// starts moving in the direction of `origin`. Returns [Entity#NONE] if the owner in `origin` was itself
    /// spawned this way and the level's spawn limit has been reached.
    public Entity spawnPrefab(String prefabName, Position position, SpawnOrigin origin) {
        Store<SpawnOrigin> origins = tick.store(SpawnOrigin.class);
        if (origins.has(origin.owner())
                && origins.size()
                        >= BASE_SPAWN_LIMIT + getFloor().getWidth() * getFloor().getHeight() / CELLS_PER_EXTRA_SPAWN) {
            return Entity.NONE;
        }
        Entity entity = Prefabs.create(tick, prefabName, position, origin);
        if (tick.has(entity, Walker.class)) {
            walkers.standClear(entity);
        } else if (tick.has(entity, LaunchSpeed.class)) {
            Vec2 velocity = origin.direction()
                    .vector()
                    .times(tick.get(entity, LaunchSpeed.class).speed());
            tick.update(entity, Body.class, body -> body.withVelocity(velocity));
        } else if (!tick.has(entity, Fuse.class)) {
            tick.set(entity, Position.centreOf(findDropCell(position.cell())));
        }
        return entity;
    }

    /// Returns the walkable cell nearest to `cell`, where a dropped entity can be picked up.
    public Cell findDropCell(Cell cell) {
        return getWalkable().findNearestOpen(cell, getFloor()::isOpen).orElse(cell);
    }

    /// Sends a [GameEvent] of `kind` at `position`.
    public void sendEvent(GameEvent.Kind kind, Position position) {
        tick.send(new GameEvent(kind, position));
    }

    /// Sends a [GameEvent] of `kind` at the position of `entity`.
    public void sendEvent(GameEvent.Kind kind, Entity entity) {
        sendEvent(kind, getPosition(entity));
    }

    /// Appends `text` to the player's [MessageLog].
    public void logMessage(String text) {
        tick.setResource(tick.resource(MessageLog.class).withMessage(text, tick.number()));
    }

    /// Tells the player the `reason` why an action failed. The same reason is reported at most once per second, because
    /// a held key repeats the action.
    public void rejectAction(String reason) {
        if (tick.resource(MessageLog.class).entries().stream()
                .noneMatch(entry ->
                        entry.text().equals(reason) && tick.number() - entry.tick() < Rules.TICKS_PER_SECOND)) {
            sendEvent(GameEvent.Kind.REFUSE, miner);
            logMessage(reason);
        }
    }

    /// Returns the display name of `entity`.
    public String getName(Entity entity) {
        return tick.get(entity, Name.class).text();
    }

    /// Returns the name of `entity` with the prefix "a" or "an".
    public String getNameWithArticle(Entity entity) {
        return (getName(entity).matches("(?is)[aeiou].*") ? "an " : "a ") + getName(entity);
    }

    /// Despawns `entity` and returns false if it was already being despawned. Its health and AI components are removed
    /// immediately, because a despawn takes effect only at the end of the tick.
    public boolean despawnWithoutEffects(Entity entity) {
        List.of(Health.class, MonsterState.class, GolemState.class)
                .forEach(componentType -> tick.remove(entity, componentType));
        return tick.commands().despawn(entity);
    }
}
