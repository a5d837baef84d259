package karst.internal.screens;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import karst.cave.CaveTweaks;
import karst.cave.Fill;
import karst.files.BadInput;
import karst.generator.GeneratorParameter;
import karst.generator.GeneratorSelection;
import karst.generator.Generators;
import karst.grid.Size;
import karst.ui.Choice;
import karst.ui.Form;
import karst.ui.Slider;
import karst.ui.TextField;
import karst.ui.Widget;

/// The rows of a form that select a generator and edit the parameters that it declares. The lab, the New run page and
/// the editor share them. Each generator keeps its values while another one is selected.
public final class GeneratorControls {
    /// The largest range that a slider's track always covers in full.
    private static final int MAX_FULL_TRACK_SPAN = 200;

    /// The minimum number of values on the track of a larger range.
    private static final int MIN_PARTIAL_TRACK_SPAN = 20;

    private static final int MAX_TEXT_LENGTH = 200;

    /// The name that is displayed for a text map that is not built in.
    private static final String CUSTOM_MAP_NAME = "custom";

    private final Generators generators;
    private final Form form;
    private final Map<String, Map<String, String>> parametersByGenerator = new HashMap<>();
    private final Map<String, String> descriptionsByLabel = new HashMap<>();
    private GeneratorSelection recipeSelection;
    private GeneratorSelection selection;
    private Optional<String> generatorName;
    private Optional<Size> size;
    private List<Widget> widgets = List.of();
    private String errorMessage = "";

    /// Creates controls for `form` that start with `overrides` applied to `recipeSelection`.
    public GeneratorControls(
            Form form, Generators generators, GeneratorSelection recipeSelection, CaveTweaks overrides) {
        this.form = form;
        this.generators = generators;
        this.recipeSelection = recipeSelection;
        generatorName = overrides.generatorName();
        size = overrides.size();
        selection = recipeSelection.withOverrides(overrides, generators);
        parametersByGenerator.put(selection.name(), new HashMap<>(overrides.parameters()));
    }

    /// Appends the rows to the form.
    public void addWidgets() {
        widgets = createWidgets();
        widgets.forEach(form::add);
    }

    /// Returns the recipe's generator with the overrides applied.
    public GeneratorSelection getSelection() {
        return selection;
    }

    /// Returns the values that the user has changed.
    public CaveTweaks getOverrides() {
        return new CaveTweaks(generatorName, size, getParameterOverrides());
    }

    /// Applies the overrides to `newRecipeSelection` from now on, as when another depth is selected.
    public void setRecipeSelection(GeneratorSelection newRecipeSelection) {
        recipeSelection = newRecipeSelection;
        replaceWidgets();
    }

    /// Sets the size of the level to `newSize`.
    public void setSize(Size newSize) {
        size = Optional.of(newSize)
                .filter(value -> !value.equals(recipeSelection.settings().size()));
        updateSelection();
    }

    /// Returns the error in the value that was last entered, or an empty string if it was valid.
    public String getErrorMessage() {
        return errorMessage;
    }

    /// Returns the description of the parameter whose row has the focus, or an empty string for any other row.
    public String getFocusedDescription() {
        return descriptionsByLabel.getOrDefault(form.getFocusedLabel(), "");
    }

    private Map<String, String> getParameterOverrides() {
        return parametersByGenerator.computeIfAbsent(
                generatorName.orElse(recipeSelection.name()), _ -> new HashMap<>());
    }

    private void selectGenerator(String name) {
        generatorName = Optional.of(name).filter(value -> !value.equals(recipeSelection.name()));
        replaceWidgets();
    }

    private void updateSelection() {
        selection = recipeSelection.withOverrides(getOverrides(), generators);
        errorMessage = "";
    }

    private void replaceWidgets() {
        updateSelection();
        List<Widget> newWidgets = createWidgets();
        form.replaceWidgets(widgets, newWidgets);
        widgets = newWidgets;
    }

    private List<Widget> createWidgets() {
        descriptionsByLabel.clear();
        List<Widget> rows = new ArrayList<>();
        rows.add(new Choice<>("Generator", generators.getNames(), () -> selection.name(), this::selectGenerator));
        for (GeneratorParameter<?> parameter : selection.settings().generator().getParameters()) {
            Widget widget = createWidget(parameter, formatLabel(parameter));
            descriptionsByLabel.put(widget.label(), parameter.description());
            rows.add(widget);
        }
        return rows;
    }

