package karst.ui;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import karst.files.BadInput;
import karst.input.Key;
import karst.raster.Argb;
import karst.raster.DrawList;
import karst.view.Hud;
import org.jspecify.annotations.Nullable;

/// A stack of screens. The top screen receives the input and, unless it is opaque, is drawn over the topmost opaque
/// screen. Popping a screen closes it.
public final class Screens implements Screen {
    /// The idle time after which decorative animation stands still.
    public static final double AMBIENT_STOP_SECONDS = 4;

    private static final Screen EMPTY_SCREEN = (_, drawList) -> drawList.clear(Argb.BLACK);
    private static final double REPEAT_DELAY_SECONDS = 0.35;
    private static final double REPEATS_PER_SECOND = 20;
    private static final double NOTICE_CHARACTERS_PER_SECOND = 18;
    private static final double ACTIVITY_SECONDS = 0.1;
    private static final double AMBIENT_SLOWDOWN_SECONDS = 1.5;

    private final List<Screen> stack = new ArrayList<>();
    private final Set<Key> heldKeys = new LinkedHashSet<>();
    private final Runnable onTick;
    private final Consumer<String> soundPlayer;
    private Theme theme = Theme.PLAIN;
    private @Nullable Key repeatingKey;
    private double secondsUntilRepeat;
    private String noticeText = "";
    private double noticeSecondsRemaining;
    private double idleSeconds;
    private volatile boolean finishRequested;

    /// Creates an empty stack.
    ///
    /// @param onTick runs at the start of every tick
    /// @param soundPlayer plays a menu sound, given its name
    public Screens(Runnable onTick, Consumer<String> soundPlayer) {
        this.onTick = onTick;
        this.soundPlayer = soundPlayer;
    }

    public Theme getTheme() {
        return theme;
    }

    public void setTheme(Theme newTheme) {
        theme = newTheme;
    }

    /// Releases the held keys on the current top screen and then pushes `screen`.
    public void push(Screen screen) {
        releaseHeldKeys();
        idleSeconds = 0;
        stack.add(screen);
    }

    /// Removes and closes the top screen.
    public void pop() {
        releaseHeldKeys();
        stack.removeLast().close();
    }

    /// Returns an action that pops the top screen and then runs `afterPop`.
    public Runnable createPopAction(Runnable afterPop) {
        return () -> {
            pop();
            afterPop.run();
        };
    }

    /// Pops every screen above `screen`.
    public void popToScreen(Screen screen) {
        while (!getTopScreen().equals(screen)) {
            pop();
        }
    }

    /// Runs `action`. If it throws [BadInput], shows the error message as a notice.
    public void runReportingErrors(Runnable action) {
        try {
            action.run();
        } catch (BadInput e) {
            showNotice(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public boolean handleCloseRequest() {
        return List.copyOf(stack).stream().allMatch(Screen::handleCloseRequest);
    }

    /// Shows `text` over the screens for a duration that grows with its length.
    public void showNotice(String text) {
        noticeText = text;
        noticeSecondsRemaining = 1 + text.length() / NOTICE_CHARACTERS_PER_SECOND;
    }

    /// Returns the top screen, or a black screen if the stack is empty.
    public Screen getTopScreen() {
        return stack.isEmpty() ? EMPTY_SCREEN : stack.getLast();
    }

    /// Returns the speed, from 0 to 1, at which to play decorative animation such as the backdrop of a menu. It falls
    /// to 0 a few seconds after the last input or [#push], so that an unattended window has nothing to draw.
    public double getAmbientSpeed() {
        return Math.clamp((AMBIENT_STOP_SECONDS - idleSeconds) / AMBIENT_SLOWDOWN_SECONDS, 0, 1);
    }

    /// Reports a change that did not come from input, such as a reloaded asset, so that it is drawn immediately.
    public void recordActivity() {
        idleSeconds = 0;
    }

    /// Passes `key` to the top screen unless it is already held, which discards the operating system's auto-repeats.
    @Override
    public void handleKeyPress(Key key) {
        idleSeconds = 0;
        if (heldKeys.add(key)) {
            repeatingKey = key.isMouse() ? null : key;
            secondsUntilRepeat = REPEAT_DELAY_SECONDS;
            getTopScreen().handleKeyPress(key);
        }
    }

    @Override
    public void handleKeyRelease(Key key) {
        heldKeys.remove(key);
        repeatingKey = key.equals(repeatingKey) ? null : repeatingKey;
        getTopScreen().handleKeyRelease(key);
    }

    @Override
    public void handleMouseMove(int x, int y) {
        idleSeconds = 0;
        getTopScreen().handleMouseMove(x, y);
    }

    @Override
    public void handleScroll(int notchCount) {
        idleSeconds = 0;
        getTopScreen().handleScroll(notchCount);
    }

    @Override
    public void handleTextInput(String text) {
        getTopScreen().handleTextInput(text);
    }

    @Override
    public void handleFocusLoss() {
        releaseHeldKeys();
        heldKeys.clear();
        getTopScreen().handleFocusLoss();
    }

    @Override
    public int getTicksPerSecond() {
        return getTopScreen().getTicksPerSecond();
    }

    @Override
    public void runTick() {
        onTick.run();
        idleSeconds = heldKeys.isEmpty() ? idleSeconds + 1.0 / getTicksPerSecond() : 0;
        noticeSecondsRemaining -= 1.0 / getTicksPerSecond();
        secondsUntilRepeat -= 1.0 / getTicksPerSecond();
        if (repeatingKey != null && secondsUntilRepeat <= 0) {
            secondsUntilRepeat = 1 / REPEATS_PER_SECOND;
            getTopScreen().handleKeyRepeat(repeatingKey);
        }
        if (!getTopScreen().isOpaque()) {
            getTopOpaqueScreen().runBackgroundTick();
        }
        getTopScreen().runTick();
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        if (!getTopScreen().isOpaque()) {
            getTopOpaqueScreen().drawFrame(fraction, drawList);
        }
        getTopScreen().drawFrame(fraction, drawList);
        if (noticeSecondsRemaining > 0) {
            Hud hud = new Hud(drawList).withHalfZoom();
            theme.drawBanner(
                    hud, 2 * theme.getRowHeight(), noticeText, theme.colors().accent());
        }
    }

    @Override
    public boolean needsEveryFrame() {
        return idleSeconds < ACTIVITY_SECONDS
                || noticeSecondsRemaining > 0
                || getTopScreen().needsEveryFrame()
                || getTopOpaqueScreen().needsEveryFrame();
    }

    @Override
    public void recordFrameTime(long durationNanos) {
        getTopScreen().recordFrameTime(durationNanos);
    }

    @Override
    public boolean isFinished() {
        return stack.isEmpty() || finishRequested;
    }

    /// Makes [#isFinished] return true, so that the window closes without asking any screen. Any thread may call it.
    public void requestFinish() {
        finishRequested = true;
    }

    /// Pops every screen, even if closing one of them throws.
    @Override
    public void close() {
        if (!stack.isEmpty()) {
            Screens remainingScreens = this;
            try (remainingScreens) {
                pop();
            }
        }
    }

    void playSound(String soundName) {
        soundPlayer.accept(soundName);
    }

    private Screen getTopOpaqueScreen() {
        for (Screen screen : stack.reversed()) {
            if (screen.isOpaque()) {
                return screen;
            }
        }
        return EMPTY_SCREEN;
    }

    private void releaseHeldKeys() {
        repeatingKey = null;
        heldKeys.forEach(getTopScreen()::handleKeyRelease);
    }
}
