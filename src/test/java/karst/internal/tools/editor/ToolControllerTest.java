package karst.internal.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import karst.RunFixtures;
import karst.app.RunOptions;
import karst.dungeon.TextLevelFormat;
import karst.dungeon.TiledLevelConverter;
import karst.files.ContentPath;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.internal.tiled.LayerEdits;
import karst.internal.tiled.MapLayer;
import karst.internal.tiled.TileMap;
import karst.math.Dice;
import karst.math.Seed;
import karst.shell.Engine;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import testgame.TestGame;

/// Tests the editing tools, the undo history and the reachability analysis.
class ToolControllerTest {
    private final Engine engine = RunFixtures.createEngine(TestGame.GAME);
    private final EditorResources resources = new EditorResources(engine, new RunOptions(Seed.of(1)));
    private final MapAnalysis analysis = new MapAnalysis(resources);
    private EditHistory history;
    private ToolController toolController;

    @Property(seed = "1", tries = 60)
    void undoAndRedoRestoreEveryVersion(@ForAll long seed) {
        Dice random = new Dice(seed);
        openMap(resources.createMapFactory().readMap(new ContentPath(engine.getContent(), "levels/maps/hall.tmj")));
        List<String> versions = new ArrayList<>(List.of(serializeMap()));
        for (int edit = 0; edit < 25; edit++) {
            TileMap before = history.getCurrentMap();
            applyRandomEdit(random);
            analysis.updateFromMap(history.getCurrentMap());
            if (!history.getCurrentMap().equals(before)) {
                versions.add(serializeMap());
            }
        }
        MapAnalysis freshAnalysis = new MapAnalysis(resources);
        freshAnalysis.updateFromMap(TileMap.of(
                Json.parse("", serializeMap().getBytes(StandardCharsets.UTF_8)),
                history.getCurrentMap().path()));
        assertThat(analysis.cells.getFooting())
                .as("incrementally updated cells")
                .isEqualTo(freshAnalysis.cells.getFooting());
        for (int step = versions.size() - 2; step >= 0; step--) {
            history.undoEdit();
            assertThat(serializeMap()).isEqualTo(versions.get(step));
        }
        assertThat(serializeMap()).isEqualTo(versions.getFirst());
        versions.forEach(_ -> history.redoEdit());
        assertThat(serializeMap()).isEqualTo(versions.getLast());
    }

    @Test
    void drawingToolsPaintExpectedCells() {
        openMap("#######\n".repeat(5));
        dragTool(Tool.LINE, 0, 0, 3, 2);
        assertThat(getTextRows()).containsExactly("..#####", "#..####", "##..###", "#######", "#######");
        dragTool(Tool.RECTANGLE, 9, 9, 5, 3);
        dragTool(Tool.PICKER, 6, 0, 6, 0);
        dragTool(Tool.FILL, 0, 0, 0, 0);
        assertThat(getTextRows()).containsExactly("#######", "#######", "#######", "#####..", "#####..");
        openMap("#######\n#.....#\n#..#..#\n#.....#\n#######");
        dragTool(Tool.SMOOTH, 3, 2, 3, 2);
        assertThat(getTextRows()).containsExactly("#######", "##...##", "#.....#", "##...##", "#######");
    }

    @Test
    void selectionMovesCopiesAndDeletesTilesAndObjects() {
        openMap("b~...\n.....");
        dragTool(Tool.SELECT, 1, 1, 0, 0);
        dragTool(Tool.SELECT, 0, 0, 2, 0);
        assertThat(getTextRows()).containsExactly("  b~.", "  ...");
        toolController.copySelection();
        toolController.pasteClipboard(new Cell(0, 1));
        assertThat(getTextRows()).containsExactly("  b~.", "b~...");
        assertThat(history.getCurrentMap().getObjects())
                .map(object -> object.json().getMember("id").asString())
                .containsExactly("1", "2");
        toolController.deleteSelection();
        history.applyEdit(LayerEdits.resizeMap(history.getCurrentMap(), new Size(4, 1), new Cell(-1, 0)));
        assertThat(getTextRows()).containsExactly(" b~.");
    }

    @Test
    void cellsBehindChasmsPillarsOrStairsAreUnreachable() {
        openMap("#.#.#\n#I#:#\n<....\n#>###\n#.###");
        analysis.updateFromMap(history.getCurrentMap());
        assertThat(TextMap.formatRows(analysis.getUnreachableCells()))
                .containsExactly("#.#.#", "#####", "#####", "#####", "#.###");
    }

    private void applyRandomEdit(Dice random) {
        TileMap map = history.getCurrentMap();
        toolController.selectLayer(random.rollPercent(70) ? 0 : random.below(4));
        toolController.selectedObjectClass = random.pickElement(List.of("", "", "bat", "entrance"));
        toolController.selectedGid = random.pickElement(map.tilesets()).firstGid() | random.below(2) << 31;
        toolController.brushRadius = random.below(3);
        Tool tool = random.pickElement(List.of(Tool.values()));
        dragTool(tool, random.between(-2, 28), random.between(-2, 18), random.between(-2, 28), random.between(-2, 18));
        if (history.getCurrentMap().equals(map)) {
            toolController.copySelection();
            switch (random.below(6)) {
                case 0 -> toolController.deleteSelection();
                case 1 -> toolController.pasteClipboard(new Cell(random.below(20), random.below(20)));
                case 2 ->
                    history.applyEdit(LayerEdits.resizeMap(
                            map,
                            new Size(random.between(1, 70), random.between(1, 40)),
                            new Cell(random.between(-3, 3), 1)));
                case 3 ->
                    history.applyEdit(
                            LayerEdits.addLayer(map, toolController.getLayerIndex(), MapLayer.TYPE_TILES, "more"));
                case 4 -> history.applyEdit(LayerEdits.removeLayer(map, toolController.getLayerIndex()));
                default ->
                    dragTool(
                            Tool.SELECT,
                            toolController.selection.area().x(),
                            toolController.selection.area().y(),
                            3,
                            3);
            }
        }
    }

    private void openMap(String text) {
        openMap(resources
                .createMapFactory()
                .readMap(new ContentPath(
                        engine.getContent().withUnsavedFile("levels/a.txt", text.getBytes(StandardCharsets.UTF_8)),
                        "levels/a.txt")));
    }

    private void openMap(TileMap map) {
        history = new EditHistory(map);
        toolController = new ToolController(history, analysis);
        toolController.selectedGid = 1;
    }

    private void dragTool(Tool tool, int fromX, int fromY, int toX, int toY) {
        toolController.tool = tool;
        toolController.beginStroke(new Cell(fromX, fromY), false);
        toolController.continueStroke(new Cell((fromX + toX) / 2, toY));
        toolController.continueStroke(new Cell(toX, toY));
        toolController.endStroke();
    }

    private List<String> getTextRows() {
        return TextLevelFormat.formatRows(
                TiledLevelConverter.toLevelDefinition(history.getCurrentMap(), resources.getLegend()),
                resources.getLegend());
    }

    private String serializeMap() {
        return history.getCurrentMap().toJson(history.getCurrentMap().path()).toString();
    }
}
