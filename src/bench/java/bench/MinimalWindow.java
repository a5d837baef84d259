package bench;

import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/// A minimal JavaFX application, which is the baseline for the time to the first frame.
final class MinimalWindow {
    private MinimalWindow() {}

    /// Opens an empty window. `args` is ignored.
    public static void main(String[] args) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new javafx.scene.Scene(new Group(), 1280, 720, Color.SADDLEBROWN));
            stage.show();
        });
    }
}
