package karst.internal.screens;

import karst.debug.DebugOverlay;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Bindings;
import karst.input.Input;
import karst.input.InputBuffer;
import karst.input.Key;
import karst.internal.replay.RunFile;
import karst.internal.session.ReplayPlayback;
import karst.raster.DrawList;
import karst.ui.Screen;
import karst.ui.Theme;
import karst.view.Frame;
import karst.view.Hud;

/// The replay viewer, which plays a run file at a variable speed in either direction.
final class ReplayScreen implements Screen {
    private static final Action PAUSE = new Action("pause");
    private static final Action STEP_BACK = new Action("back");
    private static final Action STEP_FORWARD = new Action("forward");
    private static final Action JUMP_BACK = new Action("jump back");
    private static final Action JUMP_FORWARD = new Action("jump forward");
    private static final Action JUMP_TO_START = new Action("start");
    private static final Action JUMP_TO_END = new Action("end");
    private static final Action SPEED_UP = new Action("faster");
    private static final Action SLOW_DOWN = new Action("slower");
    private static final Action TOGGLE_MAP = new Action("map");
    private static final Action TAKE_OVER = new Action("take over");

    private static final double MIN_SPEED = 0.25;
    private static final double MAX_SPEED = 64;
    private static final int JUMP_SECONDS = 10;

    /// How long a step key must be held before it scrubs continuously.
    private static final double SCRUB_DELAY_SECONDS = 0.3;

    private final RunFile runFile;
    private final ReplayPlayback playback;
    private final ReplayTimeline timeline;
    private final ScreenHost host;
    private final DebugOverlay debugOverlay = new DebugOverlay("load tick");
    private final InputBuffer inputBuffer = new InputBuffer(createBindings());

    /// The playback time, in ticks of the run, before the viewer's last tick. `time` is the value after that tick.
    private double previousTime;

    private double time;
    private double speed = 1;
    private int stepKeyHeldTicks;
    private boolean paused;
    private boolean dragging;
    private int mouseX;
    private int mouseY;
    private boolean mapVisible;
    private boolean takeOverRejected;

    /// Creates a viewer of `runFile` that starts at `startTick`. Closing the viewer closes the file.
    ReplayScreen(ScreenHost host, RunFile runFile, long startTick) {
        this.host = host;
        this.runFile = runFile;
        playback = new ReplayPlayback(host.engine, runFile);
        timeline = new ReplayTimeline(runFile);
        jumpTo(startTick);
    }

    long getDisplayedTick() {
        return (long) Math.ceil(time);
    }

    @Override
    public void handleKeyPress(Key key) {
        if (key.equals(Key.MOUSE_LEFT) && timeline.isOverBar(mouseY)) {
            dragging = true;
            handleMouseMove(mouseX, mouseY);
        } else if (key.isAnyOf("Esc", "Pad B")) {
            host.screens.pop();
        } else if (!debugOverlay.handleKeyPress(key)) {
            inputBuffer.pressKey(key);
        }
    }

    @Override
    public void handleKeyRelease(Key key) {
        dragging &= !key.equals(Key.MOUSE_LEFT);
        inputBuffer.releaseKey(key);
    }

    @Override
    public void handleMouseMove(int x, int y) {
        mouseX = x;
        mouseY = y;
        debugOverlay.setMousePosition(x, y);
        if (dragging) {
            jumpTo(timeline.getTickAt(x));
        }
    }

    @Override
    public boolean needsEveryFrame() {
        return time != previousTime;
    }

    @Override
    public void recordFrameTime(long durationNanos) {
        debugOverlay.recordFrameTime(durationNanos);
    }

    @Override
    public void runTick() {
        Input input = inputBuffer.consumeInput(Direction.NONE);
        input.pressed().forEach(this::handleAction);
        int scrubDirection = (input.isHeld(STEP_FORWARD) ? 1 : 0) - (input.isHeld(STEP_BACK) ? 1 : 0);
        stepKeyHeldTicks = scrubDirection == 0 ? 0 : stepKeyHeldTicks + 1;
        int direction = stepKeyHeldTicks > SCRUB_DELAY_SECONDS * getTicksPerSecond()
                ? scrubDirection
                : paused || dragging || !debugOverlay.tryAcquireTick() ? 0 : 1;
        previousTime = time;
        time = clampTime(time + direction * speed * runFile.getHeader().ticksPerSecond() / getTicksPerSecond());
        takeOverRejected &= isAtEnd();
        boolean advanced = Math.ceil(time) == Math.ceil(previousTime) + 1;

        host.audioPlayer.playMusic(playback.getViewRuntime().getSoundQueue().getMusic());
        if (advanced && speed <= 1) {
            playback.seekTo(previousTime);
            host.audioPlayer.playViewSounds(playback.getViewRuntime().getSoundQueue());
        }
        if (input.wasPressed(TAKE_OVER)) {
            takeOver(getDisplayedTick());
        }
    }

