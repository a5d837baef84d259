package testgame;

import java.nio.file.Path;
import java.util.List;
import karst.cli.Example;
import karst.cli.Karst;
import karst.files.Content;
import karst.shell.Game;

/// The definition of the test game, and its main class for tests that start a process.
public final class TestGame {
    /// The name that the game's run files store.
    public static final String NAME = "Crawl";

    /// The directory that holds the game's `levels` and `textures`.
    public static final Path CONTENT_DIRECTORY = Path.of("src/test/resources/karst/frozen");

    /// The game, whose default bot is [ShortestPathBot].
    public static final Game GAME =
            new Game(NAME, TestRules::configureRules, TestView::configureView).withBot("rush", ShortestPathBot::new);

    /// One example, which enables the `example` and `new` commands.
    public static final List<Example> EXAMPLES = List.of(new Example("crawl", "The test game", () -> GAME));

    private TestGame() {}

    /// Returns a new view of the files in [#CONTENT_DIRECTORY].
    public static Content createContent() {
        return Content.in(CONTENT_DIRECTORY);
    }

    /// Runs the command in `args` for the test game.
    public static void main(String[] args) {
        System.setProperty("karst.content", CONTENT_DIRECTORY.toString());
        Karst.launch(GAME, EXAMPLES, args);
    }
}
