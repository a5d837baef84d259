package bench;

import delve.Delve;
import examples.Examples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.bot.RandomBot;
import karst.cli.Example;
import karst.files.Content;
import karst.internal.session.ViewManager;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.shell.Engine;
import karst.shell.Game;

/// Compares the rasterizer with pixman on 1080p draw lists that Delve and the examples produce, on one thread.
final class CapturedFrameBenchmarks {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int CAPTURE_TICK = 600;
    private static final double UNLIT_TARGET_RATIO = 2.5;

    /// The target ratios of the games that draw a light map.
    private static final Map<String, Double> LIT_TARGET_RATIOS = Map.of("delve", 5.0, "lights", 5.0);

    private CapturedFrameBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        List<BenchmarkRow> rows = new ArrayList<>(List.of(createRow("delve", () -> Delve.GAME)));
        for (Example example : Examples.getAll()) {
            rows.add(createRow(example.name(), example.game()));
        }
        return rows;
    }

    private static BenchmarkRow createRow(String gameName, Supplier<Game> gameFactory) {
        return new BenchmarkRow(
                "matrix-captured-" + gameName,
                "pixman",
                LIT_TARGET_RATIOS.getOrDefault(gameName, UNLIT_TARGET_RATIO),
                new JmhMeasurement(() -> createKarstWorkload(captureDrawList(gameFactory.get()))),
                new JmhMeasurement(() -> new PixmanDrawListWorkload(captureDrawList(gameFactory.get()))),
                FrameBenchmarks.ALL_CHANNELS_MATCH);
    }

    /// Plays `game` under its first bot, or a random one, and returns the frame of [#CAPTURE_TICK].
    private static DrawList captureDrawList(Game game) {
        RunOptions options = new RunOptions(Seed.of(Bench.SEED));
        try (Engine engine = new Engine(game, Content.createDefault());
                Simulation simulation = engine.start(options);
                ViewManager viewManager = new ViewManager(engine, options)) {
            Bot bot = game.bots().isEmpty()
                    ? new RandomBot(options.seed(), List.of())
                    : game.bots().getFirst().botFactory().get();
            while (simulation.getTickNumber() < CAPTURE_TICK
                    && !simulation.status().isOver()) {
                simulation.tick(bot.next(simulation.world()));
                viewManager.observeTick(simulation.world());
            }
            DrawList drawList = new DrawList(WIDTH, HEIGHT);
            viewManager.getViewRuntime().drawFrame(simulation.world(), 1, drawList);
            return drawList;
        }
    }

    private static Workload createKarstWorkload(DrawList drawList) {
        Rasterizer rasterizer = new Rasterizer(new Jobs(0).defaultQueue());
        Canvas canvas = new Canvas(WIDTH, HEIGHT);
        KarstFrameWorkload.warmUpRasterizer(rasterizer, drawList, canvas);
        Supplier<int[]> renderFrame = () -> {
            rasterizer.render(drawList, canvas);
            return canvas.pixels();
        };
        return new IndexedWorkload(_ -> renderFrame.get(), renderFrame);
    }
}
