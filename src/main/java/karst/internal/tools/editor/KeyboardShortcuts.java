package karst.internal.tools.editor;

import java.util.stream.Stream;
import karst.input.Key;
import karst.internal.tiled.GidGrid;

/// Maps key presses to the editor's commands.
final class KeyboardShortcuts {
    private final EditorSession session;
    private final EditorCommands commands;
    private final Runnable togglePaletteTab;

    KeyboardShortcuts(EditorSession session, EditorCommands commands, Runnable togglePaletteTab) {
        this.session = session;
        this.commands = commands;
        this.togglePaletteTab = togglePaletteTab;
    }

    /// Ends the stroke in progress and runs the command of `key`. Modifier keys and mouse buttons are ignored.
    void handleKeyPress(Key key) {
        if (key.isMouse() || key.isAnyOf("Ctrl", "Command", "Meta", "Shift")) {
            return;
        }
        session.toolController.endStroke();
        // Windows reports AltGr as Ctrl+Alt.
        if (session.input.isControlDown() && !session.input.isAnyKeyDown("Alt", "Alt Graph")) {
            handleControlShortcut(key);
        } else {
            handleUnmodifiedKey(key);
        }
    }

    /// Repeats undo or redo while its shortcut is held. No other command repeats.
    void handleKeyRepeat(Key key) {
        if (session.input.isControlDown() && key.isAnyOf("Z", "Y")) {
            handleKeyPress(key);
        }
    }

    private void handleControlShortcut(Key key) {
        switch (key.toUsKey().label()) {
            case "S" -> commands.saveMap();
            case "Z" -> {
                if (session.input.isAnyKeyDown("Shift")) {
                    commands.redoEdit();
                } else {
                    commands.undoEdit();
                }
            }
            case "Y" -> commands.redoEdit();
            case "C" -> session.toolController.copySelection();
            case "X" -> {
                session.toolController.copySelection();
                session.toolController.deleteSelection();
            }
            case "V" -> commands.pasteAtCursor();
            default -> {}
        }
    }

    private void handleUnmodifiedKey(Key key) {
        ToolController toolController = session.toolController;
        MapViewport mapViewport = session.mapViewport;
        EditorInputState input = session.input;
        Stream.of(Tool.values())
                .filter(tool -> key.isAnyOf(tool.shortcutKey))
                .forEach(tool -> toolController.tool = tool);
        // Some layouts type these symbols with Shift or AltGr, so they are also matched by the typed character.
        if (key.isAnyOf("[", ",")) {
            toolController.resizeBrush(-1);
        } else if (key.isAnyOf("]", ".")) {
            toolController.resizeBrush(1);
        } else if (key.isAnyOf("+", "=", "Add")) {
            mapViewport.zoomAt(1, input.getMouseX(), input.getMouseY());
        } else if (key.isAnyOf("-", "Subtract")) {
            mapViewport.zoomAt(-1, input.getMouseX(), input.getMouseY());
        }
        switch (key.toUsKey().label()) {
            case "X" -> toolController.flipSelectedTile(GidGrid.FLIP_X);
            case "Y" -> toolController.flipSelectedTile(GidGrid.FLIP_Y);
            case "Z" -> toolController.selectedGid = GidGrid.rotateClockwise(toolController.selectedGid);
            case "HOME" -> mapViewport.zoomToFit(session.history.getCurrentMap().size());
            case "TAB" -> togglePaletteTab.run();
            case "T" -> mapViewport.toggleLighting();
            case "U" -> mapViewport.toggleUnreachableHighlight();
            case "DELETE", "BACKSPACE" -> toolController.deleteSelection();
            case "ENTER" -> commands.openObjectInspector();
            case "F5" -> commands.startPlaytest();
            case "ESC" -> commands.clearSelectionOrExit();
            default -> {}
        }
    }
}
