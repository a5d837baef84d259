package karst.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import karst.app.App;
import karst.asset.Textures;
import karst.bot.Bot;
import karst.files.Content;
import karst.generator.Generators;
import karst.generator.LevelGenerator;
import karst.ui.Theme;
import karst.view.View;

/// The definition of a game.
///
/// @param name the game's name, which is stored in its run files
/// @param rules the plugin that registers the game's components and systems
/// @param view the plugin that configures how the game is drawn
/// @param bots the game's own bot styles, of which the first is the default
/// @param levelsDirectory the content directory that holds the game's recipes and prefabs
/// @param themeFactory creates the theme of the game's menus
/// @param generators the level generators that recipes and `--generator` can name
public record Game(
        String name,
        Consumer<App> rules,
        Consumer<View> view,
        List<BotStyle> bots,
        String levelsDirectory,
        Function<Textures, Theme> themeFactory,
        Generators generators) {
    /// A bot strategy that `bot --style` can select.
    ///
    /// @param name the value of `--style` that selects this strategy
    /// @param botFactory creates a separate bot for each run
    public record BotStyle(String name, Supplier<Bot> botFactory) {}

    /// Creates a game from `name` and the `rules` and `view` plugins, with no bots of its own, the levels directory
    /// `levels` and [Theme#PLAIN].
    public Game(String name, Consumer<App> rules, Consumer<View> view) {
        this(name, rules, view, List.of(), "levels", _ -> Theme.PLAIN, Generators.BUILT_IN);
    }

    /// Returns a copy with an additional bot style named `styleName`, whose bots `botFactory` creates. The first style
    /// added is the default.
    public Game withBot(String styleName, Supplier<Bot> botFactory) {
        List<BotStyle> botStyles = new ArrayList<>(bots);
        botStyles.add(new BotStyle(styleName, botFactory));
        return new Game(name, rules, view, List.copyOf(botStyles), levelsDirectory, themeFactory, generators);
    }

    /// Returns a copy that reads its recipes and prefabs from `directory` instead of `levels`.
    public Game withLevels(String directory) {
        return new Game(name, rules, view, bots, directory, themeFactory, generators);
    }

    /// Returns a copy whose menus use the theme that `factory` creates.
    public Game withTheme(Function<Textures, Theme> factory) {
        return new Game(name, rules, view, bots, levelsDirectory, factory, generators);
    }

    /// Returns a copy in which recipes, `--generator` and the tools know `generator` as `generatorName`.
    public Game withGenerator(String generatorName, LevelGenerator generator) {
        return new Game(
                name,
                rules,
                view,
                bots,
                levelsDirectory,
                themeFactory,
                generators.withGenerator(generatorName, generator));
    }

    /// Returns `rootContent` with this game's levels directory selected.
    public Content resolveContent(Content rootContent) {
        return rootContent.withLevelDirectory(levelsDirectory);
    }
}
