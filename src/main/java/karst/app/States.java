package karst.app;

import java.util.ArrayList;
import java.util.List;

/// A saved resource that holds the active states and the states to exit and enter in the next tick.
record States(List<State> active, List<State> exiting, List<State> entering) {
    static final States NONE = new States(List.of(), List.of(), List.of());

    /// Schedules `state` to be entered. This has no effect on an active state unless it is exiting, in which case it
    /// restarts.
    States withEntering(State state) {
        boolean isRetained = active.contains(state) && !exiting.contains(state);
        return isRetained ? this : new States(active, exiting, copyWith(entering, state));
    }

    States withExiting(State state) {
        return new States(
                active,
                active.contains(state) ? copyWith(exiting, state) : exiting,
                copyWithout(entering, List.of(state)));
    }

    boolean hasPendingTransitions() {
        return !exiting.isEmpty() || !entering.isEmpty();
    }

    /// Returns the active states that are not exiting.
    List<State> getRetainedStates() {
        return exiting.isEmpty() ? active : copyWithout(active, exiting);
    }

    States applyTransitions() {
        List<State> newActive = new ArrayList<>(getRetainedStates());
        newActive.addAll(entering);
        return new States(List.copyOf(newActive), List.of(), List.of());
    }

    private static List<State> copyWith(List<State> states, State added) {
        List<State> result = new ArrayList<>(copyWithout(states, List.of(added)));
        result.add(added);
        return List.copyOf(result);
    }

    private static List<State> copyWithout(List<State> states, List<State> removed) {
        List<State> result = new ArrayList<>(states);
        result.removeAll(removed);
        return List.copyOf(result);
    }
}
