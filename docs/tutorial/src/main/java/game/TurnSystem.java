package game;

import java.util.List;
import java.util.stream.IntStream;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Direction;
import karst.input.Action;
import karst.input.Input;
import karst.physics.Walkers;
import karst.standard.Hero;
import karst.standard.TurnBased;

/// Runs one turn: the hero's action, followed by the monsters' actions.
final class TurnSystem {
    static final Action WAIT = new Action("wait");
    static final List<Action> USE_ACTIONS = IntStream.rangeClosed(1, Inventory.CAPACITY)
            .mapToObj(slotNumber -> new Action("use " + slotNumber))
            .toList();

    static void runTurn(Tick tick, Input input) {
        Entity hero = tick.only(Hero.class);
        Walkers walkers = new Walkers(tick);
        if (performHeroAction(tick, input, walkers, hero)
                && !tick.resource(RunStatus.class).isOver()) {
            MonsterAi.runMonsterTurns(tick, walkers, hero);
        }
    }

    /// Performs the action in `input`. Returns false if it does not consume a turn, such as walking into a wall.
    private static boolean performHeroAction(Tick tick, Input input, Walkers walkers, Entity hero) {
        for (Action useAction : USE_ACTIONS) {
            if (input.wasPressed(useAction)) {
                return Inventory.useItem(tick, hero, USE_ACTIONS.indexOf(useAction));
            }
        }
        Direction direction = input.direction();
        Entity target = walkers.bumpedBy(hero, direction);
        if (tick.has(target, Fighter.class)) {
            Fighter.resolveAttack(tick, hero, target);
            return true;
        }
        if (walkers.step(hero, direction, TurnBased.REPEAT_TICKS)) {
            Inventory.pickUpItems(tick, walkers.tileOf(hero));
            return true;
        }
        return input.wasPressed(WAIT);
    }
}
