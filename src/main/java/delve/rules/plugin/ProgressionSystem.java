package delve.rules.plugin;

import delve.rules.AutoExplore;
import delve.rules.Fuse;
import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.PlayerDeath;
import delve.rules.PlayerVictory;
import delve.rules.RuleContext;
import delve.rules.SearchBuffers;
import delve.rules.Trait;
import delve.rules.combat.FireSystem;
import delve.rules.combat.HazardSystem;
import delve.rules.items.OfferSource;
import delve.rules.player.Dash;
import delve.rules.terrain.Digging;
import delve.rules.terrain.GasSystem;
import java.util.ArrayList;
import java.util.List;
import karst.app.Activity;
import karst.app.Hidden;
import karst.app.Paused;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.dungeon.LevelLocation;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;

/// Starts the run, handles level arrival and the stairs, pauses distant entities, and ends the run on death or victory.
final class ProgressionSystem {
    /// No monster spawns within this many tiles of the entrance.
    static final int SAFE_RADIUS_TILES = 11;

    private static final int STAIRS_HEAL_POINTS = 4;
    private static final int DEATH_DELAY_TICKS = 50;
    private static final int ACTIVITY_UPDATE_INTERVAL_TICKS = 30;

    /// Entities farther than this many tiles from the miner, which is well off screen, are paused.
    private static final int ACTIVE_RADIUS_TILES = 26;

    private static final int REVEAL_RADIUS_TILES = 3;

    private ProgressionSystem() {}

    static void startRun(Tick tick) {
        Travel.begin(tick, "miner", Miner.createIdle(Direction.EAST));
    }

    static void onLevelEntered(Tick tick) {
        tick.setResource(Digging.DigProgress.NONE);
        if (tick.resource(LevelLocation.class).crossedEdge() == Direction.NONE) {
            Entity miner = tick.only(Miner.class);
            tick.set(miner, Miner.createIdle(tick.get(miner, Miner.class).facing()));
            List.of(AutoExplore.class, HazardSystem.Burning.class, Dash.class)
                    .forEach(componentType -> tick.remove(miner, componentType));
            tick.update(
                    miner,
                    Health.class,
                    health -> health.getPoints() == 0 ? health : health.withHealing(STAIRS_HEAL_POINTS));
        }
    }

    /// Pauses distant entities and resumes near ones. Entities that expire (fuses, flames and gas) are never paused.
    static void updateActiveArea(Tick tick) {
        if (tick.number() % ACTIVITY_UPDATE_INTERVAL_TICKS == 0) {
            Cell minerCell = GridGeometry.getCell(tick, tick.only(Miner.class));
            Store<Position> positions = tick.store(Position.class);
            tick.queryAll(Position.class)
                    .without(Hidden.class)
                    .without(Fuse.class)
                    .without(FireSystem.Flame.class)
                    .without(GasSystem.GasCloud.class)
                    .forEach(entity -> {
                        boolean isDistant =
                                positions.get(entity).cell().getChebyshevDistance(minerCell) > ACTIVE_RADIUS_TILES;
                        if (isDistant != tick.has(entity, Paused.class)) {
                            tick.setActivity(entity, isDistant ? Activity.PAUSED : Activity.ACTIVE);
                        }
                    });
            revealLandmarks(tick);
        }
    }

    static void checkEndConditions(Tick tick) {
        Entity miner = tick.only(Miner.class);
        RunStatus status = tick.resource(RunStatus.class);
        if (tick.has(miner, PlayerDeath.class)) {
            if (tick.number() - tick.get(miner, Health.class).hurtAt() == DEATH_DELAY_TICKS) {
                tick.setResource(status.ended(
                        RunStatus.Outcome.DIED,
                        tick.get(miner, PlayerDeath.class).causeOfDeath()));
            }
        } else if (tick.has(miner, PlayerVictory.class)) {
            if (tick.number() - tick.get(miner, PlayerVictory.class).startTick() == PlayerVictory.DURATION_TICKS) {
                tick.setResource(status.ended(RunStatus.Outcome.WON, "The heartstone is yours."));
            }
        } else if (Travel.isAtGoal(tick, miner)) {
            onGoalReached(new RuleContext(tick));
        }
    }

    private static void onGoalReached(RuleContext context) {
        Tick tick = context.tick;
        if (GolemState.isPresentOnLevel(tick)) {
            context.rejectAction("The way is sealed while the golem stands.");
        } else if (tick.resource(Level.class).lastDepth()) {
            tick.set(context.miner, new PlayerVictory(tick.number()));
        } else {
            Travel.descend(tick);
        }
    }

    private static void revealLandmarks(Tick tick) {
        if (Trait.DOWSES.isPresentOn(tick, tick.only(Miner.class))) {
            List<Cell> landmarks =
                    new ArrayList<>(List.of(tick.resource(Level.class).exit()));
            tick.queryAll(OfferSource.class)
                    .without(Hidden.class)
                    .forEach(source -> landmarks.add(GridGeometry.getCell(tick, source)));
            // Only one landmark is revealed per call, because a newly spawned block of explored cells cannot be updated
            // until the next tick.
            Cell landmark = landmarks.get((int) (tick.number() / ACTIVITY_UPDATE_INTERVAL_TICKS % landmarks.size()));
            Remembered.add(
                    tick,
                    tick.resource(SearchBuffers.class).computeFieldOfView(tick, landmark, REVEAL_RADIUS_TILES),
                    landmark,
                    REVEAL_RADIUS_TILES);
        }
    }
}
