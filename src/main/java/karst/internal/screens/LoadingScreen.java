package karst.internal.screens;

import java.util.function.Consumer;
import karst.asset.Assets;
import karst.files.BadInput;
import karst.jobs.Job;
import karst.raster.DrawList;
import karst.ui.Screen;
import karst.ui.Screens;
import karst.ui.Theme;
import karst.view.Hud;

/// A placeholder screen that waits for a job. It stays invisible unless the job takes longer than `SHOW_DELAY_TICKS`.
final class LoadingScreen<T extends AutoCloseable> implements Screen {
    private static final int SHOW_DELAY_TICKS = 12;
    private static final int FADE_TICKS = 12;
    private static final int SPINNER_DOT_COUNT = 8;
    private static final int PROGRESS_BAR_WIDTH = 80;

    private final Screens screens;
    private final Assets assets;
    private final Job<T> job;
    private final Consumer<T> onLoaded;
    private final Consumer<BadInput> onError;
    private boolean resultDelivered;
    private int elapsedTicks;

    LoadingScreen(Screens screens, Assets assets, Job<T> job, Consumer<T> onLoaded, Consumer<BadInput> onError) {
        this.screens = screens;
        this.assets = assets;
        this.job = job;
        this.onLoaded = onLoaded;
        this.onError = onError;
    }

    /// Pops this screen and delivers the job's result if the job finishes within `timeoutMillis`.
    void completeIfDoneWithin(long timeoutMillis) {
        if (job.awaitWithTimeout(timeoutMillis)) {
            resultDelivered = true;
            screens.pop();
            try {
                onLoaded.accept(job.await());
            } catch (BadInput e) {
                onError.accept(e);
            }
        }
    }

    @Override
    public void runTick() {
        elapsedTicks++;
        completeIfDoneWithin(0);
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        Theme theme = screens.getTheme();
        Hud hud = new Hud(drawList).withFont(theme.font());
        hud.drawWithOpacity((elapsedTicks + fraction - SHOW_DELAY_TICKS) / FADE_TICKS, () -> {
            hud.veil(theme.colors().background());
            drawSpinner(
                    drawList,
                    hud.getZoom(),
                    elapsedTicks + fraction,
                    theme.colors().accent());
            hud.centred(hud.height() / 2, "Loading", theme.colors().text(), 1);
            hud.fillRectangle(
                    (hud.width() - PROGRESS_BAR_WIDTH) / 2,
                    hud.height() / 2 + theme.getRowHeight(),
                    PROGRESS_BAR_WIDTH,
                    2,
                    theme.colors().surface());
            hud.fillRectangle(
                    (hud.width() - PROGRESS_BAR_WIDTH) / 2,
                    hud.height() / 2 + theme.getRowHeight(),
                    (int) (PROGRESS_BAR_WIDTH * assets.getLoadProgress()),
                    2,
                    theme.colors().accent());
        });
    }

    private static void drawSpinner(DrawList drawList, int zoom, double timeInTicks, int color) {
        double phase = timeInTicks / 5 % SPINNER_DOT_COUNT;
        for (int dotIndex = 0; dotIndex < SPINNER_DOT_COUNT; dotIndex++) {
            double angle = 2 * Math.PI * dotIndex / SPINNER_DOT_COUNT;
            double radius = 1 + 1.5 * ((dotIndex + SPINNER_DOT_COUNT - phase) % SPINNER_DOT_COUNT) / SPINNER_DOT_COUNT;
            drawList.circle(
                    drawList.getWidth() / 2.0 + 10 * zoom * Math.cos(angle),
                    drawList.getHeight() / 2.0 + (10 * Math.sin(angle) - 20) * zoom,
                    radius * zoom,
                    color);
        }
    }

    @Override
    public boolean isOpaque() {
        return false;
    }

    /// Closes the job's result if the window was closed before that result was delivered.
    @Override
    public void close() {
        if (!resultDelivered && !job.hasFailed()) {
            try {
                job.await().close();
            } catch (Exception e) {
                throw new IllegalStateException("Cannot close the result of an abandoned loading job", e);
            }
        }
    }
}
