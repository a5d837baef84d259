package game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.bot.Bot;
import karst.bot.Playthrough;
import karst.bot.RandomBot;
import karst.files.Content;
import karst.math.Seed;
import karst.shell.Engine;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void aWandererFindsAGem() {
        Seed seed = Seed.of(1);
        try (Engine engine = new Engine(Main.GAME, Content.in(Path.of(System.getProperty("karst.content", "."))));
                Simulation run = engine.start(new RunOptions(seed))) {
            Bot bot = new RandomBot(seed, List.of());

            Playthrough.of(run, bot, 20_000, run::tick);

            assertThat(run.world().single(Main.Purse.class).coins()).isPositive();
        }
    }
}
