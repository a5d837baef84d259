package karst.dungeon;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.math.Dice;

/// Places the entities of a recipe's spawn rules on distinct cells.
final class SpawnPlacer {
    private static final int OPEN_NEIGHBOURHOOD_MASK = 0b111_111_111;

    /// The maximum number of orthogonal steps from a group's first member to any other.
    private static final int MAX_GROUP_RADIUS = 10;

    private final PopulationContext context;
    private final LevelBuilder builder;
    private final Cell exitCell;
    private final List<Cell> edgeExitNeighbours;
    private final Room entranceRoom;
    private final Dice positionRng;

    /// The cells that were passable before any spawn, through which a group spreads.
    private final BitGrid passableCells;

    private final BitGrid freeCells;

    /// The cells that connectivity repair cannot clear: the stairs and the required blocking prefabs.
    private final BitGrid permanentObstacles;

    /// Creates a placer for the level of `context`, whose vaults and exits are complete.
    /// @param edgeExitNeighbours the cells that every path to an edge exit crosses
    SpawnPlacer(PopulationContext context, Cell exitCell, List<Cell> edgeExitNeighbours) {
        this.context = context;
        this.exitCell = exitCell;
        this.edgeExitNeighbours = edgeExitNeighbours;
        builder = context.builder();
        entranceRoom = LayoutRooms.findEntranceRoom(context.layout());
        positionRng = context.createRng("spawns");
        passableCells = builder.computePassableGrid();
        freeCells = passableCells.copy();
        permanentObstacles = new BitGrid(builder.size.width(), builder.size.height());
    }

    /// Places the instances of `rules`, in order.
    void placeSpawns(List<SpawnRule> rules) {
        Stream.of(
                        List.of(builder.entrance),
                        builder.requiredCells,
                        context.layout().doors())
                .flatMap(List::stream)
                .forEach(cell -> freeCells.setOpen(cell.x(), cell.y(), false));
        builder.stairCells.forEach(cell -> permanentObstacles.setOpen(cell.x(), cell.y(), true));
        builder.findRequiredObstacleCells().forEach(this::addPermanentObstacle);
        int floorCellCount = context.layout().floor().countOpen();
        for (SpawnRule rule : rules) {
            // Counts and draws have a stream for each rule, so they do not change when another rule does.
            Dice ruleRng = context.createRng("spawns/" + rule.key());
            if (rule.countUnit() == SpawnRule.CountUnit.PER_ROOM) {
                for (Room room : LayoutRooms.listSpawnRooms(context.layout())) {
                    placeInRoom(rule, room, rule.rollCount(context.depth(), floorCellCount, ruleRng), ruleRng);
                }
            } else {
                placeInLevel(rule, rule.rollCount(context.depth(), floorCellCount, ruleRng), ruleRng);
            }
        }
    }

    private void placeInLevel(SpawnRule rule, int count, Dice ruleRng) {
        for (int remaining = count; remaining > 0; remaining--) {
            List<SpawnChoice.SinglePrefab> prefabs = rule.choice().rollPrefabs(context.depth(), ruleRng);
            if (!prefabs.isEmpty()) {
                findCellInLevel(rule, prefabs.getFirst())
                        .ifPresent(cell -> placeInstance(rule, prefabs, cell, _ -> true));
            }
        }
    }

    private void placeInRoom(SpawnRule rule, Room room, int count, Dice ruleRng) {
        List<Cell> cells = new ArrayList<>(LayoutRooms.streamCells(room)
                .filter(cell -> isAvailable(rule, cell))
                .toList());
        positionRng.shuffle(cells);
        for (int remaining = Math.min(count, cells.size()); remaining > 0; remaining--) {
            List<SpawnChoice.SinglePrefab> prefabs = rule.choice().rollPrefabs(context.depth(), ruleRng);
            if (!prefabs.isEmpty()) {
                cells.stream()
                        .filter(cell -> canPlaceDensely(rule, prefabs.getFirst(), cell))
                        .findFirst()
                        .ifPresent(cell -> placeInstance(rule, prefabs, cell, room::containsCell));
            }
        }
    }

    /// Places the first of `prefabs` at `origin`, and each other one on the nearest available cell that can be reached
    /// through the cells of `area`.
    private void placeInstance(
            SpawnRule rule, List<SpawnChoice.SinglePrefab> prefabs, Cell origin, Predicate<Cell> area) {
        addEntity(rule, prefabs.getFirst(), origin);
        List<Cell> nearbyCells = prefabs.size() == 1 ? List.of() : listCellsByDistance(origin, area);
        for (SpawnChoice.SinglePrefab prefab : prefabs.subList(1, prefabs.size())) {
            nearbyCells.stream()
                    .filter(cell -> canPlaceDensely(rule, prefab, cell))
                    .findFirst()
                    .ifPresent(cell -> addEntity(rule, prefab, cell));
        }
    }

