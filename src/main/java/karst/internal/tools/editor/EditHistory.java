package karst.internal.tools.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import karst.internal.tiled.TileMap;

/// The current map with its undo and redo stacks. Versions share all unedited data, so the stacks have no size limit.
final class EditHistory {
    private final Deque<TileMap> undoStack = new ArrayDeque<>();
    private final Deque<TileMap> redoStack = new ArrayDeque<>();
    private TileMap committedMap;
    private TileMap currentMap;

    EditHistory(TileMap initialMap) {
        committedMap = initialMap;
        currentMap = initialMap;
    }

    TileMap getCurrentMap() {
        return currentMap;
    }

    /// Returns the map as it was before the edit in progress.
    TileMap getCommittedMap() {
        return committedMap;
    }

    /// Makes `editedMap` current without adding an undo step. All previews up to the next [#commitEdit] form one step.
    void previewEdit(TileMap editedMap) {
        currentMap = editedMap;
    }

    void commitEdit() {
        if (!currentMap.equals(committedMap)) {
            undoStack.push(committedMap);
            redoStack.clear();
            committedMap = currentMap;
        }
    }

    void applyEdit(TileMap editedMap) {
        previewEdit(editedMap);
        commitEdit();
    }

    void undoEdit() {
        restoreFromStack(undoStack, redoStack);
    }

    void redoEdit() {
        restoreFromStack(redoStack, undoStack);
    }

    private void restoreFromStack(Deque<TileMap> sourceStack, Deque<TileMap> destinationStack) {
        commitEdit();
        if (!sourceStack.isEmpty()) {
            destinationStack.push(committedMap);
            committedMap = sourceStack.pop();
            currentMap = committedMap;
        }
    }
}