    @Override
    public void runBackgroundTick() {
        previousTime = time;
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        double interpolatedTime = clampTime(previousTime + (time - previousTime) * fraction);
        debugOverlay.measureTick(() -> playback.seekTo(interpolatedTime));
        playback.getViewRuntime().setDisplaySettings(host.getSettings().toDisplaySettings());
        if (mapVisible) {
            playback.drawMap(interpolatedTime, drawList, ReplayTimeline.HEIGHT);
        } else {
            Frame frame = playback.drawFrame(interpolatedTime, drawList);
            debugOverlay.drawOverlay(
                    playback.getWorld(),
                    playback.getViewRuntime(),
                    frame,
                    runFile.getHeader().ticksPerSecond());
        }
        Hud hud = new Hud(drawList);
        Theme theme = host.screens.getTheme();
        String speedText = speed < 1 ? "1/" + (int) (1 / speed) : String.valueOf((int) speed);
        timeline.drawPanel(
                hud,
                theme,
                getDisplayedTick(),
                (isAtEnd() ? "End" : paused ? "Paused" : "Playing") + "  ×" + speedText);
        if (takeOverRejected) {
            theme.drawBanner(
                    hud,
                    hud.height() / 4,
                    "The run is over here. Go back a little to take over.",
                    theme.colors().accent());
        }
    }

    @Override
    public void close() {
        try (runFile) {
            playback.close();
        }
    }

    private void takeOver(long tick) {
        takeOverRejected = runFile.readStatus(tick).isOver();
        if (!takeOverRejected) {
            host.playSession(() -> host.runRepository.branchRun(runFile.getPath(), tick));
        }
    }

    private void handleAction(Action action) {
        long jumpTicks = (long) JUMP_SECONDS * runFile.getHeader().ticksPerSecond();
        if (action.equals(PAUSE)) {
            paused = !paused && !isAtEnd();
            jumpTo(isAtEnd() ? 0 : getDisplayedTick());
        } else if (action.equals(STEP_BACK) || action.equals(STEP_FORWARD)) {
            paused = true;
            jumpTo(getDisplayedTick() + (action.equals(STEP_BACK) ? -1 : 1));
        } else if (action.equals(JUMP_BACK) || action.equals(JUMP_FORWARD)) {
            jumpTo(getDisplayedTick() + (action.equals(JUMP_BACK) ? -jumpTicks : jumpTicks));
        } else if (action.equals(JUMP_TO_START) || action.equals(JUMP_TO_END)) {
            jumpTo(action.equals(JUMP_TO_START) ? 0 : runFile.getLastTick());
        } else if (action.equals(SPEED_UP) || action.equals(SLOW_DOWN)) {
            speed = Math.clamp(action.equals(SPEED_UP) ? speed * 2 : speed / 2, MIN_SPEED, MAX_SPEED);
        }
        mapVisible ^= action.equals(TOGGLE_MAP);
    }

    private void jumpTo(long tick) {
        time = clampTime((double) tick);
        previousTime = time;
    }

    private double clampTime(double requestedTime) {
        return Math.clamp(requestedTime, 0, (double) runFile.getLastTick());
    }

    private boolean isAtEnd() {
        return getDisplayedTick() == runFile.getLastTick();
    }

    private static Bindings createBindings() {
        return new Bindings()
                .bind(PAUSE, "Space", "P", "Pause", "Pad A")
                .bind(STEP_BACK, "Left", "Numpad Left", "Comma", "Pad Left")
                .bind(STEP_FORWARD, "Right", "Numpad Right", "Period", "Pad Right")
                .bind(JUMP_BACK, "Page Up", "Pad Left Bumper")
                .bind(JUMP_FORWARD, "Page Down", "Pad Right Bumper")
                .bind(JUMP_TO_START, "Home")
                .bind(JUMP_TO_END, "End")
                .bind(SPEED_UP, "Up", "Numpad Up", "Plus", "Equals", "Add", "Pad Up")
                .bind(SLOW_DOWN, "Down", "Numpad Down", "Minus", "Subtract", "Pad Down")
                .bind(TOGGLE_MAP, "M", "Tab", "Pad Y")
                .bind(TAKE_OVER, "Enter", "Pad X");
    }
}
