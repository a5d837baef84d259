package delve;

import delve.bot.CarefulBot;
import delve.bot.RushBot;
import delve.rules.plugin.RulesPlugin;
import delve.view.DelveView;
import examples.Examples;
import karst.cli.Karst;
import karst.shell.Game;

/// The game that ships with Karst. This is also the main class of the launchers.
public final class Delve {
    /// The definition of Delve: its rules, view, bots and theme.
    public static final Game GAME = new Game("Delve", RulesPlugin::registerRules, DelveView::configureView)
            .withBot("careful", CarefulBot::new)
            .withBot("rush", RushBot::new)
            .withTheme(DelveView::createTheme);

    private Delve() {}

    /// Runs the Karst command line for Delve and the examples, with the command-line arguments `args`.
    public static void main(String[] args) {
        Karst.launch(GAME, Examples.getAll(), args);
    }
}
