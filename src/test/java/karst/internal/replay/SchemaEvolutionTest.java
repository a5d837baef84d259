package karst.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import karst.RunFixtures;
import karst.Subprocess;
import karst.Subprocess.Result;
import karst.app.App;
import karst.app.Phase;
import karst.app.Simulation;
import karst.cli.CliRunner;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.files.Content;
import karst.internal.session.ReplayPlayback;
import karst.level.Position;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Records a run with version 1 of a game and opens it with later versions.
// Records are serialized by simple name, so the versions must share names.
@SuppressWarnings("SameNameButDifferent")
class SchemaEvolutionTest {
    static final class Version1 {
        enum Metal {
            TIN,
            GOLD
        }

        record Coin(Metal metal, int worth) {}

        record Purse(int coins, Coin best, List<Coin> spare, String motto) {}

        record Weather(int wind) {}

        record Found(Coin coin) {}

        static final Coin COIN = new Coin(Metal.GOLD, 5);

        static Game createGame() {
            return new Game(
                    "Coins",
                    app -> app.components(Purse.class)
                            .saved(new Weather(3))
                            .event(Found.class)
                            .onStartUp(tick -> tick.commands().spawn())
                            .onStartUp(tick -> tick.commands().spawn(new Purse(0, COIN, List.of(COIN), "mine")))
                            .system(Phase.REACT, tick -> tick.send(new Found(COIN)))
                            .system(
                                    Phase.REACT,
                                    tick -> tick.update(
                                            tick.only(Purse.class),
                                            Purse.class,
                                            purse -> new Purse(purse.coins + 1, COIN, purse.spare, "mine"))),
                    view -> view.hud((world, hud) -> hud.text(0, 0, "" + world.single(Purse.class).coins, -1)));
        }
    }

    /// This version adds two coins per tick from tick 40 on, removes `motto` and `Weather`, and adds fields and a
    /// resource.
    static final class Version2 {
        record Coin(int year, Version1.Metal metal, double worth) {}

        record Purse(int coins, Coin best, List<Coin> spare, int luck) {}

        record Season(String name) {}

        static Game createGame() {
            Coin coin = new Coin(1900, Version1.Metal.GOLD, 5);
            return new Game(
                    "Coins",
                    app -> app.components(Purse.class)
                            .saved(new Season("spring"))
                            .defaults(new Purse(0, new Coin(0, Version1.Metal.TIN, 0), List.of(), 7))
                            .onStartUp(tick -> tick.commands().spawn())
                            .onStartUp(tick -> tick.commands().spawn(new Purse(0, coin, List.of(coin), 9)))
                            .system(
                                    Phase.REACT,
                                    tick -> tick.update(
                                            tick.only(Purse.class),
                                            Purse.class,
                                            purse -> new Purse(
                                                    purse.coins + (tick.number() < 40 ? 1 : 2),
                                                    purse.best,
                                                    purse.spare,
                                                    purse.luck))),
                    view -> view.hud((world, hud) -> hud.text(0, 0, "" + world.single(Purse.class).coins, -1)));
        }
    }

    /// This version only renames types and members, and adds a field that reuses the former name `coins`.
    static final class Version3 {
        enum Metal {
            TIN,
            AURUM
        }

        record Coin(Metal metal, int value) {}

        record Wallet(int cash, Coin finest, List<Coin> spare, String motto, int coins) {}

        record Sky(int breeze) {}

        record Found(Coin coin) {}

        static final Coin COIN = new Coin(Metal.AURUM, 5);

        static Game createGame(Consumer<App> extraPlugin) {
            return new Game(
                    "Coins",
                    app -> app.components(Wallet.class)
                            .saved(new Sky(0))
                            .event(Found.class)
                            .renamed("Purse", Wallet.class)
                            .renamed("Weather", Sky.class)
                            .renamed(Wallet.class, "coins", "cash")
                            .renamed(Wallet.class, "best", "finest")
                            .renamed(Sky.class, "wind", "breeze")
                            .renamed(Coin.class, "worth", "value")
                            .add(extraPlugin),
                    _ -> {});
        }
    }

    @TempDir
    Path tempDirectory;

    private Path file;
    private List<Long> hashes;

    @BeforeEach
    void recordVersion1Run() {
        file = tempDirectory.resolve("coins.karst");
        hashes = RunFixtures.recordRun(Version1.createGame(), RunFixtures.IDLE_BOT, 100, file);
    }

