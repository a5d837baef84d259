package delve.rules.plugin;

import delve.rules.Ambience;
import delve.rules.AutoExplore;
import delve.rules.Description;
import delve.rules.GameEvent;
import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.Heavy;
import delve.rules.LanternState;
import delve.rules.LaunchSpeed;
import delve.rules.MessageLog;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerDeath;
import delve.rules.PlayerStatistics;
import delve.rules.PlayerVictory;
import delve.rules.Rules;
import delve.rules.SearchBuffers;
import delve.rules.SpawnOrigin;
import delve.rules.Species;
import delve.rules.Traits;
import delve.rules.Triggers;
import delve.rules.ai.GolemAiSystem;
import delve.rules.ai.GolemParameters;
import delve.rules.ai.MonsterAiSystem;
import delve.rules.ai.RangedAttack;
import delve.rules.combat.DeathEffects;
import delve.rules.combat.FireSystem;
import delve.rules.combat.HazardSystem;
import delve.rules.combat.KnockbackSystem;
import delve.rules.combat.Missile;
import delve.rules.items.Inventory;
import delve.rules.items.InventorySystem;
import delve.rules.items.Item;
import delve.rules.items.OfferSource;
import delve.rules.items.PickupBonus;
import delve.rules.items.Relic;
import delve.rules.items.StolenLoot;
import delve.rules.player.Dash;
import delve.rules.player.ExploredMapPathfinder;
import delve.rules.player.PlayerControlSystem;
import delve.rules.terrain.Digging;
import delve.rules.terrain.GasSystem;
import delve.rules.terrain.GateSystem;
import delve.rules.terrain.Immobilized;
import delve.rules.terrain.Snare;
import delve.rules.terrain.TerrainMovement;
import delve.rules.terrain.TerrainProperties;
import java.util.stream.Stream;
import karst.app.App;
import karst.app.Phase;
import karst.dungeon.LevelLocation;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.level.Footing;
import karst.physics.Collider;
import karst.physics.Collisions;
import karst.physics.Walker;
import karst.prefab.Lamp;
import karst.prefab.Prefabs;

/// The entry point of Delve's rules, which registers every action, component, resource, collision handler and system.
public final class RulesPlugin {
    private static final String CREATURE_GROUP = "creature";

    private RulesPlugin() {}

    /// Registers the rules with `app`.
    public static void registerRules(App app) {
        app.add(Travel.plugin(Miner.class, ProgressionSystem.SAFE_RADIUS_TILES, ProgressionSystem::onLevelEntered))
                .add(RulesPlugin::registerPrefabComponents)
                .add(RulesPlugin::registerRuntimeState)
                .add(RulesPlugin::registerCollisions)
                .add(RunMigrations::registerRenames)
                .actions(Rules.SWING, Rules.DASH, Rules.USE, Rules.SWITCH, Rules.DIM, Rules.EXPLORE)
                .deferPressesWhile((world, _) -> isStepQueued(world))
                .onStartUp(ProgressionSystem::startRun)
                .system(Phase.DECIDE, ProgressionSystem::updateActiveArea)
                .system(Phase.DECIDE, InventorySystem::handleInput)
                .system(Phase.DECIDE, PlayerControlSystem::updateMiner)
                .system(Phase.DECIDE, MonsterAiSystem::updateMonsters)
                .system(Phase.DECIDE, GolemAiSystem::updateGolems)
                .system(Phase.DECIDE, TerrainMovement::applyCurrents)
                .system(Phase.DECIDE, KnockbackSystem::updateSlidingWalkers)
                .system(Phase.REACT, DeathEffects::updateFuses)
                .system(Phase.REACT, FireSystem::spreadFire)
                .system(Phase.REACT, GasSystem::diffuseGas)
                .system(Phase.REACT, HazardSystem::applyHazards)
                .system(Phase.REACT, GateSystem::updatePressurePlates)
                .system(Phase.REACT, InventorySystem::collectPickups)
                .system(Phase.REACT, OfferSource::activateNearbySources)
                .system(Phase.REACT, LanternState::updateLantern)
                .system(Phase.REACT, ProgressionSystem::checkEndConditions);
    }

    /// Returns whether the miner in `world` has an action in progress, so that time must advance even in turn-based
    /// mode.
    public static boolean isMinerBusy(WorldView world) {
        Entity miner = world.only(Miner.class);
        return !world.get(miner, Walker.class).isStanding()
                || !world.get(miner, Miner.class).isIdle()
                || Dash.of(world).remainingSteps() > 0
                || world.resource(LevelLocation.class).hasPendingExit()
                || Stream.of(AutoExplore.class, PlayerDeath.class, PlayerVictory.class)
                        .anyMatch(componentType -> world.has(miner, componentType));
    }

