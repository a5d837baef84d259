package delve.bot;

import delve.rules.Miner;
import delve.rules.Rules;
import delve.rules.player.Dash;
import delve.rules.player.ExploredMapPathfinder;
import delve.rules.terrain.Immobilized;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.app.Now;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.grid.Route;
import karst.input.Input;
import karst.level.Footing;

/// Moves the careful bot off cells that are hazardous or about to be hit.
final class DodgeBehavior {
    private DodgeBehavior() {}

    /// Returns a step or dash toward a safe cell, or empty if `minerCell` is safe or no safe cell is reachable.
    static Optional<Input> chooseInput(WorldView world, Observation observation, Cell minerCell) {
        if (observation.isSafe(minerCell)) {
            return Optional.empty();
        }
        ExploredMapPathfinder pathfinder = ExploredMapPathfinder.prepareFor(world);
        CellShapes.listDiscCells(minerCell, Dash.STEP_COUNT).stream()
                .filter(observation::isOccupied)
                .forEach(cell -> pathfinder.setPassable(cell, false));
        Optional<List<Direction>> steps =
                pathfinder.findRoute(minerCell, observation::isSafe).map(Route::steps);
        Entity miner = world.only(Miner.class);
        boolean isWalkingTooSlow = world.has(miner, Immobilized.class)
                || world.get(miner, Miner.class).swingTicks() > Miner.RECOVERY_TICKS
                || steps.filter(routeSteps -> routeSteps.size() > 1).isPresent();
        if (isWalkingTooSlow && Dash.of(world).isReady(world.resource(Now.class).tick())) {
            for (Direction direction : Stream.concat(
                            steps.stream().map(routeSteps -> routeSteps.getFirst()), Direction.COMPASS.stream())
                    .toList()) {
                if (observation.isSafe(predictDashEnd(world, observation, minerCell, direction))) {
                    return Optional.of(BotInputs.pressAction(Rules.DASH, direction));
                }
            }
        }
        return steps.filter(_ -> !world.has(miner, Immobilized.class))
                .map(routeSteps -> BotInputs.holdDirection(routeSteps.getFirst()));
    }

    private static Cell predictDashEnd(WorldView world, Observation observation, Cell start, Direction direction) {
        BitGrid walkable = world.resource(Footing.class).walkable();
        Cell cell = start;
        for (int stepIndex = 0;
                stepIndex < Dash.STEP_COUNT
                        && walkable.canStep(cell, direction)
                        && !observation.isOccupied(cell.getNeighbour(direction));
                stepIndex++) {
            cell = cell.getNeighbour(direction);
        }
        return cell;
    }
}
