package karst.internal.tools.lab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.generator.CaveGenerator;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorParameters;
import karst.generator.GeneratorSelection;
import karst.generator.GeneratorSettings;
import karst.generator.LevelLayout;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.math.Seed;
import karst.raster.DrawList;
import karst.raster.Font;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.ui.TextWrapper;
import karst.view.Palette;

/// A grid of layouts from one seed, with one layout for each combination of the values of one or two parameters.
public final class ContactSheet {
    /// The maximum number of layouts on a sheet.
    public static final int MAX_LEVEL_COUNT = 2500;
    /// The maximum number of values of one parameter.
    public static final int MAX_VALUES_PER_AXIS = 101;

    private static final List<LayoutMetric> CAVE_METRICS = List.of(
            LayoutMetric.FLOOR_SHARE,
            LayoutMetric.REGION_COUNT,
            LayoutMetric.CARVED_CELL_COUNT,
            LayoutMetric.PATH_LENGTH);
    private static final int CAVE_THUMBNAIL_SIZE = 160;

    /// The size for other generators, whose corridors and doors are one cell wide.
    private static final int DETAILED_THUMBNAIL_SIZE = 240;

    /// The number of thumbnails after which a sheet with one axis starts a new row.
    private static final int WRAPPED_COLUMN_COUNT = 5;

    private static final int GAP = 12;
    private static final int CAVE_LEFT_MARGIN = 76;

    /// The widest row label that fits [#CAVE_LEFT_MARGIN], in pixels.
    private static final int MAX_CAVE_LABEL_WIDTH = 66;

    private static final int TOP_MARGIN = 56;
    private static final int TEXT_COLOR = Palette.TEXT;
    private static final int LABEL_COLOR = Palette.GOLD;

    /// The thumbnail and metrics of a layout. The layout itself is not retained, because it may be large.
    private record Sample(Image thumbnail, List<String> summary, List<Double> metricValues) {}

    private final Seed seed;
    private final GeneratorSelection selection;
    private final List<SweepAxis> axes;
    private final boolean isCave;
    private final int thumbnailSize;
    private final List<LayoutMetric> metrics;
    private final List<Job<Sample>> sampleJobs = new ArrayList<>();

    /// Submits a job to `queue` for each combination of the values of `axes`, which has one or two elements. The other
    /// settings come from `selection`.
    public ContactSheet(Seed seed, int depth, GeneratorSelection selection, List<SweepAxis> axes, JobQueue queue) {
        this.seed = seed;
        this.selection = selection;
        this.axes = axes;
        isCave = selection.settings().generator() instanceof CaveGenerator;
        thumbnailSize = isCave ? CAVE_THUMBNAIL_SIZE : DETAILED_THUMBNAIL_SIZE;
        metrics = isCave
                ? CAVE_METRICS
                : Stream.concat(CAVE_METRICS.stream(), Stream.of(LayoutMetric.ROOM_COUNT, LayoutMetric.DOOR_COUNT))
                        .toList();
        for (int i = 0; i < countLevels(axes); i++) {
            int sampleIndex = i;
            sampleJobs.add(
                    queue.submit(() -> createSample(createSettings(sampleIndex).generateLayout(seed, depth))));
        }
    }

    /// Returns the number of layouts on a sheet with `axes`.
    public static int countLevels(List<SweepAxis> axes) {
        return axes.getFirst().values().size()
                * (axes.size() == 1 ? 1 : axes.getLast().values().size());
    }

    /// Waits for all the layouts, passing the number completed to `onProgress` after each.
    public void awaitCompletion(IntConsumer onProgress) {
        for (int i = 0; i < sampleJobs.size(); i++) {
            sampleJobs.get(i).await();
            onProgress.accept(i + 1);
        }
    }

