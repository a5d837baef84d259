package karst.internal.tools.lab;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.cave.CaveOptions;
import karst.dungeon.LevelIds;
import karst.dungeon.Recipe;
import karst.files.ErrorCollector;
import karst.generator.GeneratorSettings;
import karst.grid.Size;
import karst.input.Key;
import karst.internal.screens.BackgroundPreview;
import karst.internal.screens.GeneratorControls;
import karst.internal.screens.ScreenHost;
import karst.internal.tools.editor.EditorLauncher;
import karst.internal.tools.lab.LevelPreviewRequest.Overlay;
import karst.math.Seed;
import karst.raster.DrawList;
import karst.ui.Button;
import karst.ui.Form;
import karst.ui.MenuAction;
import karst.ui.Paragraph;
import karst.ui.Screen;
import karst.ui.Slider;
import karst.ui.TextField;
import karst.ui.TextWrapper;
import karst.ui.Theme;
import karst.ui.Toggle;
import karst.view.Area;
import karst.view.Hud;
import org.jspecify.annotations.Nullable;

/// The lab's screen, which regenerates and draws a level whenever its generator or options change.
public final class CaveLabScreen implements Screen {
    private static final int FORM_WIDTH = 206;
    private static final int MARGIN = 8;

    /// The value at the end of the width and height sliders' tracks, unless the initial size exceeds it.
    private static final int TRACK_MAX_SIDE = 256;

    private final ScreenHost host;
    private final Function<RunOptions, String> commandLineFormatter;
    private final Form form = new Form();
    private final TextField seedField = new TextField("Seed", Seed.MAX_LENGTH, this::parseSeed);
    private final GeneratorControls controls;
    private final BackgroundPreview<LevelPreviewRequest, LevelPreview> preview;
    private final Set<Overlay> overlays = EnumSet.of(Overlay.ROOMS, Overlay.TUNNELS, Overlay.PATH);
    private Slider stepSlider;
    private Seed seed;
    private int depth;
    private String recipeName;
    private int selectedStep = Integer.MAX_VALUE;
    private boolean showFurnished;

    /// The game's content, which is loaded when the furnished view is first shown.
    private @Nullable Furnishings furnishings;

    private String statusMessage = "";
    private int hudScale = 1;
    private int mouseX;
    private int mouseY;

    /// Creates the screen with `initialOptions` and the recipe of `initialDepth`. `commandLineFormatter` returns the
    /// command line that plays a given run.
    public CaveLabScreen(
            ScreenHost host,
            RunOptions initialOptions,
            int initialDepth,
            Function<RunOptions, String> commandLineFormatter) {
        this.host = host;
        this.commandLineFormatter = commandLineFormatter;
        seed = initialOptions.seed();
        depth = initialDepth;
        Recipe recipe = loadRecipe(depth);
        recipeName = recipe.name();
        controls = new GeneratorControls(
                form, host.engine.getGame().generators(), recipe.generator(), initialOptions.cave());
        preview = new BackgroundPreview<>(host.engine.getJobs(), LevelPreviewRequest::renderPreview);
        stepSlider = createStepSlider();
        seedField.setText(seed.text());
        addWidgets();
    }

    @Override
    public void handleKeyPress(Key key) {
        statusMessage = "";
        if (form.handleKeyPress(key)) {
            return;
        }
        MenuAction move = MenuAction.of(key);
        if (move == MenuAction.BACK) {
            host.screens.pop();
        } else if (key.isAnyOf("P", "F5")) {
            playLevel();
        } else if (key.isAnyOf("E")) {
            openInEditor();
        } else if (key.isAnyOf("C")) {
            copyCommandLine();
        } else if (key.isAnyOf("F")) {
            setFurnished(!showFurnished);
        } else if (key.isAnyOf("N") || move == MenuAction.PAGE_UP || move == MenuAction.PAGE_DOWN) {
            advanceSeed(move == MenuAction.PAGE_UP ? -1 : 1);
        } else if (key.isAnyOf("Comma", "Period")) {
            setDisplayedStep(getDisplayedStep() + (key.isAnyOf("Comma") ? -1 : 1));
        }
    }

    @Override
    public void handleKeyRepeat(Key key) {
        if (!key.isAnyOf("P", "F5", "E", "F") && MenuAction.of(key).isRepeatable()) {
            handleKeyPress(key);
        }
    }

