package karst.internal.tools.editor;

import java.util.List;
import karst.internal.tiled.LayerEdits;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapLayer;
import karst.ui.TextWrapper;
import karst.ui.Theme;
import karst.view.Area;
import karst.view.Hud;

/// Lists the map's layers, topmost first, with buttons to add, remove, reorder and hide them.
final class LayerPanel {
    static final int VISIBLE_ROW_COUNT = 5;

    private final EditHistory history;
    private final ToolController toolController;
    private final ImmediateModeButtons buttons;
    private int scrollOffset;

    LayerPanel(EditHistory history, ToolController toolController, ImmediateModeButtons buttons) {
        this.history = history;
        this.toolController = toolController;
        this.buttons = buttons;
    }

    void scrollRows(int notches) {
        scrollOffset += notches;
    }

    void drawPanel(Hud hud, Theme theme, Area area, Runnable showProperties) {
        List<LeafLayer> leaves = history.getCurrentMap().getLeafLayers();
        int x = buttons.drawButton(
                hud,
                theme,
                area.x(),
                area.y(),
                "Layer",
                false,
                "This layer's name and properties.",
                leaves.isEmpty() ? () -> {} : showProperties);
        x = buttons.drawButton(
                hud, theme, x, area.y(), "+", false, "Adds a tile layer above this one.", this::addTileLayer);
        x = buttons.drawButton(
                hud,
                theme,
                x,
                area.y(),
                "-",
                false,
                "Removes this layer.",
                () -> history.applyEdit(
                        LayerEdits.removeLayer(history.getCurrentMap(), toolController.getLayerIndex())));
        x = buttons.drawButton(hud, theme, x, area.y(), "↑", false, "Raises this layer.", () -> moveSelectedLayer(1));
        buttons.drawButton(hud, theme, x, area.y(), "↓", false, "Lowers this layer.", () -> moveSelectedLayer(-1));
        scrollOffset = Math.max(0, Math.min(scrollOffset, leaves.size() - VISIBLE_ROW_COUNT));
        for (int row = 0; row < Math.min(VISIBLE_ROW_COUNT, leaves.size()); row++) {
            int index = leaves.size() - 1 - scrollOffset - row;
            MapLayer layer = leaves.get(index).layer();
            boolean visible = layer.json().getBoolean("visible", true);
            int y = area.y() + (row + 1) * theme.getRowHeight();
            int left = buttons.drawButton(
                    hud,
                    theme,
                    area.x(),
                    y,
                    visible ? "o" : "-",
                    false,
                    "Shows or hides this layer.",
                    () -> history.applyEdit(LayerEdits.updateLayerJson(
                            history.getCurrentMap(), index, json -> json.withMember("visible", !visible))));
            int columnCount = (area.getRight() - left - 6) / hud.getFont().getGlyphWidth();
            buttons.drawButton(
                    hud,
                    theme,
                    left,
                    y,
                    String.format("%-" + columnCount + "s", TextWrapper.truncateText(layer.getName(), columnCount)),
                    index == toolController.getLayerIndex(),
                    layer.getName()
                            + (layer.hasType(MapLayer.TYPE_TILES)
                                    ? ": tiles."
                                    : layer.hasType(MapLayer.TYPE_OBJECTS) ? ": objects." : ": an image."),
                    () -> toolController.selectLayer(index));
        }
    }

    private void addTileLayer() {
        int selectedIndex = toolController.getLayerIndex();
        history.applyEdit(LayerEdits.addLayer(
                history.getCurrentMap(),
                selectedIndex,
                MapLayer.TYPE_TILES,
                "layer " + (history.getCurrentMap().getLeafLayers().size() + 1)));
        toolController.selectLayer(selectedIndex + 1);
    }

    private void moveSelectedLayer(int indexOffset) {
        int targetIndex = toolController.getLayerIndex() + indexOffset;
        if (targetIndex >= 0
                && targetIndex < history.getCurrentMap().getLeafLayers().size()) {
            history.applyEdit(
                    LayerEdits.swapLayers(history.getCurrentMap(), toolController.getLayerIndex(), targetIndex));
            toolController.selectLayer(targetIndex);
        }
    }
}
