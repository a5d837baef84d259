package karst.ui;

import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import karst.input.Key;
import karst.raster.DrawList;
import karst.raster.Sprite;
import karst.view.Area;
import karst.view.Hud;

/// A menu screen: a heading and a form on a panel that fades in over the screen behind it. The configuration methods
/// return this page for chaining.
public final class Page implements Screen {
    /// The translucent ARGB color that dims the screen behind a menu.
    public static final int OVERLAY_COLOR = 0x88000000;

    private static final int FADE_TICKS = 6;

    private final Screens screens;
    private final String heading;
    private final int columnCount;
    private final Form form = new Form();
    private Runnable backAction;
    private Predicate<Key> extraBackKeys = _ -> false;
    private Runnable onClose = () -> {};
    private BiConsumer<Hud, Area> sidePanelRenderer = (_, _) -> {};
    private int sidePanelWidth;
    private int minHeight;
    private boolean titleLayout;
    private boolean dockedLayout;
    private Paragraph footnote = new Paragraph("");
    private int inputDelayTicks;
    private int elapsedTicks;
    private int zoom = 1;

    /// Creates an empty page for `screens` with `heading` and a form that is `columnCount` characters wide. By default,
    /// the back key pops the page.
    public Page(Screens screens, String heading, int columnCount) {
        this.screens = screens;
        this.heading = heading;
        this.columnCount = columnCount;
        backAction = screens::pop;
    }

    /// Adds `widget` below the existing widgets.
    public Page add(Widget widget) {
        form.add(widget);
        return this;
    }

    /// Adds a button with `label` that runs `onActivate`.
    public Page addButton(String label, Runnable onActivate) {
        return add(new Button(label, onActivate));
    }

    /// Makes the back key run `action` instead of popping the page.
    public Page setBackAction(Runnable action) {
        backAction = action;
        return this;
    }

    /// Treats the keys that match `keyFilter` as back keys, unless the form consumes them.
    public Page setExtraBackKeys(Predicate<Key> keyFilter) {
        extraBackKeys = keyFilter;
        return this;
    }

    /// Sets the `action` that runs when the page is closed for any reason.
    public Page setCloseAction(Runnable action) {
        onClose = action;
        return this;
    }

    /// Adds a panel of `width` HUD units to the right of the form, which `renderer` draws.
    public Page setSidePanel(int width, BiConsumer<Hud, Area> renderer) {
        sidePanelWidth = width;
        sidePanelRenderer = renderer;
        return this;
    }

    /// Makes the panel at least `height` HUD units high, so that its rows do not move when their number changes.
    public Page setMinHeight(int height) {
        minHeight = height;
        return this;
    }

    /// Returns the form that holds the page's widgets.
    public Form getForm() {
        return form;
    }

    /// Positions the page at the left, shows the theme's logo as its heading and does not dim the background.
    public Page useTitleLayout() {
        titleLayout = true;
        return this;
    }

    /// Draws the page small and at the right without dimming the background, so that the effect of its widgets stays
    /// visible.
    public Page useDockedLayout() {
        dockedLayout = true;
        return this;
    }

    /// Shows `text` below the form and the side panel, outside the scrolling area.
    public Page setFootnote(Supplier<String> text) {
        footnote = new Paragraph(text);
        return this;
    }

    /// Ignores key presses for the first `tickCount` ticks, for a page that can open while the player is pressing keys.
    public Page ignoreInputForTicks(int tickCount) {
        inputDelayTicks = tickCount;
        return this;
    }

    /// Returns the label of the focused widget, or an empty string if no widget can receive the focus.
    public String getFocusedLabel() {
        return form.getFocusedLabel();
    }

    /// Pushes this page onto its screen stack.
    public void show() {
        screens.push(this);
    }

    @Override
    public void handleKeyPress(Key key) {
        if (elapsedTicks < inputDelayTicks) {
            return;
        }
        Theme.Cues cues = screens.getTheme().cues();
        if (form.handleKeyPress(key)) {
            screens.playSound(MenuAction.of(key) == MenuAction.CONFIRM || key.isMouse() ? cues.choose() : cues.move());
        } else if (MenuAction.of(key) == MenuAction.BACK || extraBackKeys.test(key)) {
            screens.playSound(cues.move());
            backAction.run();
        }
    }

