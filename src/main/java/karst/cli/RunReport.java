package karst.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.Map;
import karst.bot.Playthrough;
import karst.cave.CaveTweaks;
import karst.files.JsonOutput;
import karst.internal.replay.PlayMetadata;
import karst.internal.replay.RunFile;
import karst.internal.replay.RunHeader;
import karst.internal.replay.TickFailure;
import tools.jackson.core.JsonGenerator;

/// Formats run results as text and as JSON.
final class RunReport {
    private RunReport() {}

    static String formatSummary(Playthrough result) {
        String cause = result.status().cause();
        return "Seed " + result.seed() + ": " + result.getOutcomeName() + " on depth "
                + result.status().depth() + " at tick " + result.lastTick() + "."
                + (cause.isEmpty() ? "" : " " + cause);
    }

    static void writeJsonLine(Playthrough result, OutputStream out) throws IOException {
        JsonOutput.writeCompact(out, generator -> writeResultFields(result, generator));
    }

    static void writeInfo(RunFile runFile, OutputStream out) throws IOException {
        RunHeader header = runFile.getHeader();
        long lastTick = runFile.getLastTick();
        Playthrough result = new Playthrough(
                header.options().seed(),
                lastTick,
                header.ticksPerSecond(),
                runFile.readStatus(lastTick),
                false,
                runFile.readSnapshot(lastTick).computeHash());
        JsonOutput.writePretty(out, generator -> {
            writeResultFields(result, generator);
            generator.writeStringProperty("game", header.gameName());
            generator.writeStringProperty("engine", header.engineVersion());
            generator.writeStringProperty("content", HexFormat.of().toHexDigits(header.computeContentFingerprint()));
            generator.writeNumberProperty("ticksPerSecond", header.ticksPerSecond());
            CaveTweaks overrides = header.options().cave();
            writeStringMap("cave", overrides.toOptionMap(), generator);
            generator.writeStringProperty("generator", overrides.generatorName().orElse(null));
            writeStringMap("parameters", overrides.parameters(), generator);
            PlayMetadata playMetadata = runFile.getPlayMetadataAfter(lastTick);
            generator.writeStringProperty("mode", playMetadata.mode().getWireName());
            generator.writeName("takenOverAt");
            playMetadata
                    .takeOverTick()
                    .ifPresentOrElse(tick -> generator.writeNumber(tick.longValue()), generator::writeNull);
            generator.writeBooleanProperty("whole", runFile.describeDamage().isEmpty());
            generator.writeStringProperty(
                    "failure", runFile.getFailure().map(TickFailure::error).orElse(null));
        });
    }

    private static void writeStringMap(String name, Map<String, String> map, JsonGenerator generator) {
        generator.writeObjectPropertyStart(name);
        map.forEach(generator::writeStringProperty);
        generator.writeEndObject();
    }

    private static void writeResultFields(Playthrough result, JsonGenerator generator) {
        generator.writeStringProperty("seed", result.seed().text());
        generator.writeNumberProperty("ticks", result.lastTick());
        generator.writeNumberProperty("depth", result.status().depth());
        generator.writeStringProperty("outcome", result.getOutcomeName());
        generator.writeStringProperty("cause", result.status().cause());
        generator.writeStringProperty("hash", HexFormat.of().toHexDigits(result.stateHash()));
    }
}
