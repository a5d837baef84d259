package delve.rules.player;

import delve.rules.AutoExplore;
import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.MonsterState;
import delve.rules.PlayerStatistics;
import delve.rules.RuleContext;
import delve.rules.Rules;
import delve.rules.combat.FireSystem;
import delve.rules.items.InventorySystem;
import delve.rules.items.OfferSource;
import delve.rules.terrain.GasSystem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import karst.app.Hidden;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Route;
import karst.input.Action;
import karst.level.Level;
import karst.level.Position;

/// Moves the miner automatically: first to useful pickups and unexplored cells, and finally to the stairs. Any other
/// action, damage or a visible awake monster cancels it.
public final class AutoExploreSystem {
    private AutoExploreSystem() {}

    /// Returns the cells in `world` that hold a useful pickup or are adjacent to a shrine or trader that has not yet
    /// shown its offers.
    public static Set<Cell> findPointsOfInterest(WorldView world) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (Class<? extends Record> componentType : InventorySystem.PICKUP_COMPONENTS) {
            world.queryAll(componentType, Position.class)
                    .without(OfferSource.Offer.class)
                    .without(Hidden.class)
                    .forEach(entity -> {
                        if (InventorySystem.isWorthTaking(world, entity)) {
                            cells.add(GridGeometry.getCell(world, entity));
                        }
                    });
        }
        world.queryAll(OfferSource.class, Position.class)
                .without(Hidden.class)
                .forEach(source -> cells.addAll(GridGeometry.getExposedCells(
                        world.resource(BitGrid.class), GridGeometry.getCell(world, source), 1)));
        return cells;
    }

    /// Starts exploring when the explore action is pressed, and cancels it on any other press.
    static void handleInput(Tick tick, Entity miner) {
        List<Action> pressedActions = tick.input().pressed();
        if (pressedActions.contains(Rules.EXPLORE)) {
            tick.set(miner, new AutoExplore(tick.number()));
            PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.EXPLORE, 1);
        } else if (!pressedActions.isEmpty()) {
            tick.remove(miner, AutoExplore.class);
        }
    }

    /// Returns the direction of the next step, or `Direction.NONE` if exploring has ended.
    static Direction chooseNextStep(RuleContext context) {
        Tick tick = context.tick;
        long startTick = tick.get(context.miner, AutoExplore.class).startTick();
        for (Entity entity : tick.query(Health.class, Position.class)) {
            boolean isAwake = tick.has(entity, MonsterState.class)
                    ? tick.get(entity, MonsterState.class).mode() != MonsterState.Mode.ASLEEP
                            || context.getCell(entity).getChebyshevDistance(context.getMinerCell()) <= 2
                    : tick.has(entity, GolemState.class);
            if (isAwake && LanternState.isVisible(tick, context.getCell(entity))) {
                return cancelExploring(context, "You see " + context.getNameWithArticle(entity) + ".");
            }
        }
        ExploredMapPathfinder pathfinder = ExploredMapPathfinder.prepareFor(tick);
        Set<Cell> targetCells = findPointsOfInterest(tick);
        Cell exit = tick.resource(Level.class).exit();
        Optional<Route> explorationRoute = pathfinder.findRoute(
                context.getMinerCell(), cell -> targetCells.contains(cell) || pathfinder.isFrontier(cell));
        List<Direction> steps = explorationRoute
                .or(() -> pathfinder.setPassable(exit, true).findRoute(context.getMinerCell(), exit::equals))
                .map(Route::steps)
                .orElse(null);
        if (steps == null || (explorationRoute.isEmpty() && steps.size() <= 1 && tick.number() > startTick)) {
            return cancelExploring(
                    context,
                    steps == null
                            ? "There is nothing more that you can walk to."
                            : "You have seen it all. Here is the way on.");
        }
        Direction direction = steps.isEmpty() ? Direction.NONE : steps.getFirst();
        Cell nextCell = context.getMinerCell().getNeighbour(direction);
        boolean isHazardous = context.getCellIndex(FireSystem.Flame.class).containsKey(nextCell)
                || context.getCellIndex(GasSystem.GasCloud.class).containsKey(nextCell);
        return isHazardous && tick.number() > startTick
                ? cancelExploring(context, "The way ahead is not safe.")
                : direction;
    }

    private static Direction cancelExploring(RuleContext context, String message) {
        context.tick.remove(context.miner, AutoExplore.class);
        context.logMessage(message);
        return Direction.NONE;
    }
}
