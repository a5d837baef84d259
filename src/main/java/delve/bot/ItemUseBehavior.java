package delve.bot;

import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.Rules;
import delve.rules.combat.DeathEffects;
import delve.rules.combat.Missile;
import delve.rules.combat.RopeCast;
import delve.rules.items.Inventory;
import delve.rules.items.Item;
import delve.rules.items.OfferSource;
import delve.rules.terrain.TerrainProperties;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.input.Input;
import karst.prefab.Lamp;
import karst.prefab.Prefab;
import karst.prefab.Prefabs;

/// Controls the careful bot's lantern and items. It identifies an item by its effects, which a player learns from the
/// item's description.
final class ItemUseBehavior {
    private static final int MIN_THROW_DISTANCE = 3;
    private static final int MAX_THROW_DISTANCE = 5;

    private ItemUseBehavior() {}

    static Optional<Input> healOrAdjustLantern(WorldView world, Observation observation) {
        Health health = world.get(world.only(Miner.class), Health.class);
        Optional<Input> healInput = selectOrUseItem(
                world,
                Direction.NONE,
                item -> item.gives().health() > 0
                        && (health.wounds() > item.gives().health() || health.getPoints() <= 3)
                        && health.wounds() > 0);
        LanternState lantern = world.resource(LanternState.class);
        boolean shouldDim = lantern.oil() < LanternState.MAX_OIL / 4
                && observation.enemies().stream().noneMatch(Observation.Enemy::shunsLight);
        return healInput.or(() -> Optional.of(BotInputs.pressAction(Rules.DIM, Direction.NONE))
                .filter(_ -> shouldDim != lantern.dimmed() && lantern.oil() > 0));
    }

    /// Returns an input that selects or throws a suitable item at `enemy`, or empty if there is none or `enemy` is not
    /// aligned and in range.
    static Optional<Input> tryThrowAt(
            WorldView world, Observation observation, Cell minerCell, Observation.Enemy enemy) {
        int distance = minerCell.getChebyshevDistance(enemy.cell());
        if (!GridGeometry.isAligned(minerCell, enemy.cell())
                || distance < MIN_THROW_DISTANCE
                || distance > MAX_THROW_DISTANCE) {
            return Optional.empty();
        }
        Direction direction = minerCell.getDirectionTo(enemy.cell());
        boolean isCrowd = observation.enemies().stream()
                        .filter(other -> other.cell().getChebyshevDistance(enemy.cell()) <= 2)
                        .count()
                >= 3;
        boolean isOnFuel = TerrainProperties.findComponent(world, enemy.cell(), TerrainProperties.Fuel.class)
                .isPresent();
        boolean isBehindPit = TerrainProperties.findComponent(
                        world, enemy.cell().getNeighbour(direction.getOpposite()), TerrainProperties.Pit.class)
                .isPresent();
        return selectOrUseItem(world, direction, item -> {
            if (item.makes().isEmpty()) {
                return false;
            }
            Prefab thrownPrefab = world.resource(Prefabs.class).getPrefab(item.makes());
            boolean explodes =
                    thrownPrefab.findComponent(DeathEffects.Explosion.class).isPresent();
            if (enemy.isGolem()) {
                return explodes && enemy.isVulnerable();
            }
            return thrownPrefab
                            .findComponent(Missile.class)
                            .filter(missile -> missile.damage() > 0)
                            .isPresent()
                    || (explodes && isCrowd)
                    || (thrownPrefab
                                    .findComponent(DeathEffects.TerrainSpill.class)
                                    .isPresent()
                            && isCrowd)
                    || (thrownPrefab.findComponent(RopeCast.class).isPresent() && isBehindPit)
                    || (!explodes
                            && thrownPrefab.findComponent(Lamp.class).isPresent()
                            && (enemy.shunsLight() || (isOnFuel && isCrowd)));
        });
    }

    /// Returns an input that uses the selected item if it is the first to satisfy `isSuitable`, or switches items if a
    /// later one does.
    private static Optional<Input> selectOrUseItem(
            WorldView world, Direction aimDirection, Predicate<Item> isSuitable) {
        List<Inventory.ItemStack> items = world.resource(Inventory.class).items();
        for (Inventory.ItemStack stack : items) {
            if (isSuitable.test(stack.item())
                    && OfferSource.findOfferUnderMiner(world).isEmpty()) {
                return Optional.of(
                        BotInputs.pressAction(stack.equals(items.getFirst()) ? Rules.USE : Rules.SWITCH, aimDirection));
            }
        }
        return Optional.empty();
    }
}
