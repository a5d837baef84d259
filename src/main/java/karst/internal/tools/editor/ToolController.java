package karst.internal.tools.editor;

import java.util.Optional;
import java.util.function.Consumer;
import karst.dungeon.TiledLevelConverter;
import karst.grid.Cell;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.LayerEdits;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.TileMap;
import karst.view.Area;
import org.jspecify.annotations.Nullable;

/// Holds the selected tool, tile and layer, and applies mouse strokes and clipboard commands to the map.
final class ToolController {
    private static final int MAX_BRUSH_RADIUS = 16;
    private static final int MIN_SMOOTH_RADIUS = 2;

    Tool tool = Tool.BRUSH;
    int selectedGid;

    /// The class of the objects that the brush places, or an empty string if the brush paints tiles.
    String selectedObjectClass = "";

    int brushRadius;
    Selection selection = Selection.NONE;

    private final EditHistory history;
    private final MapAnalysis analysis;
    private int layerIndex;
    private @Nullable Cell strokeStart;
    private Cell previousCell = new Cell(0, 0);
    private boolean erasing;

    /// The selection that is being dragged, at its position when the stroke began.
    private Selection draggedSelection = Selection.NONE;

    private Selection.@Nullable ClipboardContents clipboard;

    ToolController(EditHistory history, MapAnalysis analysis) {
        this.history = history;
        this.analysis = analysis;
    }

    /// Returns the index of the selected layer, clamped because an undo may have removed that layer.
    int getLayerIndex() {
        return Math.max(
                0, Math.min(layerIndex, history.getCurrentMap().getLeafLayers().size() - 1));
    }

    void selectLayer(int index) {
        layerIndex = index;
        selection = Selection.NONE;
    }

    Optional<LeafLayer> getSelectedLayer() {
        return history.getCurrentMap().getLeafLayers().stream()
                .skip(getLayerIndex())
                .findFirst();
    }

    private boolean canPaint() {
        return getSelectedLayer()
                .filter(leaf -> leaf.layer().hasType(MapLayer.TYPE_TILES) && leaf.isVisible() && !leaf.isLocked())
                .isPresent();
    }

    /// Adds `increment` to the brush radius, within its limits.
    void resizeBrush(int increment) {
        brushRadius = Math.clamp(brushRadius + increment, 0, MAX_BRUSH_RADIUS);
    }

    /// Toggles the [GidGrid] flag `flipFlag` of the selected tile, if there is one.
    void flipSelectedTile(int flipFlag) {
        selectedGid ^= selectedGid == 0 ? 0 : flipFlag;
    }

    /// Returns the radius, in cells, that the selected tool covers around the cursor.
    int getToolRadius() {
        return switch (tool) {
            case SMOOTH -> Math.max(MIN_SMOOTH_RADIUS, brushRadius);
            case BRUSH, LINE -> isPlacingObjects() ? 0 : brushRadius;
            case RECTANGLE, FILL, PICKER, SELECT -> 0;
        };
    }

    private boolean isPlacingObjects() {
        return tool == Tool.BRUSH && !selectedObjectClass.isEmpty();
    }

    /// Starts a stroke at `cell`, which erases if `erase` is true. Returns false if the selected layer cannot be
    /// painted.
    boolean beginStroke(Cell cell, boolean erase) {
        endStroke();
        analysis.updateFromMap(history.getCurrentMap());
        Area cellArea = new Area(cell.x(), cell.y(), 1, 1);
        if (tool == Tool.PICKER) {
            selectedObjectClass = analysis.findTopmostObject(cellArea)
                    .map(TiledLevelConverter::getObjectClass)
                    .orElse("");
            selectedGid = getSelectedLayer()
                    .map(leaf -> leaf.layer().tiles().getGid(cell.x(), cell.y()))
                    .orElse(0);
            tool = Tool.BRUSH;
        } else if (isPlacingObjects()) {
            placeOrEraseObject(cell, erase);
        } else if (tool == Tool.SELECT || canPaint()) {
            draggedSelection = selection.area().contains(cell.x(), cell.y())
                    ? restrictToEditable(selection)
                    : analysis.findTopmostObject(cellArea).isPresent()
                            ? new Selection(cellArea, false)
                            : Selection.NONE;
            strokeStart = cell;
            previousCell = cell;
            erasing = erase;
            applyTool(cell, cell);
        } else {
            return false;
        }
        return true;
    }