    @Test
    void playbackShowsRecordedStateUnderNewRules() {
        assertThat(renderFrame(Version2.createGame(), 77))
                .isEqualTo(renderFrame(Version1.createGame(), 77))
                .isNotEqualTo(renderFrame(Version1.createGame(), 78));
    }

    @Test
    void addedFieldsTakeDefaultsAndRemovedFieldsAreIgnored() {
        Version2.Coin coin = new Version2.Coin(0, Version1.Metal.GOLD, 5);

        WorldView world = restoreWorld(Version2.createGame(), 77);

        assertThat(world.single(Version2.Purse.class)).isEqualTo(new Version2.Purse(78, coin, List.of(coin), 7));
        assertThat(world.resource(Version2.Season.class).name()).isEqualTo("spring");
    }

    @Test
    void resumeUsesNewRulesAndPreservesRecordedTicks() {
        RunFixtures.resumeRun(Version2.createGame(), RunFixtures.IDLE_BOT, 10, file);

        assertThat(restoreWorld(Version2.createGame(), 110)
                        .single(Version2.Purse.class)
                        .coins())
                .isEqualTo(101 + 20);
        try (RunFile run = RunFile.openForReading(file, "Coins")) {
            assertThat(RunFixtures.readHashes(run)).hasSize(111).startsWith(hashes.toArray(Long[]::new));
        }
    }

    @Test
    void verifyReportsTickEntityFieldAndBothValues() {
        assertThat(runVerifyCommand(Version1.createGame()))
                .isEqualTo(new Result(0, "Ticks 0 to 100 are as recorded.\n", ""));
        assertThat(runVerifyCommand(Version2.createGame())).isEqualTo(new Result(1, """
                First difference at tick 40: entity 1, Purse.coins: recorded 41, now 42
                Not compared, because they are missing from the recording: Purse.best.year, Purse.luck, \
                Purse.spare[].year, Season.
                """, ""));
    }

    @Test
    void verifyReportsMissingComponentsAndListIndices() {
        Game originalGame = Version1.createGame();
        Consumer<App> divergingPlugin = app -> app.system(Phase.REACT, tick -> {
            if (tick.number() == 7) {
                tick.commands().spawn(new Version1.Purse(0, Version1.COIN, List.of(), ""));
                tick.set(
                        new Entity(1, 1),
                        new Version1.Purse(
                                8, Version1.COIN, List.of(new Version1.Coin(Version1.Metal.TIN, 5)), "mine"));
                tick.setResource(new Version1.Weather(4));
            }
        });

        assertThat(runVerifyCommand(
                                new Game("Coins", originalGame.rules().andThen(divergingPlugin), originalGame.view()))
                        .stdout())
                .isEqualTo("""
                First difference at tick 7: entity 1, Purse.spare[0].metal: recorded "GOLD", now "TIN"
                  also entity 2, Purse: recorded absent, now present
                  also entity 2, Entity: recorded absent, now present
                  also Weather.wind: recorded 3, now 4
                """);
    }

    @Test
    void migratesRenamedTypesFieldsAndConstants() {
        WorldView world =
                restoreWorld(Version3.createGame(app -> app.renamed(Version3.Metal.class, "GOLD", "AURUM")), 77);

        assertThat(world.single(Version3.Wallet.class))
                .isEqualTo(new Version3.Wallet(78, Version3.COIN, List.of(Version3.COIN), "mine", 0));
        assertThat(world.resource(Version3.Sky.class).breeze()).isEqualTo(3);
        assertThat(world.events(Version3.Found.class)).containsExactly(new Version3.Found(Version3.COIN));
    }

    @Test
    void renameDoesNotAffectNewerRecordings() {
        Game renamedGame = Version3.createGame(app -> app.renamed(Version3.Metal.class, "GOLD", "AURUM")
                .system(
                        Phase.REACT,
                        tick -> tick.set(
                                tick.only(Version3.Wallet.class),
                                new Version3.Wallet(1, Version3.COIN, List.of(), "", 2))));
        RunFixtures.resumeRun(renamedGame, RunFixtures.IDLE_BOT, 1, file);

        assertThat(restoreWorld(renamedGame, 101).single(Version3.Wallet.class))
                .extracting(Version3.Wallet::cash, Version3.Wallet::coins)
                .containsExactly(1, 2);
    }

