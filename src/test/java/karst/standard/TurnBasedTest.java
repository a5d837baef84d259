package karst.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import karst.WorldFixture;
import karst.input.Action;
import karst.input.Input;
import org.junit.jupiter.api.Test;

/// Tests on which ticks [TurnBased] runs a turn.
class TurnBasedTest {
    private static final Action WAIT = new Action("wait");

    private final List<Long> turnTicks = new ArrayList<>();
    private final WorldFixture fixture = new WorldFixture(TurnBased.plugin((tick, _) -> turnTicks.add(tick.number())));

    @Test
    void tapRunsOneTurnAndIdleTicksRunNone() {
        holdAction(Action.LEFT, 10);
        fixture.runTicks(100);
        holdAction(WAIT, 1);

        assertThat(turnTicks).containsExactly(1L, 111L);
    }

    @Test
    void repeatsOnlyMovementActions() {
        holdAction(Action.LEFT, 40);
        holdAction(WAIT, 40);

        assertThat(turnTicks).containsExactly(1L, 17L, 25L, 33L, 41L);
    }

    private void holdAction(Action action, int tickCount) {
        for (int i = 0; i < tickCount; i++) {
            fixture.simulation.tick(new Input(List.of(action), i == 0 ? List.of(action) : List.of()));
        }
    }
}
