package karst.internal.tools.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.asset.Assets;
import karst.asset.RenderableMap;
import karst.asset.SoundAssetKind;
import karst.asset.Textures;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelDependencies;
import karst.dungeon.LevelValidator;
import karst.dungeon.Recipe;
import karst.dungeon.ReferenceValidator;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.internal.session.ContentCatalog;
import karst.internal.session.GameSession;
import karst.internal.tiled.UnsupportedFeatures;
import karst.jobs.Jobs;
import karst.math.Seed;
import karst.prefab.Appearance;
import karst.prefab.Prefab;
import karst.prefab.Prefabs;
import karst.raster.DrawList;
import karst.shell.Engine;
import karst.shell.Game;
import karst.ui.Theme;
import karst.view.CavePainter;
import karst.view.SoundQueue;
import karst.view.Sprites;
import org.jspecify.annotations.Nullable;

/// Loads a game's content files without a window, as the game would, and collects every error instead of stopping at
/// the first.
final class ContentValidator {
    private final Game game;
    private final Content rootContent;
    private final Content content;
    private final ErrorCollector errors;
    private final Textures textures;
    private final List<String> imageNames;
    private final @Nullable Prefabs prefabs;
    private final @Nullable Dungeon dungeon;

    /// Creates a validator for the files of `game` in `rootContent` that adds the errors it finds to `errors`.
    ContentValidator(Game game, Content rootContent, ErrorCollector errors) {
        this.game = game;
        this.rootContent = rootContent;
        this.errors = errors;
        content = game.resolveContent(rootContent);
        textures = new Textures(new Assets(content, new Jobs(0)));
        imageNames = content.listBaseNames("textures", ".png");
        // The engine needs no closing, because its jobs have no threads.
        Optional<ContentCatalog> catalog = errors.tryCompute(
                () -> ContentCatalog.load(new Engine(game, rootContent, new Jobs(0)), new RunOptions(Seed.of(1))));
        prefabs = catalog.flatMap(ContentCatalog::prefabs).orElse(null);
        dungeon = catalog.flatMap(ContentCatalog::dungeon).orElse(null);
    }

    /// Validates every recipe, prefab, map, texture and sound. If they are all valid, also starts a run and draws its
    /// first frame.
    void validateAll() {
        int initialErrorCount = errors.getMessages().size();
        validateLevels();
        validateTextures();
        Stream.of(".wav", ".ogg")
                .flatMap(extension -> content.listBaseNames(SoundAssetKind.DIRECTORY, extension).stream())
                .forEach(this::validateSound);
        if (errors.getMessages().size() == initialErrorCount) {
            errors.runCollecting(() -> {
                try (Engine engine = new Engine(game, rootContent, new Jobs(0));
                        GameSession session = GameSession.startRun(engine, new RunOptions(Seed.of(1)))) {
                    session.getViewRuntime().drawFrame(session.simulation.world(), 1, new DrawList(480, 270));
                    Theme.Cues cues = game.themeFactory().apply(textures).cues();
                    SoundQueue sounds = session.getViewRuntime().getSoundQueue();
                    Stream.concat(
                                    sounds.getPreloadNames().stream(),
                                    Stream.of(sounds.getMusic(), cues.move(), cues.choose(), cues.music()))
                            .filter(name -> !name.isEmpty())
                            .forEach(this::validateSound);
                }
            });
        }
    }

    private void validateLevels() {
        List<String> names = content.listBaseNames("levels", ".json");
        names.forEach(this::validateRecipe);
        int depthCount = Recipe.countDepths(content);
        for (String name : names) {
            if (name.matches("depth-[0-9]{1,9}") && Integer.parseInt(name.substring("depth-".length())) > depthCount) {
                errors.addError(new BadInput(content.getDisplayName("levels/" + name + ".json")
                        + ": is unreachable, because there is no depth-" + (depthCount + 1)
                        + ".json. Number the recipes without a gap."));
            }
        }

        content.listBaseNames(Prefabs.DIRECTORY, ".json").forEach(this::validatePrefab);
        if (dungeon != null) {
            errors.runCollecting(
                    () -> new CavePainter(textures, "", dungeon.getLegend().getGrounds()));
            errors.runCollecting(() -> dungeon.getLegend()
                    .getGrounds()
                    .forEach(ground -> errors.runCollecting(() ->
                            new ReferenceValidator(dungeon, errors).validateComponents(dungeon.terrain(ground)))));
            errors.runCollecting(() -> dungeon.getLegend().getGrounds().stream()
                    .map(dungeon.getLegend()::getDoorSound)
                    .filter(sound -> !sound.isEmpty())
                    .forEach(this::validateSound));
        }
        Dungeon.listMapPaths(content).forEach(this::validateLevel);
    }

    private void validateTextures() {
        Set<String> names = new TreeSet<>(imageNames);
        names.addAll(content.listBaseNames("textures", ".json"));
        names.forEach(this::validateTexture);
    }

    /// Validates the recipe `levels/<name>.json` and every level that is reachable from it.
    void validateRecipe(String name) {
        validateLevel("levels/" + name + ".json");
    }

    /// Validates the recipe or map at `contentPath` and every level that is reachable from it.
    private void validateLevel(String contentPath) {
        if (dungeon == null) {
            return;
        }
        for (LevelDependencies level : LevelValidator.validateReachableLevels(dungeon, contentPath, errors)) {
            errors.runCollecting(() -> new CavePainter(textures, level.texturePrefix(), level.grounds()));
            if (!level.tiledMapPath().isEmpty()) {
                errors.runCollecting(() -> {
                    RenderableMap mapAsset =
                            textures.requestMap(level.tiledMapPath()).get();
                    UnsupportedFeatures.listNotes(mapAsset.map()).forEach(content::reportWarning);
                    mapAsset.validateTiles();
                });
            }
        }
    }

    /// Validates the map in `file` and every level that is reachable from it.
    void validateMap(Path file) {
        validateLevel(ContentPath.of(content, file).name());
    }

    /// Validates the prefab `name`, its appearance and the content that it references.
    void validatePrefab(String name) {
        if (prefabs != null) {
            errors.tryCompute(() -> prefabs.getPrefab(name)).ifPresent(prefab -> {
                errors.runCollecting(() -> validateAppearance(prefab));
                if (dungeon != null) {
                    new ReferenceValidator(dungeon, errors).validateComponents(prefab);
                }
            });
        }
    }

    /// Validates the texture `name`.
    void validateTexture(String name) {
        errors.runCollecting(() -> textures.sheet(name));
    }

    private void validateSound(String name) {
        errors.runCollecting(
                () -> SoundAssetKind.decodeFile(content.readFile(SoundAssetKind.findSoundPath(content, name))));
    }

    private void validateAppearance(Prefab prefab) {
        for (Prefab.ComponentEntry component : prefab.components().values()) {
            if (component.value() instanceof Appearance appearance) {
                appearance.validateTexture(content, component.source());
                textures.sheet(appearance.texture()).getSprites(Sprites.IDLE);
            }
        }
    }
}
