package delve.view;

import delve.rules.GridGeometry;
import delve.rules.Heavy;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerStatistics;
import delve.rules.PlayerStatistics.Statistic;
import delve.rules.Rules;
import delve.rules.terrain.TerrainProperties;
import java.util.Optional;
import java.util.function.BiFunction;
import karst.app.Now;
import karst.app.Paused;
import karst.app.RunStatus;
import karst.dungeon.LevelLocation;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.input.Action;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.view.Guide;

/// Selects the tutorial prompts of the first depth. A prompt appears when it is relevant, until the player has
/// performed its action.
final class TutorialPrompts {
    private static final int ORE_SEARCH_RADIUS = 3;

    private TutorialPrompts() {}

    static Optional<String> findPrompt(WorldView world, Guide guide) {
        if (world.resource(RunStatus.class).depth() > 1) {
            return Optional.empty();
        }
        PlayerStatistics statistics = world.resource(PlayerStatistics.class);
        long currentTick = world.resource(Now.class).tick();
        BiFunction<Action, String, Optional<String>> formatPrompt =
                (action, text) -> Optional.of("[" + guide.keyOf(action) + "] " + text);
        if (isAnyVisible(world, MonsterState.class, Miner.SIGHT_RADIUS / 2)) {
            if (statistics.getCount(Statistic.KILL) == 0) {
                return formatPrompt.apply(Rules.SWING, "swings the pick. So does walking into a monster.");
            }
            return statistics.getCount(Statistic.DASH) == 0 && statistics.getCount(Statistic.KILL) < 6
                    ? formatPrompt.apply(Rules.DASH, "dashes. Get off marked tiles before the blow lands.")
                    : Optional.empty();
        }
        if (currentTick < 5 * Rules.TICKS_PER_SECOND
                || !world.resource(LevelLocation.class).arrivalCell().equals(Level.NO_CELL)) {
            return Optional.of("The heartstone lies six depths down. Find the stairs.\nArrows, WASD or a stick move.");
        }
        if (statistics.getCount(Statistic.DIG) == 0 && isNearOre(world)) {
            return formatPrompt.apply(Rules.SWING, "digs the rock you face. Gold veins give ore.");
        }
        if (statistics.getCount(Statistic.SHOVE) == 0 && isAnyVisible(world, Heavy.class, 1)) {
            return formatPrompt.apply(Rules.SWING, "sends it crushing into monsters. Walk to push it.");
        }
        return switch ((int) (currentTick / (6 * Rules.TICKS_PER_SECOND))) {
            case 2 -> formatPrompt.apply(Rules.EXPLORE, "explores for you, until a monster comes.");
            case 5 -> formatPrompt.apply(DelveView.OPEN_MAP, "opens the map. Pause to read about anything in sight.");
            case 8 -> formatPrompt.apply(Rules.DIM, "dims the lantern, to save oil and slip by.");
            default -> Optional.empty();
        };
    }

    private static boolean isAnyVisible(WorldView world, Class<? extends Record> componentType, int maxDistance) {
        Cell minerCell = GridGeometry.getCell(world, world.only(Miner.class));
        for (Entity entity : world.query(componentType, Position.class).without(Paused.class)) {
            if (GridGeometry.getCell(world, entity).getChebyshevDistance(minerCell) <= maxDistance
                    && LanternState.isVisible(world, GridGeometry.getCell(world, entity))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNearOre(WorldView world) {
        return CellShapes.listDiscCells(GridGeometry.getCell(world, world.only(Miner.class)), ORE_SEARCH_RADIUS)
                .stream()
                .anyMatch(cell -> TerrainProperties.isOre(world, cell)
                        && Remembered.within(world, cell.x(), cell.y(), 1, 1).isOpen(0, 0));
    }
}
