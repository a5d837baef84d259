package delve.rules.ai;

import delve.rules.GameEvent;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.MonsterState.Mode;
import delve.rules.NoisePropagation;
import delve.rules.PlayerDeath;
import delve.rules.RuleContext;
import delve.rules.Species;
import delve.rules.Trait;
import delve.rules.Visibility;
import delve.rules.items.StolenLoot;
import delve.rules.terrain.Digging;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;
import karst.physics.Walker;

/// Runs each monster's state machine: it sleeps, wanders, pursues the miner on sight, searches the last known position,
/// and then gives up.
public final class MonsterAiSystem {
    /// A monster that spots the miner alerts the other monsters within this many tiles.
    private static final int ALERT_RADIUS_TILES = 4;

    /// The number of ticks between the sight checks of a sleeping or cowering monster.
    private static final int IDLE_CHECK_INTERVAL_TICKS = 6;

    private final RuleContext context;
    private final Tick tick;
    private final MonsterSteering steering;
    private final Dice random;

    private MonsterAiSystem(Tick tick) {
        this.tick = tick;
        context = new RuleContext(tick);
        random = tick.random("monsters");
        steering = new MonsterSteering(context, random);
    }

    /// Adds the initial AI state to `entity` if it is a monster. Whether it starts asleep depends on the seed and its
    /// cell, not on when the level is entered.
    public static void initializeState(Tick tick, Entity entity) {
        if (tick.has(entity, Species.class)
                && tick.has(entity, Position.class)
                && !tick.has(entity, Miner.class)
                && !tick.has(entity, GolemParameters.class)) {
            Cell cell = tick.get(entity, Position.class).cell();
            long cellHash = Hash.of(tick.resource(Seed.class).deriveKey("sleep"), cell.x(), cell.y());
            boolean startsAsleep = Hash.reduceToRange(cellHash, 100)
                    < tick.get(entity, Species.class).sleepPercent();
            tick.set(entity, startsAsleep ? MonsterState.IDLE.withMode(Mode.ASLEEP, 0) : MonsterState.IDLE);
        }
    }

    /// Updates every monster that is not in the middle of a step or a slide.
    public static void updateMonsters(Tick tick) {
        MonsterAiSystem system = new MonsterAiSystem(tick);
        Store<MonsterState> monsters = tick.store(MonsterState.class);
        Store<Walker> walkers = tick.store(Walker.class);
        tick.query(MonsterState.class).forEach(entity -> {
            if (monsters.has(entity) && walkers.get(entity).isStanding()) {
                MonsterState nextState = system.computeNextState(entity, monsters.get(entity));
                if (monsters.has(entity)) {
                    monsters.replace(entity, nextState);
                }
            }
        });
    }

