package karst.light;

import java.util.Arrays;
import java.util.List;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CornerRule;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.level.Transparency;
import karst.math.Box;
import karst.raster.Argb;
import karst.view.Frame;
import org.jspecify.annotations.Nullable;

/// Hides the area outside one observer's field of view. Cells that are [Remembered] are dim, and all others are black.
public final class Fog {
    private static final int SAMPLES_PER_TILE = LightMask.SAMPLES_PER_TILE;

    /// With this falloff, visibility is full up to about 80% of the radius.
    private static final int STEEPNESS = 3;

    /// The number of cells kept beyond the screen. It exceeds the margin of a [SampleGrid].
    private static final int MARGIN_CELLS = 3;

    /// The interpolation weight, out of 256, of each sample across a cell. The smoothstep curve avoids creases between
    /// cells.
    private static final int[] SMOOTHSTEP_WEIGHTS = {3, 24, 59, 104, 152, 197, 232, 253};

    /// The opacity of emissive pixels in explored cells that are not visible.
    private static final int EXPLORED_EMISSIVE_OPACITY = 70;

    private CornerRule cornerRule = CornerRule.STRICT;
    private LightMask visibilityMask = new LightMask();

    /// The mask that is applied to the frame. Under [CornerRule#STRICT] it is [#visibilityMask] itself.
    private LightMask drawnMask = visibilityMask;

    /// The filter that derives [#drawnMask] under [CornerRule#PERMISSIVE], or null under [CornerRule#STRICT].
    private @Nullable ShadowEdgeDilator dilator;

    private final LightMaskRasterizer rasterizer = new LightMaskRasterizer();
    private BitGrid exploredCells = new BitGrid(1, 1);

    /// A bit is set if its cell and the three neighbours to the right and below are all explored.
    private BitGrid exploredCorners = exploredCells;

    /// The cell of the observer.
    Cell eyeCell = Level.NO_CELL;

    private @Nullable Transparency transparency;
    private int left;
    private int top;
    private int exploredColor;

    /// Creates a fog with [CornerRule#STRICT].
    public Fog() {
        this(CornerRule.STRICT);
    }

    /// Creates a fog that matches a field of view with `cornerRule`. Under [CornerRule#PERMISSIVE], a cell whose centre
    /// is on the edge of a shadow is shown, and so is an entity in it.
    public Fog(CornerRule cornerRule) {
        setCornerRule(cornerRule);
    }

    /// Changes the corner rule to `newRule`. Call it before [#look].
    public void setCornerRule(CornerRule newRule) {
        if (newRule != cornerRule) {
            cornerRule = newRule;
            visibilityMask = new LightMask();
            dilator = newRule == CornerRule.PERMISSIVE ? new ShadowEdgeDilator() : null;
            drawnMask = dilator == null ? visibilityMask : new LightMask();
        }
    }

    /// Computes the field of view from `eye`. Call this method in each frame before querying the fog.
    /// @param radius the sight radius in tiles
    /// @param exploredRgb the `0xRRGGBB` light on explored cells that are not visible
    public void look(WorldView world, Frame frame, Position eye, double radius, int exploredRgb) {
        exploredColor = exploredRgb;
        eyeCell = eye.cell();
        transparency = Transparency.find(world);
        if (visibilityMask.updateInputs(
                LightShape.of(Light.at(eye, radius, 0), STEEPNESS),
                transparency == null ? null : transparency.getGridFrom(eyeCell),
                List.of())) {
            rasterizer.rasterizeMask(visibilityMask);
            if (dilator != null) {
                dilator.dilateMask(visibilityMask, drawnMask);
            }
        }
        Box visibleBounds = frame.viewport().getWorldBounds();
        left = (int) Math.floor(visibleBounds.left()) - MARGIN_CELLS;
        top = (int) Math.floor(visibleBounds.top()) - MARGIN_CELLS;
        exploredCells = Remembered.within(
                world,
                left,
                top,
                (int) visibleBounds.width() + 2 * MARGIN_CELLS + 2,
                (int) visibleBounds.height() + 2 * MARGIN_CELLS + 2);
        exploredCorners = new BitGrid(exploredCells.getWidth(), exploredCells.getHeight());
        Arrays.setAll(exploredCorners.getWords(), wordIndex -> {
            int x = wordIndex % exploredCells.getWordsPerRow() * Long.SIZE;
            int y = wordIndex / exploredCells.getWordsPerRow();
            return exploredCells.getWordAt(x, y)
                    & exploredCells.getWordAt(x + 1, y)
                    & exploredCells.getWordAt(x, y + 1)
                    & exploredCells.getWordAt(x + 1, y + 1);
        });
    }

