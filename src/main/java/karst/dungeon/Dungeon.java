package karst.dungeon;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import karst.app.App;
import karst.app.RunOptions;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.generator.LevelLayout;
import karst.level.Ground;
import karst.level.Level;
import karst.math.Hash;
import karst.math.Seed;
import karst.prefab.Prefab;
import karst.prefab.Prefabs;
import org.jspecify.annotations.Nullable;

/// A content resource that provides the levels of a run. A level's ID is the name of its file.
///
/// A level is a pure function of that file and the run's options, so the targets of exits are prefetched on background
/// jobs. A level that has been loaded is read from the [LevelArchive] from then on.
public final class Dungeon {
    private static final String MAP_DIRECTORY = "levels/maps";

    final Content content;
    final Prefabs prefabs;
    final Generators generators;

    /// The minimum distance, in tiles, between the entrance and a spawn.
    final int entranceClearance;

    /// The number of depths that have a recipe.
    final int depthCount;

    final LevelSourceCache sourceCache;
    final LevelPrefetcher prefetcher;
    final LevelArchive archive;

    private final ArchivingLevelLoader levelLoader = new ArchivingLevelLoader(this, this::generateLevel);
    private final RunOptions options;
    private final Map<String, Prefab> terrainPrefabs = new HashMap<>();
    private @Nullable Legend legend;
    private @Nullable String exitError;

    Dungeon(App app, int entranceClearance) {
        this.entranceClearance = entranceClearance;
        prefabs = Prefabs.of(app);
        content = app.getContent();
        options = app.getOptions();
        generators = app.getOrCreateContent(Generators.class, () -> Generators.BUILT_IN);
        sourceCache = new LevelSourceCache(this::getLegend, generators);
        archive = app.getOrCreateContent(LevelArchive.class, LevelArchive::new);
        prefetcher = new LevelPrefetcher(app.jobs().defaultQueue(), this::buildLevel);
        depthCount = Recipe.countDepths(content);
    }

    /// Returns the sorted paths of the maps in the `levels/maps` directory of `content`.
    public static List<String> listMapPaths(Content content) {
        return LevelDefinition.MAP_EXTENSIONS.stream()
                .flatMap(extension -> content.listBaseNames(MAP_DIRECTORY, "." + extension).stream()
                        .map(name -> MAP_DIRECTORY + "/" + name + "." + extension))
                .sorted()
                .toList();
    }

    /// Returns the game's terrain types and map symbols, which are loaded on first use.
    public synchronized Legend getLegend() {
        legend = legend == null ? new Legend(content) : legend;
        return legend;
    }

    /// Returns the name and components that the terrain file of `ground` defines, as a prefab.
    public synchronized Prefab terrain(Ground ground) {
        return terrainPrefabs.computeIfAbsent(
                ground.name(),
                name -> prefabs.parseInlinePrefab(
                        name, getLegend().getTerrainFile(ground).json()));
    }

    /// Generates the level at `depth`. A depth beyond the last recipe uses that recipe.
    public LevelDefinition buildDepth(int depth) {
        return new RecipeLevelFactory(this, Recipe.loadForDepth(depth, content, generators), options, depth)
                .generateLevel(getRecipePath(depth), depth >= depthCount);
    }

    /// Returns the level that a run with `seed` has at `depth` if its generator returns `layout`. Any thread may call
    /// this method.
    public LevelDefinition furnishLayout(LevelLayout layout, Seed seed, int depth) {
        return new RecipeLevelFactory(
                        this, Recipe.loadForDepth(depth, content, generators), new RunOptions(seed), depth)
                .furnishLayout(layout, getRecipePath(depth), depth >= depthCount);
    }

    private ContentPath getRecipePath(int depth) {
        return new ContentPath(content, LevelIds.ofDepth(Math.clamp(depth, 1, Math.max(1, depthCount))));
    }

    /// Returns the generator of each recipe that the run can reach from its first level, without the run's overrides.
    /// @throws BadInput if one of those levels is invalid
    public List<GeneratorSelection> listReachableGenerators() {
        ErrorCollector errors = new ErrorCollector();
        List<LevelDependencies> levels = LevelValidator.validateReachableLevels(this, getStartLevelId(), errors);
        errors.throwIfAny();
        return levels.stream().flatMap(level -> level.generator().stream()).toList();
    }

