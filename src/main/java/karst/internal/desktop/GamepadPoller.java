package karst.internal.desktop;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GamepadConnected;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.AnalogStickQuantizer;
import karst.input.Key;
import karst.math.Vec2;
import karst.ui.Screen;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/// Polls all gamepads through SDL and translates their state into key events. It must be created, polled and closed on
/// the same thread: without its video subsystem, SDL treats the thread that initializes it as its main thread.
final class GamepadPoller implements AutoCloseable {
    /// The button names in SDL's order. Face buttons are named by their position on an Xbox controller.
    private static final List<String> BUTTON_NAMES = List.of(
            "A",
            "B",
            "X",
            "Y",
            "Back",
            "Guide",
            "Start",
            "Left Click",
            "Right Click",
            "Left Bumper",
            "Right Bumper",
            "Up",
            "Down",
            "Left",
            "Right");

    /// A trigger is read as a one-axis stick with this dead zone.
    private static final double TRIGGER_THRESHOLD = 0.5;

    private record Gamepad(
            long handle,
            AnalogStickQuantizer leftStick,
            AnalogStickQuantizer rightStick,
            AnalogStickQuantizer leftTrigger,
            AnalogStickQuantizer rightTrigger) {}

    private final Map<Integer, Gamepad> gamepadsById = new HashMap<>();
    private Set<Key> previousHeldKeys = Set.of();

    /// Initializes SDL's gamepad subsystem.
    ///
    /// @throws LinkageError if the SDL library cannot be loaded
    /// @throws IllegalStateException with SDL's error message, if the subsystem cannot be initialized
    GamepadPoller() {
        // Without this hint, SDL installs signal handlers that intercept Ctrl+C.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // By default, SDL switches PlayStation controllers to a report mode that breaks DirectInput in other programs
        // until the controller is turned off.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
        // The polling thread has no Windows message loop, so SDL must receive device messages on a thread of its own.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_THREAD, "1");
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException("SDL_Init failed: " + SDLError.SDL_GetError());
        }
    }

    /// Sends `eventSink` an event for each change since the last poll. Stick input within `deadZone` is ignored.
    void pollEvents(double deadZone, Consumer<Consumer<Screen>> eventSink) {
        SDL_UpdateGamepads();
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        boolean anyDisconnected = gamepadsById.values().removeIf(GamepadPoller::closeIfDisconnected);
        openNewGamepads();
        Set<Key> heldKeys = new LinkedHashSet<>();
        gamepadsById.values().forEach(gamepad -> collectHeldKeys(gamepad, deadZone, heldKeys));
        previousHeldKeys.stream()
                .filter(key -> !heldKeys.contains(key))
                .forEach(key -> eventSink.accept(screen -> screen.handleKeyRelease(key)));
        heldKeys.stream()
                .filter(key -> !previousHeldKeys.contains(key))
                .forEach(key -> eventSink.accept(screen -> screen.handleKeyPress(key)));
        previousHeldKeys = heldKeys;
        if (anyDisconnected) {
            eventSink.accept(Screen::handleFocusLoss);
        }
    }

    boolean isAnyConnected() {
        return !gamepadsById.isEmpty();
    }

    @Override
    public void close() {
        SDLInit.SDL_Quit();
    }

    private void openNewGamepads() {
        IntBuffer ids = SDL_GetGamepads();
        if (ids != null) {
            for (int i = 0; i < ids.limit(); i++) {
                gamepadsById.computeIfAbsent(ids.get(i), id -> {
                    long handle = SDL_OpenGamepad(id);
                    return handle == 0
                            ? null
                            : new Gamepad(
                                    handle,
                                    new AnalogStickQuantizer(),
                                    new AnalogStickQuantizer(),
                                    new AnalogStickQuantizer(),
                                    new AnalogStickQuantizer());
                });
            }
            SDLStdinc.SDL_free(ids);
        }
    }

    private static boolean closeIfDisconnected(Gamepad gamepad) {
        boolean disconnected = !SDL_GamepadConnected(gamepad.handle);
        if (disconnected) {
            SDL_CloseGamepad(gamepad.handle);
        }
        return disconnected;
    }

    private static void collectHeldKeys(Gamepad gamepad, double deadZone, Set<Key> heldKeys) {
        for (int button = 0; button < BUTTON_NAMES.size(); button++) {
            if (SDL_GetGamepadButton(gamepad.handle, button)) {
                heldKeys.add(new Key("Pad " + BUTTON_NAMES.get(button)));
            }
        }
        Action.toward(gamepad.leftStick.updateDirection(readStickPosition(gamepad, SDL_GAMEPAD_AXIS_LEFTX), deadZone))
                .forEach(moveAction -> heldKeys.add(new Key("Pad Stick " + moveAction.name())));
        Action.toward(gamepad.rightStick.updateDirection(readStickPosition(gamepad, SDL_GAMEPAD_AXIS_RIGHTX), deadZone))
                .forEach(moveAction -> heldKeys.add(new Key("Pad Aim " + moveAction.name())));
        if (gamepad.leftTrigger.updateDirection(
                        new Vec2(readAxis(gamepad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER), 0), TRIGGER_THRESHOLD)
                != Direction.NONE) {
            heldKeys.add(new Key("Pad Left Trigger"));
        }
        if (gamepad.rightTrigger.updateDirection(
                        new Vec2(readAxis(gamepad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER), 0), TRIGGER_THRESHOLD)
                != Direction.NONE) {
            heldKeys.add(new Key("Pad Right Trigger"));
        }
    }

    /// Reads the stick whose x axis is `axisX`. In SDL, the y axis has the next index.
    private static Vec2 readStickPosition(Gamepad gamepad, int axisX) {
        return new Vec2(readAxis(gamepad, axisX), readAxis(gamepad, axisX + 1));
    }

    private static double readAxis(Gamepad gamepad, int axis) {
        return (double) SDL_GetGamepadAxis(gamepad.handle, axis) / Short.MAX_VALUE;
    }
}
