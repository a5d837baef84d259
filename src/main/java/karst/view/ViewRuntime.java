package karst.view;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.asset.Textures;
import karst.dungeon.LevelLocation;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Direction;
import karst.input.Bindings;
import karst.jobs.JobQueue;
import karst.level.Level;
import karst.level.Position;
import karst.raster.DrawList;
import org.jspecify.annotations.Nullable;

/// Updates and draws a [View]. The engine owns this object and passes only its view to plugins, so a plugin cannot
/// advance, draw or replace the view that it configures.
public final class ViewRuntime {
    /// The duration of the transition between two levels.
    public static final int TRANSITION_TICKS = 24;

    private final View view;
    private final TickHistory history;
    private final LevelOverview overview = new LevelOverview();

    /// The position of the followed entity, or the centre of the level if there is none.
    private Position focusPosition = new Position(0, 0);

    private @Nullable Viewport lastViewport;
    private @Nullable LevelTransitionEffect transition;

    /// Creates a view that loads from `textures` and runs parallel drawing work on `jobQueue`, and applies `plugin` to
    /// it.
    public ViewRuntime(Textures textures, JobQueue jobQueue, Consumer<View> plugin) {
        view = new View(textures, jobQueue).add(plugin);
        history = view.history;
    }

    public View getView() {
        return view;
    }

    /// Returns the game's default bindings, without the player's changes.
    public Bindings getDefaultBindings() {
        return view.bindings();
    }

    public GuideContent getGuideContent() {
        return view.guide().content;
    }

    public SoundQueue getSoundQueue() {
        return view.sounds().queue;
    }

    /// Returns the layers that were passed to [View#debug], by name and in the order added.
    public Map<String, BiConsumer<WorldView, Frame>> getDebugLayers() {
        return Collections.unmodifiableMap(view.debugLayers);
    }

    /// Returns the viewport of the last frame, or an empty optional before the first frame.
    public Optional<Viewport> getLastViewport() {
        return Optional.ofNullable(lastViewport);
    }

    /// Applies the player's display `settings` to subsequent frames.
    public void setDisplaySettings(DisplaySettings settings) {
        history.effects.displaySettings = settings;
    }

    /// Holds the time of subsequent frames at the latest tick while `paused` is true, which stops looping animations.
    /// Ticks must still be observed, and must not change any entity's states.
    public void setAnimationPaused(boolean paused) {
        history.setAnimationPaused(paused);
    }

    /// Makes [Guide#keyOf] report keys from `bindings`, and prefer gamepad buttons if `usesGamepad` is true.
    public void setActiveBindings(Bindings bindings, boolean usesGamepad) {
        view.guide().setActiveBindings(bindings, usesGamepad);
    }

    /// Updates the cameras, effects and observers from `world`. Call this method after every tick.
    public void observeTick(WorldView world) {
        history.observeTick(world);
        focusPosition = View.getLevelCentre(world);
        view.queryFollowedEntities(world).forEach(entity -> focusPosition = world.get(entity, Position.class));
        view.sounds().beginTick(focusPosition);
        view.observers.forEach(observer -> observer.accept(world));
    }

    /// Adds the complete frame of `world` to `drawList`, which must be empty.
    /// @param tickFraction the interpolation factor, from 0 at the previous tick to 1 at the latest
    public Frame drawFrame(WorldView world, double tickFraction, DrawList drawList) {
        Frame frame = drawWorld(world, tickFraction, drawList);
        view.overlays.forEach(overlay -> overlay.accept(world, frame));
        return frame;
    }

    /// Adds the frame of `world` to `drawList` as [#drawFrame] does, but without HUDs and panes.
    public Frame drawWorld(WorldView world, double tickFraction, DrawList drawList) {
        double progress = transition == null ? 1 : transition.getProgress(history.getTime(tickFraction));
        return transition != null && progress < 1
                ? transition.drawTransition(this, world, tickFraction, progress, drawList)
                : drawViewport(computeViewport(world, tickFraction, drawList), world, tickFraction, drawList);
    }

    /// Starts this view, whose level was just entered as `arrival` describes, with a transition from the last frame of
    /// `previousView` and `previousWorld`.
    public void beginTransition(ViewRuntime previousView, WorldView previousWorld, LevelLocation arrival) {
        transition = new LevelTransitionEffect(previousView, previousWorld, arrival);
        if (arrival.crossedEdge() != Direction.NONE) {
            previousView
                    .view
                    .queryFollowedEntities(previousWorld)
                    .forEach(entity -> previousView.history.departedEntity = entity);
        }
    }

    /// Releases the view and the world that were passed to [#beginTransition].
    public void endTransition() {
        transition = null;
    }

    /// Returns whether frames still show part of the previous level.
    public boolean isInTransition() {
        return transition != null && transition.getProgress(history.getTime(0)) < 1;
    }

    Viewport computeViewport(WorldView world, double tickFraction, DrawList drawList) {
        Viewport initialViewport = new Viewport(
                new Area(0, 0, drawList.getWidth(), drawList.getHeight()),
                View.getLevelCentre(world),
                Frame.TILE_SIZE * Viewport.computeDefaultZoom(drawList.getWidth(), drawList.getHeight()));
        return history.effects.applyShake(view.mainPane.applyCameras(
                world,
                new Frame(
                        drawList,
                        initialViewport.zoomed(view.getDisplaySettings().zoomSteps()),
                        history,
                        tickFraction)));
    }

    Frame drawViewport(Viewport viewport, WorldView world, double tickFraction, DrawList drawList) {
        Frame frame = new Frame(drawList, viewport, history, tickFraction);
        lastViewport = viewport;
        drawList.clear(view.backgroundColor);
        view.mainPane.drawLayers(world, frame);
        history.effects.drawEffects(frame);
        return frame;
    }

    /// Returns the direction from the followed entity to the pixel (`x`, `y`) of the last frame, or [Direction#NONE]
    /// before the first frame.
    public Direction getAimDirection(int x, int y) {
        return lastViewport == null
                ? Direction.NONE
                : Direction.fromVector(lastViewport.toWorld(x, y).vector().minus(focusPosition.vector()));
    }

    /// Adds an overview of the whole level to `drawList`, with a marker for each entity that has a position. If `world`
    /// has no level, it adds the normal frame.
    /// @param bottomMargin the number of [Hud] pixel rows to leave empty
    public void drawOverview(WorldView world, double tickFraction, DrawList drawList, int bottomMargin) {
        if (Level.findSize(world) == null) {
            drawFrame(world, tickFraction, drawList);
            return;
        }
        Level level = world.resource(Level.class);
        Hud hud = new Hud(drawList);
        drawList.clear(LevelOverview.BACKGROUND_COLOR);
        overview.drawLevel(
                world.resource(BitGrid.class),
                level.entrance(),
                level.exit(),
                hud,
                new Area(0, 0, hud.width(), hud.height() - bottomMargin).withInset(4));
        world.query(Position.class)
                .forEach(entity -> overview.drawMarker(
                        drawList, history.interpolator.getPosition(entity, tickFraction), LevelOverview.ENTITY_COLOR));
        view.queryFollowedEntities(world)
                .forEach(entity -> overview.drawMarker(
                        drawList,
                        history.interpolator.getPosition(entity, tickFraction),
                        LevelOverview.FOLLOWED_COLOR));
    }
}
