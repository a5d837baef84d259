package karst.cli;

import java.util.Optional;
import java.util.function.Function;
import karst.files.BadInput;
import karst.files.Integers;
import karst.internal.replay.RunFile;
import org.jspecify.annotations.Nullable;

/// Parses option values with the engine's parsers, and prefixes their error messages with the option name.
final class OptionParser {
    private OptionParser() {}

    /// Returns the result of `parser` for `text`, or an empty optional if `text` is null because the option was not
    /// given.
    static <T> Optional<T> parseOption(String optionName, @Nullable String text, Function<String, T> parser) {
        try {
            return Optional.ofNullable(text).map(parser);
        } catch (BadInput e) {
            throw new BadInput(optionName + ": " + e.getMessage());
        }
    }

    static Optional<Integer> parseInteger(String optionName, @Nullable String text, int min, int max) {
        return parseOption(optionName, text, valueText -> Integers.parseInRange(valueText, min, max));
    }

    /// Parses a tick number from `min` to the last tick of `runFile`.
    static Optional<Long> parseTick(String optionName, @Nullable String text, long min, RunFile runFile) {
        return parseInteger(optionName, text, (int) min, (int) Math.min(Integer.MAX_VALUE, runFile.getLastTick()))
                .map(Long::valueOf);
    }
}
