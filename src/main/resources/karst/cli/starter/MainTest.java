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
    void randomBotCollectsGem() {
        Seed seed = Seed.of(1);
        try (Engine engine = new Engine(Main.GAME, Content.in(Path.of(System.getProperty("karst.content", "."))));
                Simulation simulation = engine.start(new RunOptions(seed))) {
            Bot bot = new RandomBot(seed, List.of());

            Playthrough.of(simulation, bot, 20_000, simulation::tick);

            assertThat(simulation.world().single(Main.Purse.class).coins()).isPositive();
        }
    }
}
