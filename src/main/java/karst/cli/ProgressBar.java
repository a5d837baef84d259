package karst.cli;

/// Draws a progress bar on standard error, if that is a terminal and the work outlasts the redraw interval.
final class ProgressBar implements AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final long REDRAW_INTERVAL_NANOS = 100_000_000;

    private final CommandContext context;
    private final long totalCount;
    private final String unitLabel;
    private final boolean enabled = Terminal.isStandardErrorTerminal();
    private long lastDrawNanos = System.nanoTime();
    private int drawnLength;

    ProgressBar(CommandContext context, long totalCount, String unitLabel) {
        this.context = context;
        this.totalCount = totalCount;
        this.unitLabel = unitLabel;
    }

    void updateProgress(long completedCount) {
        if (enabled && System.nanoTime() - lastDrawNanos > REDRAW_INTERVAL_NANOS) {
            int filledWidth = (int) (BAR_WIDTH * completedCount / totalCount);
            String bar = "[" + "#".repeat(filledWidth) + "-".repeat(BAR_WIDTH - filledWidth) + "] " + completedCount
                    + " of " + totalCount + " " + unitLabel;
            context.err().append('\r').append(bar).flush();
            lastDrawNanos = System.nanoTime();
            drawnLength = bar.length();
        }
    }

    /// Erases the bar if standard output may be the same terminal. Call this before printing to standard output.
    void clearBeforeOutput() {
        if (drawnLength > 0 && Terminal.isInteractive()) {
            close();
        }
    }

    @Override
    public void close() {
        if (drawnLength > 0) {
            context.err()
                    .append('\r')
                    .append(" ".repeat(drawnLength))
                    .append('\r')
                    .flush();
            drawnLength = 0;
        }
    }
}
