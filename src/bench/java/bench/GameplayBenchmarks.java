package bench;

import delve.Delve;
import delve.bot.CarefulBot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Playthrough;
import karst.files.Content;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.shell.Engine;

/// Compares the frame and tick times of Delve with their budgets.
final class GameplayBenchmarks {
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final int TICKS_PER_MINUTE = EndlessRun.TICKS_PER_MINUTE;

    /// A run is slow and several rows use its timings, so they are cached by cave size and last tick.
    private final Map<String, FullRunBenchmark.Timings> timingsCache = new HashMap<>();

    private GameplayBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        GameplayBenchmarks benchmarks = new GameplayBenchmarks();
        DirectMeasurement frameBudget = DirectMeasurement.of(FRAME_NANOS);
        return List.of(
                BenchmarkRow.ofBudget(
                        "play-draw-p99",
                        "a 60 Hz frame",
                        4,
                        BenchmarkRow.Unit.NANOS,
                        benchmarks.measureFullRun(FullRunBenchmark.Timings::p99DrawNanos),
                        frameBudget),
                BenchmarkRow.ofBudget(
                        "play-level-change",
                        "a 60 Hz frame",
                        1,
                        BenchmarkRow.Unit.NANOS,
                        benchmarks.measureFullRun(FullRunBenchmark.Timings::maxLevelTransitionNanos),
                        frameBudget),
                BenchmarkRow.ofBudget(
                        "play-draw-10x-area",
                        "the usual area",
                        1,
                        BenchmarkRow.Unit.NANOS,
                        benchmarks.measureFirstTwoMinutes("253x158", FullRunBenchmark.Timings::medianDrawNanos),
                        benchmarks.measureFirstTwoMinutes("80x50", FullRunBenchmark.Timings::medianDrawNanos)),
                BenchmarkRow.ofBudget(
                        "play-tick-10x-area",
                        "the usual area",
                        0.1,
                        BenchmarkRow.Unit.NANOS,
                        benchmarks.measureFirstTwoMinutes("253x158", FullRunBenchmark.Timings::medianTickNanos),
                        benchmarks.measureFirstTwoMinutes("80x50", FullRunBenchmark.Timings::medianTickNanos)),
                BenchmarkRow.ofBudget(
                        "play-headless",
                        "real time",
                        500,
                        BenchmarkRow.Unit.NANOS,
                        new DirectMeasurement(GameplayBenchmarks::measureHeadlessTickNanos),
                        frameBudget));
    }

    private DirectMeasurement measureFullRun(ToDoubleFunction<FullRunBenchmark.Timings> metric) {
        return createMeasurement("80x50", 60 * TICKS_PER_MINUTE, metric);
    }

    private DirectMeasurement measureFirstTwoMinutes(String size, ToDoubleFunction<FullRunBenchmark.Timings> metric) {
        return createMeasurement(size, 2 * TICKS_PER_MINUTE, metric);
    }

    private DirectMeasurement createMeasurement(
            String size, int lastTick, ToDoubleFunction<FullRunBenchmark.Timings> metric) {
        return new DirectMeasurement(() -> {
            if (!timingsCache.containsKey(size + lastTick)) {
                timingsCache.put(size + lastTick, FullRunBenchmark.Timings.measureInSubprocess(size, lastTick));
            }
            return metric.applyAsDouble(timingsCache.get(size + lastTick));
        });
    }

    /// Returns the mean tick time of ten full runs on one thread, including the bot's decisions and level generation.
    private static double measureHeadlessTickNanos() {
        long tickCount = 0;
        long start = System.nanoTime();
        try (Engine engine = new Engine(Delve.GAME, Content.createDefault(), new Jobs(0))) {
            for (int seed = 1001; seed <= 1010; seed++) {
                try (Simulation simulation = engine.start(new RunOptions(Seed.of(seed)))) {
                    tickCount += Playthrough.of(simulation, new CarefulBot(), 60L * TICKS_PER_MINUTE, simulation::tick)
                            .lastTick();
                }
            }
        }
        return (double) (System.nanoTime() - start) / tickCount;
    }
}