    /// Returns the levels whose prefetch has succeeded, so that a view can preload their textures.
    public List<Level> getPrefetchedLevels() {
        return prefetcher.getCompletedLevels();
    }

    /// Returns whether the prefab of `placement` blocks walkers.
    boolean isObstacle(Placement placement) {
        return prefabs.getPrefab(placement.prefabName()).blocksMovement();
    }

    /// Returns the content that the run's rules read. Each file that is read from it is fingerprinted.
    public Content getContent() {
        return content;
    }

    /// Returns the path of the run's copy of the level `levelId`, or an empty result if it has none.
    public Optional<ContentPath> findArchivedPath(String levelId) {
        return levelLoader.findArchivedPath(levelId);
    }

    /// Returns a message for the player if an exit has failed since the previous call, because its level could not be
    /// loaded. The message is not part of the world, so systems must not call this method.
    public Optional<String> takeExitError() {
        Optional<String> message = Optional.ofNullable(exitError);
        exitError = null;
        return message;
    }

    /// Reports each line of `error` as a warning, and keeps the first for [#takeExitError].
    void reportExitError(BadInput error) {
        String message = "The next level cannot be loaded. " + error.getMessage();
        content.reportWarning(message);
        exitError = message.lines().findFirst().orElseThrow();
    }

    String getStartLevelId() {
        return options.level().isEmpty() ? LevelIds.ofDepth(1) : options.level();
    }

    /// Returns whether no exit can lead back to an earlier level. An unreadable recipe counts as having no exits.
    boolean isOneWay() {
        ErrorCollector ignoredErrors = new ErrorCollector();
        return options.level().isEmpty()
                && archive.getRecordedLevelIds().isEmpty()
                && IntStream.rangeClosed(1, depthCount)
                        .mapToObj(depth -> new ContentPath(content, LevelIds.ofDepth(depth)))
                        .flatMap(path -> ignoredErrors.tryCompute(() -> sourceCache.getSource(path)).stream())
                        .allMatch(source -> source instanceof Recipe recipe
                                && recipe.exits().isEmpty());
    }

    /// Returns whether an exit may lead back to `levelId` after it has been left. None leaves the endless depths.
    boolean isRevisitable(String levelId) {
        boolean isEndlessDepth = depthCount > 0
                && LevelIds.parseDepth(levelId).orElse(0) >= depthCount
                && new ErrorCollector()
                        .tryCompute(() -> sourceCache.getSource(getRecipePath(depthCount)))
                        .filter(source -> source instanceof Recipe recipe && recipe.endless())
                        .isPresent();
        return !isEndlessDepth && !isOneWay();
    }

    /// Builds the level `levelId`. A depth beyond the last recipe has no file, and is generated from that recipe.
    private LevelDefinition buildLevel(String levelId) {
        int depth = LevelIds.parseDepth(levelId).orElse(0);
        if (depthCount > 0
                && depth > depthCount
                && !content.hasFile(levelId)
                && findArchivedPath(levelId).isEmpty()) {
            ContentPath path = getRecipePath(depthCount);
            LevelSource source = sourceCache.getSource(path);
            LevelValidator.requireValidLevel(this, source, path);
            if (source instanceof Recipe recipe) {
                return new RecipeLevelFactory(this, recipe, options, depth).generateLevel(path, true);
            }
        }
        return levelLoader.loadLevel(levelId);
    }

    /// Generates the level of the `recipe` at `path`. A recipe without a depth number is seeded by its file name
    /// instead, and counts as the last depth.
    private LevelDefinition generateLevel(Recipe recipe, ContentPath path) {
        OptionalInt depth = LevelIds.parseDepth(path.name());
        int seedDepth = depth.orElse((int) Hash.of(0, path.getBaseName().toLowerCase(Locale.ROOT)));
        return new RecipeLevelFactory(this, recipe, options, seedDepth)
                .generateLevel(path, depth.orElse(depthCount) >= depthCount);
    }
}
