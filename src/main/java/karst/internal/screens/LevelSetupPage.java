package karst.internal.screens;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import karst.app.RunOptions;
import karst.cave.CaveTweaks;
import karst.dungeon.Recipe;
import karst.files.BadInput;
import karst.generator.GeneratorSelection;
import karst.generator.GeneratorSettings;
import karst.generator.LevelLayout;
import karst.grid.Size;
import karst.math.Seed;
import karst.ui.Choice;
import karst.ui.Page;
import karst.ui.Slider;
import karst.ui.TextField;
import karst.ui.Toggle;
import karst.view.Area;
import karst.view.Hud;
import karst.view.LevelOverview;
import org.jspecify.annotations.Nullable;

/// The page on which the user selects a seed, a generator and its parameters, and sees a preview of the layout. It
/// starts a new run, or a new level in the editor.
public final class LevelSetupPage {
    private static final int COLUMN_COUNT = 34;
    private static final int PREVIEW_WIDTH = 184;

    /// The height of a page with a preview. It is constant, so that rows do not move when the generator changes.
    private static final int PAGE_HEIGHT = 240;

    private static final List<Size> PRESET_SIZES = List.of(new Size(48, 32), new Size(128, 80), new Size(240, 150));

    private record PreviewRequest(Seed seed, int depth, GeneratorSettings settings) {}

    private final ScreenHost host;
    private final Page page;
    private final TextField seedField = new TextField("Seed", Seed.MAX_LENGTH, this::parseSeed);
    private final LevelOverview overview = new LevelOverview();
    private final BackgroundPreview<PreviewRequest, LevelLayout> preview;

    /// The generator's rows, or null in a game that has no recipes.
    private @Nullable GeneratorControls controls;

    private @Nullable Seed seed;
    private int depth = 1;

    /// Creates a page with `heading`, whose first button has `submitLabel` and passes the options and the depth to
    /// `onSubmit`.
    private LevelSetupPage(ScreenHost host, String heading, String submitLabel, ObjIntConsumer<RunOptions> onSubmit) {
        this.host = host;
        preview = new BackgroundPreview<>(
                host.engine.getJobs(), request -> request.settings.generateLayout(request.seed, request.depth));
        page = new Page(host.screens, heading, COLUMN_COUNT)
                .addButton(submitLabel, () -> submitOptions(onSubmit))
                .add(seedField)
                .addButton("Another seed", this::randomizeSeed);
        randomizeSeed();
    }

    /// Shows the New run page on `host`. The generator's rows are omitted in a game that has no recipes.
    static void showNewRunPage(ScreenHost host) {
        LevelSetupPage setup = new LevelSetupPage(host, "New run", "Start", (options, _) -> host.startRun(options));
        boolean hasRecipes = Recipe.countDepths(host.engine.getContent()) > 0;
        if (hasRecipes) {
            setup.addGeneratorRows(1);
        }
        setup.page.add(new Toggle("Take turns", () -> host.turnModeEnabled, host::selectTurnMode));
        setup.showPage(hasRecipes ? "A value that you change holds on every depth." : "");
    }

    /// Shows the editor's page on `host`. `onCreate` receives the options and the depth after the page has closed.
    ///
    /// @throws BadInput if the game has no valid recipe for depth 1
    public static void showNewLevelPage(ScreenHost host, ObjIntConsumer<RunOptions> onCreate) {
        LevelSetupPage setup = new LevelSetupPage(host, "New level", "Create", (options, depth) -> {
            host.screens.pop();
            onCreate.accept(options, depth);
        });
        setup.addGeneratorRows(Recipe.countDepths(host.engine.getContent()));
        setup.showPage("The depth's recipe furnishes the level.");
    }

    private void addGeneratorRows(int maxDepth) {
        GeneratorSelection recipeSelection = loadRecipeSelection(depth);
        GeneratorControls newControls = new GeneratorControls(
                page.getForm(), host.engine.getGame().generators(), recipeSelection, CaveTweaks.NONE);
        controls = newControls;
        if (maxDepth > 1) {
            page.add(new Slider(
                    "Depth",
                    1,
                    maxDepth,
                    1,
                    () -> depth,
                    newDepth -> host.screens.runReportingErrors(() -> {
                        newControls.setRecipeSelection(loadRecipeSelection(newDepth));
                        depth = newDepth;
                    })));
        }
        page.add(new Choice<>(
                        "Size",
                        Stream.concat(Stream.of(recipeSelection.settings().size()), PRESET_SIZES.stream())
                                .distinct()
                                .toList(),
                        () -> newControls.getSelection().settings().size(),
                        newControls::setSize))
                .setSidePanel(PREVIEW_WIDTH, (hud, area) -> drawPreview(newControls.getSelection(), hud, area))
                .setMinHeight(PAGE_HEIGHT);
        newControls.addWidgets();
    }

    private GeneratorSelection loadRecipeSelection(int recipeDepth) {
        return Recipe.loadForDepth(
                        recipeDepth,
                        host.engine.getContent(),
                        host.engine.getGame().generators())
                .generator();
    }

    private void showPage(String hint) {
        page.addButton("Back", host.screens::pop)
                .setFootnote(() -> getFootnote(hint))
                .show();
    }

    /// Returns the current error, or else the description of the focused parameter, or else `hint`.
    private String getFootnote(String hint) {
        if (seed == null) {
            return "Enter a number or up to " + Seed.MAX_LENGTH + " characters as the seed.";
        }
        return controls == null
                ? hint
                : Stream.of(controls.getErrorMessage(), preview.getErrorMessage(), controls.getFocusedDescription())
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .orElse(hint);
    }

    private void randomizeSeed() {
        seedField.setText(Seed.createRandom().text());
    }

    private void parseSeed(String text) {
        try {
            seed = Seed.fromUserInput(text);
        } catch (BadInput _) {
            seed = null;
        }
    }

    private void submitOptions(ObjIntConsumer<RunOptions> onSubmit) {
        if (seed != null && (controls == null || controls.getErrorMessage().isEmpty())) {
            onSubmit.accept(new RunOptions(seed, controls == null ? CaveTweaks.NONE : controls.getOverrides()), depth);
        }
    }

    private void drawPreview(GeneratorSelection selection, Hud hud, Area area) {
        if (seed != null) {
            preview.updateResult(new PreviewRequest(seed, depth, selection.settings()))
                    .ifPresent(
                            layout -> overview.drawLevel(layout.floor(), layout.entrance(), layout.exit(), hud, area));
        }
    }
}
