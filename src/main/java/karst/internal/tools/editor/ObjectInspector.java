package karst.internal.tools.editor;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import karst.dungeon.TiledLevelConverter;
import karst.ecs.RecordJson;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.JsonComments;
import karst.internal.session.WritePolicy;
import karst.internal.tiled.MapObject;
import karst.internal.tiled.ObjectEdits;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledProperties;
import karst.prefab.Prefabs;
import karst.ui.Choice;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;
import karst.ui.TextWrapper;
import karst.ui.Toggle;
import karst.ui.Widget;

/// A dialog with a widget for each field of each component of a map object. A valid change is previewed immediately.
final class ObjectInspector {
    private static final int DIALOG_COLUMNS = 40;

    private final Screens screens;
    private final EditHistory history;
    private final EditorResources resources;
    private MapObject object;
    private String errorMessage = "";

    ObjectInspector(Screens screens, EditHistory history, EditorResources resources, MapObject object) {
        this.screens = screens;
        this.history = history;
        this.resources = resources;
        this.object = object;
    }

    void showDialog() {
        String className = TiledLevelConverter.getObjectClass(object);
        Page page = new Page(screens, className.isEmpty() ? "object" : className, DIALOG_COLUMNS)
                .useDockedLayout()
                .setCloseAction(history::commitEdit)
                .setFootnote(() -> errorMessage)
                .addButton("Done", screens::pop)
                .add(MapDialogs.createTextField(
                        "name",
                        object.getName(),
                        text -> applyIfValid(object.json().withMember("name", text))));
        if (className.equals(TiledLevelConverter.ENTRANCE_CLASS) || className.equals(TiledLevelConverter.EXIT_CLASS)) {
            page.add(MapDialogs.createTextField(
                            "to",
                            TiledProperties.findProperty(TiledLevelConverter.TARGET_PROPERTY, object.inheritanceChain())
                                    .map(Json::asString)
                                    .orElse(""),
                            text -> applyIfValid(ObjectEdits.withLinkProperty(
                                    object.json(), TiledLevelConverter.TARGET_PROPERTY, text))))
                    .add(new Paragraph(
                            "A map, such as hall.tmj, or a recipe, such as depth-2. An exit with none is the goal."));
        } else if (resources.isPrefab(object)) {
            ErrorCollector errors = new ErrorCollector();
            errors.tryCompute(() -> resources.resolvePrefab(object))
                    .or(() -> resources.findPrefab(className))
                    .ifPresent(prefab -> prefab.components()
                            .forEach((key, component) -> RecordJson.listFields(component.value())
                                    .forEach(field -> page.add(createFieldWidget(key + "." + field.name(), field)))));
            errorMessage = String.join("\n", errors.getMessages());
            page.addButton("Save as a prefab", this::showSavePrefabDialog);
        }
        page.show();
    }

    private Widget createFieldWidget(String name, RecordJson.Field field) {
        Json[] value = {field.value()};
        Consumer<Object> setValue = newValue -> {
            value[0] = Json.of(newValue);
            applyIfValid(ObjectEdits.withField(object.json(), name, value[0]));
        };
        if (!field.choices().isEmpty()) {
            return new Choice<>(name, field.choices(), () -> value[0].asString(), setValue::accept);
        }
        if (value[0].isKeyword("true") || value[0].isKeyword("false")) {
            return new Toggle(name, () -> value[0].asBoolean(), setValue::accept);
        }
        boolean isText = value[0].isString();
        return MapDialogs.createTextField(name, isText ? value[0].asString() : value[0].toString(), text -> {
            String numberText = text.strip().replace(',', '.');
            setValue.accept(
                    !isText && numberText.matches("-?[0-9]{1,18}(\\.[0-9]{1,18})?([eE][-+]?[0-9]{1,2})?")
                            ? new BigDecimal(numberText)
                            : text);
        });
    }

    private void applyIfValid(Json editedJson) {
        TileMap map =
                ObjectEdits.replaceObjects(history.getCurrentMap(), object.json()::equals, _ -> List.of(editedJson));
        MapObject editedObject = map.getObjects().stream()
                .filter(candidate -> candidate.json().equals(editedJson))
                .findAny()
                .orElseThrow();
        ErrorCollector errors = new ErrorCollector();
        if (resources.isPrefab(editedObject)) {
            errors.runCollecting(() -> resources.resolvePrefab(editedObject));
        }
        errorMessage = String.join("\n", errors.getMessages());
        if (errorMessage.isEmpty()) {
            history.previewEdit(map);
            object = editedObject;
        }
    }

    private void showSavePrefabDialog() {
        String[] name = {
            TextWrapper.truncateText(object.getName(), DIALOG_COLUMNS)
                    .toLowerCase(Locale.ROOT)
                    .replace(' ', '-')
        };
        new Page(screens, "Save as a prefab", DIALOG_COLUMNS)
                .add(MapDialogs.createTextField("Name", name[0], text -> name[0] = text))
                .addButton(
                        "Save",
                        () -> screens.runReportingErrors(
                                () -> saveAsPrefab(name[0].strip().toLowerCase(Locale.ROOT))))
                .addButton("Cancel", screens::pop)
                .show();
    }

    /// Writes the object's overrides as the prefab `name`, and makes the object an instance of it with no overrides.
    private void saveAsPrefab(String name) {
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_ -]{0,59}")
                || name.equals(TiledLevelConverter.ENTRANCE_CLASS)
                || name.equals(TiledLevelConverter.EXIT_CLASS)) {
            throw new BadInput(
                    BadInput.quote(name)
                            + " is not a valid prefab name. Use up to 60 letters, digits and hyphens, other than \"entrance\" and \"exit\".");
        }
        ContentPath prefabPath =
                new ContentPath(history.getCurrentMap().path().content(), Prefabs.DIRECTORY + "/" + name + ".json");
        Path file = prefabPath
                .findDiskPath()
                .orElseThrow(
                        () -> new BadInput(
                                "Cannot add a prefab to the game's read-only jar. Start the game with -Dkarst.content=DIRECTORY."));
        if (Files.exists(file)) {
            throw new BadInput(prefabPath + " already exists. Choose another name.");
        }
        Json overrides = TiledLevelConverter.getPrefabOverrides(object);
        MapFile.writeJson(
                new WritePolicy(prefabPath.content()),
                file,
                Json.ofMembers(
                        "name",
                        overrides.getString("name", name),
                        "extends",
                        TiledLevelConverter.getObjectClass(object),
                        "components",
                        overrides.getMember("components")),
                JsonComments.NONE);
        resources.reloadPrefabs();
        applyIfValid(object.json()
                .withoutMember("class")
                .withoutMember("properties")
                .withMember("name", "")
                .withMember("type", name));
        screens.pop();
        screens.pop();
        screens.showNotice("Saved " + prefabPath + ".");
    }
}
