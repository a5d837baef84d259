package karst.internal.desktop;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import karst.input.Key;
import karst.ui.Screen;
import org.jspecify.annotations.Nullable;

/// Queues a window's input events in order until the game loop polls them.
final class InputEventQueue {
    /// Inserts the clipboard's text, if it has any. The text is valid once `pending` is false.
    private static final class PasteEvent implements Consumer<Screen> {
        volatile boolean pending = true;

        @Nullable
        String text;

        @Override
        public void accept(Screen screen) {
            if (text != null) {
                screen.handleTextInput(text);
            }
        }
    }

    private final Queue<Consumer<Screen>> events = new ConcurrentLinkedQueue<>();
    private final KeyTracker keyTracker = new KeyTracker();
    private final Consumer<Boolean> onFullscreenKey;
    private volatile boolean focused;
    private boolean fullscreenKeyDown;
    private double accumulatedNotches;

    /// Creates a queue. `onFullscreenKey` receives the new mode after a key has toggled fullscreen mode.
    InputEventQueue(Consumer<Boolean> onFullscreenKey) {
        this.onFullscreenKey = onFullscreenKey;
    }

    void registerHandlers(Stage stage, Scene scene) {
        scene.setOnKeyPressed(event -> handleKeyPressed(stage, event));
        scene.setOnKeyReleased(event -> {
            fullscreenKeyDown = false;
            keyTracker.trackRelease(event).forEach(key -> events.add(screen -> screen.handleKeyRelease(key)));
        });
        scene.setOnKeyTyped(event -> {
            // AltGr is reported as Ctrl+Alt and does produce text.
            if (!event.isShortcutDown() || event.isAltDown()) {
                events.add(screen -> screen.handleTextInput(event.getCharacter()));
            }
        });
        scene.addEventHandler(MouseEvent.ANY, event -> handleMouseEvent(stage, event));
        scene.setOnScroll(this::handleScroll);
        stage.focusedProperty().addListener((_, _, hasFocus) -> handleFocusChange(hasFocus));
        stage.iconifiedProperty().addListener((_, _, minimized) -> handleFocusChange(!minimized && stage.isFocused()));
    }

    /// Queues `event` from the gamepad thread. Every process receives gamepad input, so it is dropped unless this
    /// window has the focus.
    void enqueueIfFocused(Consumer<Screen> event) {
        if (focused) {
            events.add(event);
        }
    }

    /// Passes the queued events to `screen` in order, stopping at a paste whose text has not been read yet.
    /// Returns whether there was an event.
    boolean dispatchEvents(Screen screen) {
        boolean dispatched = false;
        while (!events.isEmpty() && !(events.peek() instanceof PasteEvent paste && paste.pending)) {
            events.remove().accept(screen);
            dispatched = true;
        }
        return dispatched;
    }

    private void handleKeyPressed(Stage stage, KeyEvent event) {
        if (event.getCode() == KeyCode.F11 || (event.getCode() == KeyCode.ENTER && event.isAltDown())) {
            if (!fullscreenKeyDown) {
                boolean fullscreen = !stage.isFullScreen();
                stage.setFullScreen(fullscreen);
                onFullscreenKey.accept(fullscreen);
            }
            fullscreenKeyDown = true;
            return;
        }
        keyTracker.trackPress(event).ifPresent(key -> enqueueKeyPress(key, event));
    }

    private void enqueueKeyPress(Key key, KeyEvent event) {
        events.add(screen -> screen.handleKeyPress(key));
        boolean isPasteShortcut = (event.isShortcutDown() && !event.isAltDown() && key.isAnyOf("V"))
                || (event.isShiftDown() && event.getCode() == KeyCode.INSERT);
        if (isPasteShortcut) {
            enqueuePaste();
        }
    }

    /// Reading the clipboard can run a nested event loop that delivers later keys, so the paste is queued first.
    private void enqueuePaste() {
        PasteEvent paste = new PasteEvent();
        events.add(paste);
        try {
            paste.text = Clipboard.getSystemClipboard().getString();
        } finally {
            paste.pending = false;
        }
    }

    private void handleMouseEvent(Stage stage, MouseEvent event) {
        int x = (int) (event.getSceneX() * stage.getRenderScaleX());
        int y = (int) (event.getSceneY() * stage.getRenderScaleY());
        Key button = new Key("Mouse "
                + switch (event.getButton()) {
                    case PRIMARY -> "Left";
                    case SECONDARY -> "Right";
                    default -> event.getButton().name();
                });
        if (event.getEventType() == MouseEvent.MOUSE_MOVED || event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            events.add(screen -> screen.handleMouseMove(x, y));
        } else if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            events.add(screen -> screen.handleMouseMove(x, y));
            events.add(screen -> screen.handleKeyPress(button));
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            events.add(screen -> screen.handleMouseMove(x, y));
            events.add(screen -> screen.handleKeyRelease(button));
        }
    }

    /// Queues whole wheel notches. The fractional notches that a touchpad sends are accumulated.
    private void handleScroll(ScrollEvent event) {
        accumulatedNotches -= event.getDeltaY() / Math.max(1, event.getMultiplierY());
        int notchCount = (int) accumulatedNotches;
        accumulatedNotches -= notchCount;
        if (notchCount != 0) {
            events.add(screen -> screen.handleScroll(notchCount));
        }
    }

    private void handleFocusChange(boolean hasFocus) {
        focused = hasFocus;
        if (!hasFocus) {
            fullscreenKeyDown = false;
            keyTracker.clearHeldKeys();
            events.add(Screen::handleFocusLoss);
        }
    }
}
