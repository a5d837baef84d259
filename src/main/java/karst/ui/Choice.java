package karst.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A menu row that selects one value from a list. Values are displayed with `toString`.
///
/// @param label the text at the left of the row
/// @param values the selectable values
/// @param valueSupplier returns the selected value
/// @param onChange receives the newly selected value
public record Choice<T>(String label, List<T> values, Supplier<T> valueSupplier, Consumer<T> onChange)
        implements Widget {
    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        theme.drawRowLabel(hud, area, label, focused);
        Area valueArea = Widget.getValueArea(area);
        String text = TextWrapper.truncateText(
                String.valueOf(valueSupplier.get()),
                valueArea.width() / hud.getFont().getGlyphWidth() - 2);
        hud.text(valueArea.x(), area.y() + 2, "←", theme.colors().secondaryText());
        hud.text(
                valueArea.x() + (valueArea.width() - hud.getFont().measureWidth(text)) / 2,
                area.y() + 2,
                text,
                theme.getTextColor(focused));
        hud.rightAligned(valueArea.getRight(), area.y() + 2, "→", theme.colors().secondaryText());
    }

    @Override
    public boolean handleKeyPress(Key key, MenuAction action) {
        int step = action == MenuAction.CONFIRM ? 1 : action.getHorizontalStep();
        if (step != 0) {
            onChange.accept(values.get(Math.floorMod(values.indexOf(valueSupplier.get()) + step, values.size())));
        }
        return step != 0;
    }

    @Override
    public void handleClick(Area area, int x, int y) {
        Area valueArea = Widget.getValueArea(area);
        handleKeyPress(Key.MOUSE_LEFT, x < valueArea.x() + valueArea.width() / 3 ? MenuAction.LEFT : MenuAction.RIGHT);
    }
}
