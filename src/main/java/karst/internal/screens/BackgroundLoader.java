package karst.internal.screens;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import karst.jobs.Job;
import karst.shell.Engine;
import karst.ui.Screens;

/// Runs loading work on a job while a [LoadingScreen] is on top of the screen stack.
final class BackgroundLoader {
    /// The maximum time to wait for the first screen before the window opens, so that the window rarely opens on a
    /// loading screen or an error.
    private static final long INITIAL_LOAD_TIMEOUT_MILLIS = 1500;

    private final Engine engine;
    private final Screens screens;
    private final ThemeLoader themeLoader;
    private final ErrorReporter errorReporter;
    private boolean windowOpen;

    BackgroundLoader(Engine engine, Screens screens, ThemeLoader themeLoader, ErrorReporter errorReporter) {
        this.engine = engine;
        this.screens = screens;
        this.themeLoader = themeLoader;
        this.errorReporter = errorReporter;
    }

    /// Records that the window is open, so that later loads neither block nor end the command on an error.
    void markWindowOpen() {
        windowOpen = true;
    }

    /// Calls `loader` on a job and passes its result to `onLoaded`. If the window has not opened yet, a
    /// [karst.files.BadInput] is rethrown, which ends the command. Otherwise it is shown on an error page.
    <T extends AutoCloseable> void loadInBackground(Callable<T> loader, Consumer<T> onLoaded) {
        boolean isInitialLoad = !windowOpen;
        Job<T> job = engine.getJobs().queue("loading", 1).submit(loader);
        LoadingScreen<T> loadingScreen = new LoadingScreen<>(screens, engine.getAssets(), job, onLoaded, error -> {
            if (isInitialLoad) {
                throw error;
            }
            errorReporter.showErrorPage(error);
        });
        screens.push(loadingScreen);
        themeLoader.reloadThemeIfStale();
        loadingScreen.completeIfDoneWithin(isInitialLoad ? INITIAL_LOAD_TIMEOUT_MILLIS : 0);
    }
}
