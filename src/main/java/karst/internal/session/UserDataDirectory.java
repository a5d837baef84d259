package karst.internal.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.files.AtomicFile;
import karst.files.IoErrorMessages;
import karst.math.Hash;
import karst.math.Seed;

/// The per-user directory that holds run files, settings, saved levels and the editor's recovery files.
///
/// @param path the root of the directory
public record UserDataDirectory(Path path) {
    /// A regular file. `fileKey` is equal for all paths of one file, if the file system provides such a key.
    private record TimestampedFile(Path file, Object fileKey, FileTime modificationTime) {
        static Optional<TimestampedFile> read(Path file) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                Object fileKey = Objects.requireNonNullElse(
                        attributes.fileKey(), file.toAbsolutePath().normalize());
                return attributes.isRegularFile()
                        ? Optional.of(new TimestampedFile(file, fileKey, attributes.lastModifiedTime()))
                        : Optional.empty();
            } catch (IOException _) {
                return Optional.empty();
            }
        }
    }

    private static final int MAX_NAME_PART_LENGTH = 20;
    private static final Pattern GENERATED_NAME = Pattern.compile("[a-z0-9]+-\\d{4}-\\d\\d-\\d\\d-.*");

    /// Returns the directory that `KARST_HOME` names in `environment`, or else the conventional user data directory of
    /// the operating system `osName`.
    public static UserDataDirectory of(Map<String, String> environment, String osName) {
        Path userHome = getPathFromEnvironment(environment, "HOME", Path.of(System.getProperty("user.home")));
        Path defaultPath;
        if (osName.startsWith("Windows")) {
            defaultPath =
                    getPathFromEnvironment(environment, "APPDATA", userHome).resolve("Karst");
        } else if (osName.startsWith("Mac")) {
            defaultPath = userHome.resolve("Library/Application Support/Karst");
        } else {
            // The XDG specification says to ignore a relative path.
            Path dataHome = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
            defaultPath = (dataHome.isAbsolute() ? dataHome : userHome.resolve(".local/share")).resolve("karst");
        }
        return new UserDataDirectory(getPathFromEnvironment(environment, "KARST_HOME", defaultPath));
    }

    /// Returns the path of the settings file of `gameName`.
    public Path getSettingsPath(String gameName) {
        return path.resolve("settings").resolve(sanitizeFileNamePart(gameName) + ".json");
    }

    /// Returns the directory in which the editor saves levels by default.
    public Path getLevelsDirectory() {
        return path.resolve("levels");
    }

    /// Returns the directory that holds the editor's recovery files.
    public Path getRecoveryDirectory() {
        return path.resolve("recovery");
    }

    /// Returns the directory that holds recorded runs.
    public Path getRunsDirectory() {
        return path.resolve("runs");
    }

    /// Returns a path for a new run file, without creating the file. Its name consists of `gameName`, the local time,
    /// `seed` and a random suffix that prevents collisions between processes that start at the same time.
    public Path createRunFilePath(String gameName, Seed seed) {
        String timestamp = LocalDateTime.now(ZoneId.systemDefault())
                .withNano(1)
                .toString()
                .substring(0, 19)
                .replace(":", "")
                .replace('T', '-');
        String randomSuffix = Integer.toString(ThreadLocalRandom.current().nextInt(1 << 21, 1 << 25), 36);
        return getRunsDirectory()
                .resolve(sanitizeFileNamePart(gameName) + "-" + timestamp + "-" + sanitizeFileNamePart(seed.text())
                        + "-" + randomSuffix + ".karst");
    }

    /// Makes [#listRunFiles] include `runFile`, a run of `gameName` that may be stored anywhere and need not exist yet.
    /// Each run has its own link file, so concurrent processes need no lock.
    ///
    /// @throws IOException if the link file cannot be written
    public void linkRunFile(String gameName, Path runFile) throws IOException {
        String target = runFile.toAbsolutePath().toString();
        Path link = getLinksDirectory(gameName).resolve(Long.toHexString(Hash.of(0, target)) + ".txt");
        if (!Files.exists(link)) {
            Files.createDirectories(getLinksDirectory(gameName));
            AtomicFile.writeFile(link, out -> out.write(target.getBytes(StandardCharsets.UTF_8)));
        }
    }

    /// Returns the stored and the linked run files, the most recently modified first. Missing files, and those whose
    /// generated name belongs to a game other than `gameName`, are omitted.
    List<Path> listRunFiles(String gameName) {
        String namePrefix = sanitizeFileNamePart(gameName) + "-";
        Stream<Path> storedFiles = listDirectory(getRunsDirectory()).stream().filter(file -> {
            String name = getLowerCaseFileName(file);
            return name.endsWith(".karst")
                    && (name.startsWith(namePrefix)
                            || !GENERATED_NAME.matcher(name).matches());
        });
        Stream<Path> linkedFiles =
                listDirectory(getLinksDirectory(gameName)).stream().flatMap(link -> readLinkTarget(link).stream());
        Set<Object> fileKeys = new HashSet<>();
        return Stream.concat(storedFiles, linkedFiles)
                .flatMap(file -> TimestampedFile.read(file).stream())
                .filter(entry -> fileKeys.add(entry.fileKey()))
                .sorted(Comparator.comparing(TimestampedFile::modificationTime)
                        .thenComparing(TimestampedFile::file)
                        .reversed())
                .map(TimestampedFile::file)
                .toList();
    }

    private Path getLinksDirectory(String gameName) {
        return path.resolve("run-links").resolve(sanitizeFileNamePart(gameName));
    }

    private static Optional<Path> readLinkTarget(Path link) {
        try {
            return Optional.of(Path.of(Files.readString(link)));
        } catch (IOException | InvalidPathException _) {
            return Optional.empty();
        }
    }

    private static List<Path> listDirectory(Path directory) {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(directory)) {
            return files.toList();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot list the run files in '" + directory + "': " + IoErrorMessages.describeError(e) + ".", e);
        }
    }

    private static String getLowerCaseFileName(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    /// Reduces `text` to characters that are valid in a file name on every operating system.
    private static String sanitizeFileNamePart(String text) {
        String sanitized = Normalizer.normalize(text, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "");
        return sanitized.isEmpty() ? "run" : sanitized.substring(0, Math.min(MAX_NAME_PART_LENGTH, sanitized.length()));
    }

    private static Path getPathFromEnvironment(Map<String, String> environment, String variableName, Path defaultPath) {
        String value = environment.getOrDefault(variableName, "");
        return value.isEmpty() ? defaultPath : Path.of(value);
    }
}
