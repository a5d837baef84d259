package bench;

import delve.Delve;
import delve.bot.CarefulBot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.cave.CaveOptions;
import karst.cave.CaveTweaks;
import karst.dungeon.LevelLocation;
import karst.ecs.WorldView;
import karst.files.Content;
import karst.grid.Size;
import karst.input.Input;
import karst.internal.replay.Recorder;
import karst.internal.replay.RecordingTarget;
import karst.internal.session.ViewManager;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.shell.Engine;

/// Plays and records one full run of Delve under the careful bot, drawing every tick at 1920x1080. It runs in its own
/// process, so that it starts with a cold JVM as a game does.
final class FullRunBenchmark {
    /// The timings of one run, in nanoseconds.
    record Timings(
            double medianDrawNanos, double p99DrawNanos, double maxLevelTransitionNanos, double medianTickNanos) {
        static Timings measureInSubprocess(String size, int lastTick) throws Exception {
            Process process = Processes.createJavaProcessBuilder(FullRunBenchmark.class, size, String.valueOf(lastTick))
                    .start();
            double[] values = Stream.of(
                            new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return new Timings(values[0], values[1], values[2], values[3]);
        }
    }

    private final List<Long> drawNanos = new ArrayList<>();
    private final List<Long> tickNanos = new ArrayList<>();

    private final DrawList drawList = new DrawList(1920, 1080);
    private final Canvas canvas = new Canvas(1920, 1080);
    private long maxLevelTransitionNanos;

    /// Plays a run with the cave size `args[0]` up to tick `args[1]`, and prints the components of [Timings] separated
    /// by spaces.
    public static void main(String[] args) throws IOException {
        Size size = Size.parse(args[0], CaveOptions.MIN_SIDE, RunOptions.MAX_LEVEL_SIDE);
        CaveTweaks caveOverrides =
                size.equals(CaveOptions.DEFAULT.size()) ? CaveTweaks.NONE : CaveTweaks.NONE.withSize(size);
        RunOptions options = new RunOptions(Seed.of(1001), caveOverrides);
        Path runFile = Bench.OUTPUT_DIRECTORY.resolve("full-run.karst");
        Files.deleteIfExists(runFile);
        FullRunBenchmark benchmark = new FullRunBenchmark();
        Consumer<String> warningHandler = System.err::println;
        try (Engine engine = new Engine(Delve.GAME, Content.createDefault());
                Simulation simulation = engine.start(options);
                Recorder recorder =
                        engine.createRecorder(simulation, RecordingTarget.forNewRun(runFile), warningHandler);
                ViewManager viewManager = new ViewManager(engine, options);
                Rasterizer rasterizer = new Rasterizer(engine.getJobs().defaultQueue())) {
            benchmark.playRun(simulation, recorder, viewManager, rasterizer, Integer.parseInt(args[1]));
        }
        System.out.print(computePercentile(benchmark.drawNanos, 50) + " " + computePercentile(benchmark.drawNanos, 99)
                + " " + benchmark.maxLevelTransitionNanos + " " + computePercentile(benchmark.tickNanos, 50));
    }

    private void playRun(
            Simulation simulation, Recorder recorder, ViewManager viewManager, Rasterizer rasterizer, int lastTick) {
        Bot bot = new CarefulBot();
        WorldView world = simulation.world();
        while (simulation.getTickNumber() < lastTick && !simulation.status().isOver() && !bot.isStuck()) {
            Input input = bot.next(world);
            long start = System.nanoTime();
            recorder.runTick(input);
            viewManager.observeTick(world);
            long tickEnd = System.nanoTime();
            boolean inLevelTransition = viewManager.getViewRuntime().isInTransition()
                    || world.resource(LevelLocation.class).hasPendingExit();
            viewManager.getViewRuntime().drawFrame(world, 1, drawList.reset(1920, 1080));
            rasterizer.render(drawList, canvas);
            long end = System.nanoTime();
            drawNanos.add(end - tickEnd);
            tickNanos.add(tickEnd - start);
            maxLevelTransitionNanos =
                    inLevelTransition ? Math.max(maxLevelTransitionNanos, end - start) : maxLevelTransitionNanos;
        }
    }

    private static long computePercentile(List<Long> values, int percentile) {
        return values.stream().sorted().toList().get(values.size() * percentile / 100);
    }
}
