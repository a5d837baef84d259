package delve.rules;

import java.util.List;
import karst.app.Hidden;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.level.Position;
import karst.math.Vec2;

/// A component that holds the state of the golem's AI.
///
/// @param mode the current state of its state machine
/// @param remainingTicks the number of ticks until `mode` ends
/// @param chargeDirection the direction of its charge, as a unit vector
/// @param targetCells the cells that it is about to hit
public record GolemState(Mode mode, int remainingTicks, Vec2 chargeDirection, List<Cell> targetCells) {
    /// The state of a newly spawned golem, which is asleep.
    public static final GolemState INITIAL = new GolemState(Mode.ASLEEP, 0, Vec2.ZERO, List.of());
    /// The number of phases of the fight.
    public static final int PHASE_COUNT = 3;

    /// The golem covers the tiles whose centres are closer than this to its position along both axes.
    static final double HALF_EXTENT_TILES = 1.1;

    /// The states of the golem's state machine.
    public enum Mode {
        ASLEEP,
        WALKING,
        CHARGE_WIND_UP,
        CHARGING,
        SLAM_WIND_UP,
        STUNNED
    }

    /// Returns the phase of the fight, which rises from 1 to [#PHASE_COUNT] as `health` falls.
    public static int getPhase(Health health) {
        return 1 + Math.min(PHASE_COUNT - 1, PHASE_COUNT * health.wounds() / health.max());
    }

    /// Returns whether the current level of `world` has a golem, which seals its exit.
    public static boolean isPresentOnLevel(WorldView world) {
        return world.queryAll(GolemState.class).without(Hidden.class).count() > 0;
    }

    /// Returns whether a golem at `position` covers `tile`.
    public static boolean coversTile(Position position, Cell tile) {
        return Math.abs(tile.x() + 0.5 - position.x()) < HALF_EXTENT_TILES
                && Math.abs(tile.y() + 0.5 - position.y()) < HALF_EXTENT_TILES;
    }

    /// Returns whether the miner sees any tile of a golem at `position`.
    public static boolean isVisibleToMiner(WorldView world, Position position) {
        return getCoveredTiles(position).stream().anyMatch(LanternState.createVisibilityTest(world));
    }

    /// Returns the tiles that a golem at `position` covers.
    public static List<Cell> getCoveredTiles(Position position) {
        return CellShapes.listDiscCells(position.cell(), 1).stream()
                .filter(cell -> coversTile(position, cell))
                .toList();
    }

    /// Returns a copy that is in `nextMode` for `nextTicks` ticks. The target cells are kept only if the mode is
    /// unchanged or a charge starts.
    public GolemState withMode(Mode nextMode, int nextTicks) {
        return new GolemState(
                nextMode,
                nextTicks,
                chargeDirection,
                nextMode == mode || nextMode == Mode.CHARGING ? targetCells : List.of());
    }
}
