package karst;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import karst.app.RunOptions;
import karst.files.Content;
import karst.input.Key;
import karst.internal.screens.PlatformServices;
import karst.internal.screens.ScreenHost;
import karst.internal.session.GameSession;
import karst.internal.session.RunRepository;
import karst.internal.session.UserDataDirectory;
import karst.math.Seed;
import karst.shell.Engine;
import karst.shell.Game;
import karst.ui.Page;
import karst.ui.Screens;

/// Drives a game's screens with simulated user input and no window.
public final class ScreenDriver implements AutoCloseable {
    /// The number of key presses in each direction after which a menu item counts as missing.
    private static final int MAX_FOCUS_STEPS = 100;

    public final List<String> errorMessages = new ArrayList<>();
    public final Engine engine;
    public final ScreenHost host;
    public final Screens screens;

    /// Creates the screens of `game` with `content`, `platform` and the user data directory `userDataPath`.
    public ScreenDriver(Game game, Content content, Path userDataPath, PlatformServices platform) {
        engine = new Engine(game, content);
        host = new ScreenHost(
                new RunRepository(engine, new UserDataDirectory(userDataPath), errorMessages::add),
                platform,
                errorMessages::add);
        screens = host.screens;
        host.loadSettings();
        host.enableHotReload();
    }

    /// Creates the screens of `game` with the content from [RunFixtures#selectContent], a headless platform and the
    /// user data directory `userDataPath`.
    public ScreenDriver(Game game, Path userDataPath) {
        this(game, RunFixtures.selectContent(game), userDataPath, PlatformServices.HEADLESS);
    }

    /// Starts an unrecorded run with `seed`.
    public ScreenDriver startRun(long seed) {
        host.playSession(GameSession.startRun(engine, new RunOptions(Seed.of(seed))));
        return this;
    }

    /// Presses and releases each of `keyLabels`, and runs one tick after each key.
    public ScreenDriver tapKeys(String... keyLabels) {
        for (String label : keyLabels) {
            screens.handleKeyPress(new Key(label));
            screens.handleKeyRelease(new Key(label));
            runTicks(1);
        }
        return this;
    }

    /// Moves the focus of the top page to the item `label` with the arrow keys, and fails if there is no such item.
    public ScreenDriver focusItem(String label) {
        assertThat(screens.getTopScreen())
                .as("the screen on which to select '%s'", label)
                .isInstanceOf(Page.class);
        Page page = (Page) screens.getTopScreen();
        Set<String> visitedLabels = new LinkedHashSet<>();
        // A scroll list keeps its selection when the focus leaves it, so earlier rows are reached only with Up.
        for (Key key : List.of(new Key("Down"), new Key("Up"))) {
            for (int step = 0; step < MAX_FOCUS_STEPS; step++) {
                if (page.getFocusedLabel().equals(label)) {
                    return this;
                }
                visitedLabels.add(page.getFocusedLabel());
                screens.handleKeyPress(key);
                screens.handleKeyRelease(key);
            }
        }
        throw new AssertionError("Expected a menu item '" + label + "', found " + visitedLabels);
    }

    /// Focuses each of `labels` in turn on the page that is then on top, and activates it with Enter.
    public ScreenDriver selectItems(String... labels) {
        for (String label : labels) {
            focusItem(label).tapKeys("Enter");
        }
        return this;
    }

    /// Runs `tickCount` ticks. Before each tick, it waits for pending loading jobs.
    public ScreenDriver runTicks(int tickCount) {
        for (int i = 0; i < tickCount; i++) {
            engine.getJobs().queue("loading", 1).submitRunnable(() -> {}).await();
            screens.runTick();
        }
        return this;
    }

    /// Clicks the pixel (`x`, `y`) of a 480x270 frame.
    public ScreenDriver clickAt(int x, int y) {
        renderPixels();
        screens.handleMouseMove(x, y);
        return tapKeys("Mouse Left");
    }

    /// Renders a 480x270 frame and returns its pixels.
    public int[] renderPixels() {
        return RunFixtures.renderPixels(drawList -> screens.drawFrame(1, drawList));
    }

    @Override
    public void close() {
        try (engine) {
            host.close();
        }
    }
}
