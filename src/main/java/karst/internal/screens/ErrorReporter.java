package karst.internal.screens;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import karst.files.BadInput;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;

/// Shows non-fatal errors on screen and passes their messages to a listener.
final class ErrorReporter {
    private final Screens screens;
    private final Consumer<String> onError;
    private final Queue<String> pendingMessages = new ConcurrentLinkedQueue<>();

    ErrorReporter(Screens screens, Consumer<String> onError) {
        this.screens = screens;
        this.onError = onError;
    }

    /// Queues `message` for the next call of [#reportPendingErrors]. Any thread may call this method.
    void enqueueError(String message) {
        pendingMessages.add(message);
    }

    /// Reports each queued message and shows it as a notice.
    void reportPendingErrors() {
        for (String message = pendingMessages.poll(); message != null; message = pendingMessages.poll()) {
            onError.accept(message);
            screens.showNotice(message);
        }
    }

    /// Reports `error` and shows it on a page that the player must dismiss.
    void showErrorPage(BadInput error) {
        String message = String.valueOf(error.getMessage());
        onError.accept(message);
        new Page(screens, "That did not work", 56)
                .add(new Paragraph(message))
                .addButton("Back", screens::pop)
                .show();
    }
}