    void continueStroke(Cell cell) {
        if (strokeStart != null && !cell.equals(previousCell) && tool != Tool.FILL) {
            applyTool(strokeStart, cell);
            previousCell = cell;
        }
    }

    void endStroke() {
        strokeStart = null;
        history.commitEdit();
    }

    void copySelection() {
        clipboard = selection.isEmpty()
                ? clipboard
                : restrictToEditable(selection).copyContents(history.getCurrentMap(), getLayerIndex());
    }

    void deleteSelection() {
        history.applyEdit(restrictToEditable(selection).deleteContents(history.getCurrentMap(), getLayerIndex()));
    }

    /// Pastes the clipboard at `topLeft`. Returns false if it contains tiles and the selected layer cannot be painted.
    boolean pasteClipboard(Cell topLeft) {
        if (clipboard != null && (canPaint() || !clipboard.source().includesTiles())) {
            history.applyEdit(clipboard.pasteInto(history.getCurrentMap(), getLayerIndex(), topLeft));
            selection = clipboard.source().withTopLeft(topLeft);
            tool = Tool.SELECT;
            return true;
        }
        return clipboard == null;
    }

    private Selection restrictToEditable(Selection requested) {
        return new Selection(requested.area(), requested.includesTiles() && canPaint());
    }

    private void placeOrEraseObject(Cell cell, boolean erase) {
        TileMap map = history.getCurrentMap();
        Selection cellSelection = new Selection(BrushShapes.getClippedBounds(cell, cell, map.size()), false);
        if (!cellSelection.isEmpty()) {
            history.applyEdit(
                    erase
                            ? cellSelection.deleteContents(map, getLayerIndex())
                            : ObjectPlacement.placeObject(map, getLayerIndex(), selectedObjectClass, cell));
            selection = erase ? Selection.NONE : cellSelection;
        }
    }

    private void applyTool(Cell startCell, Cell cell) {
        TileMap committedMap = history.getCommittedMap();
        Area draggedArea = BrushShapes.getClippedBounds(startCell, cell, committedMap.size());
        if (tool == Tool.SELECT) {
            Cell topLeft = new Cell(
                    draggedSelection.area().x() + cell.x() - startCell.x(),
                    draggedSelection.area().y() + cell.y() - startCell.y());
            selection = draggedSelection.isEmpty()
                    ? new Selection(draggedArea, canPaint())
                    : draggedSelection.withTopLeft(topLeft);
            history.previewEdit(
                    draggedSelection.isEmpty() || cell.equals(startCell)
                            ? committedMap
                            : draggedSelection.moveContents(committedMap, getLayerIndex(), topLeft));
            return;
        }
        TileMap sourceMap = tool == Tool.LINE || tool == Tool.RECTANGLE ? committedMap : history.getCurrentMap();
        GidGrid tiles = sourceMap.getLeafLayers().get(getLayerIndex()).layer().tiles();
        int paintGid = erasing ? 0 : selectedGid;
        analysis.updateFromMap(history.getCurrentMap());
        history.previewEdit(LayerEdits.editTiles(sourceMap, getLayerIndex(), writer -> {
            Consumer<Cell> paintCell = target -> writer.setGid(target.x(), target.y(), paintGid);
            switch (tool) {
                case LINE -> BrushShapes.forEachCellOnLine(startCell, cell, brushRadius, paintCell);
                case RECTANGLE -> BrushShapes.forEachCellInArea(draggedArea, paintCell);
                case FILL -> BrushShapes.floodFill(tiles, committedMap.size(), cell, paintGid, writer);
                case SMOOTH ->
                    BrushShapes.forEachCellOnLine(
                            previousCell,
                            cell,
                            getToolRadius(),
                            target -> BrushShapes.smoothCell(
                                    tiles, analysis.cells.getFooting().floor(), target, writer));
                default -> BrushShapes.forEachCellOnLine(previousCell, cell, brushRadius, paintCell);
            }
        }));
    }
}
