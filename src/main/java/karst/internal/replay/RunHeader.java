package karst.internal.replay;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.cave.CaveOptions;
import karst.cave.CaveTweaks;
import karst.grid.Size;
import karst.internal.replay.codec.BinaryReader;
import karst.internal.replay.codec.BinaryWriter;
import karst.internal.replay.codec.RunFormatException;
import karst.math.Hash;
import karst.math.Seed;

/// Identifies a run and the program that recorded it.
///
/// @param contentHashes the hash of each content file that the rules read, by file name
/// @param playMetadata how the ticks after this header were played
public record RunHeader(
        String gameName,
        String engineVersion,
        RunOptions options,
        int ticksPerSecond,
        Map<String, String> contentHashes,
        PlayMetadata playMetadata) {
    /// Returns the header for `simulation`, which runs the game `gameName`, with the default play metadata.
    public static RunHeader of(String gameName, Simulation simulation) {
        return new RunHeader(
                gameName,
                getCurrentEngineVersion(),
                simulation.getOptions(),
                simulation.getTicksPerSecond(),
                simulation.getContentFingerprints(),
                PlayMetadata.DEFAULT);
    }

    RunHeader withPlayMetadata(PlayMetadata newMetadata) {
        return new RunHeader(gameName, engineVersion, options, ticksPerSecond, contentHashes, newMetadata);
    }

    /// Returns the version in the jar manifest, or "(unpackaged)" outside a jar.
    public static String getCurrentEngineVersion() {
        return Optional.ofNullable(RunHeader.class.getPackage().getImplementationVersion())
                .orElse("(unpackaged)");
    }

    /// Returns a single hash of all content hashes.
    public long computeContentFingerprint() {
        return Hash.of(0, new TreeMap<>(contentHashes).toString());
    }

    byte[] toBytes() {
        Map<String, Object> fields = new TreeMap<>(Map.of(
                "game",
                gameName,
                "engine",
                engineVersion,
                "seed",
                options.seed().text(),
                "ticksPerSecond",
                (long) ticksPerSecond,
                "content",
                contentHashes));
        fields.putAll(options.cave().toOptionMap());
        if (!options.cave().getOtherParameters().isEmpty()) {
            fields.put("parameters", options.cave().getOtherParameters());
        }
        playMetadata.addFieldsTo(fields);
        if (!options.level().isEmpty()) {
            fields.put("level", options.level());
        }
        return new BinaryWriter().writeValue(fields).drainBytes();
    }

    static RunHeader fromBytes(byte[] bytes) {
        BlockFields fields = new BlockFields(bytes);
        Map<String, String> parameters = fields.getOptionalValue("parameters", Map.class)
                .map(RunHeader::castStringMap)
                .orElseGet(TreeMap::new);
        for (String name : CaveTweaks.CAVE_PARAMETER_NAMES) {
            fields.getOptionalString(name).ifPresent(text -> parameters.put(name, text));
        }
        CaveTweaks cave = new CaveTweaks(
                fields.getOptionalString("generator"),
                fields.getOptionalString("size")
                        .map(size -> Size.parse(size, CaveOptions.MIN_SIDE, RunOptions.MAX_LEVEL_SIDE)),
                parameters);
        Map<String, String> contentHashes = castStringMap(fields.getValue("content", Map.class));
        long tickRate = fields.getValue("ticksPerSecond", Long.class);
        if (tickRate < 1 || tickRate > Integer.MAX_VALUE) {
            throw new RunFormatException("ticksPerSecond: expected a positive 32-bit integer, got " + tickRate);
        }
        return new RunHeader(
                fields.getString("game"),
                fields.getString("engine"),
                new RunOptions(
                        new Seed(fields.getString("seed")),
                        cave,
                        fields.getOptionalString("level").orElse("")),
                (int) tickRate,
                contentHashes,
                PlayMetadata.fromFields(fields));
    }

    private static Map<String, String> castStringMap(Map<?, ?> encodedMap) {
        Map<String, String> map = new TreeMap<>();
        encodedMap.forEach((name, value) -> map.put((String) name, BinaryReader.castValue(String.class, value)));
        return map;
    }
}
