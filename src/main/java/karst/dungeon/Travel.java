package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.app.App;
import karst.app.Phase;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.files.BadInput;
import karst.files.ErrorCollector;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Exit;
import karst.level.Footing;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.level.Transparency;
import karst.math.Vec2;
import karst.physics.Physics;
import karst.physics.Walker;
import karst.physics.Walkers;
import karst.prefab.Prefabs;

/// Moves one entity, the traveller, between levels. An exit is selected in one tick and taken at the start of the next.
public final class Travel {
    private final Class<? extends Record> travellerType;
    private final Consumer<Tick> onNewLevel;
    private final Dungeon dungeon;

    private Travel(Class<? extends Record> travellerType, Consumer<Tick> onNewLevel, Dungeon dungeon) {
        this.travellerType = travellerType;
        this.onNewLevel = onNewLevel;
        this.dungeon = dungeon;
    }

    /// Returns the plugin that enables level transitions, doors and the opacity of terrain. Add it before the game's
    /// own systems.
    /// @param travellerType the component that identifies the entity that takes exits
    /// @param entranceClearance the minimum distance, in tiles, between an entrance and a spawn
    /// @param onNewLevel runs on the first arrival at a level, after its entities have been spawned
    public static Consumer<App> plugin(
            Class<? extends Record> travellerType, int entranceClearance, Consumer<Tick> onNewLevel) {
        return app -> {
            Travel travel = new Travel(travellerType, onNewLevel, new Dungeon(app, entranceClearance));
            app.system(Phase.MOVE, DoorSystem::openEnteredDoors)
                    .add(Physics::plugin)
                    .add(Transparency.plugin(ground ->
                            travel.dungeon.getLegend().getTerrainFile(ground).opaque()))
                    .add(Travel::declareRenames)
                    .content(travel.dungeon)
                    .saved(LevelLocation.INITIAL)
                    .components(
                            travellerType,
                            Remembered.class,
                            InactiveLevelStore.InactiveLevelMember.class,
                            InactiveLevelStore.InactiveLevel.class)
                    .system(Phase.DECIDE, travel::applyPendingExit)
                    .system(Phase.REACT, travel::selectExit);
        };
    }

    /// Maps the names that older run files use for this package's records to the current names.
    private static void declareRenames(App app) {
        app.renamed("Whereabouts", LevelLocation.class)
                .renamed(LevelLocation.class, "place", "levelId")
                .renamed(LevelLocation.class, "arrivedAt", "arrivalCell")
                .renamed(LevelLocation.class, "tick", "arrivalTick")
                .renamed(LevelLocation.class, "crossed", "crossedEdge")
                .renamed(LevelLocation.class, "shift", "coordinateOffset")
                .renamed(LevelLocation.class, "leaving", "pendingExit")
                .renamed("Stowed", InactiveLevelStore.InactiveLevelMember.class)
                .renamed(InactiveLevelStore.InactiveLevelMember.class, "place", "levelId")
                .renamed("LeftLevel", InactiveLevelStore.InactiveLevel.class)
                .renamed(InactiveLevelStore.InactiveLevel.class, "place", "levelId")
                .renamed(InactiveLevelStore.InactiveLevel.class, "changed", "modifiedMap");
    }

    /// Creates the first level and spawns the traveller at its entrance. Call it from a start-up hook.
    /// @param prefabName the traveller's prefab
    /// @param components further components for the traveller
    /// @throws BadInput if a reachable level or a file that it references is invalid
    public static void begin(Tick tick, String prefabName, Record... components) {
        Dungeon dungeon = tick.resource(Dungeon.class);
        if (!dungeon.archive.isVerifying()) {
            ErrorCollector errors = new ErrorCollector();
            LevelValidator.validateReachableLevels(dungeon, dungeon.getStartLevelId(), errors);
            errors.throwIfAny();
        }
        LevelDefinition firstDefinition = dungeon.prefetcher.getDefinition(dungeon.getStartLevelId());
        dungeon.archive.markVisited(dungeon.getStartLevelId(), 0);
        Cell entrance = firstDefinition.level().entrance();
        tick.setResource(firstDefinition.level());
        Prefabs.create(
                tick,
                prefabName,
                Stream.concat(Stream.of(Position.centreOf(entrance)), Stream.of(components))
                        .toArray(Record[]::new));
        spawnEntities(tick, firstDefinition);
        setLocation(
                tick, new LevelLocation(dungeon.getStartLevelId(), entrance, -1, Direction.NONE, Vec2.ZERO, Exit.NONE));
    }

