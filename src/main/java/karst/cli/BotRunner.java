package karst.cli;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.bot.Playthrough;
import karst.files.BadInput;
import karst.input.Input;
import karst.internal.replay.PlayMetadata;
import karst.internal.replay.PlayMode;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.internal.replay.TickFailedException;
import karst.shell.Engine;

/// Plays runs with one bot style on any number of threads. [#close] cancels the runs in progress.
final class BotRunner implements AutoCloseable {
    private static final long DEFAULT_DURATION_SECONDS = 3600;

    private final Engine engine;
    private final Function<Simulation, Bot> botFactory;
    private final Optional<Integer> lastTick;
    private volatile boolean cancelled;

    BotRunner(Engine engine, Function<Simulation, Bot> botFactory, Optional<Integer> lastTick) {
        this.engine = engine;
        this.botFactory = botFactory;
        this.lastTick = lastTick;
    }

    Playthrough playRun(RunOptions options) {
        try (Simulation simulation = engine.start(options)) {
            try {
                return playRun(simulation, simulation::tick);
            } catch (BadInput e) {
                throw e;
            } catch (RuntimeException e) {
                throw new TickFailedException(
                        "The game failed in tick " + simulation.getTickNumber() + " of seed " + options.seed()
                                + ". To record the failing run, repeat it with --seed and --record.",
                        e);
            }
        }
    }

    Playthrough recordRun(RunOptions options, RecordingTarget recordingTarget) {
        AtomicReference<String> recordingError = new AtomicReference<>();
        Playthrough result;
        try (Simulation simulation = engine.start(options);
                Recorder recorder = engine.createRecorder(simulation, recordingTarget, recordingError::set)) {
            recorder.setPlayMetadata(PlayMetadata.DEFAULT.withMode(PlayMode.BOT));
            recorder.startRecording();
            result = playRun(simulation, recorder::runTick);
        }
        String message = recordingError.get();
        if (message != null) {
            throw new CommandFailedException(message);
        }
        return result;
    }

    @Override
    public void close() {
        cancelled = true;
    }

    private Playthrough playRun(Simulation simulation, Consumer<Input> tickFunction) {
        long finalTick = lastTick.map(Long::valueOf).orElse(DEFAULT_DURATION_SECONDS * simulation.getTicksPerSecond());
        return Playthrough.of(simulation, botFactory.apply(simulation), finalTick, input -> {
            if (cancelled) {
                throw new CancellationException();
            }
            tickFunction.accept(input);
        });
    }
}
