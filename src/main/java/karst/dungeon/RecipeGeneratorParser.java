package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.app.RunOptions;
import karst.cave.CaveOptions;
import karst.cave.SmoothingStage;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorParameters;
import karst.generator.GeneratorSelection;
import karst.generator.GeneratorSettings;
import karst.generator.Generators;
import karst.generator.ParameterText;
import karst.grid.Size;

/// Parses the `generator` or `cave` key of a recipe.
///
/// @param recipePath the recipe's file, against which the paths of text maps are resolved
/// @param generators the generators that the recipe may name
/// @param errors receives an error for each invalid value, which is then replaced by its default
record RecipeGeneratorParser(ContentPath recipePath, Generators generators, ErrorCollector errors) {
    /// Returns the generator of `recipe`, whose plans are smoothed with `stages`.
    GeneratorSelection parseGenerator(Json recipe, List<SmoothingStage> stages) {
        Optional<Json> generatorJson = recipe.findMember("generator");
        Optional<Json> caveJson = recipe.findMember("cave");
        Optional<GeneratorSelection> named = generatorJson.flatMap(json -> errors.tryCompute(() -> parseName(json)));
        GeneratorSelection selection = named.orElseGet(
                () -> GeneratorSelection.of(Generators.DEFAULT_NAME, CaveOptions.DEFAULT.size(), generators));
        List<String> allowedKeys = new ArrayList<>();
        selection.settings().generator().getParameters().forEach(parameter -> allowedKeys.add(parameter.name()));
        allowedKeys.add("size");

        Optional<Json> valuesJson = named.isPresent() ? generatorJson.filter(Json::isObject) : Optional.empty();
        if (valuesJson.isPresent()) {
            allowedKeys.addFirst("name");
        }
        if (valuesJson.isEmpty() && selection.name().equals(Generators.DEFAULT_NAME)) {
            valuesJson = caveJson;
        } else {
            caveJson.ifPresent(json -> errors.addError(json.createError(
                    "cannot be combined with this \"generator\". Remove it, and put the size and parameters there,"
                            + " as in {\"name\": \"" + selection.name() + "\", \"size\": \"80x50\"}.")));
        }
        valuesJson.ifPresent(json -> errors.runCollecting(() -> json.requireKnownKeys(allowedKeys)));
        return parseValues(selection, valuesJson.filter(Json::isObject).orElse(Json.ofMembers()), stages);
    }

    private GeneratorSelection parseName(Json json) {
        if (!json.isObject() && !json.isString()) {
            throw json.createTypeError("the name of a generator, or an object with \"name\", \"size\" and parameters");
        }
        return (json.isObject() ? json.getMember("name") : json)
                .parseWith(name -> GeneratorSelection.of(name, CaveOptions.DEFAULT.size(), generators));
    }

    private GeneratorSelection parseValues(GeneratorSelection selection, Json json, List<SmoothingStage> stages) {
        GeneratorParameters values = GeneratorParameters.DEFAULTS;
        for (GeneratorParameter<?> parameter : selection.settings().generator().getParameters()) {
            Optional<String> text = json.findMember(parameter.name())
                    .flatMap(value -> errors.tryCompute(() -> parseValue(parameter, value)));
            if (text.isPresent()) {
                values = values.withText(parameter, text.get());
            }
        }
        Size size = json.findMember("size")
                .flatMap(value -> errors.tryCompute(() ->
                        value.parseWith(text -> Size.parse(text, CaveOptions.MIN_SIDE, RunOptions.MAX_LEVEL_SIDE))))
                .orElse(selection.settings().size());
        try {
            return new GeneratorSelection(
                    selection.name(), new GeneratorSettings(selection.settings().generator(), size, values, stages));
        } catch (BadInput e) {
            errors.addError(json.createError(String.valueOf(e.getMessage())));
            return selection;
        }
    }

    /// Returns the canonical text of `value`. A text map may also be an array of rows.
    private String parseValue(GeneratorParameter<?> parameter, Json value) {
        Json scalar = value;
        if (parameter.domain() instanceof GeneratorParameter.Range(int min, int max)
                && parameter.defaultValue() instanceof Integer) {
            return value.withValue(value.asInt(min, max))
                    .parseWith(parameter.parser())
                    .toString();
        } else if (value.isArray() && parameter.domain() instanceof GeneratorParameter.TextMapSource) {
            scalar = value.withValue(String.join(
                            "\n", value.asList().stream().map(Json::asString).toList()) + "\n");
        } else if (value.isKeyword("true") || value.isKeyword("false")) {
            scalar = value.withValue(value.toString());
        }
        return scalar.parseWith(text -> ParameterText.resolveText(
                parameter, text, file -> recipePath.resolveReference(file).readFile()));
    }
}
