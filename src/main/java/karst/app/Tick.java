package karst.app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import karst.ecs.Entity;
import karst.ecs.World;
import karst.ecs.WorldStorage;
import karst.input.Input;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;

/// The argument of a system: the world, plus the input, random streams and state transitions of the current tick.
public final class Tick extends World {
    /// A callback that runs when an entity enters or exits `state`.
    record EntityStateReaction(EntityState state, boolean onEnter, BiConsumer<Tick, Entity> system) {}

    final List<EntityStateReaction> reactions = new ArrayList<>();
    final TickRate tickRate = new TickRate();

    private final WorldStorage storage;
    private final Map<String, Dice> randomStreams = new HashMap<>();

    Tick(WorldStorage storage, Seed seed) {
        super(storage);
        this.storage = storage;
        storage.declareContentResource(seed);
        storage.declareContentResource(tickRate);
        storage.declareSavedResource(new Now(-1));
        storage.declareSavedResource(Input.NONE);
        storage.declareSavedResource(States.NONE);
        storage.declareSavedResource(RunStatus.ofDepth(1));
        List.of(State.class, EntityStates.class, Paused.class, Hidden.class).forEach(storage::declareComponent);
        storage.setDefaultExclusions(store(Hidden.class));
    }

    /// Returns the duration of one tick in seconds.
    public double getDeltaSeconds() {
        return 1.0 / tickRate.ticksPerSecond;
    }

    /// Returns the number of the current tick. The first tick is 0.
    public long number() {
        return resource(Now.class).tick();
    }

    /// Returns the player's input for the current tick.
    public Input input() {
        return resource(Input.class);
    }

    /// Returns the random stream `streamName`. Its values depend only on the seed, the name, the tick number and the
    /// earlier draws from it in this tick. Streams are therefore independent and need not be saved. Do not keep the
    /// result beyond the current tick.
    ///
    /// In a turn-based game, the turn number and the number of ticks since that turn began replace the tick number,
    /// so idle time does not affect a turn's values.
    public Dice random(String streamName) {
        return randomStreams.computeIfAbsent(streamName, name -> {
            TurnSchedulerState turns = getTurnState();
            long streamKey = resource(Seed.class).deriveKey(name);
            long turnKey = turns.turnCount() == 0 ? streamKey : Hash.of(streamKey, turns.turnCount());
            return new Dice(Hash.of(turnKey, number() - turns.turnTick()));
        });
    }

    /// Returns the input that acts in the current tick. In a turn-based game, this is the input of the turn that began
    /// in this tick, or no input if none began. In any other game, it equals [#input].
    public Input getEffectiveInput() {
        TurnSchedulerState turns = getTurnState();
        if (!turns.enabled()) {
            return input();
        }
        return turns.turnTick() == number() ? turns.turnInput() : Input.NONE;
    }

    /// Begins a turn with `turnInput`, which gives every random stream a new key. It requires
    /// [TurnSchedulerState#plugin].
    public void beginTurn(Input turnInput) {
        TurnSchedulerState turns = resource(TurnSchedulerState.class);
        setResource(new TurnSchedulerState(true, turns.turnCount() + 1, number(), turnInput));
        randomStreams.clear();
    }

    /// Schedules `state` to be entered. Its enter systems run in the next tick, and its update systems in each tick
    /// after that.
    public void enter(State state) {
        setResource(resource(States.class).withEntering(state));
    }

    /// Schedules `state` to be exited. Its exit systems run in the next tick, and its entities are despawned at the end
    /// of that tick. To restart a state, call `exit` and then `enter`.
    public void exit(State state) {
        setResource(resource(States.class).withExiting(state));
    }

    /// Adds `state` to `entity` and runs the enter reactions immediately, unless the entity is already in that state.
    public void enter(Entity entity, EntityState state) {
        changeEntityState(entity, state, true);
    }

    /// Removes `state` from `entity` and runs the exit reactions immediately, if the entity is in that state.
    /// Despawning an entity runs no reactions.
    public void exit(Entity entity, EntityState state) {
        changeEntityState(entity, state, false);
    }

    /// Sets the `activity` of `entity` immediately.
    public void setActivity(Entity entity, Activity activity) {
        remove(entity, Paused.class);
        remove(entity, Hidden.class);
        if (activity != Activity.ACTIVE) {
            set(entity, activity == Activity.PAUSED ? new Paused() : new Hidden());
        }
    }

    private TurnSchedulerState getTurnState() {
        return hasResource(TurnSchedulerState.class) ? resource(TurnSchedulerState.class) : TurnSchedulerState.DISABLED;
    }

    void endTick() {
        storage.applyPendingChanges();
        storage.setDefaultExclusions(store(Hidden.class));
    }

    void beginTick(Input input) {
        storage.setDefaultExclusions(store(Hidden.class), store(Paused.class));
        randomStreams.clear();
        setResource(new Now(number() + 1));
        setResource(input);
    }

    private void changeEntityState(Entity entity, EntityState state, boolean isEntering) {
        EntityStates previousStates = EntityStates.of(this, entity);
        if (isAlive(entity) && previousStates.has(state) != isEntering) {
            List<EntityState> states = new ArrayList<>(previousStates.all());
            if (isEntering) {
                states.add(state);
            } else {
                states.remove(state);
            }
            set(entity, new EntityStates(states));
            for (EntityStateReaction reaction : reactions) {
                if (reaction.onEnter == isEntering && reaction.state.equals(state)) {
                    reaction.system.accept(this, entity);
                }
            }
        }
    }
}
