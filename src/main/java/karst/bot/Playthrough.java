package karst.bot;

import java.util.function.Consumer;
import karst.app.RunStatus;
import karst.app.Simulation;
import karst.input.Input;
import karst.math.Seed;

/// The final state of a run that a bot played.
///
/// @param lastTick the number of the last tick
/// @param stateHash the hash of the final world state
public record Playthrough(
        Seed seed, long lastTick, int ticksPerSecond, RunStatus status, boolean isStuck, long stateHash) {
    /// Runs `simulation` with input from `bot` until the run is over, the bot is stuck or tick `maxTick` has run.
    ///
    /// @param tickRunner runs one tick of the simulation, directly or through a recorder
    public static Playthrough of(Simulation simulation, Bot bot, long maxTick, Consumer<Input> tickRunner) {
        while (!simulation.status().isOver() && !bot.isStuck() && simulation.getTickNumber() < maxTick) {
            tickRunner.accept(bot.next(simulation.world()));
        }
        return new Playthrough(
                simulation.getOptions().seed(),
                simulation.getTickNumber(),
                simulation.getTicksPerSecond(),
                simulation.status(),
                bot.isStuck(),
                simulation.world().hash());
    }

    /// Returns `won`, `died`, `stuck` or `stopped`.
    public String getOutcomeName() {
        return switch (status.outcome()) {
            case WON -> "won";
            case DIED -> "died";
            case PLAYING -> isStuck ? "stuck" : "stopped";
        };
    }
}
