package karst.view;

import java.util.List;
import karst.asset.Sheet;
import karst.level.Ground;

/// A terrain that fills a gap in a wall, such as a door or a window. It is drawn on the floor, with the frame list for
/// the direction of that wall.
public record OrientedTerrain(
        char symbol, Sheet sheet, List<Integer> horizontalVariants, List<Integer> verticalVariants) {
    /// The frame list for a wall that runs from west to east.
    public static final String HORIZONTAL_FRAMES = "horizontal";

    private static final String VERTICAL_FRAMES = "vertical";

    /// Returns whether `ground`, whose texture is `sheet`, is oriented. A door always is.
    public static boolean isOriented(Ground ground, Sheet sheet) {
        return ground.isDoor()
                || (sheet.hasAnimation(HORIZONTAL_FRAMES) && !sheet.hasAnimation(ground.solid() ? "top" : "patch-15"));
    }

    /// Reads the frame lists of `ground` from `sheet`.
    /// @throws karst.files.BadInput if one is missing
    static OrientedTerrain of(Ground ground, Sheet sheet) {
        return new OrientedTerrain(
                ground.symbol().charAt(0),
                sheet,
                sheet.getFrameIndices(HORIZONTAL_FRAMES),
                sheet.getFrameIndices(VERTICAL_FRAMES));
    }
}