    /// Returns the metrics as CSV. A spreadsheet cannot evaluate any field as a formula.
    public String formatCsv() {
        List<String> fields = new ArrayList<>();
        axes.forEach(axis -> fields.add(formatCsvField(axis.name())));
        metrics.forEach(metric -> fields.add(metric.key));
        StringBuilder text = new StringBuilder(String.join(",", fields)).append('\n');
        for (int i = 0; i < sampleJobs.size(); i++) {
            fields.clear();
            for (int axisIndex = 0; axisIndex < axes.size(); axisIndex++) {
                fields.add(formatCsvField(getValue(i, axisIndex).label()));
            }
            for (double value : sampleJobs.get(i).await().metricValues) {
                fields.add(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
            }
            text.append(String.join(",", fields)).append('\n');
        }
        return text.toString();
    }

    /// Returns the draw commands for the sheet. The first axis runs to the right and the second downward. A single axis
    /// is wrapped into rows.
    public DrawList buildDrawList() {
        Font font = Font.getDefault();
        boolean hasRowAxis = axes.size() > 1;
        int valueCount = axes.getFirst().values().size();
        int columnCount = hasRowAxis ? valueCount : Math.min(valueCount, WRAPPED_COLUMN_COUNT);
        int labelHeight = font.getGlyphHeight() + 4;
        int thumbnailHeight = sampleJobs.getFirst().await().thumbnail.getHeight();
        int rowHeight = thumbnailHeight + 2 * font.getGlyphHeight() + GAP + 4 + (hasRowAxis ? 0 : labelHeight);
        int leftMargin = hasRowAxis ? computeLeftMargin(font) : GAP;
        String title = formatTitle();
        DrawList drawList = new DrawList(
                Math.max(leftMargin + columnCount * (thumbnailSize + GAP), 2 * (GAP + font.measureWidth(title))),
                TOP_MARGIN + Math.ceilDiv(sampleJobs.size(), columnCount) * rowHeight - (hasRowAxis ? 0 : labelHeight));
        drawList.clear(Palette.NEAR_BLACK);
        drawList.text(GAP, GAP, title, TEXT_COLOR, 2);
        for (int i = 0; i < sampleJobs.size(); i++) {
            Sample sample = sampleJobs.get(i).await();
            int x = leftMargin + i % columnCount * (thumbnailSize + GAP);
            int y = TOP_MARGIN + i / columnCount * rowHeight;
            if (i < valueCount) {
                drawList.text(x, y - labelHeight, formatLabel(axes.getFirst(), i, font), LABEL_COLOR, 1);
            }
            if (hasRowAxis && i % columnCount == 0) {
                drawList.text(
                        GAP,
                        y + thumbnailHeight / 2,
                        formatLabel(axes.getLast(), i / columnCount, font),
                        LABEL_COLOR,
                        1);
            }
            drawList.sprite(new Sprite(sample.thumbnail), x, y);
            for (int line = 0; line < sample.summary.size(); line++) {
                drawList.text(
                        x,
                        y + thumbnailHeight + 3 + line * font.getGlyphHeight(),
                        sample.summary.get(line),
                        TEXT_COLOR,
                        1);
            }
        }
        return drawList;
    }

    private String formatTitle() {
        String prefix =
                "Seed " + seed.toDisplayText() + ", " + selection.settings().size() + ", ";
        boolean hasFixedRule =
                isCave && axes.stream().noneMatch(axis -> axis.name().equals(CaveGenerator.RULE.name()));
        return prefix
                + (hasFixedRule ? selection.settings().parameters().getValue(CaveGenerator.RULE) : selection.name());
    }

    private String formatLabel(SweepAxis axis, int valueIndex, Font font) {
        return TextWrapper.truncateText(axis.formatLabel(valueIndex), thumbnailSize / font.getGlyphWidth());
    }

    private int computeLeftMargin(Font font) {
        int labelWidth = IntStream.range(0, axes.getLast().values().size())
                .map(valueIndex -> font.measureWidth(formatLabel(axes.getLast(), valueIndex, font)))
                .max()
                .orElseThrow();
        return isCave && labelWidth <= MAX_CAVE_LABEL_WIDTH ? CAVE_LEFT_MARGIN : labelWidth + 2 * GAP;
    }

    private SweepAxis.Value getValue(int sampleIndex, int axisIndex) {
        int firstAxisLength = axes.getFirst().values().size();
        return axes.get(axisIndex)
                .values()
                .get(axisIndex == 0 ? sampleIndex % firstAxisLength : sampleIndex / firstAxisLength);
    }

    private GeneratorSettings createSettings(int sampleIndex) {
        GeneratorSettings base = selection.settings();
        GeneratorParameters values = base.parameters();
        for (int axisIndex = 0; axisIndex < axes.size(); axisIndex++) {
            GeneratorParameter<?> parameter =
                    selection.findParameter(axes.get(axisIndex).name()).orElseThrow();
            values = values.withText(parameter, getValue(sampleIndex, axisIndex).text());
        }
        return new GeneratorSettings(base.generator(), base.size(), values, base.stages());
    }

    private Sample createSample(LevelLayout layout) {
        int longestSide = Math.max(layout.floor().getWidth(), layout.floor().getHeight());
        LevelPreviewRenderer preview = new LevelPreviewRenderer(layout.floor());
        preview.colorRooms(layout.rooms());
        preview.colorDoors(layout.doors());
        preview.markEntranceAndExit(layout.entrance(), layout.exit());
        return new Sample(
                preview.renderImage(LevelPreviewRenderer.roundScale((double) thumbnailSize / longestSide)),
                LayoutMetric.formatSummary(layout),
                metrics.stream().map(metric -> metric.measureLayout(layout)).toList());
    }

    /// Quotes `text` if necessary. Text that a spreadsheet would take for a formula gets a leading apostrophe.
    private static String formatCsvField(String text) {
        String literal = text.matches("(?s)(?!-[0-9.]+$)[-=+@].*") ? "'" + text : text;
        return literal.matches("[^,\"\r\n]*") ? literal : '"' + literal.replace("\"", "\"\"") + '"';
    }
}
