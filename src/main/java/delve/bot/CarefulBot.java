package delve.bot;

import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.PlayerStatistics;
import delve.rules.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import karst.app.Now;
import karst.bot.Bot;
import karst.dungeon.LevelLocation;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.input.Input;
import karst.level.Remembered;
import karst.physics.Walker;

/// A bot that plays like a skilled player. It knows only the cells that the miner has explored, and reacts to what was
/// visible a third of a second ago. In order of priority, it dodges, heals, fights and explores.
public final class CarefulBot implements Bot {
    static final int REACTION_TICKS = 20;

    /// The bot is stuck after this many ticks without exploring, digging, killing or damaging the golem.
    private static final int NO_PROGRESS_TIMEOUT_TICKS = 3 * 60 * Rules.TICKS_PER_SECOND;

    /// The minimum number of ticks between two key presses.
    private static final int MIN_PRESS_INTERVAL_TICKS = 8;

    private final Deque<Observation> observations = new ArrayDeque<>();
    private final CombatBehavior combat = new CombatBehavior();
    private ExplorationBehavior exploration = new ExplorationBehavior(0);
    private String levelId = "";
    private List<Object> lastProgress = List.of();
    private long lastProgressTick;
    private long lastPressTick;
    private long currentTick;

    @Override
    public Input next(WorldView world) {
        currentTick = world.resource(Now.class).tick();
        if (!world.resource(LevelLocation.class).levelId().equals(levelId)) {
            levelId = world.resource(LevelLocation.class).levelId();
            exploration = new ExplorationBehavior(currentTick);
            observations.clear();
        }
        if (currentTick % Rules.TICKS_PER_SECOND == 0) {
            updateProgress(world);
        }
        observations.add(
                currentTick % 2 == 0 || observations.isEmpty() ? Observation.of(world) : observations.getLast());
        Observation observation = observations.size() > REACTION_TICKS ? observations.remove() : Observation.EMPTY;
        Entity miner = world.only(Miner.class);
        if (!world.get(miner, Walker.class).isStanding() || observations.size() < REACTION_TICKS) {
            return Input.NONE;
        }
        Cell minerCell = GridGeometry.getCell(world, miner);
        Input input = DodgeBehavior.chooseInput(world, observation, minerCell)
                .or(() -> Optional.of(Input.NONE)
                        .filter(_ -> world.get(miner, Miner.class).swingTicks() > Miner.RECOVERY_TICKS + 1))
                .or(() -> ItemUseBehavior.healOrAdjustLantern(world, observation))
                .or(() -> combat.chooseInput(world, observation, minerCell))
                .orElseGet(() -> exploration.chooseInput(world, observation, minerCell));
        if (!input.pressed().isEmpty()) {
            if (currentTick - lastPressTick < MIN_PRESS_INTERVAL_TICKS) {
                return Input.NONE;
            }
            lastPressTick = currentTick;
        }
        return input;
    }

    @Override
    public boolean isStuck() {
        return currentTick - lastProgressTick > NO_PROGRESS_TIMEOUT_TICKS;
    }

    private void updateProgress(WorldView world) {
        PlayerStatistics statistics = world.resource(PlayerStatistics.class);
        List<Object> currentProgress = new ArrayList<>(List.of(
                levelId,
                statistics.getCount(PlayerStatistics.Statistic.KILL),
                statistics.getCount(PlayerStatistics.Statistic.DIG)));
        world.query(Remembered.class).forEach(block -> currentProgress.add(world.get(block, Remembered.class)));
        world.query(GolemState.class).forEach(golem -> currentProgress.add(world.get(golem, Health.class)));
        lastProgressTick = currentProgress.equals(lastProgress) ? lastProgressTick : currentTick;
        lastProgress = currentProgress;
    }
}
