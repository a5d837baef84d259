package delve.rules.ai;

import delve.rules.FieldValidator;
import delve.rules.GameEvent;
import delve.rules.GolemState;
import delve.rules.GolemState.Mode;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.Heavy;
import delve.rules.LanternState;
import delve.rules.PlayerDeath;
import delve.rules.RuleContext;
import delve.rules.SpawnOrigin;
import delve.rules.combat.Combat;
import delve.rules.combat.Damage;
import delve.rules.combat.DeathEffects;
import delve.rules.combat.FireSystem;
import delve.rules.combat.KnockbackSystem;
import delve.rules.terrain.Digging;
import delve.rules.terrain.TerrainProperties;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.level.Level;
import karst.level.Position;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Contacts;
import karst.physics.Force;
import karst.physics.Forces;
import karst.physics.Walker;

/// Runs the golem's state machine. The golem is a free body that a constant force moves toward the miner, and it digs
/// through rock. It charges and slams. From the second phase on, rocks fall; in the third, its charge leaves fire.
public final class GolemAiSystem {
    /// The collider group of the golem's prefab.
    public static final String COLLISION_GROUP = "golem";
    private static final int WAKE_RADIUS_TILES = 7;
    private static final int ATTACK_RANGE_TILES = 7;
    private static final int SLAM_RADIUS_TILES = 2;
    private static final int CHARGE_LENGTH_TILES = 16;

    private static final int WALK_TICKS = 80;
    private static final int STUN_TICKS = 90;
    private static final int DIG_INTERVAL_TICKS = 12;
    private static final int ROCKFALL_RADIUS_TILES = 3;
    private static final int MAX_RUBBLE_COUNT = 5;

    /// A charge that has lasted this many ticks crashes when it hits rock head-on.
    private static final int MIN_CRASH_TICKS = 5;

    private final RuleContext context;
    private final Tick tick;
    private final Entity entity;
    private final GolemParameters parameters;
    private final Position position;
    private final Vec2 offsetToMiner;
    private final int phase;

    private GolemAiSystem(Tick tick, Entity entity) {
        this.tick = tick;
        this.entity = entity;
        context = new RuleContext(tick);
        parameters = tick.get(entity, GolemParameters.class);
        position = context.getPosition(entity);
        offsetToMiner = Position.centreOf(context.getMinerCell()).vector().minus(position.vector());
        phase = GolemState.getPhase(tick.get(entity, Health.class));
    }

    /// Adds the initial AI state to `entity` if it is a golem, and removes its walker so that it moves as a free body.
    public static void initializeState(Tick tick, Entity entity) {
        if (tick.has(entity, GolemParameters.class)) {
            tick.set(entity, GolemState.INITIAL);
            tick.remove(entity, Walker.class);
        }
    }

    /// Updates the state, movement and contact effects of every golem.
    public static void updateGolems(Tick tick) {
        for (Entity entity : tick.query(GolemState.class, Position.class)) {
            GolemAiSystem system = new GolemAiSystem(tick, entity);
            GolemState nextState = system.computeNextState(tick.get(entity, GolemState.class));
            if (tick.has(entity, GolemState.class)) {
                tick.set(entity, nextState);
                system.applyMovement(nextState);
                system.applyContactEffects(nextState);
            }
        }
    }

    private GolemState computeNextState(GolemState golem) {
        GolemState advanced = golem.withMode(golem.mode(), Math.max(0, golem.remainingTicks() - 1));
        if (golem.mode() == Mode.CHARGING) {
            return advanceCharge(advanced);
        }
        if (advanced.remainingTicks() > 0) {
            return advanced;
        }
        return switch (golem.mode()) {
            case ASLEEP -> tryWakeUp(advanced);
            case WALKING -> tryStartAttack(advanced);
            case CHARGE_WIND_UP -> golem.withMode(Mode.CHARGING, getChargeTicks());
            case SLAM_WIND_UP -> executeSlam(golem);
            case CHARGING, STUNNED -> startWalking(golem);
        };
    }

    private GolemState startWalking(GolemState golem) {
        return golem.withMode(Mode.WALKING, WALK_TICKS / phase);
    }

