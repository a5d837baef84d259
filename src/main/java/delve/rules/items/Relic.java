package delve.rules.items;

/// A prefab component (key `relic`). Picking up the entity permanently gives the miner its `Traits` and `Triggers`.
public record Relic() {}
