package karst.generator;

import java.util.List;
import java.util.function.Function;
import karst.files.BadInput;
import karst.files.Integers;
import karst.files.NameMatcher;

/// Declares one parameter of a [LevelGenerator].
///
/// @param <T> the type of the value, whose `toString` returns text that `parser` converts back to an equal value
/// @param name the key in recipes and in `--param`
/// @param description one sentence for the help and the lab
/// @param defaultValue the value that applies if none is given
/// @param parser converts a user's text to a value, or throws [BadInput] with the expected form and the given text
/// @param domain the values that the lab and `sweep` offer
public record GeneratorParameter<T>(
        String name, String description, T defaultValue, Function<String, T> parser, Domain domain) {
    /// Describes the values of a parameter to the tools.
    public sealed interface Domain {}

    /// The numbers from `min` to `max`, inclusive.
    public record Range(int min, int max) implements Domain {}

    /// Exactly the texts in `names`.
    public record Choices(List<String> names) implements Domain {}

    /// Any text that the parser accepts, such as those in `examples`.
    public record FreeText(List<String> examples) implements Domain {}

    /// A text map: one of `builtInNames`, or the map's rows separated by line breaks or `/`. Recipes and options also
    /// accept the path of a file, which they replace by its rows, so that a run does not depend on the file.
    public record TextMapSource(List<String> builtInNames) implements Domain {}

    /// Declares an integer parameter from `min` to `max`, inclusive.
    public static GeneratorParameter<Integer> ofInteger(
            String name, String description, int min, int max, int defaultValue) {
        return new GeneratorParameter<>(
                name, description, defaultValue, text -> Integers.parseInRange(text, min, max), new Range(min, max));
    }

    /// Declares a parameter whose value is one of `choices`, which are in lower case. The first is the default.
    public static GeneratorParameter<String> ofChoice(String name, String description, List<String> choices) {
        return new GeneratorParameter<>(
                name, description, choices.getFirst(), text -> parseChoice(text, choices), new Choices(choices));
    }

    private static String parseChoice(String text, List<String> choices) {
        String choice = NameMatcher.foldCase(text.strip());
        if (!choices.contains(choice)) {
            throw new BadInput("expected one of " + String.join(", ", choices) + ", got " + BadInput.quote(text) + ".");
        }
        return choice;
    }
}
