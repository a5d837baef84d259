package delve.rules.combat;

import delve.rules.FieldValidator;
import delve.rules.GameEvent;
import delve.rules.Miner;
import delve.rules.RuleContext;
import delve.rules.terrain.TerrainProperties;
import java.util.List;
import java.util.stream.Stream;
import karst.ecs.Entity;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.level.Position;
import karst.math.Vec2;
import karst.physics.Body;
import karst.prefab.Refers;

/// A prefab component (key `line`) that casts a rope `length` tiles ahead when its entity is destroyed. The rope pulls
/// the first walker that it hits. If it hits none, it sets the pits that it crosses to the terrain `lays`.
public record RopeCast(int length, String lays) implements Refers {
    /// The impulse, per unit of mass, that pulls a typical creature one tile closer.
    private static final double PULL_IMPULSE_PER_TILE = 10;

    /// Throws an [IllegalArgumentException] if `length` is out of range.
    public RopeCast {
        FieldValidator.requireInRange("length", length, 1, Miner.SIGHT_RADIUS);
    }

    @Override
    public List<String> terrain() {
        return List.of(lays);
    }

    void castRope(RuleContext context, Cell startCell, Direction direction) {
        List<Cell> cells = CellShapes.listRayCells(context.getFloor(), startCell, direction, length);
        for (Cell cell : cells) {
            context.sendEvent(GameEvent.Kind.ROPE, Position.centreOf(cell));
            Entity target = context.walkers.getOccupant(cell);
            if (context.tick.has(target, Body.class) && !target.equals(context.miner)) {
                Vec2 pullOffset = Position.centreOf(startCell.getNeighbour(direction))
                        .vector()
                        .minus(context.getPosition(target).vector());
                double mass = context.tick.get(target, Body.class).mass();
                Combat.applyDamage(
                        context,
                        target,
                        new Damage(Damage.Kind.ENVIRONMENT, 0, "", pullOffset.times(PULL_IMPULSE_PER_TILE * mass)));
                return;
            }
        }
        for (Cell cell : cells) {
            // A diagonal step also requires both orthogonal neighbours to be walkable.
            Stream.of(
                            cell,
                            new Cell(cell.x() - direction.dx(), cell.y()),
                            new Cell(cell.x(), cell.y() - direction.dy()))
                    .filter(bridgeCell -> TerrainProperties.findComponent(
                                    context.tick, bridgeCell, TerrainProperties.Pit.class)
                            .isPresent())
                    .forEach(bridgeCell -> TerrainProperties.setTerrain(context.tick, bridgeCell, lays));
        }
    }
}