    /// Returns the passable cells of `area` within [#MAX_GROUP_RADIUS] steps of `origin`, nearest first and with ties
    /// in random order.
    private List<Cell> listCellsByDistance(Cell origin, Predicate<Cell> area) {
        Set<Cell> visitedCells = new LinkedHashSet<>(Set.of(origin));
        List<Cell> cells = new ArrayList<>();
        List<Cell> frontier = List.of(origin);
        for (int distance = 1; distance <= MAX_GROUP_RADIUS; distance++) {
            frontier = new ArrayList<>(frontier.stream()
                    .flatMap(cell -> Direction.ORTHOGONAL.stream().map(cell::getNeighbour))
                    .filter(cell -> passableCells.isOpen(cell) && area.test(cell) && visitedCells.add(cell))
                    .toList());
            positionRng.shuffle(frontier);
            cells.addAll(frontier);
        }
        return cells;
    }

    /// Picks a random available cell for `prefab`. A rule with an exact total prefers a cell with eight free
    /// neighbours, and falls back to free cells in vaults and near the entrance.
    private Optional<Cell> findCellInLevel(SpawnRule rule, SpawnChoice.SinglePrefab prefab) {
        boolean isExact = rule.countUnit() == SpawnRule.CountUnit.PER_LEVEL;
        boolean isPermanentObstacle = isPermanentObstacle(rule, prefab);
        boolean isSinglePrefab = rule.choice() instanceof SpawnChoice.SinglePrefab;
        Predicate<Cell> keepsPaths =
                cell -> !isPermanentObstacle || (canBlockCell(cell) && (isSinglePrefab || isIsolated(cell)));
        Predicate<Cell> hasOpenNeighbourhood =
                cell -> freeCells.getNeighbourhoodMask(cell.x(), cell.y()) == OPEN_NEIGHBOURHOOD_MASK;
        Cell cell = exitCell;
        for (int attempt = 0; attempt < PopulationContext.MAX_PLACEMENT_ATTEMPTS && !rule.atExit(); attempt++) {
            cell = new Cell(positionRng.below(freeCells.getWidth()), positionRng.below(freeCells.getHeight()));
            if (isAvailable(rule, cell) && keepsPaths.test(cell) && (!isExact || hasOpenNeighbourhood.test(cell))) {
                return Optional.of(cell);
            }
        }
        Cell searchOrigin = cell;
        Predicate<Cell> isInPermittedRoom = candidate -> isInPermittedRoom(rule, candidate);
        return isExact || rule.atExit()
                ? freeCells
                        .findNearestOpen(searchOrigin, hasOpenNeighbourhood.and(isInPermittedRoom))
                        .or(() -> freeCells.findNearestOpen(searchOrigin, keepsPaths.and(isInPermittedRoom)))
                : Optional.empty();
    }

    /// Returns whether `cell` is free and outside the entrance clearance and the vaults. A rule that spawns at the exit
    /// may use a vault, because the exit may be in one.
    private boolean isAvailable(SpawnRule rule, Cell cell) {
        return freeCells.isOpen(cell)
                && (rule.atExit() || !builder.vaultMask.isOpen(cell))
                && cell.getChebyshevDistance(builder.entrance) >= context.dungeon().entranceClearance
                && isInPermittedRoom(rule, cell);
    }

    private boolean isInPermittedRoom(SpawnRule rule, Cell cell) {
        return rule.allowsEntranceRoom() || !entranceRoom.containsCell(cell);
    }

    /// Returns whether `prefab` may occupy `cell` as part of a group or a room. Permanent obstacles must not touch
    /// there, because a cluster of them could enclose a required cell.
    private boolean canPlaceDensely(SpawnRule rule, SpawnChoice.SinglePrefab prefab, Cell cell) {
        return isAvailable(rule, cell)
                && (!isPermanentObstacle(rule, prefab) || (isIsolated(cell) && canBlockCell(cell)));
    }

    private boolean isIsolated(Cell cell) {
        return permanentObstacles.getNeighbourhoodMask(cell.x(), cell.y()) == 0;
    }

    private boolean canBlockCell(Cell cell) {
        return context.carvingPolicy().canBlockCell(cell) && !edgeExitNeighbours.contains(cell);
    }

    private boolean isPermanentObstacle(SpawnRule rule, SpawnChoice.SinglePrefab prefab) {
        return rule.required()
                && context.dungeon().prefabs.getPrefab(prefab.name()).blocksMovement();
    }

    private void addEntity(SpawnRule rule, SpawnChoice.SinglePrefab prefab, Cell cell) {
        freeCells.setOpen(cell.x(), cell.y(), false);
        if (isPermanentObstacle(rule, prefab)) {
            addPermanentObstacle(cell);
        }
        context.addPlacement(new Placement(prefab.name(), Position.centreOf(cell), prefab.source()), rule.required());
    }

    private void addPermanentObstacle(Cell cell) {
        permanentObstacles.setOpen(cell.x(), cell.y(), true);
        context.carvingPolicy().blockCell(cell);
    }
}
