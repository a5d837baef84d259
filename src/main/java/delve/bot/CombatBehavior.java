package delve.bot;

import delve.rules.Miner;
import delve.rules.PlayerStatistics;
import delve.rules.Rules;
import delve.rules.Trait;
import delve.rules.player.ExploredMapPathfinder;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import karst.app.Now;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.grid.Route;
import karst.input.Input;

/// Controls the careful bot in combat: it hits enemies in range, waits for those that approach, and moves toward the
/// others.
final class CombatBehavior {
    private static final int ENGAGE_RANGE_TILES = 7;

    /// After this many ticks of combat without a kill, the bot stops chasing monsters for the same number of ticks.
    private static final int CHASE_TIMEOUT_TICKS = 600;

    /// The bot waits this many ticks for an approaching enemy before it moves toward the enemy.
    private static final int APPROACH_TIMEOUT_TICKS = 40;

    private int killCount;
    private long engagementStartTick = -1;
    private int waitedTicks;

    /// Returns the combat input for this tick, or empty if there is no enemy to fight.
    Optional<Input> chooseInput(WorldView world, Observation observation, Cell minerCell) {
        long currentTick = world.resource(Now.class).tick();
        if (world.resource(PlayerStatistics.class).getCount(PlayerStatistics.Statistic.KILL) != killCount
                || currentTick - engagementStartTick > 2 * CHASE_TIMEOUT_TICKS) {
            killCount = world.resource(PlayerStatistics.class).getCount(PlayerStatistics.Statistic.KILL);
            engagementStartTick = -1;
        }
        if (observation.enemies().isEmpty()) {
            return Optional.empty();
        }
        Direction aimDirection = chooseSwingDirection(world, observation, minerCell);
        if (aimDirection != Direction.NONE) {
            waitedTicks = 0;
            return Optional.of(
                    world.single(Miner.class).swingTicks() <= 1
                            ? BotInputs.pressAction(Rules.SWING, aimDirection)
                            : Input.NONE);
        }
        engagementStartTick = engagementStartTick < 0 ? currentTick : engagementStartTick;
        boolean hasChaseTimedOut = currentTick - engagementStartTick > CHASE_TIMEOUT_TICKS;
        return observation.enemies().stream()
                .filter(enemy -> enemy.isGolem()
                        ? enemy.isApproaching()
                        : !hasChaseTimedOut && enemy.cell().getChebyshevDistance(minerCell) <= ENGAGE_RANGE_TILES)
                .min(Comparator.comparingInt(enemy -> enemy.cell().getChebyshevDistance(minerCell)))
                .flatMap(enemy -> ItemUseBehavior.tryThrowAt(world, observation, minerCell, enemy)
                        .or(() -> positionAgainst(world, observation, minerCell, enemy)));
    }

    /// Returns the swing direction that hits the most enemies, or `Direction.NONE` if none is in range.
    private static Direction chooseSwingDirection(WorldView world, Observation observation, Cell minerCell) {
        BitGrid floor = world.resource(BitGrid.class);
        int range = Trait.REACHES.isPresentOn(world, world.only(Miner.class)) ? 2 : 1;
        int[] scores = new int[Direction.COMPASS.size()];
        for (Observation.Enemy enemy : observation.enemies()) {
            for (int directionIndex = 0;
                    directionIndex < scores.length
                            && enemy.cell().getChebyshevDistance(minerCell) <= range + 1
                            && (!enemy.isGolem() || enemy.isVulnerable());
                    directionIndex++) {
                if (CellShapes.listRayCells(floor, minerCell, Direction.COMPASS.get(directionIndex), range).stream()
                        .anyMatch(enemy::coversTile)) {
                    scores[directionIndex] += 3;
                    scores[(directionIndex + 1) % scores.length] += 2;
                    scores[(directionIndex + scores.length - 1) % scores.length] += 2;
                }
            }
        }
        return IntStream.range(0, scores.length)
                .filter(directionIndex -> scores[directionIndex] > 0)
                .boxed()
                .max(Comparator.comparingInt(directionIndex -> scores[directionIndex]))
                .map(Direction.COMPASS::get)
                .orElse(Direction.NONE);
    }

    /// Moves into attack range of `enemy`. The bot keeps its distance from the golem, to provoke a charge, and
    /// approaches only while the golem is stunned.
    private Optional<Input> positionAgainst(
            WorldView world, Observation observation, Cell minerCell, Observation.Enemy enemy) {
        int distance = enemy.cell().getChebyshevDistance(minerCell);
        if (enemy.isGolem() && !enemy.isVulnerable()) {
            return distance > 3
                    ? Optional.of(Input.NONE)
                            .filter(_ -> distance <= ENGAGE_RANGE_TILES - 2)
                            .or(() -> stepToward(
                                    world,
                                    observation,
                                    minerCell,
                                    cell -> cell.getChebyshevDistance(enemy.cell()) <= ENGAGE_RANGE_TILES - 2))
                    : stepToward(world, observation, minerCell, cell -> cell.getChebyshevDistance(enemy.cell()) > 3)
                            .or(() -> Optional.of(Input.NONE));
        }
        if (!enemy.isGolem() && enemy.isApproaching() && distance <= 3 && waitedTicks++ < APPROACH_TIMEOUT_TICKS) {
            return Optional.of(Input.NONE);
        }
        BitGrid floor = world.resource(BitGrid.class);
        return stepToward(
                world,
                observation,
                minerCell,
                cell -> cell.getChebyshevDistance(enemy.cell()) <= 2
                        && !enemy.coversTile(cell)
                        && floor.canStep(cell, cell.getDirectionTo(enemy.cell()))
                        && enemy.coversTile(cell.getNeighbour(cell.getDirectionTo(enemy.cell()))));
    }

    /// Returns the first step toward a cell that satisfies `isGoal`, or empty if the route is missing or long. The bot
    /// waits instead of stepping onto an unsafe cell.
    private static Optional<Input> stepToward(
            WorldView world, Observation observation, Cell minerCell, Predicate<Cell> isGoal) {
        ExploredMapPathfinder pathfinder = ExploredMapPathfinder.prepareFor(world);
        observation
                .enemies()
                .forEach(enemy -> CellShapes.listDiscCells(enemy.cell(), 1).stream()
                        .filter(enemy::coversTile)
                        .forEach(cell -> pathfinder.setPassable(cell, false)));
        return pathfinder
                .findRoute(minerCell, isGoal)
                .map(Route::steps)
                .filter(steps -> !steps.isEmpty() && steps.size() <= 2 * ENGAGE_RANGE_TILES)
                .map(steps -> observation.isSafe(minerCell.getNeighbour(steps.getFirst()))
                        ? BotInputs.holdDirection(steps.getFirst())
                        : Input.NONE);
    }
}
