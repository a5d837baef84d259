package delve.rules.plugin;

import delve.rules.AutoExplore;
import delve.rules.Description;
import delve.rules.GameEvent;
import delve.rules.GolemState;
import delve.rules.LanternState;
import delve.rules.LaunchSpeed;
import delve.rules.MessageLog;
import delve.rules.MonsterState;
import delve.rules.PlayerDeath;
import delve.rules.PlayerStatistics;
import delve.rules.PlayerVictory;
import delve.rules.SpawnOrigin;
import delve.rules.ai.GolemParameters;
import delve.rules.ai.RangedAttack;
import delve.rules.combat.DeathEffects;
import delve.rules.combat.FireSystem;
import delve.rules.combat.HazardSystem;
import delve.rules.combat.KnockbackSystem;
import delve.rules.combat.RopeCast;
import delve.rules.items.Inventory;
import delve.rules.items.ItemInfo;
import delve.rules.items.OfferSource;
import delve.rules.items.PickupBonus;
import delve.rules.items.StolenLoot;
import delve.rules.player.Dash;
import delve.rules.terrain.Digging;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.GateSystem;
import delve.rules.terrain.Immobilized;
import delve.rules.terrain.TerrainProperties;
import karst.app.App;

/// Maps the record, field and enum constant names in run files from version 0.1.0 to the current names.
final class RunMigrations {
    private RunMigrations() {}

    /// Registers every former name with `app`.
    static void registerRenames(App app) {
        registerRecordRenames(app);
        registerMemberRenames(app);
    }

    private static void registerRecordRenames(App app) {
        app.renamed("About", Description.class)
                .renamed("Blast", DeathEffects.Explosion.class)
                .renamed("Boon", PickupBonus.class)
                .renamed("Build", GolemParameters.class)
                .renamed("Cloud", GasSystem.GasCloud.class)
                .renamed("Current", TerrainProperties.WaterCurrent.class)
                .renamed("Deeds", PlayerStatistics.class)
                .renamed("Dent", Digging.DigProgress.class)
                .renamed("Exploring", AutoExplore.class)
                .renamed("Fallen", PlayerDeath.class)
                .renamed("Fumes", DeathEffects.GasRelease.class)
                .renamed("Going", TerrainProperties.Traversal.class)
                .renamed("Golem", GolemState.class)
                .renamed("Happening", GameEvent.class)
                .renamed("Heading", SpawnOrigin.class)
                .renamed("Held", Immobilized.class)
                .renamed("Hurtling", KnockbackSystem.FastSlide.class)
                .renamed("Kindles", DeathEffects.Ignition.class)
                .renamed("Launch", LaunchSpeed.class)
                .renamed("Line", RopeCast.class)
                .renamed("Log", MessageLog.class)
                .renamed("Loot", StolenLoot.class)
                .renamed("Monster", MonsterState.class)
                .renamed("Offers", OfferSource.class)
                .renamed("Pack", Inventory.class)
                .renamed("Plate", GateSystem.PressurePlate.class)
                .renamed("Shoots", RangedAttack.class)
                .renamed("Spill", DeathEffects.TerrainSpill.class)
                .renamed("Thaws", TerrainProperties.Meltable.class)
                .renamed("Triumph", PlayerVictory.class)
                .renamed("Wick", LanternState.class);
    }

    private static void registerMemberRenames(App app) {
        app.renamed(AutoExplore.class, "since", "startTick")
                .renamed(Dash.class, "way", "direction")
                .renamed(Dash.class, "steps", "remainingSteps")
                .renamed(Dash.class, "startedAt", "startTick")
                .renamed(Digging.DigProgress.class, "blowsLeft", "remainingHits")
                .renamed(FireSystem.Flame.class, "steps", "remainingSteps")
                .renamed(GameEvent.class, "place", "position")
                .renamed(GolemState.class, "stance", "mode")
                .renamed(GolemState.class, "ticks", "remainingTicks")
                .renamed(GolemState.class, "aim", "chargeDirection")
                .renamed(GolemState.class, "marked", "targetCells")
                .renamed(GolemState.Mode.class, "AIMING", "CHARGE_WIND_UP")
                .renamed(GolemState.Mode.class, "REARING", "SLAM_WIND_UP")
                .renamed(HazardSystem.Burning.class, "ticksLeft", "remainingTicks")
                .renamed(HazardSystem.Choking.class, "ticks", "exposureTicks")
                .renamed(Immobilized.class, "ticksLeft", "remainingTicks")
                .renamed(Inventory.ItemStack.class, "goods", "itemInfo")
                .renamed(ItemInfo.class, "about", "description")
                .renamed(KnockbackSystem.FastSlide.class, "way", "direction")
                .renamed(LanternState.class, "sight", "sightRadius")
                .renamed(MessageLog.class, "lines", "entries")
                .renamed(MonsterState.class, "mood", "mode")
                .renamed(MonsterState.class, "ticks", "remainingTicks")
                .renamed(MonsterState.class, "reach", "attackRange")
                .renamed(MonsterState.class, "lead", "searchTarget")
                .renamed(MonsterState.class, "patience", "remainingSearchSteps")
                .renamed(MonsterState.Mode.class, "RESTING", "RECOVERING")
                .renamed(OfferSource.Offer.class, "giver", "source")
                .renamed(OfferSource.Offer.class, "gift", "isGift")
                .renamed(PlayerDeath.class, "epitaph", "causeOfDeath")
                .renamed(PlayerStatistics.class, "counts", "counters")
                .renamed(PlayerStatistics.Counter.class, "deed", "statistic")
                .renamed(PlayerStatistics.Counter.class, "times", "value")
                .renamed(PlayerStatistics.Statistic.class, "CAVE_KILL", "ENVIRONMENT_KILL")
                .renamed(PlayerVictory.class, "since", "startTick")
                .renamed(SpawnOrigin.class, "way", "direction")
                .renamed(SpawnOrigin.class, "maker", "owner");
    }
}