    /// Registers the components that prefab and terrain files can specify, with their keys and dependencies.
    private static void registerPrefabComponents(App app) {
        app.add(Lamp::plugin)
                .add(TerrainProperties::registerComponents)
                .add(DeathEffects::registerComponents)
                .add(Prefabs.component("about", new Description("")))
                .add(Prefabs.component("ambience", Ambience.DEFAULTS))
                .add(Prefabs.component("health", Health.ofMax(1)))
                .add(Prefabs.component("traits", Traits.NONE))
                .add(Prefabs.component("triggers", Triggers.NONE))
                .add(Prefabs.component("monster", Species.DEFAULTS))
                .add(Prefabs.component("shoots", RangedAttack.DEFAULTS))
                .add(Prefabs.component("golem", GolemParameters.DEFAULTS))
                .add(Prefabs.component("launch", new LaunchSpeed(10)))
                .add(Prefabs.component("missile", new Missile(1, "Shot")))
                .add(Prefabs.component("heavy", new Heavy(3)))
                .add(Prefabs.component("snare", new Snare(70)))
                .add(Prefabs.component("vent", GasSystem.Vent.DEFAULTS))
                .add(Prefabs.component("gate", new GateSystem.Gate(false)))
                .add(Prefabs.component("plate", new GateSystem.PressurePlate()))
                .add(Prefabs.component("item", new Item("", PickupBonus.NONE)))
                .add(Prefabs.component("boon", PickupBonus.NONE))
                .add(Prefabs.component("relic", new Relic()))
                .add(Prefabs.component("price", new OfferSource.Price(0)))
                .add(Prefabs.component("offers", OfferSource.DEFAULTS))
                .add(Prefabs.requires(Health.class, "walker", "body", "collider"))
                .add(Prefabs.requires(Species.class, "health"))
                .add(Prefabs.requires(Miner.class, "health"))
                .add(Prefabs.requires(GolemParameters.class, "health"))
                .add(Prefabs.requires(Heavy.class, "health"))
                .add(Prefabs.requires(LaunchSpeed.class, "body", "collider"))
                .add(Prefabs.requires(Missile.class, "launch"))
                .add(Prefabs.onCreate(MonsterAiSystem::initializeState))
                .add(Prefabs.onCreate(GolemAiSystem::initializeState));
    }

    /// Registers the components, resources and events that are created only during play.
    private static void registerRuntimeState(App app) {
        app.components(
                        MonsterState.class,
                        GolemState.class,
                        SpawnOrigin.class,
                        StolenLoot.class,
                        OfferSource.Offer.class)
                .components(Dash.class, AutoExplore.class, PlayerDeath.class, PlayerVictory.class)
                .components(FireSystem.Flame.class, GasSystem.GasCloud.class, KnockbackSystem.FastSlide.class)
                .components(HazardSystem.Burning.class, HazardSystem.Choking.class, Immobilized.class)
                .saved(LanternState.INITIAL)
                .saved(Inventory.EMPTY)
                .saved(PlayerStatistics.EMPTY)
                .saved(MessageLog.EMPTY)
                .saved(Digging.DigProgress.NONE)
                .reworked(SearchBuffers.class, Footing.class, SearchBuffers::createOrReuse)
                .reworked(ExploredMapPathfinder.class, Footing.class, ExploredMapPathfinder::createOrReuse)
                .event(GameEvent.class);
    }

    private static void registerCollisions(App app) {
        app.add(Collisions.block(CREATURE_GROUP, CREATURE_GROUP))
                .add(Collisions.onStart(CREATURE_GROUP, Collider.ROCK, KnockbackSystem::onRockContact))
                .add(Collisions.onStart(CREATURE_GROUP, CREATURE_GROUP, KnockbackSystem::onWalkerContact))
                .add(Collisions.onStart(Missile.COLLISION_GROUP, Collider.ROCK, Missile::onImpact))
                .add(Collisions.onStart(Missile.COLLISION_GROUP, CREATURE_GROUP, Missile::onImpact))
                .add(Collisions.onStart(Missile.COLLISION_GROUP, GolemAiSystem.COLLISION_GROUP, Missile::onImpact));
    }

    /// Returns whether the miner has a queued step, which a new press would replace. A step that waits for the pick
    /// does not count, so that repeated attacks never delay an escape.
    private static boolean isStepQueued(WorldView world) {
        Miner miner = world.get(world.only(Miner.class), Miner.class);
        return miner.queuedStep() != Direction.NONE && !miner.queuedSwing() && miner.swingTicks() == 0;
    }
}
