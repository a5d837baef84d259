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

final class Turn {
    static final Action WAIT = new Action("wait");
    static final List<Action> USE = IntStream.rangeClosed(1, Pack.SIZE)
            .mapToObj(slot -> new Action("use " + slot))
            .toList();

    static void take(Tick tick, Input input) {
        Entity hero = tick.only(Hero.class);
        Walkers walkers = new Walkers(tick);
        if (act(tick, input, walkers, hero) && !tick.resource(RunStatus.class).isOver()) {
            Monsters.act(tick, walkers, hero);
        }
    }

    /** False if it took no time, as when walking into a wall. */
    private static boolean act(Tick tick, Input input, Walkers walkers, Entity hero) {
        for (Action use : USE) {
            if (input.wasPressed(use)) {
                return Pack.use(tick, hero, USE.indexOf(use));
            }
        }
        Direction way = input.direction();
        Entity other = walkers.bumpedBy(hero, way);
        if (tick.has(other, Fighter.class)) {
            Fighter.attack(tick, hero, other);
            return true;
        }
        if (walkers.step(hero, way, TurnBased.REPEAT_TICKS)) {
            Pack.pickUp(tick, walkers.tileOf(hero));
            return true;
        }
        return input.wasPressed(WAIT);
    }
}
