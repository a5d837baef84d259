package karst.internal.tools.editor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import karst.files.Json;
import karst.grid.Cell;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.LayerEdits;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.ObjectEdits;
import karst.internal.tiled.TileMap;
import karst.view.Area;

/// A selected rectangle of cells and the objects in it.
///
/// @param area the rectangle, in cells
/// @param includesTiles whether the tiles of the layer that is being edited are selected too
record Selection(Area area, boolean includesTiles) {
    static final Selection NONE = new Selection(new Area(0, 0, 0, 0), false);

    /// A copy of a selection's contents. The positions of `objects` include the offsets of their original layers.
    record ClipboardContents(Selection source, GidGrid tiles, List<Json> objects) {
        /// Returns `map` with these contents pasted at `topLeft`. Empty cells do not overwrite existing tiles.
        TileMap pasteInto(TileMap map, int layerIndex, Cell topLeft) {
            return ObjectEdits.addObjects(
                    pasteTilesInto(map, layerIndex, topLeft),
                    layerIndex,
                    objects.stream()
                            .map(object -> ObjectEdits.translateByCells(map, object, source.getOffsetTo(topLeft)))
                            .toList());
        }

        private TileMap pasteTilesInto(TileMap map, int layerIndex, Cell topLeft) {
            Cell offset = source.getOffsetTo(topLeft);
            return !source.includesTiles
                    ? map
                    : LayerEdits.editTiles(
                            map,
                            layerIndex,
                            writer -> BrushShapes.forEachCellInArea(source.area, cell -> {
                                if (tiles.getGid(cell.x(), cell.y()) != 0) {
                                    writer.setGid(
                                            cell.x() + offset.x(),
                                            cell.y() + offset.y(),
                                            tiles.getGid(cell.x(), cell.y()));
                                }
                            }));
        }
    }

    boolean isEmpty() {
        return area.width() == 0 || area.height() == 0;
    }

    Selection withTopLeft(Cell topLeft) {
        return new Selection(new Area(topLeft.x(), topLeft.y(), area.width(), area.height()), includesTiles);
    }

    ClipboardContents copyContents(TileMap map, int layerIndex) {
        List<Json> objects = new ArrayList<>();
        forEachObject(map, (leaf, object) -> objects.add(ObjectEdits.translateByPixels(object, leaf.getPixelOffset())));
        return new ClipboardContents(
                this,
                includesTiles ? map.getLeafLayers().get(layerIndex).layer().tiles() : new GidGrid(map.size()),
                objects);
    }

    TileMap deleteContents(TileMap map, int layerIndex) {
        return ObjectEdits.replaceObjects(
                clearTiles(map, layerIndex), findSelectedObjects(map)::contains, _ -> List.of());
    }

    /// Returns `map` with the selected contents moved to `topLeft`. Objects keep their IDs and layers.
    TileMap moveContents(TileMap map, int layerIndex, Cell topLeft) {
        TileMap pasted = copyContents(map, layerIndex).pasteTilesInto(clearTiles(map, layerIndex), layerIndex, topLeft);
        return ObjectEdits.replaceObjects(
                pasted,
                findSelectedObjects(map)::contains,
                object -> List.of(ObjectEdits.translateByCells(map, object, getOffsetTo(topLeft))));
    }

    private Set<Json> findSelectedObjects(TileMap map) {
        Set<Json> objects = new HashSet<>();
        forEachObject(map, (_, object) -> objects.add(object));
        return objects;
    }

    private void forEachObject(TileMap map, BiConsumer<LeafLayer, Json> visitor) {
        for (LeafLayer leaf : map.getLeafLayers()) {
            for (Json object :
                    leaf.isVisible() && !leaf.isLocked() ? leaf.layer().json().getList("objects") : List.<Json>of()) {
                Cell cell = map.resolveObject(object, leaf).getCell();
                if (area.contains(cell.x(), cell.y())) {
                    visitor.accept(leaf, object);
                }
            }
        }
    }

    private TileMap clearTiles(TileMap map, int layerIndex) {
        return includesTiles
                ? LayerEdits.editTiles(
                        map,
                        layerIndex,
                        writer -> BrushShapes.forEachCellInArea(area, cell -> writer.setGid(cell.x(), cell.y(), 0)))
                : map;
    }

    private Cell getOffsetTo(Cell topLeft) {
        return new Cell(topLeft.x() - area.x(), topLeft.y() - area.y());
    }
}