    /// Returns whether `entity` stands on the level's default exit, which has no explicit target. The game decides what
    /// happens then.
    public static boolean isAtGoal(Tick tick, Entity entity) {
        Level level = tick.resource(Level.class);
        return isOnActiveStairs(tick, entity, level.exit()) && hasDefaultExit(level);
    }

    /// Schedules a transition to the next depth for the next tick.
    public static void descend(Tick tick) {
        tick.setResource(tick.resource(LevelLocation.class)
                .withPendingExit(Exit.ofStairs(tick.resource(Level.class).exit(), getNextDepthId(tick))));
    }

    private void selectExit(Tick tick) {
        Level level = tick.resource(Level.class);
        Direction direction = tick.getEffectiveInput().direction();
        for (Entity entity : tick.query(travellerType, Position.class)) {
            Cell cell = tick.get(entity, Position.class).cell();
            LevelLocation location = tick.resource(LevelLocation.class);
            if (!cell.equals(location.arrivalCell()) && !location.arrivalCell().equals(Level.NO_CELL)) {
                tick.setResource(location.withArrivalCell(Level.NO_CELL));
            }
            for (Exit exit : level.exits()) {
                boolean pushesOutward = direction.vector().dot(exit.edge().vector()) > 0
                        && !level.containsCell(cell.getNeighbour(exit.edge()))
                        && isStanding(tick, entity);
                if (exit.isStairs() ? isOnActiveStairs(tick, entity, exit.cell()) : pushesOutward) {
                    tick.setResource(tick.resource(LevelLocation.class)
                            .withPendingExit(new Exit(cell, exit.edge(), exit.targetLevelId())));
                }
            }
        }
    }

    private void applyPendingExit(Tick tick) {
        LevelLocation location = tick.resource(LevelLocation.class);
        if (location.hasPendingExit()) {
            for (Entity entity : tick.query(travellerType, Position.class)) {
                loadTargetLevel(location.pendingExit())
                        .ifPresentOrElse(
                                definition -> takeExit(tick, entity, location.pendingExit(), definition),
                                () -> cancelExit(tick, entity));
            }
        }
        Level level = tick.resource(Level.class);
        List<String> prefetchIds =
                new ArrayList<>(level.exits().stream().map(Exit::targetLevelId).toList());
        if (!level.lastDepth() && level.containsCell(level.exit()) && hasDefaultExit(level)) {
            prefetchIds.add(getNextDepthId(tick));
        }
        if (!level.exits().isEmpty()) {
            prefetchIds.add(getCurrentLevelId(tick));
        }
        dungeon.prefetcher.prefetchLevels(prefetchIds);
    }

    /// Returns the level to which `exit` leads. If it cannot be loaded, reports the error and returns an empty result.
    private Optional<LevelDefinition> loadTargetLevel(Exit exit) {
        if (dungeon.archive.areExitsRefused()) {
            return Optional.empty();
        }
        try {
            return Optional.of(dungeon.prefetcher.getDefinition(exit.targetLevelId()));
        } catch (BadInput error) {
            dungeon.reportExitError(error);
            return Optional.empty();
        }
    }

    /// Leaves `entity` on the current level, and disables the stairs under it until it has stepped off them. The
    /// resulting state is independent of the cause, so a recording of it can be verified.
    private static void cancelExit(Tick tick, Entity entity) {
        tick.setResource(tick.resource(LevelLocation.class)
                .withPendingExit(Exit.NONE)
                .withArrivalCell(tick.get(entity, Position.class).cell()));
    }

    private void takeExit(Tick tick, Entity entity, Exit exit, LevelDefinition definition) {
        String sourceLevelId = getCurrentLevelId(tick);
        dungeon.archive.markVisited(exit.targetLevelId(), tick.number());
        boolean visited = sourceLevelId.equals(exit.targetLevelId());
        if (!visited) {
            List<Entity> deactivated = InactiveLevelStore.deactivateEntities(tick, sourceLevelId, entity);
            if (!dungeon.isRevisitable(sourceLevelId)) {
                deactivated.forEach(tick.commands()::despawn);
            } else {
                InactiveLevelStore.storeMap(
                        tick,
                        sourceLevelId,
                        new ErrorCollector()
                                .tryCompute(() -> dungeon.prefetcher
                                        .getDefinition(sourceLevelId)
                                        .level()));
            }
            tick.setResource(definition.level());
            visited = InactiveLevelStore.restoreLevel(tick, exit.targetLevelId());
        }
        Cell arrival =
                findArrivalCell(tick, entity, exit, sourceLevelId, visited ? List.of() : definition.placements());
        tick.set(entity, Position.centreOf(arrival));
        Walkers.snapToCell(tick, entity);
        Cell cellBeyondEdge = exit.cell().getNeighbour(exit.edge());
        setLocation(
                tick,
                new LevelLocation(
                        exit.targetLevelId(),
                        arrival,
                        tick.number(),
                        exit.edge(),
                        new Vec2(arrival.x() - cellBeyondEdge.x(), arrival.y() - cellBeyondEdge.y()),
                        Exit.NONE));
        if (!visited) {
            spawnEntities(tick, definition);
            onNewLevel.accept(tick);
        }
    }

