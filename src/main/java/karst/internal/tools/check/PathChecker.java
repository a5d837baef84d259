package karst.internal.tools.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import karst.asset.SoundAssetKind;
import karst.dungeon.Legend;
import karst.dungeon.LevelLoader;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.FileNames;
import karst.files.IoErrorMessages;
import karst.files.Json;
import karst.prefab.Prefabs;
import karst.shell.Game;

/// Determines the type of each path given to `check` and validates it. A file under a content root (a directory with
/// both `levels` and `textures`) is validated against that root. Any other file is validated as if it had been copied
/// into the game's content.
public final class PathChecker {
    private static final String RECIPE_DIRECTORY = "levels";
    private static final String PREFAB_DIRECTORY = Prefabs.DIRECTORY;
    private static final String TEXTURE_DIRECTORY = "textures";
    private static final int MAX_DIRECTORY_DEPTH = 16;

    private final Game mainGame;
    private final Content mainContent;
    private final ErrorCollector errors;
    private final List<Game> games = new ArrayList<>();

    /// The validators by directory, cached so that the files of each directory are read once.
    private final Map<Path, ContentValidator> validators = new HashMap<>();

    /// Creates a checker that adds the errors it finds to `errors`.
    ///
    /// @param mainGame the game that external files are validated against
    /// @param exampleGames further games whose content shares the same root
    /// @param mainContent the content root of these games
    public PathChecker(Game mainGame, List<Game> exampleGames, Content mainContent, ErrorCollector errors) {
        this.mainGame = mainGame;
        this.mainContent = mainContent;
        this.errors = errors;
        games.add(mainGame);
        games.addAll(exampleGames);
    }

    /// Validates every file in `content` for the main game, and for each example game that has prefabs there.
    public void checkAllContent(Content content) {
        for (Game game : games) {
            if (game.equals(mainGame)
                    || !game.resolveContent(content)
                            .listBaseNames(PREFAB_DIRECTORY, ".json")
                            .isEmpty()) {
                errors.runCollecting(() -> new ContentValidator(game, content, errors).validateAll());
            }
        }
    }

    /// Validates the file `path`, or every content file under the directory `path`.
    ///
    /// @throws BadInput if `path` is a directory that cannot be read or contains no content file
    public void checkPath(Path path) {
        if (!Files.isDirectory(path)) {
            errors.runCollecting(() -> checkFile(path));
        } else if (isContentRoot(path)) {
            checkAllContent(openContent(path));
        } else {
            List<Path> files = listContentFiles(path, MAX_DIRECTORY_DEPTH);
            if (files.isEmpty()) {
                throw new BadInput(
                        path + ": contains no content files. Specify a directory such as levels or textures.");
            }
            files.forEach(file -> errors.runCollecting(() -> checkFile(file)));
        }
    }

    private void checkFile(Path file) {
        if (!isContentFile(file)) {
            throw new BadInput(
                    file + ": has an unsupported file type. Specify a recipe, map, prefab, texture or sound.");
        }
        if (FileNames.getExtension(file).matches("wav|ogg")) {
            SoundAssetKind.decodeFile(mainContent
                    .withOverlayFile(TEXTURE_DIRECTORY, file)
                    .readFile(TEXTURE_DIRECTORY + "/" + file.getFileName()));
            return;
        }
        Path directory = file.toAbsolutePath().normalize().resolveSibling("");
        Path terrainDirectory = Path.of(Legend.TERRAIN_DIRECTORY);
        if (directory.endsWith(terrainDirectory)) {
            new Legend(
                    isContentRoot(removePathSuffix(directory, terrainDirectory))
                            ? openContent(removePathSuffix(directory, terrainDirectory))
                            : mainContent.withOverlayFile(Legend.TERRAIN_DIRECTORY, file));
            return;
        }
        if (LevelLoader.isMapFile(ContentPath.of(mainContent, file))) {
            new ContentValidator(
                            mainGame,
                            findContentRoot(directory).map(this::openContent).orElse(mainContent),
                            errors)
                    .validateMap(file);
            return;
        }
        for (Game game : games) {
            for (String contentDirectory : List.of(RECIPE_DIRECTORY, PREFAB_DIRECTORY, TEXTURE_DIRECTORY)) {
                Path relativeDirectory = Path.of(contentDirectory.replace(RECIPE_DIRECTORY, game.levelsDirectory()));
                if (directory.endsWith(relativeDirectory)
                        && isContentRoot(removePathSuffix(directory, relativeDirectory))) {
                    validateFile(
                            validators.computeIfAbsent(
                                    directory,
                                    _ -> new ContentValidator(
                                            game, openContent(removePathSuffix(directory, relativeDirectory)), errors)),
                            contentDirectory,
                            file);
                    return;
                }
            }
        }
        checkExternalFile(file, directory);
    }

