package karst.ui;

import java.util.ArrayList;
import java.util.List;
import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A column of widgets, one of which has the focus. If they do not fit, the form scrolls to keep the focused widget
/// visible.
public final class Form {
    private static final int NO_WIDGET = -1;

    private final List<Widget> widgets = new ArrayList<>();

    /// The area of each widget when the form was last drawn.
    private final List<Area> widgetAreas = new ArrayList<>();

    private Area visibleArea = new Area(0, 0, 0, 0);
    private int focusedIndex = NO_WIDGET;
    private int hoveredIndex = NO_WIDGET;
    private int pressedIndex = NO_WIDGET;
    private int scrollOffset;
    private int mouseX;
    private int mouseY;

    /// Appends `widget` and returns this form. The first focusable widget receives the focus.
    public Form add(Widget widget) {
        focusedIndex = focusedIndex == NO_WIDGET && widget.isFocusable() ? widgets.size() : focusedIndex;
        widgets.add(widget);
        return this;
    }

    /// Replaces `oldWidgets`, a non-empty run of consecutive widgets of this form, with the non-empty `newWidgets`. A
    /// focus within the run keeps its offset if possible, and any other stays on its widget.
    public void replaceWidgets(List<Widget> oldWidgets, List<Widget> newWidgets) {
        int startIndex = widgets.indexOf(oldWidgets.getFirst());
        int endIndex = startIndex + oldWidgets.size();
        widgets.subList(startIndex, endIndex).clear();
        widgets.addAll(startIndex, newWidgets);
        focusedIndex = focusedIndex >= endIndex
                ? focusedIndex + newWidgets.size() - oldWidgets.size()
                : Math.min(focusedIndex, startIndex + newWidgets.size() - 1);
        if (newWidgets.size() != oldWidgets.size()) {
            // The areas are stale until the next draw, and a drag could continue on another widget.
            widgetAreas.clear();
            pressedIndex = NO_WIDGET;
        }
    }

    /// Returns the label of the focused widget, or an empty string if no widget can receive the focus.
    public String getFocusedLabel() {
        return focusedIndex == NO_WIDGET ? "" : widgets.get(focusedIndex).label();
    }

    /// Returns the total height of the widgets in `theme` at the given `width`, in HUD units.
    public int getHeight(Theme theme, int width) {
        return widgets.stream()
                .mapToInt(widget -> widget.getHeight(theme, width))
                .sum();
    }

    /// Draws the widgets on `hud` in `theme`, clipped to `area`, with a scroll bar if they do not fit.
    public void draw(Hud hud, Theme theme, Area area) {
        visibleArea = area;
        int totalHeight = getHeight(theme, area.width());
        widgetAreas.clear();
        int y = 0;
        for (int i = 0; i < widgets.size(); i++) {
            int height = widgets.get(i).getHeight(theme, area.width());
            scrollOffset =
                    i == focusedIndex ? Math.min(y, Math.max(scrollOffset, y + height - area.height())) : scrollOffset;
            widgetAreas.add(new Area(area.x(), area.y() + y, area.width(), height));
            y += height;
        }
        scrollOffset = Math.max(0, Math.min(scrollOffset, totalHeight - area.height()));
        widgetAreas.replaceAll(widgetArea ->
                new Area(widgetArea.x(), widgetArea.y() - scrollOffset, widgetArea.width(), widgetArea.height()));
        hud.drawClipped(area, () -> {
            for (int i = 0; i < widgets.size(); i++) {
                widgets.get(i).draw(hud, theme, widgetAreas.get(i), i == focusedIndex);
            }
        });
        theme.drawScrollBar(hud, area, scrollOffset, area.height(), totalHeight);
    }

    /// Passes `key` to the focused or clicked widget, or moves the focus. Returns whether the key was consumed.
    public boolean handleKeyPress(Key key) {
        if (key.equals(Key.MOUSE_LEFT)) {
            handleMouseMove(mouseX, mouseY);
            pressedIndex = hoveredIndex;
            if (pressedIndex != NO_WIDGET) {
                widgets.get(pressedIndex).handleClick(widgetAreas.get(pressedIndex), mouseX, mouseY);
            }
            return hoveredIndex != NO_WIDGET;
        }
        MenuAction action = MenuAction.of(key);
        return focusedIndex != NO_WIDGET
                && (widgets.get(focusedIndex).handleKeyPress(key, action)
                        || moveFocus(action == MenuAction.CONFIRM ? 1 : action.getVerticalStep()));
    }

    /// Ends the current drag if `key` is the left mouse button.
    public void handleKeyRelease(Key key) {
        pressedIndex = key.equals(Key.MOUSE_LEFT) ? NO_WIDGET : pressedIndex;
    }

    /// Focuses the widget at (`x`, `y`), in HUD units, or continues the current drag.
    public void handleMouseMove(int x, int y) {
        mouseX = x;
        mouseY = y;
        hoveredIndex = pressedIndex;
        for (int i = 0; i < widgetAreas.size() && pressedIndex == NO_WIDGET && visibleArea.contains(x, y); i++) {
            hoveredIndex = widgetAreas.get(i).contains(x, y) && widgets.get(i).isFocusable() ? i : hoveredIndex;
        }
        if (hoveredIndex != NO_WIDGET) {
            focusedIndex = hoveredIndex;
            widgets.get(focusedIndex).handleMouseMove(widgetAreas.get(focusedIndex), x, y, pressedIndex != NO_WIDGET);
        }
    }

    /// Scrolls the focused widget by `notchCount`, or moves the focus if that widget does not scroll and the form
    /// overflows.
    public void handleScroll(int notchCount) {
        if (focusedIndex != NO_WIDGET
                && !widgets.get(focusedIndex).handleScroll(notchCount)
                && widgetAreas.stream().anyMatch(widgetArea -> !visibleArea.contains(widgetArea.x(), widgetArea.y()))) {
            moveFocus(Integer.signum(notchCount));
        }
    }

    /// Passes `text` to the focused widget.
    public void handleTextInput(String text) {
        if (focusedIndex != NO_WIDGET) {
            widgets.get(focusedIndex).handleTextInput(text);
        }
    }

    private boolean moveFocus(int direction) {
        do {
            focusedIndex = Math.floorMod(focusedIndex + direction, widgets.size());
        } while (!widgets.get(focusedIndex).isFocusable());
        return direction != 0;
    }
}