    /// Returns the visibility of `position` from 0 to 255, which can serve as the opacity of a monster there.
    public int sightAt(Position position) {
        if (transparency != null && transparency.isOpaqueFloor(position.cell())) {
            return transparency.hasLineOfSight(eyeCell, position.cell(), cornerRule) ? 0xFF : 0;
        }
        int x = LightMask.toSampleCoordinate(position.x());
        int y = LightMask.toSampleCoordinate(position.y());
        if (dilator == null) {
            return visibilityMask.getIntensity(x, y);
        }
        // Four samples meet at a cell's centre, and a shadow's edge through that point leaves one of them fully lit.
        return Math.max(
                Math.max(visibilityMask.getIntensity(x - 1, y - 1), visibilityMask.getIntensity(x, y - 1)),
                Math.max(visibilityMask.getIntensity(x - 1, y), visibilityMask.getIntensity(x, y)));
    }

    int getEmissiveOpacity(Position position) {
        return Math.max(
                sightAt(position),
                exploredCells.isOpen(position.cell().x() - left, position.cell().y() - top)
                        ? EXPLORED_EMISSIVE_OPACITY
                        : 0);
    }

    /// Applies the fog to `row` of `grid`. The explored color fades out inside the outermost explored cells, so an
    /// unexplored cell is completely black.
    void applyToRow(SampleGrid grid, int row) {
        int[] samples = grid.lightMap().getSamples();
        int columnCount = grid.lightMap().getColumnCount();
        int y = grid.top() + row;
        int rightWeight = getExploredWeight(Math.floorDiv(grid.left(), SAMPLES_PER_TILE), y);
        for (int x = grid.left(), rowOffset = row * columnCount - x, end = x + columnCount; x < end; ) {
            int leftWeight = rightWeight;
            rightWeight = getExploredWeight(Math.floorDiv(x, SAMPLES_PER_TILE) + 1, y);
            int cellEnd = Math.min(end, (x | (SAMPLES_PER_TILE - 1)) + 1);
            if (leftWeight == rightWeight && !drawnMask.mayBeLit(x, cellEnd, y)) {
                Arrays.fill(
                        samples,
                        rowOffset + x,
                        rowOffset + cellEnd,
                        Argb.interpolateColors(0, exploredColor, leftWeight));
                x = cellEnd;
            }
            for (; x < cellEnd; x++) {
                int visibility = drawnMask.getIntensity(x, y);
                if (visibility < 0xFF) {
                    samples[rowOffset + x] = Argb.interpolateColors(
                            Argb.interpolateColors(
                                    0,
                                    exploredColor,
                                    leftWeight
                                            + (((rightWeight - leftWeight)
                                                            * SMOOTHSTEP_WEIGHTS[x & (SAMPLES_PER_TILE - 1)])
                                                    >> 8)),
                            samples[rowOffset + x],
                            visibility + (visibility >> 7));
                }
            }
        }
    }

    /// Returns the explored weight, out of 256, at the left edge of the cell column `column` in the sample row `y`.
    private int getExploredWeight(int column, int y) {
        int row = Math.floorDiv(y, SAMPLES_PER_TILE);
        int lowerWeight = SMOOTHSTEP_WEIGHTS[y & (SAMPLES_PER_TILE - 1)];
        return (isCornerExplored(column, row) ? 256 - lowerWeight : 0)
                + (isCornerExplored(column, row + 1) ? lowerWeight : 0);
    }

    private boolean isCornerExplored(int x, int y) {
        return exploredCorners.isOpen(x - left - 1, y - top - 1);
    }
}
