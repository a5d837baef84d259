package karst.input;

import java.util.ArrayList;
import java.util.List;
import karst.grid.Direction;

/// A named player action, independent of the keys bound to it. A game declares its own actions as constants.
public record Action(String name) {
    /// Moves up.
    public static final Action UP = new Action("up");
    /// Moves down.
    public static final Action DOWN = new Action("down");
    /// Moves left.
    public static final Action LEFT = new Action("left");
    /// Moves right.
    public static final Action RIGHT = new Action("right");

    /// Aims up. Aim is recorded as four actions, so the rules never depend on the mouse position or the window size.
    public static final Action AIM_UP = new Action("aim up");

    /// Aims down.
    public static final Action AIM_DOWN = new Action("aim down");
    /// Aims left.
    public static final Action AIM_LEFT = new Action("aim left");
    /// Aims right.
    public static final Action AIM_RIGHT = new Action("aim right");

    /// Returns whether this is one of the four movement actions.
    public boolean isMovement() {
        return equals(UP) || equals(DOWN) || equals(LEFT) || equals(RIGHT);
    }

    /// Returns the movement actions that produce `direction` when held together.
    public static List<Action> toward(Direction direction) {
        return selectDirectionalActions(direction, UP, DOWN, LEFT, RIGHT);
    }

    /// Returns the aim actions that produce `direction` when held together.
    public static List<Action> getAimActions(Direction direction) {
        return selectDirectionalActions(direction, AIM_UP, AIM_DOWN, AIM_LEFT, AIM_RIGHT);
    }

    private static List<Action> selectDirectionalActions(
            Direction direction, Action up, Action down, Action left, Action right) {
        List<Action> actions = new ArrayList<>(2);
        if (direction.dx() != 0) {
            actions.add(direction.dx() < 0 ? left : right);
        }
        if (direction.dy() != 0) {
            actions.add(direction.dy() < 0 ? up : down);
        }
        return actions;
    }
}
