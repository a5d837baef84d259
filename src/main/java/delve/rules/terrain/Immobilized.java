package delve.rules.terrain;

/// A component of an entity that cannot step for `remainingTicks` more ticks.
public record Immobilized(int remainingTicks) {}
