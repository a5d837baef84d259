package karst.files;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/// Collects [BadInput] errors, so that one attempt reports all of them.
public final class ErrorCollector {
    private final Set<String> messages = new LinkedHashSet<>();

    /// Adds each line of the message of `error`.
    public void addError(BadInput error) {
        String.valueOf(error.getMessage()).lines().forEach(messages::add);
    }

    /// Runs `action` and collects any [BadInput] that it throws.
    public void runCollecting(Runnable action) {
        try {
            action.run();
        } catch (BadInput error) {
            addError(error);
        }
    }

    /// Returns the result of `action`. If it throws [BadInput], collects the error and returns an empty optional.
    public <T> Optional<T> tryCompute(Supplier<T> action) {
        try {
            return Optional.of(action.get());
        } catch (BadInput error) {
            addError(error);
            return Optional.empty();
        }
    }

    /// Returns the distinct messages in the order they were added.
    public List<String> getMessages() {
        return List.copyOf(messages);
    }

    /// Throws one [BadInput] with a line for each collected message, if there are any.
    public void throwIfAny() {
        if (!messages.isEmpty()) {
            throw new BadInput(String.join("\n", messages));
        }
    }
}