    @Test
    void rejectsRemovedEnumConstantByName() {
        assertThatThrownBy(() -> restoreWorld(Version3.createGame(_ -> {}), 0))
                .hasMessageStartingWith(file + ": Wallet.finest.metal holds 'GOLD', which is not a valid Metal")
                .hasMessageContaining("App.renamed");
        assertThatThrownBy(() ->
                        restoreWorld(Version3.createGame(app -> app.renamed(Version3.Sky.class, "wind", "braeze")), 0))
                .hasMessage("newName: Sky has no field or constant named 'braeze'");
    }

    @Test
    void rejectsOtherGameAndNewerFormatVersion() throws IOException {
        assertThat(CliRunner.runCommand("replay", file.toString(), "--info").stderr())
                .contains("is a run of 'Coins', not of Crawl");

        byte[] bytes = Files.readAllBytes(file);
        bytes[RunFormat.FIRST_BLOCK_OFFSET - 1]++;
        Files.write(file, bytes);
        Result newer = runVerifyCommand(Version1.createGame());
        assertThat(newer.stderr()).contains("format version 3", "newer Karst").hasLineCount(1);
        assertThat(newer.exitCode()).isEqualTo(2);
    }

    @Test
    void verifyReportsChangedContentFiles() throws IOException {
        Path recipe = Files.createDirectory(tempDirectory.resolve("levels")).resolve("depth-1.json");
        for (String prefab : List.of("hero", "bat")) {
            Files.writeString(
                    Files.createDirectories(tempDirectory.resolve("levels/prefabs"))
                            .resolve(prefab + ".json"),
                    prefab.equals("hero") ? "{\"components\": {\"hero\": true}}" : "{}");
        }
        String run = tempDirectory.resolve("crawl.karst").toString();
        Files.writeString(recipe, "{\"name\": \"A\",\n\"spawns\": {\"bat\": 9}}");
        CliRunner.runCommand(
                TestGame.GAME, Content.in(tempDirectory), "bot", "--seed", "1", "--ticks", "9", "--record", run);

        Files.writeString(recipe, "{\"name\": \"A\",  \r\n\"spawns\": {\"bat\": 9}}\r\n");
        assertThat(CliRunner.runCommand(TestGame.GAME, Content.in(tempDirectory), "replay", run, "--verify")
                        .stdout())
                .hasLineCount(1);
        Files.writeString(recipe, "{\"name\": \"B\", \"spawns\": {\"bat\": 9}}");
        assertThat(CliRunner.runCommand(TestGame.GAME, Content.in(tempDirectory), "replay", run, "--verify")
                        .stdout())
                .isEqualTo("""
                First difference at tick 0: Level.name: recorded "A", now "B"
                The content fingerprint has changed since the recording: levels/depth-1.json.
                """);
    }

    private Result runVerifyCommand(Game game) {
        return CliRunner.runCommand(game, TestGame.createContent(), "replay", file.toString(), "--verify");
    }

    private WorldView restoreWorld(Game game, long tick) {
        try (Engine engine = RunFixtures.createEngine(game);
                RunFile run = RunFile.openForReading(file, "Coins");
                Simulation simulation = engine.restoreSimulation(run, tick)) {
            return simulation.world();
        }
    }

    private int[] renderFrame(Game game, int tick) {
        try (Engine engine = RunFixtures.createEngine(game);
                RunFile run = RunFile.openForReading(file, "Coins");
                ReplayPlayback playback = new ReplayPlayback(engine, run)) {
            return RunFixtures.renderPixels(drawList -> playback.drawFrame(tick, drawList));
        }
    }

    @Test
    void reportsFileNameWhenWorldCannotBeDrawn() {
        Game incompatibleGame = new Game(
                "Coins",
                app -> app.components(Position.class),
                view -> view.hud((world, _) -> world.only(Position.class)));
        Subprocess.Result result = CliRunner.runCommand(
                incompatibleGame,
                TestGame.createContent(),
                "screenshot",
                "--run",
                file.toString(),
                "-o",
                file + ".png");

        assertThat(result.stderr())
                .startsWith(file + ": holds a world that this version of the game cannot use")
                .hasLineCount(1);
        assertThat(result.exitCode()).isEqualTo(2);
    }
}
