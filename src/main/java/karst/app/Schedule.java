package karst.app;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.ecs.Entity;
import org.jspecify.annotations.Nullable;

/// Holds the registered systems and runs them in order for each tick.
final class Schedule {
    /// A system that runs in `phase` while `state` is active, or in every tick if `state` is null.
    private record UpdateSystem(Phase phase, @Nullable State state, Consumer<Tick> system, SystemCallSite callSite) {}

    /// A system that runs when `state` is entered or exited.
    private record TransitionSystem(State state, Consumer<Tick> system) {}

    @Nullable
    BiConsumer<String, Runnable> systemRunner;

    private final List<UpdateSystem> updateSystems = new ArrayList<>();
    private final List<TransitionSystem> enterSystems = new ArrayList<>();
    private final List<TransitionSystem> exitSystems = new ArrayList<>();

    void addUpdateSystem(Phase phase, @Nullable State state, Consumer<Tick> system) {
        updateSystems.add(new UpdateSystem(phase, state, system, new SystemCallSite(phase)));
        updateSystems.sort(Comparator.comparing(UpdateSystem::phase));
    }

    void addEnterSystem(State state, Consumer<Tick> system) {
        enterSystems.add(new TransitionSystem(state, system));
    }

    void addExitSystem(State state, Consumer<Tick> system) {
        exitSystems.add(new TransitionSystem(state, system));
    }

    void runTick(Tick tick) {
        States states = tick.resource(States.class);
        if (states.hasPendingTransitions()) {
            tick.setResource(states.applyTransitions());
            runTransitionSystems(exitSystems, states.exiting(), tick);
            for (Entity entity : tick.queryAll(State.class)) {
                if (states.exiting().contains(tick.get(entity, State.class))) {
                    tick.commands().despawn(entity);
                }
            }
            runTransitionSystems(enterSystems, states.entering(), tick);
        }
        List<State> retainedStates = states.getRetainedStates();
        for (UpdateSystem update : updateSystems) {
            if (update.state == null || retainedStates.contains(update.state)) {
                if (systemRunner == null) {
                    update.system.accept(tick);
                } else {
                    systemRunner.accept(update.callSite.getName(), () -> update.system.accept(tick));
                }
            }
        }
        tick.endTick();
    }

    private static void runTransitionSystems(List<TransitionSystem> transitions, List<State> states, Tick tick) {
        for (TransitionSystem transition : transitions) {
            if (states.contains(transition.state)) {
                transition.system.accept(tick);
            }
        }
    }
}
