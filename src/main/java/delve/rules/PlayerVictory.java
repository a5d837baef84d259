package delve.rules;

/// A component that marks the miner as having taken the heartstone on `startTick`.
public record PlayerVictory(long startTick) {
    /// The number of ticks from taking the heartstone to the end of the run.
    public static final int DURATION_TICKS = 200;
}
