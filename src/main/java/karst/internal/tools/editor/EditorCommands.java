package karst.internal.tools.editor;

import java.io.ByteArrayOutputStream;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.dungeon.TiledLevelConverter;
import karst.files.ContentPath;
import karst.files.JsonOutput;
import karst.grid.Cell;
import karst.internal.screens.ScreenHost;
import karst.internal.session.GameSession;
import karst.internal.tiled.TileMap;
import karst.math.Seed;
import karst.ui.Screens;

/// The editor commands that keys, mouse buttons and toolbar buttons invoke.
final class EditorCommands {
    private final ScreenHost host;
    private final Screens screens;
    private final EditorSession session;

    EditorCommands(ScreenHost host, EditorSession session) {
        this.host = host;
        this.session = session;
        screens = host.screens;
    }

    /// Starts a stroke of the selected tool at the cursor, which erases if `erase` is true.
    void beginStroke(boolean erase) {
        screens.runReportingErrors(
                () -> warnIfLayerRejected(session.toolController.beginStroke(session.input.getCursorCell(), erase)));
    }

    void pasteAtCursor() {
        warnIfLayerRejected(session.toolController.pasteClipboard(session.input.getCursorCell()));
    }

    void undoEdit() {
        session.toolController.selection = Selection.NONE;
        session.history.undoEdit();
    }

    void redoEdit() {
        session.toolController.selection = Selection.NONE;
        session.history.redoEdit();
    }

    /// Saves the map, first asking for a new path if Shift is held.
    void saveMap() {
        if (session.input.isAnyKeyDown("Shift")) {
            session.saveController.showSaveAsDialog(() -> {});
        } else {
            session.saveController.saveMap(() -> {});
        }
    }

    /// Leaves the editor, first asking the user to save or discard any unsaved changes.
    void exitEditor() {
        session.saveController.confirmExit(screens::pop);
    }

    void clearSelectionOrExit() {
        if (session.toolController.selection.isEmpty()) {
            exitEditor();
        }
        session.toolController.selection = Selection.NONE;
    }

    /// Opens the inspector on the topmost selected object or, if there is none, on the object under the cursor.
    void openObjectInspector() {
        MapAnalysis analysis = session.analysis;
        screens.runReportingErrors(() -> analysis.updateFromMap(session.history.getCurrentMap()));
        analysis.findTopmostObject(session.toolController.selection.area())
                .or(() -> analysis.findTopmostObject(session.input.getCursorArea()))
                .ifPresentOrElse(
                        object -> new ObjectInspector(screens, session.history, session.resources, object).showDialog(),
                        () -> screens.showNotice("Select an object first."));
    }

    /// Plays the map from the cursor cell if that is walkable, and otherwise from the entrance. Nothing is saved or
    /// recorded.
    void startPlaytest() {
        Cell cursor = session.input.getCursorCell();
        boolean startAtCursor = session.input.isMouseOverMap()
                && session.analysis.cells.getFooting().walkable().isOpen(cursor);
        TileMap currentMap = session.history.getCurrentMap();
        TileMap map = startAtCursor
                ? ObjectPlacement.placeObject(
                        currentMap, session.toolController.getLayerIndex(), TiledLevelConverter.ENTRANCE_CLASS, cursor)
                : currentMap;
        ContentPath path = session.mapFile.path;
        host.startPlaytest(() -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            JsonOutput.writePretty(bytes, map.toJson(path));
            return GameSession.startRun(
                    host.engine.withDraft(path.name(), bytes.toByteArray()),
                    new RunOptions(Seed.createRandom(), CaveTweaks.NONE, path.name()));
        });
    }

    private void warnIfLayerRejected(boolean accepted) {
        if (!accepted) {
            screens.showNotice("Select a tile layer that is visible and unlocked.");
        }
    }
}