    /// Returns the free cell nearest to the arrival point. That point is the opposite edge for an edge exit, otherwise
    /// the stairs that lead back to `sourceLevelId`, otherwise the entrance.
    private static Cell findArrivalCell(
            Tick tick, Entity entity, Exit exit, String sourceLevelId, List<Placement> pendingPlacements) {
        Level level = tick.resource(Level.class);
        BitGrid freeCells = tick.resource(Footing.class).walkable().copy();
        Stream.Builder<Cell> occupiedCells = Stream.builder();
        tick.queryAll(Walker.class)
                .forEach(other -> occupiedCells.add(
                        other.equals(entity)
                                ? Level.NO_CELL
                                : tick.get(other, Walker.class).tile()));
        Stream.concat(
                        occupiedCells.build(),
                        pendingPlacements.stream()
                                .map(placement -> placement.position().cell()))
                .filter(level::containsCell)
                .forEach(cell -> freeCells.setOpen(cell.x(), cell.y(), false));
        if (!exit.isStairs()) {
            Direction arrivalEdge = exit.edge().getOpposite();
            Optional<Cell> edgeCell = freeCells.findNearestOpen(
                    Exit.projectOntoEdge(arrivalEdge, exit.cell(), level.getSize()),
                    cell -> !level.containsCell(cell.getNeighbour(arrivalEdge)));
            if (edgeCell.isPresent()) {
                return edgeCell.get();
            }
        }
        boolean isAscending = LevelIds.parseDepth(exit.targetLevelId()).stream()
                        .anyMatch(depth -> sourceLevelId.equals(LevelIds.ofDepth(depth + 1)))
                && level.containsCell(level.exit());
        Cell preferredCell = level.exits().stream()
                .filter(other -> other.isStairs()
                        && other.targetLevelId().equals(sourceLevelId)
                        && !(sourceLevelId.equals(exit.targetLevelId())
                                && other.cell().equals(exit.cell())))
                .map(Exit::cell)
                .findFirst()
                .orElse(isAscending ? level.exit() : level.entrance());
        return freeCells.findNearestOpen(preferredCell, _ -> true).orElse(level.entrance());
    }

    private static void spawnEntities(Tick tick, LevelDefinition definition) {
        Prefabs prefabs = tick.resource(Prefabs.class);
        definition
                .placements()
                .forEach(placement -> prefabs.create(
                        tick, prefabs.getPrefab(placement.prefabName(), placement.overrides()), placement.position()));
    }

    private static void setLocation(Tick tick, LevelLocation location) {
        tick.setResource(location);
        LevelIds.parseDepth(location.levelId()).ifPresent(depth -> tick.setResource(RunStatus.ofDepth(depth)));
    }

    /// Returns whether the exit cell of `level` has no explicit target.
    private static boolean hasDefaultExit(Level level) {
        return level.exits().stream().noneMatch(exit -> exit.cell().equals(level.exit()));
    }

    private static boolean isOnActiveStairs(Tick tick, Entity entity, Cell stairsCell) {
        return isStanding(tick, entity)
                && tick.get(entity, Position.class).cell().equals(stairsCell)
                && !stairsCell.equals(tick.resource(LevelLocation.class).arrivalCell());
    }

    private static boolean isStanding(Tick tick, Entity entity) {
        return !tick.has(entity, Walker.class) || tick.get(entity, Walker.class).isStanding();
    }

    private static String getCurrentLevelId(Tick tick) {
        String levelId = tick.resource(LevelLocation.class).levelId();
        return levelId.isEmpty()
                ? LevelIds.ofDepth(tick.resource(RunStatus.class).depth())
                : levelId;
    }

    private static String getNextDepthId(Tick tick) {
        return LevelIds.ofDepth(tick.resource(RunStatus.class).depth() + 1);
    }
}
