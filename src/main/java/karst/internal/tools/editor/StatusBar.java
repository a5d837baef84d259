package karst.internal.tools.editor;

import java.util.List;
import karst.grid.Cell;
import karst.ui.TextWrapper;
import karst.ui.Theme;
import karst.view.Hud;

/// The line at the bottom of the editor, which shows an error or hint, the cursor cell and the file name.
final class StatusBar {
    private static final int MAX_FILE_NAME_LENGTH = 20;
    private static final String EMPTY_MAP_HINT =
            "Drag to paint floor, then place the entrance from Objects. Wheel: zoom. Arrows: pan.";

    private final EditorSession session;
    private final ImmediateModeButtons buttons;

    StatusBar(EditorSession session, ImmediateModeButtons buttons) {
        this.session = session;
        this.buttons = buttons;
    }

    /// Draws the status line. The first of `errorMessages`, if there is one, replaces the hint.
    void drawStatus(Hud hud, Theme theme, List<String> errorMessages) {
        Cell cursor = session.input.getCursorCell();
        String statusText = cursor.x() + "," + cursor.y() + "  "
                + TextWrapper.truncateText(session.mapFile.path.getBaseName(), MAX_FILE_NAME_LENGTH)
                + (session.saveController.hasUnsavedChanges() ? "*" : "");
        int freeColumns = (hud.width() - hud.getFont().measureWidth(statusText) - 16)
                / hud.getFont().getGlyphWidth();
        int y = hud.height() - theme.getRowHeight();
        hud.text(
                4,
                y,
                TextWrapper.truncateText(errorMessages.isEmpty() ? getHint() : errorMessages.getFirst(), freeColumns),
                errorMessages.isEmpty()
                        ? theme.colors().secondaryText()
                        : theme.colors().error());
        hud.rightAligned(hud.width() - 4, y, statusText, theme.colors().text());
    }

    private String getHint() {
        boolean hasFloor = session.analysis.cells.getFooting().floor().countOpen() > 0;
        return buttons.getHoveredHint().orElse(hasFloor ? session.toolController.tool.hint : EMPTY_MAP_HINT);
    }
}
