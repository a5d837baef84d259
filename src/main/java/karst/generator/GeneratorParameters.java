package karst.generator;

import java.util.HashMap;
import java.util.Map;

/// The immutable values of a generator's parameters. A parameter without a value has its default.
public final class GeneratorParameters {
    /// The instance in which every parameter has its default.
    public static final GeneratorParameters DEFAULTS = new GeneratorParameters(Map.of());

    private final Map<String, Object> valuesByName;

    private GeneratorParameters(Map<String, Object> valuesByName) {
        this.valuesByName = valuesByName;
    }

    /// Returns the value of `parameter`.
    @SuppressWarnings("unchecked") // The value was produced by the parser of the parameter with this name.
    public <T> T getValue(GeneratorParameter<T> parameter) {
        return (T) valuesByName.getOrDefault(parameter.name(), parameter.defaultValue());
    }

    /// Returns a copy in which `parameter` has `value`.
    ///
    /// @throws karst.files.BadInput if `value` is outside the parameter's range
    public <T> GeneratorParameters withValue(GeneratorParameter<T> parameter, T value) {
        return withText(parameter, value.toString());
    }

    /// Returns a copy in which `parameter` has the value that a user's `text` denotes.
    ///
    /// @throws karst.files.BadInput if `text` is not valid for the parameter
    public GeneratorParameters withText(GeneratorParameter<?> parameter, String text) {
        Map<String, Object> copy = new HashMap<>(valuesByName);
        copy.put(parameter.name(), parameter.parser().apply(text));
        return new GeneratorParameters(copy);
    }
}
