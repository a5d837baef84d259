package karst;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/// Locates public test data sets that are not stored in this repository.
public final class TestData {
    private TestData() {}

    /// Returns the subdirectory `name` of `-Dkarst.testData`. Skips the test if that property is not set.
    public static Path requireDirectory(String name) {
        String root = System.getProperty("karst.testData", "");
        assumeFalse(root.isEmpty(), "needs -Dkarst.testData");
        return Path.of(root, name);
    }
}
