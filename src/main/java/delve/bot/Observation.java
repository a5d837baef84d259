package delve.bot;

import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.Species;
import delve.rules.Trait;
import delve.rules.ai.RangedAttack;
import delve.rules.combat.AttackTelegraphs;
import delve.rules.combat.FireSystem;
import delve.rules.items.StolenLoot;
import delve.rules.terrain.GasSystem;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import karst.app.Paused;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.level.Position;

/// The enemies and hazards that the miner sees on one tick.
///
/// @param enemies the visible monsters and golems
/// @param targetedCells the visible cells that are about to be hit
/// @param hazardousCells the visible cells with flames or toxic gas to which the miner is not immune
record Observation(List<Enemy> enemies, Set<Cell> targetedCells, Set<Cell> hazardousCells) {
    static final Observation EMPTY = new Observation(List.of(), Set.of(), Set.of());

    /// A visible monster or golem.
    ///
    /// @param isApproaching whether it is expected to walk up to the miner
    /// @param isVulnerable whether a hit would interrupt its attack or, for the golem, damage it
    /// @param shunsLight whether light immobilizes it
    record Enemy(
            Cell cell,
            Position position,
            boolean isGolem,
            boolean isApproaching,
            boolean isVulnerable,
            boolean shunsLight) {
        boolean coversTile(Cell tile) {
            return isGolem ? GolemState.coversTile(position, tile) : cell.equals(tile);
        }
    }

    static Observation of(WorldView world) {
        Predicate<Cell> isVisible = LanternState.createVisibilityTest(world);
        List<Enemy> enemies = new ArrayList<>();
        world.query(MonsterState.class).without(Paused.class).forEach(entity -> {
            if (isVisible.test(GridGeometry.getCell(world, entity))) {
                enemies.add(observeMonster(world, entity));
            }
        });
        world.query(GolemState.class).forEach(entity -> {
            Position position = world.get(entity, Position.class);
            GolemState.Mode mode = world.get(entity, GolemState.class).mode();
            if (GolemState.isVisibleToMiner(world, position)) {
                enemies.add(new Enemy(
                        position.cell(),
                        position,
                        true,
                        mode != GolemState.Mode.ASLEEP,
                        mode == GolemState.Mode.STUNNED,
                        false));
            }
        });
        Set<Cell> targetedCells = new LinkedHashSet<>();
        AttackTelegraphs.forEachTargetCell(world, targetedCells::add);
        targetedCells.removeIf(isVisible.negate());
        Set<Cell> hazardousCells = new LinkedHashSet<>();
        Entity miner = world.only(Miner.class);
        world.query(FireSystem.Flame.class).forEach(flame -> {
            if (!Trait.FIREPROOF.isPresentOn(world, miner)) {
                hazardousCells.add(GridGeometry.getCell(world, flame));
            }
        });
        world.query(GasSystem.GasCloud.class).forEach(cloud -> {
            if (world.get(cloud, GasSystem.GasCloud.class).isToxic() && !Trait.GASPROOF.isPresentOn(world, miner)) {
                hazardousCells.add(GridGeometry.getCell(world, cloud));
            }
        });
        hazardousCells.removeIf(isVisible.negate());
        return new Observation(enemies, targetedCells, hazardousCells);
    }

    boolean isSafe(Cell cell) {
        return !targetedCells.contains(cell) && !hazardousCells.contains(cell);
    }

    boolean isOccupied(Cell cell) {
        return enemies.stream().anyMatch(enemy -> enemy.coversTile(cell));
    }

    private static Enemy observeMonster(WorldView world, Entity entity) {
        MonsterState monster = world.get(entity, MonsterState.class);
        boolean hasChargeAttack = world.get(entity, Species.class).hasChargeAttack();
        boolean isApproaching = monster.remainingSearchSteps() > 0
                && (monster.mode() == MonsterState.Mode.ROAMING || monster.mode() == MonsterState.Mode.WINDING_UP)
                && !hasChargeAttack
                && !world.has(entity, RangedAttack.class)
                && !world.has(entity, StolenLoot.class);
        Cell cell = GridGeometry.getCell(world, entity);
        return new Enemy(
                cell,
                Position.centreOf(cell),
                false,
                isApproaching,
                !hasChargeAttack,
                Trait.SHUNS_LIGHT.isPresentOn(world, entity));
    }
}
