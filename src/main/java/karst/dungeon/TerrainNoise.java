package karst.dungeon;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import karst.cave.Fill;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.math.Noise;

/// The `noise` member of a recipe's terrain entry, which replaces the cellular automaton with a [Noise].
///
/// @param scale the approximate distance between neighbouring patches, in cells
public record TerrainNoise(double scale, int octaveCount) {
    private static final TerrainNoise DEFAULT = new TerrainNoise(12, 2);
    private static final int MIN_SCALE = 2;
    private static final int MAX_SCALE = 1024;

    /// Parses the `noise` member of the terrain `entry`, and adds an error to `errors` for each invalid part. The
    /// result is empty if the member is absent or `false`.
    static Optional<TerrainNoise> parseJson(Json entry, ErrorCollector errors) {
        return entry.isObject()
                ? entry.findMember("noise")
                        .filter(json -> !json.isKeyword("false"))
                        .flatMap(json -> errors.tryCompute(() -> parseMember(entry, json, errors)))
                : Optional.empty();
    }

    /// Returns a grid of `size` whose closed cells are the `fill` proportion with the highest noise for `key`.
    BitGrid generateUncoveredCells(long key, Size size, Fill fill) {
        Noise noise = new Noise(key, scale, octaveCount);
        int width = size.width();
        // Each element holds the fixed-point value above the cell's index, so that sorting breaks ties by index.
        long[] rankedCells = new long[width * size.height()];
        Arrays.setAll(rankedCells, index -> {
            int y = index / width;
            return (long) (noise.getValue(index % width, y) * (1 << 30)) << Integer.SIZE | index;
        });
        Arrays.sort(rankedCells);
        BitGrid uncoveredCells = new BitGrid(width, size.height());
        int uncoveredCount = (int) Math.round(rankedCells.length * (1 - fill.percent() / 100));
        for (int rank = 0; rank < uncoveredCount; rank++) {
            int index = (int) rankedCells[rank];
            uncoveredCells.setOpen(index % width, index / width, true);
        }
        return uncoveredCells;
    }

    private static TerrainNoise parseMember(Json entry, Json json, ErrorCollector errors) {
        for (String key : List.of("passes", "rule")) {
            entry.findMember(key)
                    .ifPresent(member -> errors.addError(member.createError(
                            "configures the automaton, which \"noise\" replaces. Remove one of the two keys.")));
        }
        if (json.isKeyword("true")) {
            return DEFAULT;
        }
        if (!json.isObject()) {
            throw json.createTypeError("true or an object such as {\"scale\": 12, \"octaves\": 2}");
        }
        errors.runCollecting(() -> json.requireKnownKeys(List.of("scale", "octaves")));
        return new TerrainNoise(
                json.findMember("scale")
                        .flatMap(member -> errors.tryCompute(() -> parseScale(member)))
                        .orElse(DEFAULT.scale),
                json.findMember("octaves")
                        .flatMap(member -> errors.tryCompute(() -> member.asInt(1, Noise.MAX_OCTAVE_COUNT)))
                        .orElse(DEFAULT.octaveCount));
    }

    private static double parseScale(Json json) {
        double scale = json.asDouble();
        if (scale < MIN_SCALE || scale > MAX_SCALE) {
            throw json.createTypeError("a distance from " + MIN_SCALE + " to " + MAX_SCALE + " cells");
        }
        return scale;
    }
}
