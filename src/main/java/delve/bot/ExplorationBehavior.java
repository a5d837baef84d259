package delve.bot;

import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.Rules;
import delve.rules.items.Inventory;
import delve.rules.items.OfferSource;
import delve.rules.items.PickupBonus;
import delve.rules.player.AutoExploreSystem;
import delve.rules.player.Dash;
import delve.rules.player.ExploredMapPathfinder;
import delve.rules.terrain.GateSystem;
import delve.rules.terrain.TerrainProperties;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import karst.app.Now;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Input;
import karst.level.Footing;
import karst.level.Ground;
import karst.level.Level;

/// Controls the careful bot on one level outside combat: it explores, mines ore, accepts offers and then descends.
final class ExplorationBehavior {
    /// At or below this health, the bot heads for the stairs once it has found them.
    private static final int LOW_HEALTH_POINTS = 4;

    /// After this many ticks on a level, the bot heads for the stairs once it has found them.
    private static final int LEVEL_TIMEOUT_TICKS = 200 * Rules.TICKS_PER_SECOND;

    /// The bot waits this many ticks for fire or gas to clear before it dashes through.
    private static final int HAZARD_WAIT_TIMEOUT_TICKS = 240;

    private static final int MAX_PLANNED_STEPS = 5;

    private final long levelStartTick;
    private int waitedTicks;

    /// The next steps of the current route, which start at `planStartCell`.
    private final Deque<Direction> plannedSteps = new ArrayDeque<>();

    private Cell planStartCell = Level.NO_CELL;

    ExplorationBehavior(long levelStartTick) {
        this.levelStartTick = levelStartTick;
    }

    Input chooseInput(WorldView world, Observation observation, Cell minerCell) {
        if (minerCell.equals(planStartCell) && !plannedSteps.isEmpty()) {
            return followPlan(world, observation, minerCell);
        }
        plannedSteps.clear();
        Optional<Cell> offerCell = findBestOffer(world);
        if (offerCell.filter(minerCell::equals).isPresent()) {
            return BotInputs.pressAction(Rules.USE, Direction.NONE);
        }
        ExploredMapPathfinder pathfinder = ExploredMapPathfinder.prepareFor(world);
        Map<Cell, Direction> miningDirections = findMiningDirections(world, pathfinder);
        if (miningDirections.containsKey(minerCell)) {
            return BotInputs.pressAction(Rules.SWING, miningDirections.get(minerCell));
        }
        Set<Cell> targetCells = AutoExploreSystem.findPointsOfInterest(world);
        offerCell.ifPresent(targetCells::add);
        boolean hasKey = world.resource(Inventory.class).keys() > 0;
        world.query(GateSystem.Gate.class).forEach(gate -> {
            if (hasKey && world.get(gate, GateSystem.Gate.class).locked()) {
                pathfinder.setPassable(GridGeometry.getCell(world, gate), true);
                targetCells.add(GridGeometry.getCell(world, gate));
            }
        });
        Cell exit = world.resource(Level.class).exit();
        boolean shouldLeave = world.resource(Now.class).tick() - levelStartTick > LEVEL_TIMEOUT_TICKS
                || world.get(world.only(Miner.class), Health.class).getPoints() <= LOW_HEALTH_POINTS;
        Predicate<Cell> isGoal = pathfinder.isExplored(exit) ? exit::equals : cell -> !pathfinder.isExplored(cell);
        Optional.of(minerCell)
                .filter(_ -> !(shouldLeave && pathfinder.isExplored(exit)))
                .flatMap(start -> pathfinder.findRoute(
                        start,
                        cell -> targetCells.contains(cell)
                                || pathfinder.isFrontier(cell)
                                || (!shouldLeave && miningDirections.containsKey(cell))))
                .or(() -> pathfinder.setPassable(exit, true).findRoute(minerCell, exit::equals))
                .or(() -> pathfinder.findDiggingRoute(world, minerCell, isGoal))
                .ifPresent(
                        route -> route.steps().stream().limit(MAX_PLANNED_STEPS).forEach(plannedSteps::add));
        planStartCell = minerCell;
        return plannedSteps.isEmpty() ? Input.NONE : followPlan(world, observation, minerCell);
    }

    private Input followPlan(WorldView world, Observation observation, Cell minerCell) {
        Direction direction = plannedSteps.element();
        Cell nextCell = minerCell.getNeighbour(direction);
        if (!world.resource(BitGrid.class).isOpen(nextCell)
                && !world.resource(Footing.class).walkable().isOpen(nextCell)) {
            // A tunnel that was planned through unexplored cells may run into bedrock.
            if (TerrainProperties.findDiggable(world, nextCell).isEmpty()) {
                plannedSteps.clear();
            }
            return BotInputs.pressAction(Rules.SWING, direction);
        }
        waitedTicks = observation.isSafe(nextCell) ? 0 : waitedTicks + 1;
        if (waitedTicks > HAZARD_WAIT_TIMEOUT_TICKS
                && Dash.of(world).isReady(world.resource(Now.class).tick())) {
            return BotInputs.pressAction(Rules.DASH, direction);
        }
        if (waitedTicks > 0) {
            return Input.NONE;
        }
        planStartCell = minerCell.getNeighbour(plannedSteps.remove());
        return BotInputs.holdDirection(direction);
    }

    /// Returns a map from each cell that is adjacent to an explored ore vein to the swing direction that digs the vein.
    private static Map<Cell, Direction> findMiningDirections(WorldView world, ExploredMapPathfinder pathfinder) {
        Map<Cell, Direction> miningDirections = new HashMap<>();
        Level level = world.resource(Level.class);
        for (Ground ground : level.grounds()) {
            for (int y = 0; ground.solid() && y < level.rows().size(); y++) {
                String row = level.rows().get(y);
                for (int x = row.indexOf(ground.symbol()); x >= 0; x = row.indexOf(ground.symbol(), x + 1)) {
                    Cell vein = new Cell(x, y);
                    if (pathfinder.isExplored(vein) && TerrainProperties.isOre(world, vein)) {
                        Direction.ORTHOGONAL.forEach(
                                side -> miningDirections.put(vein.getNeighbour(side), side.getOpposite()));
                    }
                }
            }
        }
        return miningDirections;
    }

    /// Returns the cell of the most expensive useful offer that the miner can afford, which may be a gift.
    private static Optional<Cell> findBestOffer(WorldView world) {
        int ore = world.resource(Inventory.class).ore();
        List<Entity> offers = new ArrayList<>();
        world.query(OfferSource.Offer.class).forEach(offers::add);
        return offers.stream()
                .filter(offer -> world.get(offer, OfferSource.Offer.class).price() <= ore)
                .filter(offer -> !world.has(offer, PickupBonus.class)
                        || !world.get(offer, PickupBonus.class).wouldBeWasted(world))
                .max(Comparator.comparingInt(
                        offer -> world.get(offer, OfferSource.Offer.class).price()))
                .map(offer -> GridGeometry.getCell(world, offer));
    }
}