    private Widget createWidget(GeneratorParameter<?> parameter, String label) {
        return switch (parameter.domain()) {
            case GeneratorParameter.Range range -> createSlider(parameter, label, range);
            case GeneratorParameter.Choices(List<String> names) ->
                new Choice<>(label, names, () -> getText(parameter), text -> setText(parameter, text));
            case GeneratorParameter.FreeText _ ->
                new TextField(label, MAX_TEXT_LENGTH, text -> setText(parameter, text))
                        .setTextWithoutNotifying(getText(parameter));
            case GeneratorParameter.TextMapSource(List<String> builtInNames) ->
                createMapChoice(parameter, label, builtInNames);
        };
    }

    /// Creates a slider. The track of a large range covers only its low end, and the keys reach the rest.
    private Slider createSlider(GeneratorParameter<?> parameter, String label, GeneratorParameter.Range range) {
        long partialSpan = Math.max(MIN_PARTIAL_TRACK_SPAN, 4 * ((long) getNumber(parameter) - range.min()));
        return new Slider(
                label,
                range.min(),
                range.max(),
                1,
                () -> getNumber(parameter),
                number -> setText(
                        parameter,
                        parameter.defaultValue() instanceof Fill ? new Fill(number).toString() : "" + number),
                (long) range.max() - range.min() <= MAX_FULL_TRACK_SPAN
                        ? range.max()
                        : (int) Math.min(range.max(), range.min() + partialSpan));
    }

    /// Creates a choice among `builtInNames`, the recipe's map and the map that was given as an option.
    private Choice<String> createMapChoice(GeneratorParameter<?> parameter, String label, List<String> builtInNames) {
        List<String> customMaps = Stream.of(getText(parameter), formatValue(getUnmodifiedSelection(), parameter))
                .filter(text -> !builtInNames.contains(text))
                .distinct()
                .toList();
        List<String> texts = new ArrayList<>(builtInNames);
        List<String> names = new ArrayList<>(builtInNames);
        for (int i = 0; i < customMaps.size(); i++) {
            texts.add(customMaps.get(i));
            names.add(i == 0 ? CUSTOM_MAP_NAME : CUSTOM_MAP_NAME + " " + (i + 1));
        }
        return new Choice<>(
                label,
                names,
                () -> names.get(texts.indexOf(getText(parameter))),
                name -> setText(parameter, texts.get(names.indexOf(name))));
    }

    private int getNumber(GeneratorParameter<?> parameter) {
        Object value = selection.settings().parameters().getValue(parameter);
        return (int) (value instanceof Fill fill ? fill.percent() : Double.parseDouble(value.toString()));
    }

    private String getText(GeneratorParameter<?> parameter) {
        return formatValue(selection, parameter);
    }

    /// Sets `parameter` to the value of `text`, or keeps its value and records an error if `text` is invalid.
    private void setText(GeneratorParameter<?> parameter, String text) {
        try {
            String canonicalText = formatValue(parameter.parser().apply(text));
            if (canonicalText.equals(formatValue(getUnmodifiedSelection(), parameter))) {
                getParameterOverrides().remove(parameter.name());
            } else {
                getParameterOverrides().put(parameter.name(), canonicalText);
            }
            updateSelection();
        } catch (BadInput e) {
            errorMessage = formatLabel(parameter) + ": " + e.getMessage();
        }
    }

    /// Returns the selected generator with the parameters that apply without an override.
    private GeneratorSelection getUnmodifiedSelection() {
        return recipeSelection.withOverrides(new CaveTweaks(generatorName, size, Map.of()), generators);
    }

    private static String formatValue(GeneratorSelection source, GeneratorParameter<?> parameter) {
        return formatValue(source.settings().parameters().getValue(parameter));
    }

    /// Returns `value` on one line, as `--param` accepts it.
    private static String formatValue(Object value) {
        return String.join("/", value.toString().lines().toList());
    }

    /// Returns the name of `parameter` as words, such as `Room size` for `roomSize`, with `%` after a percentage.
    private static String formatLabel(GeneratorParameter<?> parameter) {
        String words =
                parameter.name().replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[-_]", " ").toLowerCase(Locale.ROOT);
        return words.substring(0, 1).toUpperCase(Locale.ROOT)
                + words.substring(1)
                + (parameter.description().startsWith("The percentage") ? " %" : "");
    }
}
