package karst.internal.tools.lab;

import java.util.List;

/// A parameter that a [ContactSheet] varies.
///
/// @param name the parameter's name
/// @param unit the text that follows each value on the sheet, such as `%`
/// @param values the values in order
public record SweepAxis(String name, String unit, List<Value> values) {
    /// One value of the parameter.
    ///
    /// @param label the text on the sheet and in the CSV file, such as a number or a file name
    /// @param text the canonical text that the parameter's parser accepts
    public record Value(String label, String text) {}

    String formatLabel(int valueIndex) {
        return name + " " + values.get(valueIndex).label() + unit;
    }
}