    @Override
    public void handleKeyRelease(Key key) {
        form.handleKeyRelease(key);
    }

    @Override
    public void handleMouseMove(int x, int y) {
        mouseX = x;
        mouseY = y;
        form.handleMouseMove(x / hudScale, y / hudScale);
    }

    @Override
    public void handleScroll(int notches) {
        form.handleKeyPress(new Key(notches < 0 ? "Right" : "Left"));
    }

    @Override
    public void handleTextInput(String text) {
        form.handleTextInput(text);
    }

    @Override
    public void runTick() {
        host.stopMusic();
    }

    @Override
    public boolean needsEveryFrame() {
        return preview.isPending();
    }

    @Override
    public void drawFrame(double tickFraction, DrawList drawList) {
        Theme theme = host.screens.getTheme();
        Hud hud = new Hud(drawList).withFont(theme.font()).withHalfZoom();
        hudScale = hud.getZoom();
        drawList.clear(theme.colors().background());
        int rowHeight = theme.getRowHeight();
        Area panelArea = new Area(
                FORM_WIDTH + 2 * MARGIN,
                MARGIN + rowHeight,
                hud.width() - FORM_WIDTH - 3 * MARGIN,
                hud.height() - 3 * MARGIN / 2 - 2 * rowHeight);
        drawPreview(new LevelPreviewPanel(
                hud, theme, panelArea, name -> furnishings == null ? Optional.empty() : furnishings.findSprite(name)));
        hud.text(
                panelArea.x(),
                MARGIN,
                "Depth " + depth + (recipeName.isEmpty() ? "" : ": " + recipeName),
                theme.colors().text());
        hud.rightAligned(
                panelArea.getRight(),
                MARGIN,
                preview.isPending() ? "Generating..." : "",
                theme.colors().accent());
        hud.text(
                panelArea.x(),
                panelArea.getBottom() + 2,
                TextWrapper.truncateText(
                        commandLineFormatter.apply(createRunOptions()),
                        panelArea.width() / hud.getFont().getGlyphWidth()),
                theme.colors().secondaryText());
        drawSidebar(hud, theme);
    }

    @Override
    public void close() {
        if (furnishings != null) {
            furnishings.close();
        }
    }

    private void drawPreview(LevelPreviewPanel panel) {
        preview.updateResult(new LevelPreviewRequest(
                        seed,
                        depth,
                        getSettings(),
                        getDisplayedStep(),
                        EnumSet.copyOf(overlays),
                        Optional.ofNullable(showFurnished ? furnishings : null),
                        panel.getMaxImageSize()))
                .ifPresent(result -> panel.drawPreview(result, mouseX, mouseY));
        new Paragraph(preview.getErrorMessage()).draw(panel.hud(), panel.theme(), panel.area(), false);
    }

    private void drawSidebar(Hud hud, Theme theme) {
        if (stepSlider.max() != LevelPreviewRequest.getFinalStep(getSettings())) {
            Slider newSlider = createStepSlider();
            form.replaceWidgets(List.of(stepSlider), List.of(newSlider));
            stepSlider = newSlider;
        }
        Paragraph note =
                new Paragraph(Stream.of(statusMessage, controls.getErrorMessage(), controls.getFocusedDescription())
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .orElse(""));
        int noteHeight = Math.min(hud.height() / 3, note.getHeight(theme, FORM_WIDTH));
        int formTop = MARGIN + 2 * theme.getRowHeight() - 2;
        int noteTop = hud.height() - noteHeight - 2;
        hud.text(MARGIN + 5, MARGIN, "Cave lab", theme.colors().accent(), 2);
        form.draw(hud, theme, new Area(MARGIN, formTop, FORM_WIDTH, noteTop - formTop));
        note.draw(hud, theme, new Area(MARGIN, noteTop, FORM_WIDTH, noteHeight), false);
    }

