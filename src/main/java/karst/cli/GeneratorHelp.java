package karst.cli;

import java.util.ArrayList;
import java.util.List;
import karst.generator.GeneratorParameter;
import karst.generator.Generators;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.UsageMessageSpec;

/// Renders the section of a command's help that lists the parameters that each of `generators` declares.
record GeneratorHelp(Generators generators) implements CommandLine.IHelpSectionRenderer {
    private static final String SECTION_KEY = "generators";
    private static final int NAME_COLUMN_WIDTH = 22;

    /// Inserts the section before the example of `command`. The generators are loaded only if the help is shown.
    void addTo(CommandLine command) {
        List<String> sectionKeys = new ArrayList<>(command.getHelpSectionKeys());
        sectionKeys.add(sectionKeys.indexOf(UsageMessageSpec.SECTION_KEY_FOOTER_HEADING), SECTION_KEY);
        command.setHelpSectionKeys(sectionKeys).getHelpSectionMap().put(SECTION_KEY, this);
    }

    @Override
    public String render(Help help) {
        int width = help.commandSpec().usageMessage().width();
        TextTable table = TextTable.forColumns(
                help.colorScheme(),
                new Column(NAME_COLUMN_WIDTH, 2, Column.Overflow.SPAN),
                new Column(width - NAME_COLUMN_WIDTH, 1, Column.Overflow.WRAP));
        for (String name : generators.getNames()) {
            List<GeneratorParameter<?>> parameters =
                    generators.getGenerator(name).getParameters();
            table.addRowValues(name, parameters.isEmpty() ? "No parameters." : "");
            for (GeneratorParameter<?> parameter : parameters) {
                table.addRowValues(
                        "  " + parameter.name(),
                        parameter.description() + " " + describeDomain(parameter.domain()) + "Default: "
                                + parameter.defaultValue() + ".");
            }
        }
        return "%nGenerators and their parameters:%n".formatted() + table;
    }

    private static String describeDomain(GeneratorParameter.Domain domain) {
        return switch (domain) {
            case GeneratorParameter.Range(int min, int max) -> "From " + min + " to " + max + ". ";
            case GeneratorParameter.Choices(List<String> names) -> "One of " + String.join(", ", names) + ". ";
            case GeneratorParameter.FreeText _ -> "";
            case GeneratorParameter.TextMapSource(List<String> names) ->
                names.isEmpty() ? "A text map file. " : "A text map file, or one of " + String.join(", ", names) + ". ";
        };
    }
}
