package karst.internal.tools.editor;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelDefinition;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.grid.Size;
import karst.internal.screens.LevelSetupPage;
import karst.internal.screens.ScreenHost;
import karst.internal.tiled.TileMap;
import karst.level.Level;
import karst.math.Seed;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;
import karst.ui.ScrollList;

/// Opens the editor on a blank map, a file, a generated level or unsaved work that was recovered after a crash.
public final class EditorLauncher {
    private static final Size BLANK_MAP_SIZE = new Size(32, 20);
    private static final int DIALOG_COLUMNS = 56;

    private final ScreenHost host;
    private final Screens screens;
    private final Content content;

    /// Creates a launcher that opens its screens in `host`.
    public EditorLauncher(ScreenHost host) {
        this.host = host;
        screens = host.screens;
        content = host.engine.getContent();
    }

    /// Shows the menu in which the user chooses what to edit.
    public void showStartMenu() {
        Page page = new Page(screens, "Editor", DIALOG_COLUMNS);
        RecoveryStore.findOrphanedFiles(getRecoveryDirectory())
                .findFirst()
                .ifPresent(recoveryFile -> page.addButton(
                        "Recover the unsaved " + new ContentPath(content, recoveryFile.getMapPathName()).getBaseName(),
                        screens.createPopAction(() -> openRecoveredMap(recoveryFile))));
        String[] enteredPath = {""};
        MapFile untitledFile = new MapFile(findUntitledPath(), 0, false, null);
        List<ContentPath> knownMaps = listKnownMaps();
        page.addButton(
                        "Start from nothing",
                        screens.createPopAction(() -> openEditor(
                                new RunOptions(Seed.createRandom()),
                                resources -> createBlankMap(resources, findUntitledPath()),
                                false)))
                .addButton(
                        "Start from a generated level",
                        () -> screens.runReportingErrors(
                                () -> LevelSetupPage.showNewLevelPage(host, (options, depth) -> {
                                    screens.pop();
                                    openGeneratedLevel(options, depth);
                                })))
                .add(MapDialogs.createTextField("File", "", text -> enteredPath[0] = text))
                .addButton(
                        "Open that file",
                        () -> screens.runReportingErrors(() -> {
                            ContentPath path = untitledFile.resolveUserPath(enteredPath[0]);
                            screens.pop();
                            openFile(path);
                        }));
        if (!knownMaps.isEmpty()) {
            page.add(new ScrollList(
                    knownMaps.size(),
                    5,
                    row -> new ScrollList.Row(
                            knownMaps.get(row).getBaseName(), knownMaps.get(row).toString()),
                    row -> screens.createPopAction(() -> openFile(knownMaps.get(row)))
                            .run()));
        }
        page.addButton("Back", screens::pop).show();
    }

    /// Opens the level at `depth` of a run with `options`, populated by its recipe.
    public void openGeneratedLevel(RunOptions options, int depth) {
        openEditor(
                options,
                resources -> resources
                        .createMapFactory()
                        .createTileMap(resources.getDungeon().buildDepth(depth), findUntitledPath()),
                false);
    }

    /// Opens the map at `path`, first offering any unsaved work on it. A Tiled JSON file that does not exist starts
    /// blank.
    public void openFile(ContentPath path) {
        Runnable openSavedVersion = () -> openEditor(
                new RunOptions(Seed.createRandom()),
                resources -> path.hasJsonExtension()
                                && path.getModificationStamp() == 0
                                && path.findDiskPath().isPresent()
                        ? createBlankMap(resources, path)
                        : resources.createMapFactory().readMap(path),
                true);
        String targetName = (path.hasJsonExtension() ? path : MapFile.findUnusedPath(path)).name();
        RecoveryStore.findOrphanedFiles(getRecoveryDirectory())
                .filter(recoveryFile -> recoveryFile.getMapPathName().equals(targetName))
                .findFirst()
                .ifPresentOrElse(
                        recoveryFile -> new Page(screens, "Unsaved work", DIALOG_COLUMNS)
                                .add(new Paragraph("The editor exited with unsaved changes to " + path + "."))
                                .addButton(
                                        "Recover them", screens.createPopAction(() -> openRecoveredMap(recoveryFile)))
                                .addButton(
                                        "Open the file, and ask again next time",
                                        screens.createPopAction(openSavedVersion))
                                .addButton("Throw them away", screens.createPopAction(() -> {
                                    recoveryFile.file().toFile().delete();
                                    openSavedVersion.run();
                                }))
                                .show(),
                        openSavedVersion);
    }

    private void openEditor(
            RunOptions options, Function<EditorResources, TileMap> mapLoader, boolean hasUserChosenPath) {
        host.openScreen(() -> {
            EditorResources resources = new EditorResources(host.engine, options);
            TileMap map = mapLoader.apply(resources);
            return createEditorScreen(
                    resources,
                    map,
                    hasUserChosenPath ? MapFile.of(map) : new MapFile(map.path(), 0, false, map),
                    Optional.empty());
        });
    }

    private void openRecoveredMap(RecoveryStore.RecoveryFile recoveryFile) {
        host.openScreen(() -> createEditorScreen(
                new EditorResources(host.engine, new RunOptions(Seed.createRandom())),
                recoveryFile.parseMap(content),
                recoveryFile.createMapFile(content),
                Optional.of(recoveryFile)));
    }

    private EditorScreen createEditorScreen(
            EditorResources resources, TileMap map, MapFile file, Optional<RecoveryStore.RecoveryFile> recoveryFile) {
        if (Math.max(map.size().width(), map.size().height()) > RunOptions.MAX_LEVEL_SIDE) {
            throw new BadInput(map.path() + ": is " + map.size() + " cells, but the editor supports at most "
                    + RunOptions.MAX_LEVEL_SIDE + " cells per side. Split the map in Tiled.");
        }
        RecoveryStore recovery = new RecoveryStore(
                getRecoveryDirectory(), recoveryFile, host.engine.getJobs().queue("recovery", 1));
        return new EditorScreen(host, new EditorSession(host, resources, map, file, recovery));
    }

    private static TileMap createBlankMap(EditorResources resources, ContentPath path) {
        return resources
                .createMapFactory()
                .createTileMap(
                        new LevelDefinition(Level.ofSolidRock(path.getBaseName(), BLANK_MAP_SIZE), List.of()), path);
    }

    /// Returns the paths of the user's maps, followed by those of the game's maps.
    private List<ContentPath> listKnownMaps() {
        File[] userFiles = host.runRepository
                .userDataDirectory()
                .getLevelsDirectory()
                .toFile()
                .listFiles(File::isFile);
        return Stream.concat(
                        Stream.of(userFiles == null ? new File[0] : userFiles)
                                .sorted()
                                .map(file -> ContentPath.of(content, file.toPath()))
                                .filter(path -> LevelDefinition.MAP_EXTENSIONS.contains(path.getExtension())),
                        Dungeon.listMapPaths(content).stream().map(name -> new ContentPath(content, name)))
                .toList();
    }

    private ContentPath findUntitledPath() {
        return MapFile.findUnusedPath(ContentPath.of(
                content,
                host.runRepository.userDataDirectory().getLevelsDirectory().resolve("untitled")));
    }

    private Path getRecoveryDirectory() {
        return host.runRepository.userDataDirectory().getRecoveryDirectory();
    }
}
