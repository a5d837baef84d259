package karst.internal.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import karst.ui.Screen;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;

/// Tests [GamepadPoller] with SDL's virtual gamepad.
class GamepadPollerTest {
    private final GamepadPoller poller = new GamepadPoller();
    private final List<String> receivedEvents = new ArrayList<>();
    private final Screen screen = new WindowTest.EventLoggingScreen(receivedEvents::add);
    private int joystickId;
    private long joystickHandle;

    @AfterEach
    void closePoller() {
        poller.close();
    }

    @Test
    void reportsButtonPressesAndDisconnection() {
        assertThat(pollEvents()).isEmpty();
        attachVirtualGamepad();
        SDLJoystick.SDL_SetJoystickVirtualButton(joystickHandle, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        assertThat(pollEvents()).containsExactly("+PAD A");
        SDLJoystick.SDL_SetJoystickVirtualButton(joystickHandle, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true);
        assertThat(pollEvents()).containsExactly("+PAD RIGHT");
        SDLJoystick.SDL_DetachVirtualJoystick(joystickId);
        assertThat(pollEvents()).containsExactly("-PAD A", "-PAD RIGHT", "lost focus");
        attachVirtualGamepad();
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1)).containsExactly("+PAD RIGHT TRIGGER");
    }

    @Test
    void stickHasRadialDeadZoneWithHysteresis() {
        attachVirtualGamepad();
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 0.25)).isEmpty();
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -0.25))
                .containsExactly("+PAD STICK RIGHT", "+PAD STICK UP");
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -0.09)).isEmpty();
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 0)).containsExactly("-PAD STICK UP");
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 0.2)).containsExactly("-PAD STICK RIGHT");
        assertThat(setAxisAndPoll(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, 1)).containsExactly("+PAD AIM DOWN");
    }

    @Test
    void pollsOnSdlMainThreadAndKeepsReportMode() {
        assertThat(SDLInit.SDL_IsMainThread()).isTrue();
        assertThat(SDLHints.SDL_GetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS))
                .isEqualTo("auto");
    }

    private void attachVirtualGamepad() {
        SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.create();
        SDLJoystick.SDL_INIT_INTERFACE(description);
        description
                .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                .name(ByteBuffer.allocateDirect(1))
                .naxes((short) 6)
                .nbuttons((short) 15)
                .Update(_ -> {})
                .SetPlayerIndex((_, _) -> {})
                .Rumble((_, _, _) -> true)
                .RumbleTriggers((_, _, _) -> true)
                .SetLED((_, _, _, _) -> true)
                .SendEffect((_, _, _) -> true)
                .SetSensorsEnabled((_, _) -> true)
                .Cleanup(_ -> {});
        joystickId = SDLJoystick.SDL_AttachVirtualJoystick(description);
        joystickHandle = SDLJoystick.SDL_OpenJoystick(joystickId);
        assertThat(pollEvents()).isEmpty();
    }

    private List<String> setAxisAndPoll(int axis, double fraction) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(joystickHandle, axis, (short) (fraction * Short.MAX_VALUE));
        return pollEvents();
    }

    private List<String> pollEvents() {
        receivedEvents.clear();
        poller.pollEvents(0.3, event -> event.accept(screen));
        return receivedEvents;
    }
}
