package karst.generator;

import java.util.List;
import java.util.function.Function;
import karst.files.BadInput;
import karst.files.ContentFile;
import karst.files.NameMatcher;

/// Converts the text that a user gives for a parameter to a canonical form that depends on no file.
public final class ParameterText {
    private ParameterText() {}

    /// Returns the canonical text of the value that `text` denotes for `parameter`. If the parameter is a
    /// [GeneratorParameter.TextMapSource] and `text` is a path, the result holds the rows of that file.
    ///
    /// @param fileReader reads the file at a path that the user gave
    /// @throws BadInput if `text` is invalid. The message names the file if the error is in one.
    public static String resolveText(
            GeneratorParameter<?> parameter, String text, Function<String, ContentFile> fileReader) {
        if (!(parameter.domain() instanceof GeneratorParameter.TextMapSource(List<String> builtInNames))) {
            return parameter.parser().apply(text).toString();
        }
        if (text.isBlank() || builtInNames.contains(NameMatcher.foldCase(text.strip())) || isInlineMap(text)) {
            return canonicalizeMap(parameter, text);
        }
        ContentFile file;
        try {
            file = fileReader.apply(text);
        } catch (BadInput e) {
            throw builtInNames.isEmpty()
                    ? e
                    : new BadInput(e.getMessage() + " The built-in maps are " + String.join(", ", builtInNames) + ".");
        }
        String fileText = file.decodeText();
        try {
            // The line break marks even a single line as rows, so that it is never taken for a built-in name.
            return canonicalizeMap(parameter, String.join("\n", fileText.lines().toList()) + "\n");
        } catch (BadInput e) {
            throw new BadInput(file.getDisplayName() + ": " + e.getMessage());
        }
    }

    private static String canonicalizeMap(GeneratorParameter<?> parameter, String text) {
        return String.join(
                "/", parameter.parser().apply(text).toString().lines().toList());
    }

    /// Returns whether `text` holds rows and not a path. Rows that are separated by `/` either have no letter or digit,
    /// or have equal lengths and include rock.
    private static boolean isInlineMap(String text) {
        List<String> rows = List.of(text.split("/"));
        return text.contains("\n")
                || (rows.size() > 1
                        && (text.chars().noneMatch(Character::isLetterOrDigit)
                                || (text.contains("#")
                                        && rows.stream()
                                                .allMatch(row -> row.length()
                                                        == rows.getFirst().length()))));
    }
}
