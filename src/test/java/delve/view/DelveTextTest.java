package delve.view;

import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.PlayerStatistics;
import delve.rules.PlayerVictory;
import delve.rules.Rules;
import java.util.List;
import karst.grid.Cell;
import karst.input.Bindings;
import karst.view.Guide;
import karst.view.GuideContent;
import org.junit.jupiter.api.Test;

class DelveTextTest {
    @Test
    void inspectListHasVisibleMonstersByDistanceThenDistinctObjectsThenInventory() {
        DelveViewFixture fixture = new DelveViewFixture("############\n#@.k.r.kb#s#\n############");
        fixture.arena.giveItem("bomb");

        List<Guide.Sight> sights = fixture.runtime.getGuideContent().getSights(fixture.arena.world);

        assertThat(sights).map(Guide.Sight::name).containsExactly("Rat", "Bat", "Powder keg", "Your bomb");
        assertThat(sights.get(1).text()).endsWith("\nHealth 2 of 2.");
        assertThat(sights.get(2).position().cell()).isEqualTo(new Cell(3, 1));
    }

    @Test
    void summaryReportsStatisticsAndAddsEndingOnlyAfterVictory() {
        DelveViewFixture fixture = new DelveViewFixture("###\n#@#\n###");
        GuideContent guide = fixture.runtime.getGuideContent();
        fixture.applyChange(tick -> {
                    PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.KILL, 7);
                    PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.ENVIRONMENT_KILL, 2);
                    PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.DIG, 5);
                })
                .runTicks(120);

        String summary = guide.getSummary(fixture.arena.world);
        assertThat(summary)
                .startsWith("\nTime 0:02, kills 7 (2 by the cave)\nRock dug 5,")
                .contains("Relics: none");

        fixture.applyChange(tick -> tick.set(fixture.arena.miner, new PlayerVictory(tick.number())));
        assertThat(guide.getSummary(fixture.arena.world))
                .startsWith("It beats once")
                .endsWith(summary);
    }

    @Test
    void combatPromptsAdvanceAsPlayerPerformsEachAction() {
        DelveViewFixture fixture = new DelveViewFixture("######\n#@..r#\n######");
        assertThat(fixture.findPrompt().orElseThrow()).startsWith("[Space] swings");

        fixture.applyChange(tick -> PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.KILL, 1));
        assertThat(fixture.findPrompt().orElseThrow()).startsWith("[Shift] dashes");

        fixture.applyChange(tick -> PlayerStatistics.incrementCount(tick, PlayerStatistics.Statistic.DASH, 1));
        assertThat(fixture.findPrompt()).isEmpty();
    }

    @Test
    void hiddenMonsterDoesNotTriggerCombatPrompt() {
        DelveViewFixture fixture = new DelveViewFixture("######\n#@.#r#\n######");

        assertThat(fixture.findPrompt().orElseThrow()).contains("Find the stairs");
    }

    @Test
    void promptNamesReboundKey() {
        DelveViewFixture fixture = new DelveViewFixture("######\n#@..r#\n######");

        fixture.runtime.setActiveBindings(new Bindings().bind(Rules.SWING, "J", "Pad Y"), true);

        assertThat(fixture.findPrompt().orElseThrow()).startsWith("[Pad Y] swings");
    }
}
