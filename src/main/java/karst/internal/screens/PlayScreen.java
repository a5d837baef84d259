package karst.internal.screens;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.debug.DebugOverlay;
import karst.dungeon.Dungeon;
import karst.ecs.WorldView;
import karst.input.Action;
import karst.input.Input;
import karst.input.Key;
import karst.internal.replay.Recorder;
import karst.internal.session.GameSession;
import karst.internal.session.WorldChangeDetector;
import karst.internal.settings.Controls;
import karst.internal.settings.Setting;
import karst.internal.settings.Settings;
import karst.raster.DrawList;
import karst.ui.Screen;
import karst.ui.Screens;
import karst.ui.Theme;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.ViewRuntime;
import org.jspecify.annotations.Nullable;

/// The screen on which a person plays a run.
final class PlayScreen implements Screen {
    private final ScreenHost host;
    private final GameSession session;
    private final Simulation simulation;
    private final Controls controls;
    private final PlayerInput playerInput;
    private final RunMenuBuilder menuBuilder;
    private final TurnModeController turnMode = new TurnModeController();
    private final WorldChangeDetector worldChangeDetector = new WorldChangeDetector();
    private final DebugOverlay debugOverlay = new DebugOverlay("tick");

    /// Whether the run was started from the lab or the editor, to which this screen returns.
    private final boolean isPlaytest;

    private Consumer<RunOptions> onFirstTick;
    private boolean gamepadInUse;

    /// The drawing function of the game's open guide page, or null if none is open.
    private @Nullable BiConsumer<WorldView, Hud> openGuidePage;

    /// Whether the latest tick of this screen advanced the simulation. If not, frames are not interpolated.
    private boolean advancing;

    /// The number of consecutive ticks of a turn-based game that have left the world unchanged. It is 0 in other games.
    private long unchangedTickCount;

    PlayScreen(ScreenHost host, GameSession session, Consumer<RunOptions> onFirstTick, boolean isPlaytest) {
        this.isPlaytest = isPlaytest;
        this.host = host;
        this.session = session;
        this.onFirstTick = onFirstTick;
        simulation = session.simulation;
        controls = new Controls(session.getViewRuntime().getDefaultBindings(), host.getSettings());
        // A restored run may resume during combat, so it stays paused until the player presses a key.
        playerInput = new PlayerInput(controls, session.isRestored());
        menuBuilder = new RunMenuBuilder(host, session, isPlaytest);
    }

    @Override
    public void handleKeyPress(Key key) {
        Key boundKey = controls.resolveKey(key);
        List<Action> engineActions = controls.getEngineBindings().getActionsForKey(boundKey);
        List<Action> gameActions = controls.getGameBindings().getActionsForKey(boundKey);
        gamepadInUse = key.isGamepad();
        Optional<BiConsumer<WorldView, Hud>> guidePage =
                session.getViewRuntime().getGuideContent().findPage(gameActions);
        if (openGuidePage != null && (guidePage.isPresent() || key.equals(Key.ESCAPE))) {
            openGuidePage = null;
        } else if (guidePage.isPresent()) {
            openGuidePage = guidePage.get();
        } else if (key.equals(Key.ESCAPE) || engineActions.contains(Controls.PAUSE)) {
            showPauseMenu();
        } else if (isPlaytest && key.isAnyOf("F5") && !debugOverlay.isOpen()) {
            host.screens.pop();
        } else if (!debugOverlay.handleKeyPress(key)) {
            adjustZoom(engineActions);
            openGuidePage = null;
            if (!gameActions.isEmpty()) {
                playerInput.pressKey(key);
            }
        }
    }

    @Override
    public void handleKeyRepeat(Key key) {
        if (key.isAnyOf("F5")) {
            debugOverlay.handleKeyPress(key);
        }
    }

    @Override
    public void handleKeyRelease(Key key) {
        playerInput.releaseKey(key);
    }

    @Override
    public void handleMouseMove(int x, int y) {
        playerInput.setMousePosition(x, y);
        debugOverlay.setMousePosition(x, y);
    }

    @Override
    public void handleFocusLoss() {
        showPauseMenu();
    }

    @Override
    public int getTicksPerSecond() {
        return simulation.getTicksPerSecond();
    }

    @Override
    public void runTick() {
        prepareTick();
        advancing = false;
        if (openGuidePage == null && debugOverlay.tryAcquireTick()) {
            pollInput().ifPresent(this::advanceSimulation);
        }
    }

