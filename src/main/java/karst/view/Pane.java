package karst.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import karst.ecs.WorldView;

/// One view of the world, with its own camera scripts and layers.
public final class Pane {
    private final List<Camera> cameras = new ArrayList<>();
    private final List<BiConsumer<WorldView, Frame>> layers = new ArrayList<>();

    /// Adds a camera `script` that runs after the earlier ones. A pane with no script is centred on the level.
    public Pane camera(Camera script) {
        cameras.add(script);
        return this;
    }

    /// Adds a `layer` that is drawn over the earlier ones.
    public Pane layer(BiConsumer<WorldView, Frame> layer) {
        layers.add(layer);
        return this;
    }

    void observeTick(WorldView world) {
        cameras.forEach(camera -> camera.observeTick(world));
    }

    Frame applyCameras(WorldView world, Frame initialFrame) {
        Frame frame = initialFrame;
        for (Camera camera : cameras) {
            frame = frame.withViewport(camera.computeViewport(world, frame));
        }
        return frame;
    }

    void drawLayers(WorldView world, Frame frame) {
        Area area = frame.viewport().area();
        frame.getDrawList().pushClip(area.x(), area.y(), area.width(), area.height());
        for (BiConsumer<WorldView, Frame> layer : layers) {
            layer.accept(world, frame);
            frame.finishLayer();
        }
        frame.getDrawList().popClip();
    }
}