    /// Validates a `file` that is outside any content root, together with the siblings it may refer to: a texture's
    /// image or frame list, or the other files of a `prefabs` directory.
    private void checkExternalFile(Path file, Path directory) {
        String contentDirectory = inferContentDirectory(file, directory);
        Content content = mainContent;
        for (Path sibling : listContentFiles(directory, 1)) {
            if (contentDirectory.equals(TEXTURE_DIRECTORY)
                    ? getLowercaseBaseName(sibling).equals(getLowercaseBaseName(file))
                    : directory.endsWith("prefabs")) {
                content = content.withOverlayFile(
                        contentDirectory.replace(RECIPE_DIRECTORY, mainGame.levelsDirectory()), sibling);
            }
        }
        validateFile(
                new ContentValidator(
                        mainGame,
                        content.withOverlayFile(
                                contentDirectory.replace(RECIPE_DIRECTORY, mainGame.levelsDirectory()), file),
                        errors),
                contentDirectory,
                file);
    }

    private String inferContentDirectory(Path file, Path directory) {
        if (FileNames.getExtension(file).equals("png") || directory.endsWith(TEXTURE_DIRECTORY)) {
            return TEXTURE_DIRECTORY;
        }
        if (directory.endsWith("prefabs")) {
            return PREFAB_DIRECTORY;
        }
        Map<String, Json> members = mainContent
                .withOverlayFile(RECIPE_DIRECTORY, file)
                .readFile(RECIPE_DIRECTORY + "/" + file.getFileName())
                .parseJson()
                .asObject();
        if (members.containsKey("frames")) {
            return TEXTURE_DIRECTORY;
        }
        return getLowercaseBaseName(file).startsWith("depth-")
                        || members.containsKey("cave")
                        || members.containsKey("spawns")
                ? RECIPE_DIRECTORY
                : PREFAB_DIRECTORY;
    }

    private static Optional<Path> findContentRoot(Path directory) {
        return Stream.iterate(directory, Objects::nonNull, Path::getParent)
                .filter(PathChecker::isContentRoot)
                .findFirst();
    }

    private Content openContent(Path root) {
        return Content.in(root).withWarningSink(mainContent::reportWarning);
    }

    private static void validateFile(ContentValidator validator, String contentDirectory, Path file) {
        switch (contentDirectory) {
            case RECIPE_DIRECTORY -> validator.validateRecipe(getLowercaseBaseName(file));
            case PREFAB_DIRECTORY -> validator.validatePrefab(getLowercaseBaseName(file));
            default -> validator.validateTexture(getLowercaseBaseName(file));
        }
    }

    private static boolean isContentRoot(Path directory) {
        return Files.isDirectory(directory.resolve(RECIPE_DIRECTORY))
                && Files.isDirectory(directory.resolve(TEXTURE_DIRECTORY));
    }

    private static Path removePathSuffix(Path directory, Path suffix) {
        return directory.resolve("../".repeat(suffix.getNameCount())).normalize();
    }

    private static boolean isContentFile(Path file) {
        return FileNames.getExtension(file).matches("json|png|wav|ogg|tmj|tmx|txt")
                && !getLowercaseBaseName(file).isEmpty();
    }

    /// Returns whether `file` is a `.txt` file outside a `maps` or `vaults` directory. Directory scans skip such files.
    private static boolean isNonMapTextFile(Path file) {
        return FileNames.getExtension(file).equals("txt")
                && !file.normalize().resolveSibling("").toString().matches("(?s).*\\b(maps|vaults)");
    }

    private static String getLowercaseBaseName(Path file) {
        return FileNames.getBaseName(file).toLowerCase(Locale.ROOT);
    }

    private static List<Path> listContentFiles(Path directory, int maxDepth) {
        try (Stream<Path> files = Files.walk(directory.resolve("."), maxDepth)) {
            return files.filter(file -> isContentFile(file)
                            && !isNonMapTextFile(file)
                            && !getLowercaseBaseName(file).startsWith(".")
                            && Files.isRegularFile(file))
                    .map(Path::normalize)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new BadInput(directory + ": contains a directory that cannot be read (" + e.getMessage()
                    + "). Check its permissions.");
        } catch (IOException e) {
            throw new BadInput(
                    directory + ": cannot be read (" + IoErrorMessages.describeError(e) + "). Check its permissions.");
        }
    }
}
