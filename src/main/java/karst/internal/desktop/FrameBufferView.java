package karst.internal.desktop;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import karst.raster.Canvas;
import karst.view.Area;

/// Displays a canvas with one pixel per physical display pixel, so that JavaFX never interpolates it.
///
/// JavaFX repaints the whole of an image that has changed, so the canvas is displayed as a grid of tiles, and only the
/// tiles whose pixels have changed are presented.
final class FrameBufferView {
    /// The number of tiles along each side. JavaFX repaints a whole group if more than 12 of its children are dirty, so
    /// each row is a group, and this number must not exceed 12.
    private static final int TILES_PER_SIDE = 8;

    private final Group root = new Group();
    private final Scale scale = new Scale();
    private final List<FrameBufferTile> tiles = new ArrayList<>();
    private Canvas canvas = new Canvas(1, 1);

    FrameBufferView() {
        root.getTransforms().add(scale);
        createTiles();
    }

    Node getNode() {
        return root;
    }

    /// Returns the canvas into which the next frame is rendered. JavaFX never reads it.
    Canvas getCanvas() {
        return canvas;
    }

    /// Sizes the canvas to the client area of `stage`, and returns whether it had to be replaced with a blank one.
    boolean fitToStage(Stage stage) {
        int width = roundToPixelCount(stage.getScene().getWidth() * stage.getRenderScaleX());
        int height = roundToPixelCount(stage.getScene().getHeight() * stage.getRenderScaleY());
        scale.setX(1 / stage.getRenderScaleX());
        scale.setY(1 / stage.getRenderScaleY());
        if (canvas.getWidth() == width && canvas.getHeight() == height) {
            return false;
        }
        canvas = new Canvas(width, height);
        createTiles();
        return true;
    }

    /// Displays the canvas, and returns whether any pixel on display changed.
    boolean presentCanvas() {
        boolean changed = false;
        for (FrameBufferTile tile : tiles) {
            changed |= tile.presentIfChanged(canvas);
        }
        return changed;
    }

    private void createTiles() {
        tiles.clear();
        root.getChildren().clear();
        int tileWidth = Math.ceilDiv(canvas.getWidth(), TILES_PER_SIDE);
        int tileHeight = Math.ceilDiv(canvas.getHeight(), TILES_PER_SIDE);
        for (int y = 0; y < canvas.getHeight(); y += tileHeight) {
            Group row = new Group();
            for (int x = 0; x < canvas.getWidth(); x += tileWidth) {
                FrameBufferTile tile = new FrameBufferTile(new Area(
                        x,
                        y,
                        Math.min(tileWidth, canvas.getWidth() - x),
                        Math.min(tileHeight, canvas.getHeight() - y)));
                tiles.add(tile);
                row.getChildren().add(tile.getNode());
            }
            root.getChildren().add(row);
        }
    }

    private static int roundToPixelCount(double length) {
        return Math.clamp(Math.round(length), 1, WindowOptions.MAX_SIDE);
    }
}
