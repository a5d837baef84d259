package karst.debug;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import karst.ecs.WorldView;
import karst.input.Key;
import karst.raster.Argb;
import karst.view.Area;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.ViewRuntime;

/// The overlay that F3 opens in play and in a replay. It never writes to the world.
public final class DebugOverlay {
    static final int BACKGROUND_COLOR = Argb.withAlpha(Palette.NEAR_BLACK, 0xD0);

    private static final int MARGIN = 6;

    private final TimingGraph tickGraph;
    private final TimingGraph frameGraph = new TimingGraph("draw");
    private final EntityInspector inspector = new EntityInspector();
    private final Set<String> enabledLayers =
            new HashSet<>(Set.of("boxes", "contacts", "velocities", "forces", "states"));
    private List<String> layerNames = List.of();
    private boolean open;
    private boolean paused;
    private int pendingSteps;
    private boolean clickPending;
    private int mouseX;
    private int mouseY;

    /// Creates a closed overlay. `tickLabel` is the title of the graph that [#measureTick] fills.
    public DebugOverlay(String tickLabel) {
        tickGraph = new TimingGraph(tickLabel);
    }

    public boolean isOpen() {
        return open;
    }

    /// Handles a press of `key` and returns whether the overlay consumed it.
    public boolean handleKeyPress(Key key) {
        int layerNumber = key.findMatch(match -> match.label().matches("[1-9]"))
                .map(digitKey -> Integer.parseInt(digitKey.label()))
                .orElse(0);
        if (key.isAnyOf("F3")) {
            open = !open;
            paused = false;
        } else if (open && key.isAnyOf("F4", "F5")) {
            pendingSteps = key.isAnyOf("F5") && paused ? pendingSteps + 1 : 0;
            paused = key.isAnyOf("F5") || !paused;
        } else if (open && layerNumber > 0 && layerNumber <= layerNames.size()) {
            String layerName = layerNames.get(layerNumber - 1);
            if (!enabledLayers.remove(layerName)) {
                enabledLayers.add(layerName);
            }
        } else if (open && key.equals(Key.MOUSE_LEFT)) {
            clickPending = true;
        } else {
            return false;
        }
        return true;
    }

    /// Sets the mouse position to (`x`, `y`), in screen pixels.
    public void setMousePosition(int x, int y) {
        mouseX = x;
        mouseY = y;
    }

    /// Returns whether the next tick may run. While paused, it returns true only by consuming a pending single step.
    /// Call it once before each tick.
    public boolean tryAcquireTick() {
        boolean stepping = pendingSteps > 0;
        pendingSteps = Math.max(0, pendingSteps - 1);
        return !paused || stepping;
    }

    /// Runs `tick` and adds its duration to the tick graph.
    public void measureTick(Runnable tick) {
        tickGraph.recordTotal(measureNanos(tick));
    }

    /// Runs `system` and records its duration under `systemName`, as a part of the tick that is being measured.
    public void measureSystem(String systemName, Runnable system) {
        tickGraph.recordPart(systemName, measureNanos(system));
    }

    /// Adds a frame that took `nanos` to the frame graph.
    public void recordFrameTime(long nanos) {
        frameGraph.recordTotal(nanos);
    }

    /// Draws the enabled layers, the graphs and the inspector into `frame`, if the overlay is open.
    /// @param ticksPerSecond the tick rate, which converts a walker's step to a velocity
    public void drawOverlay(WorldView world, ViewRuntime view, Frame frame, int ticksPerSecond) {
        if (!open) {
            return;
        }
        if (clickPending) {
            inspector.selectNearest(world, frame.viewport().toWorld(mouseX, mouseY));
            clickPending = false;
        }
        Map<String, BiConsumer<WorldView, Frame>> layers = Layers.createBuiltInLayers(world, ticksPerSecond);
        layers.putAll(view.getDebugLayers());
        layerNames = new ArrayList<>(layers.keySet());
        layerNames.stream()
                .filter(enabledLayers::contains)
                .map(layers::get)
                .forEach(layer -> layer.accept(world, frame));
        Hud hud = new Hud(frame.getDrawList()).withHalfZoom();
        drawKeyLegend(hud, frameGraph.drawGraph(hud, MARGIN, tickGraph.drawGraph(hud, MARGIN, MARGIN)));
        inspector.drawPanel(world, frame, hud);
    }

    private void drawKeyLegend(Hud hud, int top) {
        int lineHeight = hud.getFont().getGlyphHeight();
        hud.fillRectangle(
                new Area(
                        MARGIN - 2, top - 2, TimingGraph.WIDTH + 4, ((layerNames.size() + 1) / 2 + 1) * lineHeight + 4),
                BACKGROUND_COLOR);
        hud.text(
                MARGIN,
                top,
                "F4 " + (paused ? "go on" : "pause") + "  F5 step  Click: fields",
                paused ? Palette.GOLD : Palette.SECONDARY_TEXT);
        for (int i = 0; i < layerNames.size(); i++) {
            boolean enabled = enabledLayers.contains(layerNames.get(i));
            hud.text(
                    MARGIN + i % 2 * TimingGraph.WIDTH / 2,
                    top + (1 + i / 2) * lineHeight,
                    (i + 1) + (enabled ? " + " : " - ") + layerNames.get(i),
                    enabled ? Palette.TEXT : Palette.SECONDARY_TEXT);
        }
    }

    private static long measureNanos(Runnable task) {
        long startNanos = System.nanoTime();
        task.run();
        return System.nanoTime() - startNanos;
    }
}
