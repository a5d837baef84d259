package karst.ui;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A menu row that switches a boolean on or off.
///
/// @param label the text at the left of the row
/// @param valueSupplier returns the current value
/// @param onChange receives the new value
public record Toggle(String label, BooleanSupplier valueSupplier, Consumer<Boolean> onChange) implements Widget {
    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        theme.drawRowLabel(hud, area, label, focused);
        boolean enabled = valueSupplier.getAsBoolean();
        Area track = new Area(area.getRight() - 20, area.y() + area.height() / 2 - 3, 16, 7);
        hud.fillRectangle(
                track, enabled ? theme.colors().accent() : theme.colors().secondaryText());
        hud.fillRectangle(
                track.x() + (enabled ? 9 : 1),
                track.y() + 1,
                6,
                5,
                theme.colors().background());
        hud.rightAligned(track.x() - 4, area.y() + 2, enabled ? "On" : "Off", theme.getTextColor(focused));
    }

    @Override
    public boolean handleKeyPress(Key key, MenuAction action) {
        boolean toggled = action == MenuAction.CONFIRM || action.getHorizontalStep() != 0;
        if (toggled) {
            onChange.accept(!valueSupplier.getAsBoolean());
        }
        return toggled;
    }
}
