package game;

import java.util.List;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.DistanceField;
import karst.grid.Metric;
import karst.grid.Terrain;
import karst.level.Footing;
import karst.physics.Walkers;
import karst.standard.Hero;
import karst.standard.TurnBased;

final class Monsters {
    private static final int SCENT_STEPS = 7;

    static void act(Tick tick, Walkers walkers, Entity hero) {
        Terrain ground = new Terrain(tick.resource(Footing.class).walkable(), Metric.KING);
        DistanceField scent = new DistanceField(ground).toward(List.of(walkers.tileOf(hero)), SCENT_STEPS);
        for (Entity monster : tick.query(Fighter.class).without(Hero.class)) {
            if (Fighter.isDead(tick, monster) || Fighter.isDead(tick, hero)) {
                continue;
            }
            Cell here = walkers.tileOf(monster);
            if (scent.at(here) == 1) {
                Fighter.attack(tick, monster, hero);
            } else {
                Direction way = scent.downhill(here, next -> walkers.isFree(here, next));
                walkers.step(monster, way, TurnBased.REPEAT_TICKS);
            }
        }
    }
}
