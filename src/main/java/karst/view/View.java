package karst.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Size;
import karst.input.Action;
import karst.input.Bindings;
import karst.jobs.JobQueue;
import karst.level.Level;
import karst.level.Position;
import karst.raster.Argb;
import org.jspecify.annotations.Nullable;

/// Defines the rendering, sound and key bindings of one run. A view plugin is any function that takes a view.
public final class View {
    /// A frame may depend on at most this many of the latest ticks, so that a replay can seek to any tick.
    public static final int MEMORY_TICKS = 60;

    /// The default distance shown past the level's edge, which keeps the followed entity clear of the HUD along the
    /// screen's edge.
    private static final double DEFAULT_MARGIN_TILES = 2;

    final TickHistory history = new TickHistory();
    final Pane mainPane = new Pane();
    final List<Consumer<WorldView>> observers = new ArrayList<>(List.of(mainPane::observeTick));
    final List<BiConsumer<WorldView, Frame>> overlays = new ArrayList<>();
    final Map<String, BiConsumer<WorldView, Frame>> debugLayers = new LinkedHashMap<>();
    int backgroundColor = Argb.BLACK;

    private final Textures textures;
    private final JobQueue jobQueue;
    private final Bindings bindings = Bindings.createMovementBindings();
    private final Guide guide = new Guide(bindings);
    private final Sounds sounds = new Sounds(history.effects);
    private @Nullable Class<? extends Record> followedComponent;

    View(Textures textures, JobQueue jobQueue) {
        this.textures = textures;
        this.jobQueue = jobQueue;
    }

    /// Applies `plugin` to this view.
    public View add(Consumer<View> plugin) {
        plugin.accept(this);
        return this;
    }

    /// Returns the loader of sprite sheets and fonts.
    public Textures textures() {
        return textures;
    }

    /// Returns the queue whose threads share the work of a frame.
    public JobQueue getJobQueue() {
        return jobQueue;
    }

    /// Returns the visual effects of this view. Start effects in [#afterTick].
    public Effects effects() {
        return history.effects;
    }

    /// Returns the sounds of this view. Play sounds in [#afterTick].
    public Sounds sounds() {
        return sounds;
    }

    /// Returns the content that the game supplies to the pause menu and the end screen.
    public Guide guide() {
        return guide;
    }

    /// Returns the player's display preferences, which a plugin's own effects should respect.
    public DisplaySettings getDisplaySettings() {
        return history.effects.displaySettings;
    }

    /// Binds `keys`, given by their labels, to `action`. The movement actions are bound by default.
    public View bind(Action action, String... keys) {
        bindings.bind(action, keys);
        return this;
    }

    /// Returns the game's default bindings, without the player's changes.
    public Bindings bindings() {
        return bindings;
    }

    /// Sets the color below all layers to `rgb`, in the format `0xRRGGBB`.
    public View background(int rgb) {
        backgroundColor = Argb.BLACK | rgb;
        return this;
    }

    /// Makes the camera smoothly follow the entity that has `componentType`, showing at most two tiles past the edge of
    /// the [Level]. That entity is also the listener for sounds and the origin of mouse aim.
    public View follow(Class<? extends Record> componentType) {
        return follow(componentType, 0);
    }

    /// Follows the entity that has `componentType`.
    /// @param deadZone the distance in tiles that the entity can move aside and back without moving the camera
    public View follow(Class<? extends Record> componentType, double deadZone) {
        return follow(componentType, deadZone, DEFAULT_MARGIN_TILES);
    }

    /// Follows the entity that has `componentType`.
    /// @param deadZone the distance in tiles that the entity can move aside and back without moving the camera
    /// @param marginTiles the maximum distance shown past the level's edge; a large HUD needs a larger margin
    public View follow(Class<? extends Record> componentType, double deadZone, double marginTiles) {
        followedComponent = componentType;
        return camera(Camera.followEntity(componentType, deadZone)).camera(Camera.clampToLevel(marginTiles));
    }

    /// Adds a camera `script` that runs after the earlier ones.
    public View camera(Camera script) {
        mainPane.camera(script);
        return this;
    }

    /// Calls `observer` after every tick, whether or not it is drawn, so that it can read the tick's events. Its
    /// effects may last at most [#MEMORY_TICKS] ticks.
    public View afterTick(Consumer<WorldView> observer) {
        observers.add(observer);
        return this;
    }

    /// Adds a `layer` that draws in world space, over the earlier layers.
    public View layer(BiConsumer<WorldView, Frame> layer) {
        mainPane.layer(layer);
        return this;
    }

    /// Adds a `renderer` that draws in screen space, over all layers and over the earlier HUDs and panes.
    public View hud(BiConsumer<WorldView, Hud> renderer) {
        overlays.add((world, frame) -> renderer.accept(world, new Hud(frame.getDrawList())));
        return this;
    }

    /// Adds `pane`, another view of the world, in the area of the HUD that `areaProvider` returns.
    public View pane(Function<Hud, Area> areaProvider, Pane pane) {
        overlays.add((world, frame) -> {
            Hud hud = new Hud(frame.getDrawList());
            Viewport initialViewport = new Viewport(
                    areaProvider.apply(hud).scaleBy(hud.getZoom()),
                    getLevelCentre(world),
                    Frame.TILE_SIZE * hud.getZoom());
            pane.drawLayers(world, pane.applyCameras(world, frame.withViewport(initialViewport)));
        });
        return afterTick(pane::observeTick);
    }

    /// Adds a `layer` that only the debug overlay draws, listed there as `name`.
    public View debug(String name, BiConsumer<WorldView, Frame> layer) {
        debugLayers.put(name, layer);
        return this;
    }

    Iterable<Entity> queryFollowedEntities(WorldView world) {
        return followedComponent == null ? List.of() : world.query(followedComponent, Position.class);
    }

    static Position getLevelCentre(WorldView world) {
        Size levelSize = Level.findSize(world);
        return levelSize == null ? new Position(0, 0) : new Position(levelSize.width() / 2.0, levelSize.height() / 2.0);
    }
}
