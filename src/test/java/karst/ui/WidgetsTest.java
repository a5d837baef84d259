package karst.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.RunFixtures;
import karst.input.Key;
import karst.raster.Argb;
import karst.raster.DrawList;
import karst.raster.Font;
import karst.raster.Image;
import karst.view.Area;
import karst.view.Hud;
import org.junit.jupiter.api.Test;

/// Tests the menu widgets with keyboard, mouse and gamepad input.
class WidgetsTest {
    private final Screens screens = new Screens(() -> {}, _ -> {});
    private final Page page = new Page(screens, "Test", 40);
    private final List<Object> receivedValues = new ArrayList<>();
    private int currentValue = 5;

    @Test
    void focusWrapsAndSkipsParagraphsAndBackKeyPopsPage() {
        page.addButton("One", () -> receivedValues.add(1))
                .add(new Paragraph("Text"))
                .addButton("Two", () -> receivedValues.add(2))
                .show();
        tapKeys("Enter", "Down", "Space", "Pad Stick Down", "Pad A", "Ц", "Enter");
        assertThat(receivedValues).containsExactly(1, 2, 1, 2);
        tapKeys("Pad B");
        assertThat(screens.isFinished()).isTrue();
    }

    @Test
    void heldKeyRepeatsNavigationButNotConfirmation() {
        page.add(new Slider("Slider", 0, 100, 1, () -> currentValue, value -> currentValue = value))
                .addButton("One", () -> receivedValues.add(1))
                .show();
        holdKey("Pad Right", 60);
        assertThat(currentValue).isBetween(15, 21);
        tapKeys("Down");
        holdKey("Enter", 60);
        assertThat(receivedValues).containsExactly(1);
    }

    @Test
    void mouseDragClampsSliderAndClickActivatesWidgets() {
        Form form = new Form()
                .add(new Slider("Slider", 0, 100, 5, () -> currentValue, value -> currentValue = value))
                .add(new Toggle("Toggle", () -> false, receivedValues::add))
                .add(new Choice<>("Choice", List.of("a", "b", "c"), () -> "a", receivedValues::add));
        form.draw(new Hud(new DrawList(480, 270)), Theme.PLAIN, new Area(0, 0, 200, 100));
        form.handleMouseMove(129, 6);
        form.handleKeyPress(Key.MOUSE_LEFT);
        assertThat(currentValue).isEqualTo(50);
        form.handleMouseMove(900, 20);
        form.handleKeyRelease(Key.MOUSE_LEFT);
        form.handleMouseMove(100, 6);
        assertThat(currentValue).isEqualTo(100);
        for (int[] position : new int[][] {{10, 20}, {92, 30}, {190, 30}, {100, 80}}) {
            form.handleMouseMove(position[0], position[1]);
            form.handleKeyPress(Key.MOUSE_LEFT);
            form.handleKeyRelease(Key.MOUSE_LEFT);
        }
        assertThat(receivedValues).containsExactly(true, "c", "b");
    }

    @Test
    void scrollListRequestsOnlyVisibleRows() {
        page.add(new ScrollList(
                        1_000_000,
                        5,
                        rowIndex -> {
                            receivedValues.add(rowIndex);
                            return new ScrollList.Row("", "");
                        },
                        rowIndex -> currentValue = rowIndex))
                .show();
        tapKeys("Page Down", "Down");
        screens.handleScroll(10);
        tapKeys("Enter");
        screens.drawFrame(1, new DrawList(480, 270));
        assertThat(receivedValues).containsExactly(12, 13, 14, 15, 16);
        assertThat(currentValue).isEqualTo(16);
    }

    @Test
    void textFieldAcceptsTypedPastedAndGamepadInput() {
        TextField field = new TextField("Seed", 12, receivedValues::add);
        field.setText("old");
        page.add(field).show();
        tapKeys("W");
        screens.handleTextInput("w");
        screens.handleTextInput("e\u0301\uD83D\uDE00\tx\r\n");
        assertThat(receivedValues).endsWith("wé\uD83D\uDE00 x");
        tapKeys("Left", "Left", "Backspace", "Home", "Delete");
        screens.handleTextInput("far too long to fit");
        assertThat(receivedValues).endsWith("é x");
        tapKeys("Pad A", "Pad Left", "Pad Right", "Pad Up", "Pad Up", "Pad B");
        assertThat(receivedValues).endsWith("é 2");
        assertThat(screens.getTopScreen()).isSameAs(page);
    }

    @Test
    void overflowingFormScrollsToFocusedWidget() {
        IntStream.range(0, 50).forEach(i -> page.addButton("Button", () -> receivedValues.add(i)));
        page.show();
        tapKeys("Up");
        screens.drawFrame(1, new DrawList(1, 1));
        screens.drawFrame(1, new DrawList(480, 270));
        screens.handleMouseMove(240, 258);
        tapKeys("Mouse Left");
        assertThat(receivedValues).containsExactly(49);
    }

    @Test
    void wrapsAtSpacesAndSplitsOnlyOverlongWords() {
        assertThat(TextWrapper.wrapText("one two three\r\n\nunbreakable", 7))
                .containsExactly("one two", "three", "", "unbreak", "able");
        assertThat(List.of(TextWrapper.truncateText("abc", 3), TextWrapper.truncateText("abcd", 3)))
                .containsExactly("abc", "ab…");
    }

    private void tapKeys(String... keyLabels) {
        Stream.of(keyLabels).forEach(keyLabel -> holdKey(keyLabel, 1));
    }

    /// Holds a key for `tickCount` ticks and sends a press on each of them, as keyboard auto-repeat does.
    private void holdKey(String keyLabel, int tickCount) {
        for (int i = 0; i < tickCount; i++) {
            screens.handleKeyPress(new Key(keyLabel));
            screens.runTick();
        }
        screens.handleKeyRelease(new Key(keyLabel));
    }

    @Test
    void pageUsesThemeFontAndColors() {
        int pink = 0xFFFF00FF;
        Font blockFont = Font.of(
                "x",
                List.of(Image.of(
                        4, 4, IntStream.generate(() -> Argb.WHITE).limit(16).toArray())));
        Screens themedScreens = new Screens(() -> {}, _ -> {});
        themedScreens.setTheme(Theme.PLAIN.withFont(blockFont).withColors(new Theme.Colors(0, pink, 0, 0, 0, 0)));
        new Page(themedScreens, "", 20).add(new Paragraph("xxx")).show();
        IntStream.range(0, 10).forEach(_ -> themedScreens.runTick());

        assertThat(IntStream.of(RunFixtures.renderPixels(drawList -> themedScreens.drawFrame(1, drawList)))
                        .filter(pixel -> pixel == pink))
                .hasSize(3 * 16);
    }
}