    private GolemState tryWakeUp(GolemState golem) {
        boolean shouldWake = tick.get(entity, Health.class).wounds() > 0
                || context.getMinerCell().equals(tick.resource(Level.class).exit())
                || (offsetToMiner.length() <= WAKE_RADIUS_TILES && GolemState.isVisibleToMiner(tick, position));
        if (shouldWake) {
            context.sendEvent(GameEvent.Kind.ROAR, entity);
            context.logMessage("The golem wakes. No pick will scratch it, but the cave might.");
        }
        return shouldWake ? startWalking(golem) : golem;
    }

    private GolemState tryStartAttack(GolemState golem) {
        if (offsetToMiner.length() > ATTACK_RANGE_TILES
                || !isVisibleToMiner()
                || tick.has(context.miner, PlayerDeath.class)) {
            return golem;
        }
        context.sendEvent(GameEvent.Kind.ROAR, entity);
        if (offsetToMiner.isZero()
                || (offsetToMiner.length() <= SLAM_RADIUS_TILES + 0.5
                        && tick.random("golem").rollPercent(60))) {
            return new GolemState(
                    Mode.SLAM_WIND_UP,
                    getWindUpTicks(),
                    golem.chargeDirection(),
                    GridGeometry.getExposedCells(context.getFloor(), position.cell(), SLAM_RADIUS_TILES));
        }
        Vec2 chargeDirection = offsetToMiner.withLength(1);
        Set<Cell> chargeCells = new LinkedHashSet<>();
        for (int halfTileIndex = 0; halfTileIndex <= 2 * CHARGE_LENGTH_TILES; halfTileIndex++) {
            Position samplePosition = Position.of(position.vector().plus(chargeDirection.times(halfTileIndex / 2.0)));
            if (!context.getFloor().isOpen(samplePosition.cell())) {
                break;
            }
            GolemState.getCoveredTiles(samplePosition).stream()
                    .filter(context.getFloor()::isOpen)
                    .forEach(chargeCells::add);
        }
        return new GolemState(Mode.CHARGE_WIND_UP, getWindUpTicks(), chargeDirection, List.copyOf(chargeCells));
    }

    private GolemState executeSlam(GolemState golem) {
        golem.targetCells().stream()
                .map(context.walkers::getOccupant)
                .forEach(victim -> damageVictim(victim, getDirectionTo(victim)));
        triggerRockfall();
        return startWalking(golem);
    }

    private GolemState advanceCharge(GolemState golem) {
        if (golem.targetCells().contains(context.getMinerCell())
                && GolemState.coversTile(position, context.getMinerCell())) {
            // The miner is knocked sideways, out of the charge path, to avoid being hit again.
            Direction forward = Direction.fromVector(golem.chargeDirection());
            damageVictim(
                    context.miner,
                    forward.rotateClockwise(
                            offsetToMiner.dot(forward.rotateClockwise(2).vector()) > 0 ? 2 : -2));
            return startWalking(golem);
        }
        boolean isHeadOn = tick.resource(Contacts.class).of(entity).stream()
                .anyMatch(contact ->
                        contact.other().equals(Entity.NONE) && contact.normal().dot(golem.chargeDirection()) < -0.4);
        if (!isHeadOn || golem.remainingTicks() > getChargeTicks() - MIN_CRASH_TICKS) {
            return golem.remainingTicks() > 0 ? golem : startWalking(golem);
        }
        destroyRockAhead(golem.chargeDirection());
        triggerRockfall();
        if (!parameters.rubble().isEmpty() && tick.query(Heavy.class).count() < MAX_RUBBLE_COUNT) {
            context.spawnPrefab(
                    parameters.rubble(),
                    Position.centreOf(context.findDropCell(pickCellNearMiner())),
                    SpawnOrigin.NONE);
        }
        context.logMessage("The golem reels. Strike while its heart is bare!");
        Combat.applyDamage(context, entity, new Damage(Damage.Kind.ENVIRONMENT, parameters.crashDamage(), ""));
        return golem.withMode(Mode.STUNNED, STUN_TICKS);
    }

    /// Returns the wind-up duration, which falls from 500 ms in the first phase to 400 ms in the last.
    private int getWindUpTicks() {
        return 33 - 3 * phase;
    }

    private boolean isVisibleToMiner() {
        return LanternState.isVisible(tick, position.cell());
    }

