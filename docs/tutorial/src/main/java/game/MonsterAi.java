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

/// Moves each nearby monster toward the hero, or attacks if the monster is adjacent.
final class MonsterAi {
    private static final int MAX_CHASE_DISTANCE = 7;

    static void runMonsterTurns(Tick tick, Walkers walkers, Entity hero) {
        Terrain terrain = new Terrain(tick.resource(Footing.class).walkable(), Metric.KING);
        DistanceField distances = new DistanceField(terrain).toward(List.of(walkers.tileOf(hero)), MAX_CHASE_DISTANCE);
        for (Entity monster : tick.query(Fighter.class).without(Hero.class)) {
            if (Fighter.isDead(tick, monster) || Fighter.isDead(tick, hero)) {
                continue;
            }
            Cell cell = walkers.tileOf(monster);
            if (distances.at(cell) == 1) {
                Fighter.resolveAttack(tick, monster, hero);
            } else {
                Direction direction = distances.downhill(cell, neighbour -> walkers.isFree(cell, neighbour));
                walkers.step(monster, direction, TurnBased.REPEAT_TICKS);
            }
        }
    }
}
