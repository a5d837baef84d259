package karst.internal.tools.editor;

import karst.files.ContentPath;
import karst.ui.Page;
import karst.ui.Paragraph;
import karst.ui.Screens;

/// Runs the dialogs for saving and exiting. It asks before overwriting any file that the editor has not read.
final class SaveController {
    private static final int DIALOG_COLUMNS = 56;

    private final Screens screens;
    private final EditHistory history;
    private final MapFile mapFile;
    private final RecoveryStore recovery;
    private boolean changesDiscarded;

    SaveController(Screens screens, EditHistory history, MapFile mapFile, RecoveryStore recovery) {
        this.screens = screens;
        this.history = history;
        this.mapFile = mapFile;
        this.recovery = recovery;
    }

    boolean hasUnsavedChanges() {
        return !changesDiscarded && !mapFile.isSaved(history.getCurrentMap());
    }

    void saveMap(Runnable onSaved) {
        if (mapFile.hasUserChosenPath) {
            screens.runReportingErrors(() -> saveToPath(mapFile.path, onSaved));
        } else {
            showSaveAsDialog(onSaved);
        }
    }

    void showSaveAsDialog(Runnable onSaved) {
        String[] enteredPath = {mapFile.path.toString()};
        new Page(screens, "Save as", DIALOG_COLUMNS)
                .add(MapDialogs.createTextField("File", enteredPath[0], text -> enteredPath[0] = text))
                .addButton(
                        "Save",
                        () -> screens.runReportingErrors(() -> {
                            ContentPath target = mapFile.resolveUserPath(enteredPath[0]);
                            screens.pop();
                            saveToPath(target, onSaved);
                        }))
                .addButton("Cancel", screens::pop)
                .show();
    }

    /// Runs `onExit`, first asking the user to save or discard any unsaved changes.
    void confirmExit(Runnable onExit) {
        if (!hasUnsavedChanges()) {
            onExit.run();
            return;
        }
        new Page(screens, "Unsaved work", 34)
                .addButton("Save", screens.createPopAction(() -> saveMap(onExit)))
                .addButton("Go on editing", screens::pop)
                .addButton("Throw the changes away", screens.createPopAction(() -> {
                    changesDiscarded = true;
                    onExit.run();
                }))
                .show();
    }

    void autosaveIfDue() {
        screens.runReportingErrors(() -> recovery.autosaveIfDue(history.getCommittedMap(), mapFile));
    }

    /// Leaves a recovery file if the changes were neither saved nor discarded, and otherwise deletes it.
    void updateRecoveryOnClose() {
        if (changesDiscarded) {
            recovery.deleteRecoveryCopy();
        } else {
            recovery.saveRecoveryCopy(history.getCurrentMap(), mapFile);
        }
    }

    private void saveToPath(ContentPath target, Runnable onSaved) {
        mapFile.validateTarget(target);
        Runnable writeMap = () -> screens.runReportingErrors(() -> {
            history.applyEdit(mapFile.saveMap(history.getCurrentMap(), target));
            screens.showNotice("Saved " + target + ".");
            onSaved.run();
        });
        if (mapFile.hasConflictAt(target)) {
            new Page(screens, "Replace it?", DIALOG_COLUMNS)
                    .add(new Paragraph(target
                            + (target.equals(mapFile.path) && mapFile.fileStamp != 0
                                    ? " was modified by another program."
                                    : " already exists.")))
                    .addButton("Save under another name", screens.createPopAction(() -> showSaveAsDialog(onSaved)))
                    .addButton("Replace it", screens.createPopAction(writeMap))
                    .addButton("Cancel", screens::pop)
                    .show();
        } else {
            writeMap.run();
        }
    }
}
