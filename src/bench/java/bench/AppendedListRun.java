package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.files.Content;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.math.Dice;
import karst.math.Seed;
import karst.shell.Engine;
import karst.shell.Game;

/// A game whose only state is a message log that grows by two messages per second and is never trimmed.
final class AppendedListRun {
    private static final int TICKS_PER_MESSAGE = 30;

    /// The block length of real-time play. Otherwise the size would depend on the timing of the writer thread.
    private static final int TICKS_PER_BLOCK = 30;

    record Message(String text, long tick) {}

    record MessageLog(List<Message> messages) {}

    private AppendedListRun() {}

    /// Records a run of `minutes` and returns the size of its file in bytes.
    static double measureFileBytes(int minutes) throws IOException {
        Game game = new Game(
                "Log",
                app -> app.saved(new MessageLog(List.of())).system(Phase.REACT, AppendedListRun::appendMessage),
                _ -> {});
        try (Engine engine = new Engine(game, Content.createDefault());
                Simulation simulation = engine.start(new RunOptions(Seed.of(1)))) {
            Recorder recorder = EndlessRun.createRecorder(engine, simulation);
            try (recorder) {
                for (int tick = 1; tick <= minutes * EndlessRun.TICKS_PER_MINUTE; tick++) {
                    recorder.runTick(Input.NONE);
                    if (tick % TICKS_PER_BLOCK == 0) {
                        recorder.flushSnapshots();
                    }
                }
            }
            return (double) Files.size(recorder.getPath());
        }
    }

    private static void appendMessage(Tick tick) {
        if (tick.number() % TICKS_PER_MESSAGE == 0) {
            Dice random = new Dice(tick.number());
            List<Message> messages =
                    new ArrayList<>(tick.resource(MessageLog.class).messages());
            messages.add(new Message(
                    "Monster " + random.below(1000) + " hits you for " + random.below(20) + " points.", tick.number()));
            tick.setResource(new MessageLog(messages));
        }
    }
}