    private void addWidgets() {
        int maxDepth = Math.max(depth, Recipe.countDepths(host.engine.getContent()));
        if (maxDepth > 1) {
            form.add(new Slider("Depth", 1, maxDepth, 1, () -> depth, this::selectDepth));
        }
        controls.addWidgets();
        form.add(createSideSlider(
                        "Width",
                        () -> getSettings().size().width(),
                        width -> controls.setSize(
                                new Size(width, getSettings().size().height()))))
                .add(createSideSlider(
                        "Height",
                        () -> getSettings().size().height(),
                        height -> controls.setSize(new Size(getSettings().size().width(), height))))
                .add(seedField)
                .add(stepSlider)
                .add(new Toggle("F  Furnished", () -> showFurnished, this::setFurnished))
                .add(createOverlayToggle("Rooms and doors", Overlay.ROOMS))
                .add(createOverlayToggle("Regions", Overlay.REGIONS))
                .add(createOverlayToggle("Tunnels", Overlay.TUNNELS))
                .add(createOverlayToggle("Path", Overlay.PATH))
                .add(new Button("N  Next seed", () -> advanceSeed(1)))
                .add(new Button("P  Play this level", this::playLevel))
                .add(new Button("E  Open it in the editor", this::openInEditor))
                .add(new Button("C  Copy the command line", this::copyCommandLine))
                .add(new Button("Esc  Leave", host.screens::pop));
    }

    private Slider createSideSlider(String label, IntSupplier side, IntConsumer onChange) {
        return new Slider(
                label,
                CaveOptions.MIN_SIDE,
                RunOptions.MAX_LEVEL_SIDE,
                2,
                side,
                onChange,
                Math.max(TRACK_MAX_SIDE, side.getAsInt()));
    }

    private Slider createStepSlider() {
        return new Slider(
                "Step  , .",
                0,
                LevelPreviewRequest.getFinalStep(getSettings()),
                1,
                this::getDisplayedStep,
                this::setDisplayedStep);
    }

    private Toggle createOverlayToggle(String label, Overlay overlay) {
        return new Toggle(label, () -> overlays.contains(overlay), enabled -> {
            if (enabled) {
                overlays.add(overlay);
            } else {
                overlays.remove(overlay);
            }
        });
    }

    private GeneratorSettings getSettings() {
        return controls.getSelection().settings();
    }

    private Recipe loadRecipe(int recipeDepth) {
        return Recipe.loadForDepth(
                recipeDepth, host.engine.getContent(), host.engine.getGame().generators());
    }

    private void selectDepth(int newDepth) {
        runAndShowErrors(() -> {
            Recipe recipe = loadRecipe(newDepth);
            controls.setRecipeSelection(recipe.generator());
            recipeName = recipe.name();
            depth = newDepth;
        });
    }

    private void setFurnished(boolean enabled) {
        runAndShowErrors(() -> {
            furnishings = furnishings == null ? new Furnishings(host.engine) : furnishings;
            showFurnished = enabled;
            selectedStep = Integer.MAX_VALUE;
        });
    }

    private int getDisplayedStep() {
        return Math.min(selectedStep, LevelPreviewRequest.getFinalStep(getSettings()));
    }

    private void setDisplayedStep(int requestedStep) {
        selectedStep = requestedStep >= LevelPreviewRequest.getFinalStep(getSettings())
                ? Integer.MAX_VALUE
                : Math.max(0, requestedStep);
    }

    /// Adds `increment` to a numeric seed, or replaces a non-numeric seed with a random one.
    private void advanceSeed(int increment) {
        seedField.setText(
                seed.text().matches("-?[0-9]{1,900}")
                        ? new BigInteger(seed.text())
                                .add(BigInteger.valueOf(increment))
                                .toString()
                        : Seed.createRandom().text());
    }

    private void parseSeed(String text) {
        runAndShowErrors(() -> seed = Seed.fromUserInput(text));
    }

    private void runAndShowErrors(Runnable action) {
        ErrorCollector errors = new ErrorCollector();
        errors.runCollecting(action);
        statusMessage = String.join("\n", errors.getMessages());
    }

    /// Returns the options of a run that starts on the displayed level.
    private RunOptions createRunOptions() {
        return new RunOptions(seed, controls.getOverrides(), depth == 1 ? "" : LevelIds.ofDepth(depth));
    }

    private void playLevel() {
        RunOptions runOptions = createRunOptions();
        host.startPlaytest(() -> host.runRepository.startRun(runOptions));
    }

    private void openInEditor() {
        new EditorLauncher(host).openGeneratedLevel(new RunOptions(seed, controls.getOverrides()), depth);
    }

    private void copyCommandLine() {
        host.platform.copyToClipboard(commandLineFormatter.apply(createRunOptions()));
        statusMessage = "The command line is on the clipboard.";
    }
}
