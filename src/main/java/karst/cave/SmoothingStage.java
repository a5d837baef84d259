package karst.cave;

/// A smoothing stage that applies `rule` for `passes` passes.
public record SmoothingStage(Rule rule, int passes) {}
