package delve.rules.ai;

import delve.rules.FieldValidator;
import java.util.List;
import karst.prefab.Refers;

/// A prefab component (key `golem`) that configures a golem.
///
/// @param force the constant force that moves it toward the miner
/// @param chargeSpeed the speed of a charge, in tiles per second
/// @param damage the damage of a charge or slam
/// @param crashDamage the damage that it takes when it charges into rock
/// @param rubble the prefab that a crash spawns
/// @param rockfall the prefab that falls around the miner from the second phase on
public record GolemParameters(
        double force, double chargeSpeed, int damage, int crashDamage, String rubble, String rockfall)
        implements Refers {
    /// The values of the fields that a content file omits.
    public static final GolemParameters DEFAULTS = new GolemParameters(120, 12, 3, 2, "", "");

    /// Throws an [IllegalArgumentException] if `force`, `chargeSpeed`, `damage` or `crashDamage` is out of range.
    public GolemParameters {
        FieldValidator.requireInRange("force", force, 0, 100_000);
        FieldValidator.requireInRange("chargeSpeed", chargeSpeed, 1, 100);
        FieldValidator.requireInRange("damage", damage, 0, FieldValidator.MAX_DAMAGE);
        FieldValidator.requireInRange("crashDamage", crashDamage, 0, FieldValidator.MAX_DAMAGE);
    }

    @Override
    public List<String> prefabs() {
        return List.of(rubble, rockfall);
    }
}
