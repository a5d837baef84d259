package karst.internal.replay;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import karst.input.Action;
import karst.input.Input;
import karst.internal.replay.codec.BinaryWriter;

/// An exception that ended a recording.
///
/// @param tick the tick that threw, which follows the last recorded tick
/// @param input the input of that tick
/// @param error the exception as a string
public record TickFailure(long tick, Input input, String error) {
    byte[] toBytes() {
        Map<String, Object> fields =
                Map.of("held", toActionNames(input.held()), "pressed", toActionNames(input.pressed()), "error", error);
        return new BinaryWriter().writeValue(new TreeMap<>(fields)).drainBytes();
    }

    static TickFailure fromBytes(long tick, byte[] bytes) {
        BlockFields fields = new BlockFields(bytes);
        return new TickFailure(
                tick,
                new Input(toActions(fields.getStringList("held")), toActions(fields.getStringList("pressed"))),
                fields.getString("error"));
    }

    /// Formats `exception` with its innermost stack frame outside the JDK and the ECS package.
    static String describeException(Throwable exception) {
        return exception
                + Arrays.stream(exception.getStackTrace())
                        .filter(frame -> frame.getModuleName() == null
                                && !frame.getClassName().startsWith("karst.ecs."))
                        .findFirst()
                        .map(frame -> ", at " + frame)
                        .orElse("");
    }

    private static List<String> toActionNames(List<Action> actions) {
        return actions.stream().map(Action::name).toList();
    }

    private static List<Action> toActions(List<String> names) {
        return names.stream().map(Action::new).toList();
    }
}
