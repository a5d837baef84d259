package karst.internal.screens;

import java.util.List;
import karst.internal.replay.RunFile;
import karst.internal.replay.TimelineMarker;
import karst.raster.Font;
import karst.ui.Theme;
import karst.view.Hud;
import karst.view.Palette;

/// The panel at the bottom of the replay viewer, which shows a seek bar with markers, the time and the key help.
final class ReplayTimeline {
    static final int HEIGHT = 46;

    private static final int MARGIN = 10;
    private static final int BAR_TOP = 15;
    private static final int BAR_HEIGHT = 4;
    private static final int WON_COLOR = Palette.LIGHT_GREEN;
    private static final String KEY_HELP_TEXT = "Space pause  ←→ step  ↑↓ speed  M map  Enter take over  Esc back";

    private final RunFile runFile;
    private final List<TimelineMarker> markers;

    /// The y coordinate of the panel when it was last drawn, in HUD units.
    private int top = Integer.MAX_VALUE;

    private int barWidth = 1;
    private int zoom = 1;

    ReplayTimeline(RunFile runFile) {
        this.runFile = runFile;
        markers = runFile.getMarkers();
    }

    /// Returns whether the screen row `pixelY` is on the seek bar or within its click margin.
    boolean isOverBar(int pixelY) {
        return pixelY / zoom >= top && pixelY / zoom < top + 2 * BAR_TOP;
    }

    long getTickAt(int pixelX) {
        double fraction = ((double) pixelX / zoom - MARGIN) / barWidth;
        return Math.round(Math.clamp(fraction, 0, 1) * (double) runFile.getLastTick());
    }

    void drawPanel(Hud hud, Theme theme, long tick, String statusText) {
        Theme.Colors colors = theme.colors();
        top = hud.height() - HEIGHT;
        barWidth = Math.max(1, hud.width() - 2 * MARGIN);
        zoom = hud.getZoom();
        hud.fillRectangle(0, top - 1, hud.width() + 1, 1, colors.surface());
        hud.fillRectangle(0, top, hud.width() + 1, HEIGHT + 1, colors.background());
        hud.fillRectangle(MARGIN, top + BAR_TOP, barWidth, BAR_HEIGHT, colors.surface());
        hud.fillRectangle(MARGIN, top + BAR_TOP, getTickX(tick) - MARGIN, BAR_HEIGHT, colors.accent());
        int minLabelX = 0;
        for (TimelineMarker marker : markers) {
            minLabelX = switch (marker.outcome()) {
                case PLAYING ->
                    drawMarker(
                            hud,
                            colors.background(),
                            marker.tick(),
                            String.valueOf(marker.depth()),
                            colors.text(),
                            minLabelX);
                case WON -> drawMarker(hud, colors.background(), marker.tick(), "won", WON_COLOR, minLabelX);
                case DIED -> drawMarker(hud, colors.background(), marker.tick(), "died", colors.error(), minLabelX);
            };
        }
        if (runFile.getFailure().isPresent()) {
            drawMarker(hud, colors.background(), runFile.getLastTick(), "crash", colors.error(), minLabelX);
        }
        hud.fillRectangle(getTickX(tick) - 1, top + BAR_TOP - 2, 3, BAR_HEIGHT + 4, 0xFFFFFFFF);

        String timeText =
                formatTime(runFile, tick) + " / " + formatTime(runFile, runFile.getLastTick()) + "  tick " + tick;
        String takeOverText = runFile.getPlayMetadataAfter(runFile.getLastTick())
                .takeOverTick()
                .map(takeOverTick -> "  taken over " + formatTime(runFile, takeOverTick))
                .orElse("");
        hud.text(MARGIN, top + 23, statusText + takeOverText, colors.accent());
        hud.text(MARGIN + barWidth - Font.getDefault().measureWidth(timeText), top + 23, timeText, colors.text());
        hud.centred(top + 34, KEY_HELP_TEXT, colors.secondaryText(), 1);
    }

    /// Draws a marker at `tick` and returns the minimum x of the next label. `label` is omitted if it would start left
    /// of `minLabelX`, unless `tick` is the last tick.
    private int drawMarker(Hud hud, int backgroundColor, long tick, String label, int color, int minLabelX) {
        hud.fillRectangle(getTickX(tick), top + BAR_TOP - 3, 1, BAR_HEIGHT + 3, color);
        int labelWidth = Font.getDefault().measureWidth(label);
        int left = Math.min(getTickX(tick) - labelWidth / 2 + 1, hud.width() - labelWidth - 2);
        if (left < minLabelX && tick < runFile.getLastTick()) {
            return minLabelX;
        }
        hud.fillRectangle(left - 2, top + 1, labelWidth + 2, 11, backgroundColor);
        hud.text(left, top + 2, label, color);
        return left + labelWidth + 2;
    }

    private int getTickX(long tick) {
        return MARGIN + (int) (tick * (barWidth - 1) / Math.max(1, runFile.getLastTick()));
    }

    static String formatTime(RunFile runFile, long tick) {
        return formatTime(tick, runFile.getHeader().ticksPerSecond());
    }

    static String formatTime(long tick, int ticksPerSecond) {
        long seconds = tick / ticksPerSecond;
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }
}
