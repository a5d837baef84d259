package delve.rules;

/// A component that marks the miner as killed. The run ends after a short delay, so that the player sees what happened.
public record PlayerDeath(String causeOfDeath) {}
