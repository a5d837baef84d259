package delve.rules;

/// A prefab component (key `monster`) that holds the parameters of a monster type. Durations are in ticks and distances
/// in tiles.
///
/// @param stepTicks the duration of a step
/// @param strayPercent the probability that a step goes in a random direction
/// @param sight the distance at which it spots the miner
/// @param reach the range of its attack; above 1 the attack is a charge, which hits cannot interrupt and which stuns
///     the monster if it ends in rock
/// @param windUpTicks the delay between marking an attack and executing it
/// @param damage the damage of its attack
/// @param fleeTicks how long it flees after taking damage
/// @param kills the start of the cause of death that is shown if it kills the miner
/// @param sleepPercent the probability that it starts asleep
/// @param cry the sound that plays during its wind-up
public record Species(
        int stepTicks,
        int strayPercent,
        int sight,
        int reach,
        int windUpTicks,
        int damage,
        int fleeTicks,
        String kills,
        int sleepPercent,
        String cry) {
    /// The values of the fields that a content file omits.
    public static final Species DEFAULTS = new Species(12, 0, 9, 1, 24, 1, 0, "Killed", 0, "screech");

    /// The limit on a monster's sight and attack range, which equals the miner's sight radius.
    public static final int MAX_RANGE = Miner.SIGHT_RADIUS;

    /// Throws an [IllegalArgumentException] if a numeric parameter is out of range.
    public Species {
        FieldValidator.requireInRange("stepTicks", stepTicks, 1, 600);
        FieldValidator.requireInRange("strayPercent", strayPercent, 0, 100);
        FieldValidator.requireInRange("sight", sight, 0, MAX_RANGE);
        FieldValidator.requireInRange("reach", reach, 1, MAX_RANGE);
        FieldValidator.requireInRange("windUpTicks", windUpTicks, 1, 600);
        FieldValidator.requireInRange("damage", damage, 0, 100);
        FieldValidator.requireInRange("sleepPercent", sleepPercent, 0, 100);
        FieldValidator.requireInRange("fleeTicks", fleeTicks, 0, 600);
    }

    /// Returns whether the attack is a charge, which is the case if `reach` exceeds 1.
    public boolean hasChargeAttack() {
        return reach > 1;
    }
}
