package karst.ui;

import java.text.Normalizer;
import java.util.function.Consumer;
import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A single-line text input. On a gamepad, A starts editing, up and down change the last character, and A or B ends
/// editing.
public final class TextField implements Widget {
    private static final String GAMEPAD_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz ";

    private final String label;
    private final int maxLength;
    private final Consumer<String> onChange;
    private final StringBuilder text = new StringBuilder();
    private int caret;

    /// Whether all of the text is selected, so that typing replaces it. Text is selected until the player edits it.
    private boolean allSelected;

    private boolean gamepadEditing;

    /// Creates an empty field.
    ///
    /// @param label the text at the left of the field
    /// @param maxLength the maximum text length in UTF-16 code units
    /// @param onChange receives the text after each change
    public TextField(String label, int maxLength, Consumer<String> onChange) {
        this.label = label;
        this.maxLength = maxLength;
        this.onChange = onChange;
    }

    /// Replaces the text with `value` and calls the change listener.
    public void setText(String value) {
        setTextWithoutNotifying(value);
        onChange.accept(value);
    }

    /// Replaces the text with `value` without calling the change listener, and returns this field.
    public TextField setTextWithoutNotifying(String value) {
        text.setLength(0);
        caret = text.append(value).length();
        allSelected = true;
        return this;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        theme.drawRowLabel(hud, area, label, focused);
        gamepadEditing &= focused;
        int left = area.x() + hud.getFont().measureWidth(label) + 12;
        Area box = new Area(left, area.y() + 1, area.getRight() - 4 - left, area.height() - 2);
        int caretOffset = hud.getFont().measureWidth(text.substring(0, caret));
        int x = box.x() + 2 - Math.max(0, caretOffset + 4 - box.width());
        hud.fillRectangle(
                box, focused ? theme.colors().background() : theme.colors().surface());
        hud.drawClipped(box, () -> {
            if (focused && allSelected) {
                hud.fillRectangle(
                        x,
                        box.y(),
                        hud.getFont().measureWidth(text.toString()),
                        box.height(),
                        theme.colors().surface());
            }
            hud.text(x, area.y() + 2, text.toString(), theme.colors().text());
            if (gamepadEditing) {
                hud.fillRectangle(
                        x + caretOffset - hud.getFont().getGlyphWidth(),
                        box.getBottom() - 1,
                        hud.getFont().getGlyphWidth(),
                        1,
                        theme.colors().accent());
            } else if (focused) {
                hud.fillRectangle(
                        x + caretOffset,
                        box.y() + 1,
                        1,
                        box.height() - 2,
                        theme.colors().accent());
            }
        });
    }

    @Override
    public boolean handleKeyPress(Key key, MenuAction action) {
        if (key.isGamepad()) {
            return handleGamepadAction(action);
        }
        if (key.isAnyOf("Backspace", "Delete")) {
            int adjacentIndex = getAdjacentIndex(key.isAnyOf("Delete") ? 1 : -1);
            replaceRange(Math.min(caret, adjacentIndex), Math.max(caret, adjacentIndex), "");
        } else if (key.isAnyOf("Left", "Right", "Home", "End")) {
            caret = key.isAnyOf("Home")
                    ? 0
                    : key.isAnyOf("End") ? text.length() : getAdjacentIndex(action.getHorizontalStep());
            allSelected = false;
        }
        // Consume all other keys, so that letters type text instead of navigating the menu.
        return !key.isMouse() && !key.isAnyOf("Up", "Down", "Numpad Up", "Numpad Down", "Tab", "Enter", "Esc");
    }

    @Override
    public void handleTextInput(String input) {
        String sanitized = Normalizer.normalize(input, Normalizer.Form.NFC)
                .replaceAll("(?<=\\S)[\\t\\r\\n]+(?=\\S)", " ")
                .replaceAll("\\p{Cc}", "");
        if (!sanitized.isEmpty()) {
            replaceRange(caret, caret, sanitized);
        }
    }

    @Override
    public void handleClick(Area area, int x, int y) {
        allSelected = !allSelected;
    }

    private boolean handleGamepadAction(MenuAction action) {
        if (action == MenuAction.CONFIRM || (gamepadEditing && action == MenuAction.BACK)) {
            gamepadEditing = !gamepadEditing;
            allSelected = false;
            caret = text.length();
            return true;
        }
        if (gamepadEditing && action.getHorizontalStep() != 0) {
            replaceRange(
                    action == MenuAction.LEFT ? getAdjacentIndex(-1) : caret,
                    caret,
                    action == MenuAction.LEFT ? "" : GAMEPAD_ALPHABET.substring(0, 1));
        } else if (gamepadEditing && action.getVerticalStep() != 0) {
            int alphabetIndex = Math.floorMod(
                    GAMEPAD_ALPHABET.indexOf(text.substring(getAdjacentIndex(-1), caret)) - action.getVerticalStep(),
                    GAMEPAD_ALPHABET.length());
            replaceRange(getAdjacentIndex(-1), caret, GAMEPAD_ALPHABET.substring(alphabetIndex, alphabetIndex + 1));
        }
        return gamepadEditing;
    }

    private int getAdjacentIndex(int direction) {
        return caret + direction < 0 || caret + direction > text.length()
                ? caret
                : text.offsetByCodePoints(caret, direction);
    }

    /// Replaces the range, or all of the text if it is selected, with `replacement`. An edit that would exceed
    /// `maxLength` is rejected entirely, so that a truncated seed is never mistaken for the pasted one.
    private void replaceRange(int fromIndex, int toIndex, String replacement) {
        int start = allSelected ? 0 : fromIndex;
        int end = allSelected ? text.length() : toIndex;
        if (text.length() - (end - start) + replacement.length() <= maxLength) {
            text.replace(start, end, replacement);
            caret = start + replacement.length();
            allSelected = false;
            onChange.accept(text.toString());
        }
    }
}
