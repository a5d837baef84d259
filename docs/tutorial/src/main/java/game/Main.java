package game;

import java.util.List;
import karst.app.App;
import karst.cli.Karst;
import karst.input.Action;
import karst.prefab.Prefabs;
import karst.shell.Game;
import karst.standard.FogOfWar;
import karst.standard.Standard;
import karst.standard.TurnBased;

/// Defines the tutorial's game and launches it.
public final class Main {
    private static final FogOfWar FOG = new FogOfWar(8);

    static final Game GAME =
            new Game("Rogue", Main::registerRules, view -> view.add(FOG::view).add(ViewPlugin::configureView));

    /// Runs the Karst command line with `args`, using the working directory as the default content directory.
    public static void main(String[] args) {
        System.getProperties().putIfAbsent("karst.content", ".");
        Karst.launch(GAME, args);
    }

    static void registerRules(App app) {
        app.add(Standard::dungeon)
                .add(FOG::rules)
                .add(TurnBased.plugin(TurnSystem::runTurn))
                .add(Prefabs.component("fighter", new Fighter(1, 1)))
                .add(Prefabs.requires(Fighter.class, "walker"))
                .add(Prefabs.component("item", new Inventory.Item(0, 0, false)))
                .saved(new MessageLog(List.of("Find the gem in the cave below.")))
                .saved(new Inventory(List.of()))
                .event(Fighter.Hit.class)
                .actions(TurnSystem.WAIT)
                .actions(TurnSystem.USE_ACTIONS.toArray(Action[]::new));
    }
}
