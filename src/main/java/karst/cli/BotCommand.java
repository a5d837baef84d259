package karst.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntSupplier;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.bot.Playthrough;
import karst.bot.RandomBot;
import karst.files.BadInput;
import karst.internal.replay.RecordingTarget;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.jobs.Jobs;
import karst.shell.Engine;
import karst.shell.Game;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Implements the `bot` command, which plays one or more headless runs with a bot.
@Command(
        description = "Play runs with a bot. Needs no display.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  ${ROOT-COMMAND-NAME} bot --seeds 1..100 --style random --ticks 3600 --json")
final class BotCommand implements IntSupplier {

    /// The number of runs queued per worker ahead of the next run to print, so that one long run leaves no core idle.
    private static final int QUEUED_RUNS_PER_WORKER = 16;

    private final CommandContext context;

    @Mixin
    final CaveArguments caveArguments = new CaveArguments();

    @Mixin
    final LevelArgument levelArgument = new LevelArgument();

    @Option(
            names = "--seeds",
            paramLabel = "A..B",
            description = "Play one run for each seed in this range, in parallel.")
    @Nullable
    String seedRangeText;

    @Option(
            names = "--style",
            paramLabel = "NAME",
            description = "The bot: random, or one that the game registers. Default: the game's first.")
    @Nullable
    String styleName;

    @Option(names = "--ticks", paramLabel = "N", description = "Stop after this tick. Default: an hour of play.")
    @Nullable
    String lastTickText;

    @Option(names = "--record", paramLabel = "FILE", description = "Record the run to this new file.")
    @Nullable
    Path recordingFile;

    @Option(names = "--json", description = "Print a line of JSON for each run.")
    boolean jsonOutput;

    BotCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public int getAsInt() {
        RunOptions options = caveArguments.parsePlayOptions(levelArgument, context);
        SeedRange seedRange = OptionParser.parseOption("--seeds", seedRangeText, SeedRange::parse)
                .orElse(null);
        if (seedRange != null && (caveArguments.seedText != null || (recordingFile != null && seedRange.count() > 1))) {
            throw new BadInput(
                    "--seeds cannot be combined with " + (caveArguments.seedText != null ? "--seed" : "--record")
                            + ", which applies to a single run. Remove one of the options.");
        }
        RecordingTarget recordingTarget =
                recordingFile == null ? null : FileArguments.createRecordingTarget(recordingFile);
        // Parallelism is across runs, so each run executes its own jobs on its own thread.
        try (Engine engine = new Engine(context.game(), context.content(), new Jobs(0));
                BotRunner runner = new BotRunner(
                        engine,
                        selectBotFactory(),
                        OptionParser.parseInteger("--ticks", lastTickText, 0, Integer.MAX_VALUE))) {
            if (seedRange != null && seedRange.count() > 1) {
                playSeedRange(engine, runner, seedRange, options);
            } else if (seedRange != null) {
                return playSingleRun(
                        runner, new RunOptions(seedRange.getSeed(0), options.cave(), options.level()), recordingTarget);
            } else {
                caveArguments.printSeedIfGenerated(options, context);
                return playSingleRun(runner, options, recordingTarget);
            }
        }
        return 0;
    }

    /// Plays one run and returns the exit code. A termination signal ends a recording after the current tick.
    private int playSingleRun(BotRunner runner, RunOptions options, @Nullable RecordingTarget recordingTarget) {
        if (recordingTarget == null) {
            printResult(runner.playRun(options));
            return 0;
        }
        TerminationSignals signals = new TerminationSignals(runner::close);
        try (signals) {
            printResult(runner.recordRun(options, recordingTarget));
            return signals.getExitCode().orElse(0);
        } catch (CancellationException e) {
            return signals.getExitCode().orElseThrow(() -> e);
        }
    }

    private void playSeedRange(Engine engine, BotRunner runner, SeedRange seedRange, RunOptions options) {
        JobQueue jobQueue = engine.getJobs().queue("bots", Runtime.getRuntime().availableProcessors());
        Queue<Job<Playthrough>> pendingJobs = new ArrayDeque<>();
        RunStatistics statistics = new RunStatistics();
        try (ProgressBar progress = new ProgressBar(context, seedRange.count(), "runs")) {
            for (int completedCount = 0; completedCount < seedRange.count(); completedCount++) {
                while (pendingJobs.size()
                        < Math.min(
                                seedRange.count() - completedCount,
                                QUEUED_RUNS_PER_WORKER * jobQueue.getWorkerCount())) {
                    RunOptions runOptions = new RunOptions(
                            seedRange.getSeed(completedCount + pendingJobs.size()), options.cave(), options.level());
                    pendingJobs.add(jobQueue.submit(() -> runner.playRun(runOptions)));
                }
                Playthrough result = pendingJobs.remove().await();
                statistics.addResult(result);
                progress.clearBeforeOutput();
                printResult(result);
                progress.updateProgress(completedCount + 1L);
            }
        }
        if (!jsonOutput) {
            context.printLine(statistics.toString());
        }
    }

    private void printResult(Playthrough result) {
        if (jsonOutput) {
            context.writeOutput(out -> RunReport.writeJsonLine(result, out));
        } else {
            context.printLine(RunReport.formatSummary(result));
        }
    }

    /// Returns the bot factories of `game` by lowercase style name. The first entry is the default.
    static Map<String, Function<Simulation, Bot>> getBotFactories(Game game) {
        Map<String, Function<Simulation, Bot>> factories = new LinkedHashMap<>();
        game.bots()
                .forEach(gameBot -> factories.put(
                        gameBot.name().toLowerCase(Locale.ROOT),
                        _ -> gameBot.botFactory().get()));
        factories.putIfAbsent(
                "random", simulation -> new RandomBot(simulation.getOptions().seed(), simulation.getActions()));
        return factories;
    }

    private Function<Simulation, Bot> selectBotFactory() {
        Map<String, Function<Simulation, Bot>> factories = getBotFactories(context.game());
        String name = styleName == null ? factories.keySet().iterator().next() : styleName;
        Function<Simulation, Bot> factory = factories.get(name.strip().toLowerCase(Locale.ROOT));
        if (factory == null) {
            throw new BadInput("--style: expected a bot of " + context.game().name() + " ("
                    + String.join(", ", factories.keySet()) + "), got " + BadInput.quote(name) + ".");
        }
        return factory;
    }
}