    @Override
    public void handleKeyRepeat(Key key) {
        if (MenuAction.of(key).isRepeatable()) {
            handleKeyPress(key);
        }
    }

    @Override
    public void handleKeyRelease(Key key) {
        form.handleKeyRelease(key);
    }

    @Override
    public void handleMouseMove(int x, int y) {
        form.handleMouseMove(x / zoom, y / zoom);
    }

    @Override
    public void handleScroll(int notchCount) {
        form.handleScroll(notchCount);
    }

    @Override
    public void handleTextInput(String text) {
        // Ignore text before the first tick, because the key that opened the page also produces a text event.
        if (elapsedTicks > 0) {
            form.handleTextInput(text);
        }
    }

    @Override
    public void runTick() {
        elapsedTicks++;
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        Hud hud = (dockedLayout ? new Hud(drawList).withHalfZoom() : new Hud(drawList))
                .withFont(screens.getTheme().font());
        zoom = hud.getZoom();
        hud.veil(titleLayout || dockedLayout ? 0 : OVERLAY_COLOR);
        hud.drawWithOpacity((elapsedTicks + fraction) / FADE_TICKS, () -> drawPanel(hud, screens.getTheme()));
    }

    @Override
    public boolean isOpaque() {
        return false;
    }

    @Override
    public void close() {
        onClose.run();
    }

    private void drawPanel(Hud hud, Theme theme) {
        Sprite logo = titleLayout ? theme.logo() : null;
        int margin = theme.panel().border() + 5;
        int formWidth = Math.min(columnCount * hud.getFont().getGlyphWidth() + 10, hud.width() - 2 * margin);
        int sideWidth = Math.max(0, Math.min(sidePanelWidth, hud.width() - 2 * margin - formWidth));
        int headingScale = 2 * hud.getFont().measureWidth(heading) <= formWidth + sideWidth ? 2 : 1;
        int headerHeight = (logo == null
                        ? headingScale * hud.getFont().getGlyphHeight()
                        : logo.image().getHeight())
                + 6;
        int width = formWidth + sideWidth + 2 * margin;
        int footnoteHeight = footnote.text().get().isEmpty() ? 0 : footnote.getHeight(theme, formWidth + sideWidth);
        int height = Math.min(
                hud.height(),
                Math.max(minHeight, headerHeight + footnoteHeight + form.getHeight(theme, formWidth) + 2 * margin));
        Area panel = new Area(
                (hud.width() - width) / (titleLayout ? 10 : dockedLayout ? 1 : 2),
                (hud.height() - height) / 2,
                width,
                height);
        Area contentArea = panel.withInset(margin);
        hud.drawPanel(theme.panel(), panel);
        if (logo == null) {
            hud.text(
                    panel.x() + (width - headingScale * hud.getFont().measureWidth(heading)) / 2,
                    contentArea.y(),
                    heading,
                    theme.colors().accent(),
                    headingScale);
        } else {
            hud.drawSprite(
                    logo,
                    panel.x() + (width - logo.image().getWidth()) / 2 + logo.originX(),
                    contentArea.y() + logo.originY());
        }
        form.draw(
                hud,
                theme,
                new Area(
                        contentArea.x(),
                        contentArea.y() + headerHeight,
                        formWidth,
                        contentArea.height() - headerHeight - footnoteHeight));
        footnote.draw(
                hud,
                theme,
                new Area(
                        contentArea.x(),
                        contentArea.getBottom() - footnoteHeight,
                        formWidth + sideWidth,
                        footnoteHeight),
                false);
        if (sideWidth > margin) {
            sidePanelRenderer.accept(
                    hud,
                    new Area(
                            contentArea.getRight() - sideWidth + margin,
                            contentArea.y() + headerHeight,
                            sideWidth - margin,
                            contentArea.height() - headerHeight - footnoteHeight));
        }
    }
}
