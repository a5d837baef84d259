package karst.cave;

import java.util.List;
import karst.files.BadInput;
import karst.grid.Size;

/// The parameters of cave generation other than the seed and the depth.
///
/// @param fill the initial proportion of rock
/// @param passes the number of smoothing passes, from 0 to [#MAX_PASSES]
/// @param size the size in cells, from [#MIN_SIDE] to [#MAX_SIDE] per side
/// @param rule the smoothing rule
/// @param stages further smoothing stages, applied in order after `passes`
public record CaveOptions(Fill fill, int passes, Size size, Rule rule, List<SmoothingStage> stages) {
    /// The maximum number of smoothing passes.
    public static final int MAX_PASSES = 1000;
    /// The minimum width and height in cells.
    public static final int MIN_SIDE = 16;
    /// The maximum width and height in cells.
    public static final int MAX_SIDE = 8192;
    /// The default options: 45% fill, 5 passes, 80x50 cells and the majority rule.
    public static final CaveOptions DEFAULT = new CaveOptions(new Fill(45), 5, new Size(80, 50), Rule.MAJORITY);

    /// Validates the options.
    ///
    /// @throws BadInput if `passes` or `size` is out of range
    public CaveOptions {
        if (passes < 0 || passes > MAX_PASSES) {
            throw new BadInput("expected 0 to " + MAX_PASSES + " passes, got " + passes + ".");
        }
        size = size.requireSidesInRange(MIN_SIDE, MAX_SIDE);
    }

    /// Creates options with no further stages.
    public CaveOptions(Fill fill, int passes, Size size, Rule rule) {
        this(fill, passes, size, rule, List.of());
    }

    /// Returns a copy whose stages are `newStages`.
    public CaveOptions withStages(List<SmoothingStage> newStages) {
        return new CaveOptions(fill, passes, size, rule, newStages);
    }

    /// Returns a copy with a fill of `percent`, from 0 to 100.
    public CaveOptions withFill(double percent) {
        return new CaveOptions(new Fill(percent), passes, size, rule, stages);
    }

    /// Returns a copy with `passCount` smoothing passes.
    public CaveOptions withPasses(int passCount) {
        return new CaveOptions(fill, passCount, size, rule, stages);
    }

    /// Returns a copy that is `width` by `height` cells.
    public CaveOptions withSize(int width, int height) {
        return new CaveOptions(fill, passes, new Size(width, height), rule, stages);
    }
}
