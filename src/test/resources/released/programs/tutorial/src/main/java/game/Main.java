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

public final class Main {
    private static final FogOfWar FOG = new FogOfWar(8);

    static final Game GAME =
            new Game("Rogue", Main::rules, view -> view.add(FOG::view).add(Look::plugin));

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("karst.content", ".");
        Karst.launch(GAME, args);
    }

    static void rules(App app) {
        app.add(Standard::dungeon)
                .add(FOG::rules)
                .add(TurnBased.plugin(Turn::take))
                .add(Prefabs.component("fighter", new Fighter(1, 1)))
                .add(Prefabs.requires(Fighter.class, "walker"))
                .add(Prefabs.component("item", new Pack.Item(0, 0, false)))
                .saved(new Log(List.of("Find the gem in the cave below.")))
                .saved(new Pack(List.of()))
                .event(Fighter.Hit.class)
                .actions(Turn.WAIT)
                .actions(Turn.USE.toArray(Action[]::new));
    }
}
