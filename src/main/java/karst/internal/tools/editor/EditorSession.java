package karst.internal.tools.editor;

import karst.internal.screens.ScreenHost;
import karst.internal.tiled.TileMap;

/// The state of one open map, which the editor's panels, commands and input handler share.
final class EditorSession implements AutoCloseable {
    final EditorResources resources;
    final MapFile mapFile;
    final EditHistory history;
    final MapAnalysis analysis;
    final ToolController toolController;
    final MapViewport mapViewport;
    final EditorInputState input;
    final SaveController saveController;

    /// Starts editing `map`, which is saved to `mapFile`. The session takes ownership of `resources`.
    EditorSession(ScreenHost host, EditorResources resources, TileMap map, MapFile mapFile, RecoveryStore recovery) {
        this.resources = resources;
        this.mapFile = mapFile;
        history = new EditHistory(map);
        analysis = new MapAnalysis(resources);
        analysis.updateFromMap(map);
        toolController = new ToolController(history, analysis);
        mapViewport = new MapViewport(resources, analysis, host.engine.getJobs().defaultQueue());
        input = new EditorInputState(mapViewport);
        saveController = new SaveController(host.screens, history, mapFile, recovery);
    }

    @Override
    public void close() {
        try (resources) {
            saveController.updateRecoveryOnClose();
        }
    }
}
