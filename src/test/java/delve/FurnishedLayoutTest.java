package delve;

import static org.assertj.core.api.Assertions.assertThat;

import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelDefinition;
import karst.dungeon.Placement;
import karst.files.Content;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.generator.LevelLayout;
import karst.internal.session.ContentCatalog;
import karst.level.Ground;
import karst.math.Seed;
import karst.shell.Engine;
import org.junit.jupiter.api.Test;

/// Tests that the lab and `find` furnish a layout exactly as a run does.
class FurnishedLayoutTest {
    @Test
    void furnishedLayoutEqualsPlayedLevel() {
        Seed seed = Seed.of(4);
        try (Engine engine = new Engine(Delve.GAME, Content.createDefault())) {
            Dungeon runDungeon = ContentCatalog.load(
                            engine, new RunOptions(seed, CaveTweaks.NONE.withGenerator("rooms")))
                    .requireDungeon();
            Dungeon toolDungeon =
                    ContentCatalog.load(engine, new RunOptions(Seed.of(0))).requireDungeon();
            for (int depth = 1; depth <= 6; depth++) {
                LevelDefinition played = runDungeon.buildDepth(depth);
                LevelLayout layout = GeneratorSelection.of(
                                "rooms", played.level().getSize(), Generators.BUILT_IN)
                        .settings()
                        .generateLayout(seed, depth);
                LevelDefinition furnished = toolDungeon.furnishLayout(layout, seed, depth);
                assertThat(furnished.level().rows()).isEqualTo(played.level().rows());
                assertThat(furnished.level().grounds()).anyMatch(Ground::isDoor);
                assertThat(furnished.placements())
                        .map(Placement::position)
                        .isEqualTo(played.placements().stream()
                                .map(Placement::position)
                                .toList());
            }
        }
    }
}
