package karst.ui;

import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// An item of a [Form]. All coordinates are in HUD units.
public interface Widget {
    /// Returns the text that identifies this widget to the player, or an empty string if it has none.
    default String label() {
        return "";
    }

    /// Returns the height of this widget in `theme` at the given `width`.
    default int getHeight(Theme theme, int width) {
        return theme.getRowHeight();
    }

    /// Draws this widget in `area` of `hud`, highlighted if it is `focused`.
    void draw(Hud hud, Theme theme, Area area, boolean focused);

    /// Returns whether this widget can receive the focus. A read-only widget returns false.
    default boolean isFocusable() {
        return true;
    }

    /// Handles a press of `key`, whose menu meaning is `action`, while this widget has the focus. Returns whether the
    /// key was consumed.
    default boolean handleKeyPress(Key key, MenuAction action) {
        return false;
    }

    /// Handles typed or pasted `text` while this widget has the focus.
    default void handleTextInput(String text) {}

    /// Handles a mouse wheel movement of `notchCount` notches. Returns whether it was consumed.
    default boolean handleScroll(int notchCount) {
        return false;
    }

    /// Handles a mouse move to (`x`, `y`). The position is inside the widget's `area`, unless `dragging` is true, which
    /// means that the button was pressed on this widget and is still held.
    default void handleMouseMove(Area area, int x, int y, boolean dragging) {}

    /// Handles a left click at (`x`, `y`) inside the widget's `area`. By default, a click confirms the widget.
    default void handleClick(Area area, int x, int y) {
        handleKeyPress(Key.MOUSE_LEFT, MenuAction.CONFIRM);
    }

    /// Returns the right part of `rowArea`, in which a widget displays its value.
    static Area getValueArea(Area rowArea) {
        return new Area(
                rowArea.x() + rowArea.width() * 9 / 20,
                rowArea.y(),
                rowArea.width() - rowArea.width() * 9 / 20 - 4,
                rowArea.height());
    }
}
