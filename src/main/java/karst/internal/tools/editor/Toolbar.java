package karst.internal.tools.editor;

import java.util.List;
import java.util.stream.Stream;
import karst.ui.Theme;
import karst.view.Hud;

/// The row of tool and command buttons at the top of the editor.
final class Toolbar {
    private static final int GROUP_GAP = 6;

    private record Item(String label, boolean selected, String hint, Runnable action) {}

    private final EditorSession session;
    private final EditorCommands commands;
    private final MapDialogs dialogs;
    private final ImmediateModeButtons buttons;

    Toolbar(EditorSession session, EditorCommands commands, MapDialogs dialogs, ImmediateModeButtons buttons) {
        this.session = session;
        this.commands = commands;
        this.dialogs = dialogs;
        this.buttons = buttons;
    }

    void drawButtons(Hud hud, Theme theme) {
        int x = 2;
        for (List<Item> group : createItemGroups()) {
            for (Item item : group) {
                x = buttons.drawButton(hud, theme, x, 1, item.label, item.selected, item.hint, item.action);
            }
            x += GROUP_GAP;
        }
    }

    private List<List<Item>> createItemGroups() {
        MapViewport mapViewport = session.mapViewport;
        return List.of(
                Stream.of(Tool.values()).map(this::createToolItem).toList(),
                List.of(
                        new Item("Undo", false, "Ctrl+Z", commands::undoEdit),
                        new Item("Redo", false, "Ctrl+Y", commands::redoEdit)),
                List.of(
                        new Item(
                                "Light",
                                mapViewport.lightingEnabled,
                                "T: previews the map's lighting.",
                                mapViewport::toggleLighting),
                        new Item(
                                "Reach",
                                mapViewport.highlightsUnreachable,
                                "U: highlights unreachable cells.",
                                mapViewport::toggleUnreachableHighlight)),
                List.of(
                        new Item(
                                "Fields",
                                false,
                                "Enter: edits the fields of the selected object.",
                                commands::openObjectInspector),
                        new Item(
                                "Map", false, "Edits the map's size, name and edge exits.", dialogs::showMapProperties),
                        new Item(
                                "Play",
                                false,
                                "F5: starts a playtest at the cursor, or ends it.",
                                commands::startPlaytest),
                        new Item("Save", false, "Ctrl+S. Hold Shift to save under another name.", commands::saveMap),
                        new Item("Leave", false, "Esc", commands::exitEditor)));
    }

    private Item createToolItem(Tool tool) {
        ToolController toolController = session.toolController;
        return new Item(
                tool.label,
                toolController.tool == tool,
                tool.shortcutKey + ": " + tool.hint,
                () -> toolController.tool = tool);
    }
}
