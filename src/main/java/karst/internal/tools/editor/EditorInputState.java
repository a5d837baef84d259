package karst.internal.tools.editor;

import java.util.HashSet;
import java.util.Set;
import karst.grid.Cell;
import karst.input.Key;
import karst.math.Vec2;
import karst.view.Area;

/// Tracks the keys that are held and the position of the mouse, on the screen and on the map.
final class EditorInputState {
    private final MapViewport mapViewport;
    private final Set<Key> pressedKeys = new HashSet<>();
    private int mouseX;
    private int mouseY;

    EditorInputState(MapViewport mapViewport) {
        this.mapViewport = mapViewport;
    }

    void addPressedKey(Key key) {
        pressedKeys.add(key);
    }

    void removePressedKey(Key key) {
        pressedKeys.remove(key);
    }

    /// Records the mouse position, in screen pixels.
    void setMousePosition(int x, int y) {
        mouseX = x;
        mouseY = y;
    }

    int getMouseX() {
        return mouseX;
    }

    int getMouseY() {
        return mouseY;
    }

    boolean isAnyKeyDown(String... keyLabels) {
        return pressedKeys.stream().anyMatch(key -> key.isAnyOf(keyLabels));
    }

    /// Returns whether Ctrl, or its equivalent on macOS, is held.
    boolean isControlDown() {
        return isAnyKeyDown("Ctrl", "Command", "Meta");
    }

    /// Returns the direction of the held arrow keys, with components of -1, 0 or 1.
    Vec2 getArrowDirection() {
        return new Vec2(
                (isAnyKeyDown("Right") ? 1 : 0) - (isAnyKeyDown("Left") ? 1 : 0),
                (isAnyKeyDown("Down") ? 1 : 0) - (isAnyKeyDown("Up") ? 1 : 0));
    }

    boolean isMouseOverMap() {
        return mapViewport.viewport.area().contains(mouseX, mouseY);
    }

    /// Returns the cell under the mouse, which may be outside the map.
    Cell getCursorCell() {
        return mapViewport.viewport.toWorld(mouseX, mouseY).cell();
    }

    /// Returns the area that consists of the cell under the mouse.
    Area getCursorArea() {
        Cell cell = getCursorCell();
        return new Area(cell.x(), cell.y(), 1, 1);
    }
}