    /// Returns the input of the next tick, or empty if no tick is to run.
    private Optional<Input> pollInput() {
        ViewRuntime view = session.getViewRuntime();
        if (!session.isTurnModeEnabled()) {
            return playerInput.pollInput(view, simulation);
        }
        boolean busy = isBusy();
        return playerInput
                .pollTurnInput(view, action -> !turnMode.isReadyForPress(busy) || simulation.isPressDeferred(action))
                .filter(input -> turnMode.shouldRunTick(input, busy || playerInput.hasQueuedPresses()));
    }

    @Override
    public void runBackgroundTick() {
        prepareTick();
        advancing = false;
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        ViewRuntime view = session.getViewRuntime();
        view.setDisplaySettings(host.getSettings().toDisplaySettings());
        view.setActiveBindings(playerInput.getBindings(), gamepadInUse);
        Frame frame = view.drawFrame(simulation.world(), advancing ? fraction : 1, drawList);
        debugOverlay.drawOverlay(simulation.world(), view, frame, getTicksPerSecond());
        Hud hud = new Hud(drawList);
        if (openGuidePage != null) {
            openGuidePage.accept(simulation.world(), hud);
        }
        drawStatusMessages(hud, host.screens.getTheme());
    }

    @Override
    public boolean needsEveryFrame() {
        return advancing && unchangedTickCount == 0;
    }

    @Override
    public void recordFrameTime(long durationNanos) {
        debugOverlay.recordFrameTime(durationNanos);
    }

    @Override
    public void close() {
        session.close();
    }

    private void drawStatusMessages(Hud hud, Theme theme) {
        if (session.isTurnModeEnabled()) {
            hud.withHalfZoom().centred(4, "Turn-based", theme.colors().accent(), 1);
        }
        if (isPlaytest && !playerInput.isSuspended()) {
            hud.withHalfZoom()
                    .text(
                            4,
                            hud.withHalfZoom().height() - theme.getRowHeight(),
                            "F5 goes back",
                            theme.colors().secondaryText());
        }
        if (playerInput.isWaitingForKey() && !playerInput.isSuspended()) {
            theme.drawBanner(
                    hud, hud.height() / 4, "Move to carry on", theme.colors().accent());
        }
        session.getRecorder()
                .flatMap(Recorder::getErrorMessage)
                .ifPresent(errorMessage -> theme.drawBanner(
                        hud,
                        30,
                        "This run is not being saved: " + errorMessage,
                        theme.colors().error()));
    }

    private void prepareTick() {
        onFirstTick.accept(simulation.getOptions());
        onFirstTick = _ -> {};
        host.audioPlayer.playMusic(session.getViewRuntime().getSoundQueue().getMusic());
    }

    private void adjustZoom(List<Action> engineActions) {
        int zoomDelta = (engineActions.contains(Controls.ZOOM_IN) ? 1 : 0)
                - (engineActions.contains(Controls.ZOOM_OUT) ? 1 : 0);
        Settings settings = host.getSettings();
        settings.setValue(Setting.ZOOM, settings.getValue(Setting.ZOOM) + zoomDelta);
    }

    private boolean isBusy() {
        return session.getViewRuntime().isInTransition()
                || session.getViewRuntime().getGuideContent().isBusy(simulation.world());
    }

    private void advanceSimulation(Input input) {
        advancing = true;
        simulation.setSystemRunner(debugOverlay.isOpen() ? debugOverlay::measureSystem : null);
        debugOverlay.measureTick(() -> session.runTick(input));
        boolean worldChanged = !simulation.isTurnBased() || worldChangeDetector.detectChange(simulation.world());
        unchangedTickCount = worldChanged ? 0 : unchangedTickCount + 1;
        session.getViewRuntime()
                .setAnimationPaused(unchangedTickCount >= Screens.AMBIENT_STOP_SECONDS * getTicksPerSecond());
        host.audioPlayer.playViewSounds(session.getViewRuntime().getSoundQueue());
        if (simulation.world().hasResource(Dungeon.class)) {
            simulation.world().resource(Dungeon.class).takeExitError().ifPresent(host.screens::showNotice);
        }
        if (simulation.status().isOver()) {
            session.getRecorder().ifPresent(Recorder::close);
            suspendForMenu();
            new EndMenu(menuBuilder).showPage();
        }
    }

    private void showPauseMenu() {
        session.getRecorder().ifPresent(Recorder::flushSnapshots);
        suspendForMenu();
        new PauseMenu(menuBuilder, controls).showPage();
    }

    private void suspendForMenu() {
        playerInput.suspendInput();
        openGuidePage = null;
        advancing = false;
    }
}
