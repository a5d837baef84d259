package karst.internal.tools.editor;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import karst.app.RunOptions;
import karst.dungeon.TiledCellClassifier;
import karst.dungeon.TiledLevelConverter;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;
import karst.internal.tiled.LayerEdits;
import karst.internal.tiled.ObjectEdits;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.level.Exit;
import karst.ui.Choice;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;
import karst.ui.ScrollList;
import karst.ui.Slider;
import karst.ui.TextField;
import karst.ui.Toggle;

/// The dialogs for a map's name, size and exits, for a layer's properties, and for adding a tileset.
final class MapDialogs {
    private static final int DIALOG_COLUMNS = 36;
    private static final int MAX_TEXT_LENGTH = 1000;

    private final Screens screens;
    private final EditHistory history;
    private final EditorResources resources;

    MapDialogs(Screens screens, EditHistory history, EditorResources resources) {
        this.screens = screens;
        this.history = history;
        this.resources = resources;
    }

    /// Creates a text field that shows `initialValue` without passing it to `onChange`.
    static TextField createTextField(String label, String initialValue, Consumer<String> onChange) {
        return new TextField(label, MAX_TEXT_LENGTH, onChange).setTextWithoutNotifying(initialValue);
    }

    void showMapProperties() {
        Page page = new Page(screens, "Map", DIALOG_COLUMNS)
                .useDockedLayout()
                .setCloseAction(history::commitEdit)
                .addButton("Resize", this::showResizeDialog)
                .add(createTextField(
                        "Name",
                        getMapProperty(TiledLevelConverter.NAME_PROPERTY),
                        text -> updateMapJson(json ->
                                TiledProperties.withProperty(json, TiledLevelConverter.NAME_PROPERTY, "string", text))))
                .add(new Paragraph("An edge can lead to a map, such as hall.tmj, or a recipe, such as depth-2."));
        Exit.EDGES_BY_NAME
                .keySet()
                .forEach(side -> page.add(createTextField(
                        side,
                        getMapProperty(side),
                        text -> updateMapJson(json -> ObjectEdits.withLinkProperty(json, side, text)))));
        page.addButton("Done", screens::pop).show();
    }

    void showLayerProperties(int index) {
        Supplier<Json> json =
                () -> history.getCurrentMap().getLeafLayers().get(index).layer().json();
        Consumer<UnaryOperator<Json>> edit =
                update -> history.previewEdit(LayerEdits.updateLayerJson(history.getCurrentMap(), index, update));
        new Page(screens, "Layer", DIALOG_COLUMNS)
                .useDockedLayout()
                .setCloseAction(history::commitEdit)
                .add(createTextField(
                        "Name",
                        json.get().getString("name", ""),
                        text -> edit.accept(layer -> layer.withMember("name", text))))
                .add(new Slider(
                        "Opacity",
                        0,
                        100,
                        5,
                        () -> (int) Math.round(100 * json.get().getDouble("opacity", 1)),
                        percent -> edit.accept(layer -> layer.withMember("opacity", percent / 100.0))))
                .add(new Toggle(
                        "Solid",
                        () -> TiledProperties.isPropertyTrue(TiledCellClassifier.SOLID_PROPERTY, List.of(json.get())),
                        enabled -> edit.accept(layer -> TiledProperties.withProperty(
                                layer, TiledCellClassifier.SOLID_PROPERTY, "bool", enabled))))
                .add(new Toggle(
                        "Locked",
                        () -> json.get().getBoolean("locked", false),
                        enabled -> edit.accept(layer -> layer.withMember("locked", enabled))))
                .addButton("Done", screens::pop)
                .show();
    }

    void showTilesetChooser() {
        TileMap map = history.getCurrentMap();
        List<String> textureNames = map.path().content().listBaseNames("textures", ".png");
        new Page(screens, "Add a tileset", DIALOG_COLUMNS)
                .add(new ScrollList(
                        textureNames.size(), 10, row -> new ScrollList.Row(textureNames.get(row), ""), row -> {
                            screens.pop();
                            screens.runReportingErrors(() -> history.applyEdit(map.withTileset(
                                    resources.createMapFactory().createTileset(textureNames.get(row), map.path()))));
                        }))
                .addButton("Back", screens::pop)
                .show();
    }

    private void showResizeDialog() {
        TileMap map = history.getCurrentMap();
        String[] fieldValues = {map.size().toString(), "middle", "middle"};
        List<String> horizontalAnchors = List.of("left", "middle", "right");
        List<String> verticalAnchors = List.of("top", "middle", "bottom");
        new Page(screens, "Resize", DIALOG_COLUMNS)
                .add(createTextField("Size", fieldValues[0], text -> fieldValues[0] = text))
                .add(new Choice<>(
                        "Keep to the", horizontalAnchors, () -> fieldValues[1], anchor -> fieldValues[1] = anchor))
                .add(new Choice<>("and the", verticalAnchors, () -> fieldValues[2], anchor -> fieldValues[2] = anchor))
                .addButton(
                        "Resize",
                        () -> screens.runReportingErrors(() -> {
                            Size size = Size.parse(fieldValues[0], 1, RunOptions.MAX_LEVEL_SIDE);
                            history.applyEdit(LayerEdits.resizeMap(
                                    map,
                                    size,
                                    new Cell(
                                            (size.width() - map.size().width())
                                                    * horizontalAnchors.indexOf(fieldValues[1])
                                                    / 2,
                                            (size.height() - map.size().height())
                                                    * verticalAnchors.indexOf(fieldValues[2])
                                                    / 2)));
                            screens.pop();
                        }))
                .addButton("Cancel", screens::pop)
                .show();
    }

    private String getMapProperty(String name) {
        return TiledLevelConverter.findMapProperty(history.getCurrentMap(), name)
                .map(Json::asString)
                .orElse("");
    }

    private void updateMapJson(UnaryOperator<Json> update) {
        history.previewEdit(history.getCurrentMap()
                .withJson(update.apply(history.getCurrentMap().json())));
    }
}
