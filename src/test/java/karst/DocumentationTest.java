package karst;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Checks the Java listings and the links of the manual.
class DocumentationTest {
    private static final Pattern LISTING_PATTERN = Pattern.compile("(?s)```java\n(.*?)```");
    private static final Pattern LINK_PATTERN = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    /// The listings of the tutorial are excerpts, which `TutorialTest` compares with the files that it compiles.
    private static final Path TUTORIAL_PAGE = Path.of("docs/tutorial.md");

    @Test
    void everyListingCompilesAsPrinted(@TempDir Path outputDirectory) throws IOException {
        List<JavaFileObject> listings = new ArrayList<>();
        for (Path page : listPages()) {
            Matcher listing = LISTING_PATTERN.matcher(Files.readString(page));
            while (!page.equals(TUTORIAL_PAGE) && listing.find()) {
                String source = "package listing" + listings.size() + "; " + listing.group(1);
                listings.add(createSourceFile(page.getFileName() + "/" + listings.size(), source));
            }
        }
        StringWriter compilerOutput = new StringWriter();
        List<String> options = List.of(
                "-proc:none",
                "-Werror",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                outputDirectory.toString());

        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(compilerOutput, null, null, options, null, listings)
                .call();

        assertThat(listings).isNotEmpty();
        assertThat(compiled).as(compilerOutput.toString()).isTrue();
    }

    @Test
    void everyLinkLeadsToExistingFileAndHeading() throws IOException {
        List<String> brokenLinks = new ArrayList<>();
        for (Path page : listPages()) {
            Matcher link = LINK_PATTERN.matcher(Files.readString(page));
            while (link.find()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !readAnchors(target).contains(link.group(2)))) {
                    brokenLinks.add(page + ": " + link.group());
                }
            }
        }
        assertThat(brokenLinks).isEmpty();
    }

    private static List<String> readAnchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<Path> listPages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    private static JavaFileObject createSourceFile(String name, String source) {
        return new SimpleJavaFileObject(URI.create("listing:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return true;
            }
        };
    }
}
