package karst.ui;

import karst.input.Key;

/// The meaning of a key in a menu. These keys cannot be rebound, so that a player can always operate the menus.
public enum MenuAction {
    NONE,
    UP("Up", "Numpad Up", "Numpad 8", "W", "Z", "Pad Up", "Pad Stick Up"),
    DOWN("Down", "Numpad Down", "Numpad 2", "S", "Tab", "Pad Down", "Pad Stick Down"),
    LEFT("Left", "Numpad Left", "Numpad 4", "A", "Q", "Pad Left", "Pad Stick Left"),
    RIGHT("Right", "Numpad Right", "Numpad 6", "D", "Pad Right", "Pad Stick Right"),
    PAGE_UP("Page Up", "Pad Left Bumper"),
    PAGE_DOWN("Page Down", "Pad Right Bumper"),
    CONFIRM("Enter", "Space", "Pad A"),
    BACK("Esc", "Pad B", "Pad Start", "Mouse Right");

    // The array is never modified.
    @SuppressWarnings("ImmutableEnumChecker")
    private final String[] keyLabels;

    MenuAction(String... keyLabels) {
        this.keyLabels = keyLabels;
    }

    /// Returns the menu action of `key`, or [#NONE] if it has none.
    public static MenuAction of(Key key) {
        for (MenuAction action : values()) {
            if (key.isAnyOf(action.keyLabels)) {
                return action;
            }
        }
        return NONE;
    }

    /// Returns whether this action repeats while its key is held.
    public boolean isRepeatable() {
        return this != CONFIRM && this != BACK;
    }

    int getHorizontalStep() {
        return this == LEFT ? -1 : this == RIGHT ? 1 : 0;
    }

    int getVerticalStep() {
        return this == UP ? -1 : this == DOWN ? 1 : 0;
    }
}
