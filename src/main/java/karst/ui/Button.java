package karst.ui;

import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A menu row that runs an action when it is activated.
///
/// @param label the text of the button
/// @param onActivate runs when the button is clicked or confirmed
public record Button(String label, Runnable onActivate) implements Widget {
    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        theme.drawRowLabel(hud, area, label, focused);
    }

    @Override
    public boolean handleKeyPress(Key key, MenuAction action) {
        if (action == MenuAction.CONFIRM) {
            onActivate.run();
        }
        return action == MenuAction.CONFIRM;
    }
}