    private int getChargeTicks() {
        return (int) (CHARGE_LENGTH_TILES / parameters.chargeSpeed() / tick.getDeltaSeconds());
    }

    private void applyMovement(GolemState golem) {
        boolean isWalking =
                golem.mode() == Mode.WALKING && (offsetToMiner.length() > SLAM_RADIUS_TILES || !isVisibleToMiner());
        Vec2 driveForce = isWalking ? offsetToMiner.withLength(parameters.force() * (phase + 3) / 4) : Vec2.ZERO;
        Forces.set(tick, entity, new Force("hunt", Force.Kind.PUSH, driveForce));
        if (golem.mode() != Mode.WALKING) {
            Vec2 velocity =
                    golem.mode() == Mode.CHARGING ? golem.chargeDirection().times(parameters.chargeSpeed()) : Vec2.ZERO;
            tick.update(entity, Body.class, body -> body.withVelocity(velocity));
        } else if (isWalking && tick.number() % DIG_INTERVAL_TICKS == 0) {
            destroyRockAhead(offsetToMiner.withLength(1));
        }
    }

    /// Damages the entities under the golem, except for a fast heavy object, which damages the golem instead. A pit
    /// under the golem damages it and becomes floor.
    private void applyContactEffects(GolemState golem) {
        for (Cell cell : GolemState.getCoveredTiles(position)) {
            Entity occupant = context.walkers.getOccupant(cell);
            if (tick.has(occupant, KnockbackSystem.FastSlide.class)
                    && tick.has(occupant, Heavy.class)
                    && !tick.isMarkedForDespawn(occupant)) {
                KnockbackSystem.applyCrushDamage(context, occupant, entity);
                DeathEffects.destroyEntity(context, occupant, Direction.NONE);
            } else if (!occupant.equals(context.miner) && golem.mode() != Mode.STUNNED && golem.mode() != Mode.ASLEEP) {
                Combat.applyDamage(context, occupant, new Damage(Damage.Kind.MONSTER, FieldValidator.MAX_DAMAGE, ""));
            }
        }
        TerrainProperties.findComponent(tick, position.cell(), TerrainProperties.Pit.class)
                .ifPresent(pit -> {
                    GolemState.getCoveredTiles(position).stream()
                            .filter(cell -> TerrainProperties.findComponent(tick, cell, TerrainProperties.Pit.class)
                                    .isPresent())
                            .forEach(cell -> TerrainProperties.setTerrain(tick, cell, ""));
                    context.sendEvent(GameEvent.Kind.SIZZLE, entity);
                    Combat.applyDamage(context, entity, new Damage(Damage.Kind.ENVIRONMENT, pit.damage(), ""));
                });
        if (phase == GolemState.PHASE_COUNT && golem.mode() == Mode.CHARGING) {
            FireSystem.igniteCell(context, position.cell());
        }
    }

    private void destroyRockAhead(Vec2 direction) {
        GolemState.getCoveredTiles(Position.of(position.vector().plus(direction.times(0.6))))
                .forEach(cell -> Digging.destroyRock(context, cell));
    }

    private void triggerRockfall() {
        context.sendEvent(GameEvent.Kind.STOMP, entity);
        for (int rockIndex = 0;
                rockIndex < 3 * (phase - 1) && !parameters.rockfall().isEmpty();
                rockIndex++) {
            Cell cell = rockIndex == 0 ? context.getMinerCell() : pickCellNearMiner();
            if (context.getFloor().isOpen(cell)) {
                context.spawnPrefab(
                        parameters.rockfall(), Position.centreOf(cell), new SpawnOrigin(Direction.NONE, entity));
            }
        }
    }

    private Cell pickCellNearMiner() {
        return tick.random("golem")
                .pickElement(CellShapes.listDiscCells(context.getMinerCell(), ROCKFALL_RADIUS_TILES));
    }

    private void damageVictim(Entity victim, Direction direction) {
        Damage damage =
                new Damage(Damage.Kind.MONSTER, parameters.damage(), "Crushed by the " + context.getName(entity));
        Combat.applyDamage(context, victim, damage.withKnockback(direction, 2));
    }

    private Direction getDirectionTo(Entity victim) {
        return tick.has(victim, Position.class)
                ? position.cell().getDirectionTo(context.getCell(victim))
                : Direction.NONE;
    }
}
