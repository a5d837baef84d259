package karst.app;

/// A saved resource that reports the progress of the run to the engine. The run ends when the game sets an outcome
/// other than [Outcome#PLAYING].
///
/// @param depth the current dungeon depth
/// @param outcome whether and how the run has ended
/// @param cause a sentence that tells the player why the run ended
public record RunStatus(int depth, Outcome outcome, String cause) {
    /// Whether and how a run has ended.
    public enum Outcome {
        PLAYING,
        WON,
        DIED
    }

    /// Returns the status of a run in progress at `depth`.
    public static RunStatus ofDepth(int depth) {
        return new RunStatus(depth, Outcome.PLAYING, "");
    }

    /// Returns a status with the same depth, `newOutcome`, and the player-facing sentence `newCause`.
    public RunStatus ended(Outcome newOutcome, String newCause) {
        return new RunStatus(depth, newOutcome, newCause);
    }

    /// Returns whether the run has ended.
    public boolean isOver() {
        return outcome != Outcome.PLAYING;
    }
}
