package karst.internal.screens;

import karst.input.Input;

/// Decides which ticks run under `--turns`: those while a key is held, shortly after a press, and while the game is
/// busy.
final class TurnModeController {
    /// The minimum number of ticks that run after a key press.
    private static final int MIN_TICKS_PER_PRESS = 8;

    /// The maximum number of ticks after a press for which a busy game delays the next press. After that, a press
    /// interrupts a long action such as auto-explore.
    private static final int MAX_BUSY_TICKS_PER_PRESS = 40;

    private int ticksSincePress = MAX_BUSY_TICKS_PER_PRESS;

    /// Returns whether the turn of the previous press is complete, so that the next tick may receive a press.
    boolean isReadyForPress(boolean busy) {
        return ticksSincePress + 1 >= (busy ? MAX_BUSY_TICKS_PER_PRESS : MIN_TICKS_PER_PRESS);
    }

    boolean shouldRunTick(Input input, boolean busy) {
        ticksSincePress = input.pressed().isEmpty() ? Math.min(ticksSincePress + 1, MAX_BUSY_TICKS_PER_PRESS) : 0;
        return ticksSincePress < MIN_TICKS_PER_PRESS || busy || !input.held().isEmpty();
    }
}