    private MonsterState computeNextState(Entity entity, MonsterState monster) {
        if (monster.remainingTicks() > 1) {
            return monster.withMode(monster.mode(), monster.remainingTicks() - 1, monster.attackRange());
        }
        if (monster.mode() == Mode.WINDING_UP || monster.mode() == Mode.CHARGING) {
            return MonsterAttacks.executeAttack(context, entity, monster);
        }
        Species species = tick.get(entity, Species.class);
        Cell monsterCell = context.walkers.tileOf(entity);
        boolean seesMiner = !tick.has(context.miner, PlayerDeath.class)
                && monsterCell.getChebyshevDistance(context.getMinerCell()) <= getSightRange(species, monster)
                && Visibility.of(tick).hasLineOfSight(monsterCell, context.getMinerCell());
        if (seesMiner && monster.remainingSearchSteps() == 0) {
            context.sendEvent(GameEvent.Kind.ALERT, entity);
            NoisePropagation.emitNoise(context, monsterCell, ALERT_RADIUS_TILES);
        }
        if (monster.mode() == Mode.ASLEEP) {
            return seesMiner
                    ? monster.withMinerSeenAt(context.getMinerCell()).wakeUp()
                    : monster.withMode(Mode.ASLEEP, IDLE_CHECK_INTERVAL_TICKS);
        }
        MonsterState roaming =
                (seesMiner ? monster.withMinerSeenAt(context.getMinerCell()) : monster).withMode(Mode.ROAMING, 0);
        if (Trait.SHUNS_LIGHT.isPresentOn(tick, entity) && LanternState.isIlluminated(context, monsterCell)) {
            return roaming.withMode(Mode.COWERING, IDLE_CHECK_INTERVAL_TICKS);
        }
        if (seesMiner) {
            return engageMiner(entity, species, roaming);
        }
        if (monster.remainingSearchSteps() > 0 && tick.has(entity, StolenLoot.class)) {
            return stepOrDig(
                    entity,
                    roaming.withSearchSteps(monster.remainingSearchSteps() - 1),
                    steering.getFleeDirection(entity),
                    species.stepTicks());
        }
        if (monster.remainingSearchSteps() > 0 && !monsterCell.equals(monster.searchTarget())) {
            Direction direction = steering.getDirectionToward(entity, monster.searchTarget());
            return stepOrDig(
                    entity,
                    roaming.withSearchSteps(direction == Direction.NONE ? 0 : monster.remainingSearchSteps() - 1),
                    direction,
                    species.stepTicks());
        }
        Direction direction = random.pickElement(Direction.COMPASS);
        return steering.tryStep(entity, roaming.withSearchSteps(0), direction, 2 * species.stepTicks())
                .withMode(Mode.ROAMING, random.below(2 * species.stepTicks()));
    }

    /// Returns the distance in tiles at which `monster` spots the miner. A dim lantern halves it unless the monster is
    /// already alert, and sleep halves it again.
    private int getSightRange(Species species, MonsterState monster) {
        int sightRange = monster.remainingSearchSteps() > 0
                        || tick.resource(LanternState.class).isBright()
                ? species.sight()
                : species.sight() / 2;
        return monster.mode() != Mode.ASLEEP
                ? sightRange
                : Trait.SNEAKS.isPresentOn(tick, context.miner) ? 0 : sightRange / 2;
    }

    /// Flees from, attacks or approaches the visible miner. A monster that cannot flee fights, regardless of its
    /// health.
    private MonsterState engageMiner(Entity entity, Species species, MonsterState monster) {
        boolean isTooClose = tick.has(entity, RangedAttack.class)
                && context.getCell(entity).getChebyshevDistance(context.getMinerCell())
                        <= tick.get(entity, RangedAttack.class).keepsAway();
        boolean wasRecentlyHurt = tick.number() - tick.get(entity, Health.class).hurtAt() < species.fleeTicks();
        Direction fleeDirection = isTooClose || wasRecentlyHurt || tick.has(entity, StolenLoot.class)
                ? steering.getFleeDirection(entity)
                : Direction.NONE;
        if (fleeDirection != Direction.NONE) {
            return stepOrDig(entity, monster, fleeDirection, species.stepTicks());
        }
        return MonsterAttacks.tryStartAttack(context, entity, monster)
                .filter(_ -> !steering.shouldReposition(entity))
                .orElseGet(() -> {
                    Direction direction = random.rollPercent(species.strayPercent())
                            ? random.pickElement(Direction.COMPASS)
                            : steering.getApproachDirection(entity);
                    return steering.tryStep(entity, monster, direction, species.stepTicks());
                });
    }

    /// Steps in `direction`, or digs the cell there if `entity` is a burrower and the cell is diggable.
    private MonsterState stepOrDig(Entity entity, MonsterState monster, Direction direction, int stepTicks) {
        Cell nextCell = context.getCell(entity).getNeighbour(direction);
        boolean hasDug = Trait.BURROWS.isPresentOn(tick, entity) && Digging.destroyRock(context, nextCell);
        return hasDug
                ? monster.withFacing(direction).withMode(Mode.RECOVERING, stepTicks)
                : steering.tryStep(entity, monster, direction, stepTicks);
    }
}
