package game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.cave.CaveTweaks;
import karst.files.Content;
import karst.input.Action;
import karst.input.Input;
import karst.math.Seed;
import karst.shell.Engine;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void heroPicksUpSalveAndKillsRat() {
        RunOptions options = new RunOptions(Seed.of(1), CaveTweaks.NONE, "levels/maps/corridor.txt");
        try (Engine engine = new Engine(Main.GAME, Content.in(Path.of(System.getProperty("karst.content", "."))));
                Simulation simulation = engine.start(options)) {
            for (int turn = 0; turn < 4; turn++) {
                simulation.tick(new Input(List.of(Action.RIGHT), List.of(Action.RIGHT)));
            }

            assertThat(simulation.world().resource(Inventory.class).slots())
                    .extracting(Inventory.Slot::name)
                    .containsExactly("salve");
            assertThat(simulation.world().resource(MessageLog.class).messages()).contains("The rat dies.");
        }
    }
}
