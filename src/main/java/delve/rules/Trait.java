package delve.rules;

import karst.ecs.Entity;
import karst.ecs.WorldView;

/// A behavior that has no parameters. A prefab lists its traits under the key `traits`, and a relic gives its traits to
/// the miner.
public enum Trait {
    /// The entity is immune to fire.
    FIREPROOF,
    /// The entity is immune to gas.
    GASPROOF,
    /// The entity is not held by webs, slowed by water or mud, or moved by currents.
    SURE_FOOTED,
    /// The entity ignites the flammable cell under it.
    SMOULDERS,

    /// The monster moves to the side of the miner that is opposite its allies.
    FLANKS,
    /// The monster digs through rock.
    BURROWS,
    /// The monster steals instead of dealing damage, and then flees.
    STEALS,
    /// The monster attacks by destroying itself, which runs its death effects.
    BURSTS,
    /// The monster cannot act in the light of a lamp or in the beam of a bright lantern.
    SHUNS_LIGHT,

    /// The pick hits in all eight directions.
    WHIRLS,
    /// The pick has a range of two tiles.
    REACHES,
    /// The pick reflects projectiles.
    PARRIES,
    /// The pick digs a cell in one hit.
    QUARRIES,
    /// A dash damages the entity that blocks it.
    RAMS,
    /// The stairs, the shrine and the trader are revealed on the map.
    DOWSES,
    /// The miner revives once after being killed.
    REVIVES,
    /// The miner makes no noise and is not spotted by sleeping monsters.
    SNEAKS;

    /// Returns whether `entity` has this trait in `world`.
    public boolean isPresentOn(WorldView world, Entity entity) {
        return world.has(entity, Traits.class)
                && world.get(entity, Traits.class).all().contains(this);
    }
}
