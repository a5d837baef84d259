package karst.app;

import karst.input.Input;

/// The saved resource that counts the turns of a turn-based game. It keys the random streams of [Tick#random].
///
/// @param enabled false in a run that was recorded without this resource, whose random streams are keyed by the tick
///     number
/// @param turnCount the number of turns that have begun
/// @param turnTick the number of the tick in which the latest turn began, or 0 before the first turn
/// @param turnInput the input of the latest turn
public record TurnSchedulerState(boolean enabled, long turnCount, long turnTick, Input turnInput) {
    static final TurnSchedulerState DISABLED = new TurnSchedulerState(false, 0, 0, Input.NONE);

    /// Declares this resource in `app` and enables it in new runs.
    public static void plugin(App app) {
        app.storage.declareOptionalSavedResource(DISABLED);
        app.onStartUp(tick -> tick.setResource(new TurnSchedulerState(true, 0, 0, Input.NONE)));
    }
}
