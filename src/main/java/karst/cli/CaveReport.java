package karst.cli;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import karst.cave.Fill;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelDefinition;
import karst.dungeon.LevelMetrics;
import karst.dungeon.Placement;
import karst.dungeon.Recipe;
import karst.dungeon.TextLevelWriter;
import karst.files.BadInput;
import karst.files.JsonOutput;
import karst.generator.CaveGenerator;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorSelection;
import karst.generator.LevelLayout;
import karst.generator.Room;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.TextMap;
import karst.internal.image.PngCodec;
import karst.level.Level;
import karst.math.Seed;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/// Holds a generated layout and writes it in the output formats of the `generate` command.
final class CaveReport {
    /// The values of the `--format` option.
    enum Format {
        TEXT,
        JSON,
        PNG,
        TMJ;

        static Format fromName(String name) {
            return switch (name.strip().toLowerCase(Locale.ROOT)) {
                case "text", "txt" -> TEXT;
                case "json" -> JSON;
                case "png" -> PNG;
                case "tmj" -> TMJ;
                default -> throw new BadInput("expected text, json, png or tmj, got " + BadInput.quote(name) + ".");
            };
        }
    }

    private static final String SYMBOLS = "" + TextMap.ROCK + TextMap.FLOOR + TextMap.ENTRANCE + TextMap.EXIT;
    /// The colors of the [#SYMBOLS] in order, followed by the color of terrain and the color of entities.
    private static final int[] PALETTE = {0x262233, 0xC9BFA5, 0x2E9E4F, 0xD63A3A, 0x4F8AD0, 0xA06CD0};

    /// The maximum cell width in pixels. Cells shrink, down to 1 pixel, to keep the image within [#MAX_IMAGE_SIDE].
    private static final int MAX_CELL_PIXELS = 8;

    private static final int MAX_IMAGE_SIDE = 2048;

    private final Seed seed;
    private final int depth;
    private final GeneratorSelection selection;
    private final BitGrid floor;
    private List<String> rows;
    private List<String> textOmissions = List.of();
    private @Nullable LevelDefinition populatedLevel;
    private LevelMetrics metrics;

    /// The playable layout, or null if the report holds the generator's raw plan.
    private final @Nullable LevelLayout layout;

    CaveReport(Seed seed, int depth, GeneratorSelection selection, boolean raw) {
        this.seed = seed;
        this.depth = depth;
        this.selection = selection;
        layout = raw ? null : selection.settings().generateLayout(seed, depth);
        floor = layout == null ? selection.settings().generateRawFloor(seed, depth) : layout.floor();
        rows = layout == null ? TextMap.formatRows(floor) : layout.formatRows();
        metrics = layout == null
                ? new LevelMetrics(floor.getOpenFraction(), 0, OptionalInt.empty())
                : new LevelMetrics(
                        floor.getOpenFraction(), layout.carvedCellCount(), OptionalInt.of(layout.pathLength()));
    }

    /// Returns the layout as a level definition without terrain or entities.
    LevelDefinition createLevelDefinition(Recipe recipe) {
        return new LevelDefinition(
                Level.fromCave(
                        recipe.name(),
                        rows,
                        layout == null ? Level.NO_CELL : layout.entrance(),
                        layout == null ? Level.NO_CELL : layout.exit(),
                        true,
                        recipe.texturePrefix(),
                        List.of(),
                        List.of()),
                List.of());
    }

    /// Replaces the rows and metrics with those of `levelDefinition`, which `dungeon` generated from this layout.
    void setPopulatedLevel(LevelDefinition levelDefinition, Dungeon dungeon) {
        populatedLevel = levelDefinition;
        TextLevelWriter writer = new TextLevelWriter(levelDefinition, dungeon.getLegend());
        rows = writer.getRows();
        textOmissions = writer.listOmissions();
        metrics = LevelMetrics.measureLevel(levelDefinition, Objects.requireNonNull(layout), dungeon);
    }

    /// Returns what the text format omits from the populated level.
    List<String> getTextOmissions() {
        return textOmissions;
    }

    /// Writes the layout to `out` in `format`, which must not be [Format#TMJ].
    void writeTo(Format format, OutputStream out) throws IOException {
        switch (format) {
            case TEXT -> writeText(out);
            case JSON -> JsonOutput.writePretty(out, this::writeJson);
            default -> PngCodec.writeImage(renderImage(), out);
        }
    }

    private void writeText(OutputStream out) throws IOException {
        for (String row : rows) {
            out.write(row.getBytes(StandardCharsets.UTF_8));
            out.write('\n');
        }
    }

