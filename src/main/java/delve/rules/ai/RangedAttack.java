package delve.rules.ai;

import delve.rules.FieldValidator;
import delve.rules.Species;
import java.util.List;
import karst.prefab.Refers;

/// A prefab component (key `shoots`) of a monster that aligns itself with the miner and fires a projectile.
///
/// @param shot the prefab of the projectile
/// @param range the maximum range in tiles
/// @param keepsAway the distance in tiles within which the monster retreats from the miner
/// @param reloadTicks the minimum number of ticks between two shots
/// @param readyAt the first tick on which it can fire again
public record RangedAttack(String shot, int range, int keepsAway, int reloadTicks, long readyAt) implements Refers {
    /// The values of the fields that a content file omits.
    public static final RangedAttack DEFAULTS = new RangedAttack("", 6, 0, 90, 0);

    /// Throws an [IllegalArgumentException] if `range`, `keepsAway` or `reloadTicks` is out of range.
    public RangedAttack {
        FieldValidator.requireInRange("range", range, 2, Species.MAX_RANGE);
        FieldValidator.requireInRange("keepsAway", keepsAway, 0, Species.MAX_RANGE);
        FieldValidator.requireInRange("reloadTicks", reloadTicks, 0, FieldValidator.MAX_TICKS);
    }

    @Override
    public List<String> prefabs() {
        return List.of(shot);
    }

    RangedAttack withShotFiredAt(long currentTick) {
        return new RangedAttack(shot, range, keepsAway, reloadTicks, currentTick + reloadTicks);
    }
}
