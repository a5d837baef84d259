package karst.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.Content;
import karst.internal.replay.RunHeader;

/// Generates the files of a new game project from templates in the jar and from Karst's own launchers and textures.
final class StarterProject {
    private static final Pattern PLACEHOLDER_PATTERN = Pattern.compile("@(name|artifact|version)@");
    private static final List<String> TEXTURE_NAMES =
            List.of("floor", "walls", "things", "miner", "gem", "door", "open-door");

    private StarterProject() {}

    /// Returns the contents of each file by its path in the project. `gameName` must contain no backslash or control
    /// character.
    static Map<String, byte[]> generateFiles(String gameName, Content checkout) {
        Map<String, String> values = Map.of(
                "name",
                gameName.replace("\"", "\\\""),
                "artifact",
                toArtifactId(gameName),
                "version",
                RunHeader.getCurrentEngineVersion());
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String path : List.of(
                "pom.xml",
                "README.md",
                "levels/depth-1.json",
                "levels/prefabs/hero.json",
                "levels/prefabs/gem.json",
                "levels/terrain/door.json",
                "levels/terrain/open-door.json")) {
            files.put(path, renderTemplate(path, values));
        }
        files.put("src/main/java/game/Main.java", renderTemplate("Main.java", values));
        files.put("src/test/java/game/MainTest.java", renderTemplate("MainTest.java", values));
        for (String path : List.of("run.sh", "run.bat")) {
            files.put(path, adaptLauncher(checkout.readBytes(path)));
        }
        for (String path :
                List.of(".gitignore", ".gitattributes", ".launcher/java.options", "textures/sounds/door.wav")) {
            files.put(path, checkout.readBytes(path));
        }
        for (String texture : TEXTURE_NAMES) {
            for (String path : List.of("textures/" + texture + ".png", "textures/" + texture + ".json")) {
                files.put(path, checkout.readBytes(path));
            }
        }
        return files;
    }

    private static byte[] renderTemplate(String templateName, Map<String, String> values) {
        try (InputStream in = Objects.requireNonNull(
                StarterProject.class.getResourceAsStream("starter/" + templateName), templateName)) {
            return PLACEHOLDER_PATTERN
                    .matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(placeholder -> Matcher.quoteReplacement(values.get(placeholder.group(1))))
                    .getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] adaptLauncher(byte[] engineLauncher) {
        return new String(engineLauncher, UTF_8)
                .replace("delve.Delve", "game.Main")
                .replaceAll("([Bb]uilds|Building) Karst", "$1 the game")
                .replace("Delve", "the game")
                .getBytes(UTF_8);
    }

    private static String toArtifactId(String gameName) {
        String slug = Normalizer.normalize(gameName, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return slug.isEmpty() ? "game" : slug;
    }
}
