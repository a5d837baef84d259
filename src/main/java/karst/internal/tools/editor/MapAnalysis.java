package karst.internal.tools.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.dungeon.TiledCellClassifier;
import karst.dungeon.TiledLevelConverter;
import karst.files.Json;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.MapObject;
import karst.internal.tiled.TileMap;
import karst.prefab.Prefab;
import karst.view.Area;

/// Derives a map's cells, objects and unreachable areas, and updates them incrementally after edits.
final class MapAnalysis {
    final TiledCellClassifier cells;
    private final EditorResources resources;
    private List<Json> objectLayers = List.of();
    private List<MapObject> visibleObjects = List.of();
    private List<Cell> obstacles = List.of();
    private Optional<Cell> entrance = Optional.empty();
    private BitGrid unreachableCells = new BitGrid(1, 1);
    private int revision;

    MapAnalysis(EditorResources resources) {
        this.resources = resources;
        cells = new TiledCellClassifier(resources.getLegend());
    }

    void updateFromMap(TileMap map) {
        List<LeafLayer> leaves = map.getLeafLayers().stream()
                .filter(leaf -> leaf.layer().hasType(MapLayer.TYPE_OBJECTS))
                .toList();
        List<Json> layers = leaves.stream().map(leaf -> leaf.layer().json()).toList();
        boolean changed = cells.updateCells(map);
        if (!layers.equals(objectLayers)) {
            objectLayers = layers;
            visibleObjects = leaves.stream()
                    .filter(LeafLayer::isVisible)
                    .flatMap(leaf ->
                            leaf.layer().json().getList("objects").stream().map(json -> map.resolveObject(json, leaf)))
                    .toList();
            updateObstaclesAndEntrance(map.getObjects());
            changed = true;
        }
        if (changed) {
            revision++;
            updateUnreachableCells();
        }
    }

    List<MapObject> getVisibleObjects() {
        return visibleObjects;
    }

    Optional<MapObject> findTopmostObject(Area area) {
        return visibleObjects.stream()
                .filter(object ->
                        area.contains(object.getCell().x(), object.getCell().y()))
                .reduce((_, upper) -> upper);
    }

    /// Returns a grid in which the walkable cells that cannot be reached from the entrance are set.
    BitGrid getUnreachableCells() {
        return unreachableCells;
    }

    /// Returns a counter that increases whenever the cells or objects change.
    int getRevision() {
        return revision;
    }

    private void updateObstaclesAndEntrance(List<MapObject> allObjects) {
        Map<String, Boolean> isBlockingByClass = new HashMap<>(Map.of(TiledLevelConverter.EXIT_CLASS, true));
        obstacles = allObjects.stream()
                .filter(object -> isBlockingByClass.computeIfAbsent(
                        TiledLevelConverter.getObjectClass(object),
                        className -> resources
                                .findPrefab(className)
                                .filter(Prefab::blocksMovement)
                                .isPresent()))
                .map(MapObject::getCell)
                .toList();
        entrance = allObjects.stream()
                .filter(object -> TiledLevelConverter.getObjectClass(object).equals(TiledLevelConverter.ENTRANCE_CLASS))
                .map(MapObject::getCell)
                .findFirst();
    }

    /// Recomputes the unreachable cells. Without an entrance, play starts in the largest region. An exit or other
    /// obstacle is unreachable if none of its neighbours is reachable.
    private void updateUnreachableCells() {
        BitGrid walkable = cells.getFooting().walkable();
        BitGrid passable = walkable.copy();
        obstacles.stream().filter(passable::isOpen).forEach(cell -> passable.setOpen(cell.x(), cell.y(), false));
        ConnectedComponents regions = new ConnectedComponents(passable);
        int startRegion = entrance.map(cell -> regions.getComponentAt(cell.x(), cell.y()))
                .orElseGet(regions::findLargestComponent);
        unreachableCells = regions.filterComponents(region -> region != startRegion);
        obstacles.stream()
                .filter(cell -> walkable.isOpen(cell) && !regions.isInOrAdjacentTo(cell, startRegion))
                .forEach(cell -> unreachableCells.setOpen(cell.x(), cell.y(), true));
    }
}
