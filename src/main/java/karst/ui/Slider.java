package karst.ui;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A menu row that adjusts an integer with keys or the mouse.
///
/// @param label the text at the left of the row
/// @param min the minimum value, inclusive
/// @param max the maximum value, inclusive
/// @param step the increment
/// @param valueSupplier returns the current value
/// @param onChange receives the new value
/// @param trackMax the value at the right end of the track, up to `max`. Larger values are reached with the keys.
public record Slider(
        String label, int min, int max, int step, IntSupplier valueSupplier, IntConsumer onChange, int trackMax)
        implements Widget {
    private static final int VALUE_TEXT_WIDTH = 28;

    /// Creates a slider whose track covers all values from `min` to `max`.
    public Slider(String label, int min, int max, int step, IntSupplier valueSupplier, IntConsumer onChange) {
        this(label, min, max, step, valueSupplier, onChange, max);
    }

    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        theme.drawRowLabel(hud, area, label, focused);
        Area track = getTrackArea(area);
        int filledWidth = track.width()
                * (Math.clamp(valueSupplier.getAsInt(), min, trackMax) - min)
                / Math.max(1, trackMax - min);
        hud.fillRectangle(
                track, focused ? theme.colors().background() : theme.colors().surface());
        hud.fillRectangle(
                track.x(),
                track.y(),
                filledWidth,
                track.height(),
                focused ? theme.colors().accent() : theme.colors().secondaryText());
        hud.fillRectangle(
                track.x() + filledWidth - 1, track.y() - 2, 3, track.height() + 4, theme.getTextColor(focused));
        hud.rightAligned(
                area.getRight() - 4,
                area.y() + 2,
                String.valueOf(valueSupplier.getAsInt()),
                theme.getTextColor(focused));
    }

    @Override
    public boolean handleKeyPress(Key key, MenuAction action) {
        if (action.getHorizontalStep() != 0) {
            onChange.accept(clampValue(valueSupplier.getAsInt() + action.getHorizontalStep() * step));
        }
        return action.getHorizontalStep() != 0;
    }

    @Override
    public void handleMouseMove(Area area, int x, int y, boolean dragging) {
        Area track = getTrackArea(area);
        if (dragging && x >= track.x() - VALUE_TEXT_WIDTH / 2) {
            onChange.accept(Math.clamp(
                    min + step * Math.round((float) (x - track.x()) * (trackMax - min) / step / track.width()),
                    min,
                    trackMax));
        }
    }

    @Override
    public void handleClick(Area area, int x, int y) {
        handleMouseMove(area, x, y, true);
    }

    private int clampValue(int requestedValue) {
        return Math.clamp(requestedValue, min, max);
    }

    private static Area getTrackArea(Area rowArea) {
        Area valueArea = Widget.getValueArea(rowArea);
        return new Area(
                valueArea.x(),
                valueArea.y() + valueArea.height() / 2 - 1,
                Math.max(1, valueArea.width() - VALUE_TEXT_WIDTH),
                3);
    }
}
