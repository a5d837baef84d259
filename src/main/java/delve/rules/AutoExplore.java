package delve.rules;

/// A component that is present while the miner explores automatically, which began on `startTick`.
public record AutoExplore(long startTick) {}
