package delve.rules.ai;

import delve.rules.GridGeometry;
import delve.rules.LanternState;
import delve.rules.MonsterState;
import delve.rules.RuleContext;
import delve.rules.SearchBuffers;
import delve.rules.Trait;
import delve.rules.terrain.TerrainMovement;
import delve.rules.terrain.TerrainProperties;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.DistanceField;
import karst.math.Dice;
import karst.math.Vec2;
import org.jspecify.annotations.Nullable;

/// Chooses the direction of each monster's step. The distance fields are computed at most once per tick and shared by
/// all monsters.
final class MonsterSteering {
    /// A monster whose step is blocked waits this many ticks before its next decision.
    private static final int BLOCKED_RETRY_TICKS = 4;

    /// Flanking monsters spread out within this many tiles of the miner.
    private static final int FLANKING_RANGE_TILES = 4;

    private static final int REPOSITION_PERCENT = 80;

    private final RuleContext context;
    private final Dice random;
    private @Nullable DistanceField chaseField;
    private @Nullable DistanceField fleeField;

    MonsterSteering(RuleContext context, Dice random) {
        this.context = context;
        this.random = random;
    }

    MonsterState tryStep(Entity entity, MonsterState monster, Direction direction, int stepTicks) {
        return TerrainMovement.tryStep(context, entity, direction, stepTicks)
                ? monster.withFacing(direction)
                : monster.withMode(monster.mode(), BLOCKED_RETRY_TICKS);
    }

    Direction getFleeDirection(Entity entity) {
        getChaseField();
        fleeField =
                fleeField == null ? context.tick.resource(SearchBuffers.class).computeFleeField() : fleeField;
        Cell monsterCell = context.getCell(entity);
        return fleeField.downhill(monsterCell, direction -> context.isStepFree(monsterCell, direction));
    }

    /// Returns the first step from `entity` toward `goal`, or `Direction.NONE` if there is no path. A burrower heads
    /// straight for `goal` with orthogonal steps, which leave a walkable tunnel.
    Direction getDirectionToward(Entity entity, Cell goal) {
        Cell monsterCell = context.getCell(entity);
        if (Trait.BURROWS.isPresentOn(context.tick, entity)) {
            int dx = goal.x() - monsterCell.x();
            int dy = goal.y() - monsterCell.y();
            Direction direction = Math.abs(dx) > Math.abs(dy) ? Direction.of(dx, 0) : Direction.of(0, dy);
            if (context.isStepFree(monsterCell, direction)
                    || TerrainProperties.findDiggable(context.tick, monsterCell.getNeighbour(direction))
                            .isPresent()) {
                return direction;
            }
        }
        return context.tick
                .resource(SearchBuffers.class)
                .getPathfinder()
                .find(monsterCell, goal)
                .map(route -> route.steps().getFirst())
                .orElse(Direction.NONE);
    }

    /// Returns a step toward a cell from which `entity` can attack the miner, who must be visible to it.
    Direction getApproachDirection(Entity entity) {
        Cell monsterCell = context.getCell(entity);
        int distance = monsterCell.getChebyshevDistance(context.getMinerCell());
        if (context.tick.has(entity, RangedAttack.class)) {
            RangedAttack rangedAttack = context.tick.get(entity, RangedAttack.class);
            if (rangedAttack.keepsAway() > 0
                    && distance <= rangedAttack.range()
                    && LanternState.isVisible(context.tick, monsterCell)) {
                return GridGeometry.isAligned(monsterCell, context.getMinerCell())
                        ? Direction.NONE
                        : chooseBestStep(monsterCell, this::countStepsToAlign);
            }
        }
        if (distance <= FLANKING_RANGE_TILES && Trait.FLANKS.isPresentOn(context.tick, entity)) {
            Optional<Cell> flankingCell = findFlankingCell(entity);
            if (flankingCell.isPresent()) {
                return chooseBestStep(monsterCell, cell -> getEuclideanDistance(cell, flankingCell.get()));
            }
        }
        return getChaseField().downhill(monsterCell, direction -> context.isStepFree(monsterCell, direction));
    }

    /// Randomly decides whether the flanking monster `entity` moves around the miner instead of attacking next to an
    /// ally that is already attacking.
    boolean shouldReposition(Entity entity) {
        Cell monsterCell = context.getCell(entity);
        return Trait.FLANKS.isPresentOn(context.tick, entity)
                && getAttackingAllyCells(entity).anyMatch(cell -> cell.getChebyshevDistance(monsterCell) == 1)
                && random.rollPercent(REPOSITION_PERCENT);
    }

    /// Returns the cells adjacent to the miner from which flanking monsters other than `entity` are attacking.
    private Stream<Cell> getAttackingAllyCells(Entity entity) {
        return Direction.COMPASS.stream()
                .map(context.getMinerCell()::getNeighbour)
                .filter(cell -> {
                    Entity occupant = context.walkers.getOccupant(cell);
                    return !occupant.equals(entity)
                            && Trait.FLANKS.isPresentOn(context.tick, occupant)
                            && context.tick.has(occupant, MonsterState.class)
                            && context.tick.get(occupant, MonsterState.class).mode() != MonsterState.Mode.ROAMING;
                });
    }

    /// Returns the free cell adjacent to the miner that is farthest from an attacking ally of `entity`, or empty if no
    /// ally is attacking.
    private Optional<Cell> findFlankingCell(Entity entity) {
        Cell minerCell = context.getMinerCell();
        return getAttackingAllyCells(entity)
                .findFirst()
                .flatMap(allyCell -> Direction.COMPASS.stream()
                        .filter(direction -> context.isStepFree(minerCell, direction))
                        .map(minerCell::getNeighbour)
                        .max(Comparator.comparingDouble(cell -> getEuclideanDistance(cell, allyCell))));
    }

    /// Returns the number of steps from `cell` to the miner's row, column or diagonal.
    private double countStepsToAlign(Cell cell) {
        int dx = Math.abs(cell.x() - context.getMinerCell().x());
        int dy = Math.abs(cell.y() - context.getMinerCell().y());
        return Math.min(Math.min(dx, dy), Math.abs(dx - dy));
    }

    /// Returns the free step from `monsterCell` whose destination has the lowest `score`. Ties are broken randomly.
    private Direction chooseBestStep(Cell monsterCell, ToDoubleFunction<Cell> score) {
        int rotation = random.below(Direction.COMPASS.size());
        return Direction.COMPASS.stream()
                .map(direction -> direction.rotateClockwise(rotation))
                .filter(direction -> context.isStepFree(monsterCell, direction))
                .min(Comparator.comparingDouble(direction -> score.applyAsDouble(monsterCell.getNeighbour(direction))))
                .orElse(Direction.NONE);
    }

    private static double getEuclideanDistance(Cell first, Cell second) {
        return new Vec2(first.x() - second.x(), first.y() - second.y()).length();
    }

    private DistanceField getChaseField() {
        chaseField = chaseField == null
                ? context.tick.resource(SearchBuffers.class).computeChaseField(context.getMinerCell())
                : chaseField;
        return chaseField;
    }
}
