package karst.internal.screens;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import karst.app.RunOptions;
import karst.internal.replay.RunFile;
import karst.internal.session.GameSession;
import karst.internal.session.RunRepository;
import karst.internal.settings.Settings;
import karst.shell.Engine;
import karst.ui.Screen;
import karst.ui.Screens;
import org.jspecify.annotations.Nullable;

/// Navigates between the screens of one window, and gives those screens access to the services that they share.
public final class ScreenHost implements AutoCloseable {
    /// The screen stack that the window displays.
    public final Screens screens = new Screens(this::runPeriodicTasks, this::playMenuSound);

    /// The engine that runs the game.
    public final Engine engine;

    /// The source of new, resumed and recorded runs.
    public final RunRepository runRepository;

    /// The audio device, clipboard and fullscreen mode of the window.
    public final PlatformServices platform;

    /// The actions of additional title screen buttons, keyed by label.
    public final Map<String, Runnable> extraTitleButtons = new LinkedHashMap<>();

    final AudioPlayer audioPlayer;
    final SettingsController settingsController;

    /// Whether new runs are turn-based. It follows the mode of the run that was played last.
    boolean turnModeEnabled;

    /// Returns the command line that starts a run with given options, or is null if the game has no command line.
    @Nullable
    Function<RunOptions, String> playCommandFormatter;

    private final ErrorReporter errorReporter;
    private final ThemeLoader themeLoader;
    private final BackgroundLoader loader;
    private @Nullable AssetWatcher assetWatcher;
    private Consumer<RunOptions> runStartListener = _ -> {};

    /// Whether restored runs are turn-based regardless of their stored mode.
    private boolean turnModeForced;

    /// Creates a host that uses the default settings until [#loadSettings] is called.
    ///
    /// @param runRepository starts, records and finds runs
    /// @param platform provides audio, fullscreen mode and the clipboard
    /// @param onError receives the message of each non-fatal error, which is also shown on screen
    public ScreenHost(RunRepository runRepository, PlatformServices platform, Consumer<String> onError) {
        this.runRepository = runRepository;
        this.platform = platform;
        engine = runRepository.engine();
        errorReporter = new ErrorReporter(screens, onError);
        themeLoader = new ThemeLoader(engine, screens);
        loader = new BackgroundLoader(engine, screens, themeLoader, errorReporter);
        settingsController = new SettingsController(platform);
        audioPlayer = new AudioPlayer(engine.getAssets(), platform, errorReporter::enqueueError);
    }

    /// Loads the game's settings file and applies its fullscreen setting.
    public void loadSettings() {
        Path path = runRepository
                .userDataDirectory()
                .getSettingsPath(engine.getGame().name());
        settingsController.loadSettings(path, errorReporter::enqueueError);
    }

    /// Starts reloading each asset whose file changes.
    public void enableHotReload() {
        assetWatcher = new AssetWatcher(engine, errorReporter::enqueueError);
    }

    /// Sets the `listener` that receives the options of each run on that run's first tick.
    public void setRunStartListener(Consumer<RunOptions> listener) {
        runStartListener = listener;
    }

    /// Sets the `formatter` of the command line that the pause and end menus copy to the clipboard.
    public void setPlayCommandFormatter(Function<RunOptions, String> formatter) {
        playCommandFormatter = formatter;
    }

    /// Makes every new or restored run turn-based, until the player selects a mode in a menu.
    public void forceTurnMode() {
        turnModeEnabled = true;
        turnModeForced = true;
    }

    /// Loads the title screen in the background and then replaces all screens with it.
    public void showTitleScreen() {
        loader.loadInBackground(() -> new TitleScreen(this), titleScreen -> {
            screens.close();
            titleScreen.showWithMenu();
        });
    }

    /// Calls `sessionFactory` in the background and then replaces all screens with a play screen for that session.
    public void playSession(Callable<GameSession> sessionFactory) {
        loader.loadInBackground(sessionFactory, this::playSession);
    }

    /// Replaces all screens with a play screen for `session`.
    public void playSession(GameSession session) {
        themeLoader.reloadThemeIfStale();
        screens.close();
        screens.push(createPlayScreen(session, runStartListener, false));
    }

    /// Calls `sessionFactory` in the background and plays that session on top of the current screens, which reappear
    /// when the playtest ends.
    public void startPlaytest(Callable<GameSession> sessionFactory) {
        loader.loadInBackground(
                sessionFactory,
                session -> screens.push(createPlayScreen(
                        session, session.getRecorder().isPresent() ? runStartListener : _ -> {}, true)));
    }

    /// Calls `screenFactory` in the background and then pushes that screen.
    public void openScreen(Callable<Screen> screenFactory) {
        loader.loadInBackground(screenFactory, screens::push);
    }

    /// Fades out the current music.
    public void stopMusic() {
        audioPlayer.playMusic("");
    }

    /// Pushes a replay viewer for `runFile`. The viewer closes the file.
    public void openReplay(RunFile runFile) {
        openScreen(() -> new ReplayScreen(this, runFile, 0));
    }

    @Override
    public void close() {
        try (themeLoader;
                audioPlayer;
                screens) {
            settingsController.saveSettings();
        }
        errorReporter.reportPendingErrors();
    }

    /// Pushes a replay viewer for `file` that starts `secondsBeforeEnd` seconds before the last tick.
    void openReplay(Path file, long secondsBeforeEnd) {
        openScreen(() -> {
            RunFile runFile = runRepository.openRunFile(file);
            return new ReplayScreen(
                    this,
                    runFile,
                    Math.max(
                            0,
                            runFile.getLastTick()
                                    - secondsBeforeEnd * runFile.getHeader().ticksPerSecond()));
        });
    }

    /// Starts a recorded run with `options` in the background and then replaces all screens with its play screen.
    void startRun(RunOptions options) {
        playSession(() -> runRepository.startRun(options));
    }

    /// Applies the player's choice of mode to new runs. It overrides [#forceTurnMode].
    void selectTurnMode(boolean enabled) {
        turnModeEnabled = enabled;
        turnModeForced = false;
    }

    Settings getSettings() {
        return settingsController.getSettings();
    }

    private PlayScreen createPlayScreen(GameSession session, Consumer<RunOptions> onFirstTick, boolean isPlaytest) {
        if (session.isRestored() && !turnModeForced) {
            turnModeEnabled = session.isTurnModeEnabled();
        }
        session.setTurnModeEnabled(turnModeEnabled);
        return new PlayScreen(this, session, onFirstTick, isPlaytest);
    }

    private void runPeriodicTasks() {
        loader.markWindowOpen();
        if (assetWatcher != null) {
            assetWatcher.pollIfDue(1.0 / screens.getTicksPerSecond());
        }
        themeLoader.reloadThemeIfStale();
        audioPlayer.applyVolumeSettings(getSettings());
        audioPlayer.preloadMenuSounds(screens.getTheme().cues());
        settingsController.applyStickDeadZone();
        errorReporter.reportPendingErrors();
    }

    private void playMenuSound(String soundName) {
        audioPlayer.playMenuSound(soundName);
    }
}
