package delve.rules;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;

/// A component that holds the state of a monster's AI.
///
/// @param mode the current state of its state machine
/// @param facing the direction that it faces
/// @param remainingTicks the number of ticks until `mode` ends
/// @param attackRange the number of tiles that its attack has still to travel, or 0 if it is not attacking
/// @param searchTarget the cell where it last saw or heard the miner
/// @param remainingSearchSteps the number of steps that it will still spend on reaching `searchTarget`
public record MonsterState(
        Mode mode, Direction facing, int remainingTicks, int attackRange, Cell searchTarget, int remainingSearchSteps) {
    /// The state of an awake monster that has not noticed the miner.
    public static final MonsterState IDLE = new MonsterState(Mode.ROAMING, Direction.WEST, 0, 0, new Cell(0, 0), 0);

    private static final int MAX_SEARCH_STEPS = 20;
    private static final int WAKE_UP_TICKS = 24;

    /// The states of a monster's state machine.
    public enum Mode {
        ROAMING,
        WINDING_UP,
        CHARGING,
        RECOVERING,
        STUNNED,
        ASLEEP,
        /// The monster is immobilized by light.
        COWERING
    }

    /// Returns the cells that the attack will hit from `monsterCell`. The view marks them, so that the player can
    /// dodge.
    public List<Cell> getTargetCells(Cell monsterCell, BitGrid floor) {
        return CellShapes.listRayCells(floor, monsterCell, facing, attackRange);
    }

    /// Returns a copy that is in `nextMode` for `nextTicks` ticks and is not attacking.
    public MonsterState withMode(Mode nextMode, int nextTicks) {
        return withMode(nextMode, nextTicks, 0);
    }

    /// Returns a copy that is in `nextMode` for `nextTicks` ticks, with `nextAttackRange` tiles of attack left.
    public MonsterState withMode(Mode nextMode, int nextTicks, int nextAttackRange) {
        return new MonsterState(nextMode, facing, nextTicks, nextAttackRange, searchTarget, remainingSearchSteps);
    }

    /// Returns a copy that faces `direction`.
    public MonsterState withFacing(Direction direction) {
        return new MonsterState(mode, direction, remainingTicks, attackRange, searchTarget, remainingSearchSteps);
    }

    /// Returns a copy whose search target is `minerCell`, with the maximum number of search steps.
    public MonsterState withMinerSeenAt(Cell minerCell) {
        return new MonsterState(mode, facing, remainingTicks, attackRange, minerCell, MAX_SEARCH_STEPS);
    }

    /// Returns a copy with `steps` search steps left.
    public MonsterState withSearchSteps(int steps) {
        return new MonsterState(mode, facing, remainingTicks, attackRange, searchTarget, steps);
    }

    /// Returns whether the monster is searching, after hearing a noise or losing sight of the miner.
    public boolean isSearching() {
        return remainingSearchSteps > 0 && remainingSearchSteps < MAX_SEARCH_STEPS;
    }

    /// Returns whether the monster takes double damage from the pick.
    public boolean isVulnerable() {
        return mode == Mode.STUNNED || mode == Mode.ASLEEP;
    }

    /// Returns a state that is awake and searches `noiseSource`. A monster that currently sees the miner ignores the
    /// noise.
    public MonsterState withNoiseHeardAt(Cell noiseSource) {
        return remainingSearchSteps == MAX_SEARCH_STEPS
                ? this
                : new MonsterState(mode, facing, remainingTicks, attackRange, noiseSource, MAX_SEARCH_STEPS - 1)
                        .wakeUp();
    }

    /// Returns a copy that is waking up if this monster is asleep, or else this state.
    public MonsterState wakeUp() {
        return mode == Mode.ASLEEP ? withMode(Mode.RECOVERING, WAKE_UP_TICKS) : this;
    }
}
