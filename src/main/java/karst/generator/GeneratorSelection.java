package karst.generator;

import java.util.List;
import java.util.Optional;
import karst.cave.CaveTweaks;
import karst.files.BadInput;
import karst.files.NameMatcher;
import karst.grid.Size;

/// A generator that a recipe or the user selected by name, with its settings.
///
/// @param name the generator's name in [Generators]
/// @param settings the generator, and the size, parameters and stages that it runs with
public record GeneratorSelection(String name, GeneratorSettings settings) {
    /// Returns the generator `name` of `generators` for levels of `size`, with its default parameters and no stages.
    ///
    /// @throws BadInput if there is no such generator
    public static GeneratorSelection of(String name, Size size, Generators generators) {
        return new GeneratorSelection(
                NameMatcher.foldCase(name.strip()),
                new GeneratorSettings(generators.getGenerator(name), size, GeneratorParameters.DEFAULTS, List.of()));
    }

    /// Returns a copy with `overrides` applied. Another generator of `generators` keeps the size, but not the
    /// parameters and stages. A parameter that the resulting generator lacks is skipped.
    ///
    /// @throws BadInput if the generator of `overrides` is unknown or one of its values is invalid
    public GeneratorSelection withOverrides(CaveTweaks overrides, Generators generators) {
        String newName =
                NameMatcher.foldCase(overrides.generatorName().orElse(name).strip());
        GeneratorSettings base = newName.equals(name) ? settings : of(newName, settings.size(), generators).settings;
        GeneratorParameters values = base.parameters();
        for (GeneratorParameter<?> parameter : base.generator().getParameters()) {
            String text = overrides.parameters().get(parameter.name());
            try {
                values = text == null ? values : values.withText(parameter, text);
            } catch (BadInput e) {
                throw new BadInput(
                        "Parameter " + parameter.name() + " of the generator " + newName + ": " + e.getMessage());
            }
        }
        return new GeneratorSelection(
                newName,
                new GeneratorSettings(base.generator(), overrides.size().orElse(base.size()), values, base.stages()));
    }

    /// Returns the generator's parameter called `parameterName`, ignoring case, or an empty result if it has none.
    public Optional<GeneratorParameter<?>> findParameter(String parameterName) {
        return settings.generator().getParameters().stream()
                .filter(parameter -> parameter.name().equalsIgnoreCase(parameterName))
                .findFirst();
    }
}