    private void writeJson(JsonGenerator generator) {
        generator.writeStringProperty("seed", seed.text());
        generator.writeNumberProperty("depth", depth);
        generator.writeStringProperty("generator", selection.name());
        generator.writeObjectPropertyStart("parameters");
        writeParameters(generator);
        generator.writeEndObject();
        if (selection.settings().generator() instanceof CaveGenerator) {
            writeParameters(generator);
        }
        generator.writeNumberProperty("width", floor.getWidth());
        generator.writeNumberProperty("height", floor.getHeight());
        generator.writeNumberProperty("floorShare", metrics.floorShare());
        generator.writeNumberProperty(
                "regions", layout == null ? new ConnectedComponents(floor).getComponentCount() : layout.regionCount());
        generator.writeNumberProperty("carved", metrics.carvedCellCount());
        if (metrics.pathLength().isPresent()) {
            generator.writeNumberProperty("pathLength", metrics.pathLength().getAsInt());
        } else {
            generator.writeNullProperty("pathLength");
        }
        if (layout != null) {
            writeCell(generator, "entrance", layout.entrance());
            Cell exit = populatedLevel == null
                    ? layout.exit()
                    : populatedLevel.level().exit();
            if (!exit.equals(Level.NO_CELL)) {
                writeCell(generator, "exit", exit);
            }
            writeRoomsAndDoors(generator, layout);
        }
        if (populatedLevel != null) {
            generator.writeArrayPropertyStart("things");
            for (Placement placement : populatedLevel.placements()) {
                generator.writeStartObject();
                generator.writeStringProperty("prefab", placement.prefabName());
                writeCell(generator, "cell", placement.position().cell());
                generator.writeEndObject();
            }
            generator.writeEndArray();
        }
        generator.writeName("rows");
        generator.writeArray(rows.toArray(String[]::new), 0, rows.size());
    }

    private void writeParameters(JsonGenerator generator) {
        for (GeneratorParameter<?> parameter : selection.settings().generator().getParameters()) {
            generator.writeName(parameter.name());
            Object value = selection.settings().parameters().getValue(parameter);
            switch (value) {
                case Fill fill -> generator.writeNumber(fill.formatPercent());
                case Integer number -> generator.writeNumber(number.intValue());
                default -> generator.writeString(value.toString());
            }
        }
    }

    private static void writeRoomsAndDoors(JsonGenerator generator, LevelLayout layout) {
        generator.writeArrayPropertyStart("rooms");
        for (Room room : layout.rooms()) {
            generator.writeStartObject();
            generator.writeNumberProperty("x", room.x());
            generator.writeNumberProperty("y", room.y());
            generator.writeNumberProperty("width", room.width());
            generator.writeNumberProperty("height", room.height());
            generator.writeEndObject();
        }
        generator.writeEndArray();
        generator.writeArrayPropertyStart("doors");
        for (Cell door : layout.doors()) {
            writeCell(generator, door);
        }
        generator.writeEndArray();
    }

    private static void writeCell(JsonGenerator generator, String name, Cell cell) {
        generator.writeName(name);
        writeCell(generator, cell);
    }

    private static void writeCell(JsonGenerator generator, Cell cell) {
        generator.writeStartObject();
        generator.writeNumberProperty("x", cell.x());
        generator.writeNumberProperty("y", cell.y());
        generator.writeEndObject();
    }

    private BufferedImage renderImage() {
        int scale = Math.clamp(MAX_IMAGE_SIDE / Math.max(floor.getWidth(), floor.getHeight()), 1, MAX_CELL_PIXELS);
        BufferedImage image = new BufferedImage(
                floor.getWidth() * scale,
                floor.getHeight() * scale,
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(
                        populatedLevel == null ? 2 : 4,
                        populatedLevel == null ? SYMBOLS.length() : PALETTE.length,
                        PALETTE,
                        0,
                        false,
                        -1,
                        DataBuffer.TYPE_BYTE));
        int[] scanline = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            String row = rows.get(y / scale);
            for (int x = 0; x < scanline.length; x++) {
                int symbolIndex = SYMBOLS.indexOf(row.charAt(x / scale));
                scanline[x] = symbolIndex >= 0 || populatedLevel == null
                        ? symbolIndex
                        : SYMBOLS.length()
                                + (populatedLevel.level().getSymbol(x / scale, y / scale) == row.charAt(x / scale)
                                        ? 0
                                        : 1);
            }
            image.getRaster().setPixels(0, y, scanline.length, 1, scanline);
        }
        return image;
    }
}
