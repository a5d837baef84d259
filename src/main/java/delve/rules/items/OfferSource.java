package delve.rules.items;

import delve.rules.AutoExplore;
import delve.rules.FieldValidator;
import delve.rules.GameEvent;
import delve.rules.GridGeometry;
import delve.rules.Miner;
import delve.rules.RuleContext;
import delve.rules.SearchBuffers;
import delve.rules.Visibility;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Collectors;
import karst.app.EntityState;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.DistanceField;
import karst.level.Level;
import karst.level.Position;
import karst.math.Hash;
import karst.math.Seed;
import karst.prefab.Prefabs;
import karst.prefab.Refers;

/// A prefab component (key `offers`) of a shrine or trader. When the miner approaches, it spawns a random selection of
/// prefabs as offers.
///
/// @param from the names of the prefabs to select from
/// @param count the number of prefabs to select
/// @param sells whether each offer costs its [Price]; otherwise one is free, and taking it despawns the others
/// @param greeting the message that is logged when the offers appear
public record OfferSource(List<String> from, int count, boolean sells, String greeting) implements Refers {
    /// The values of the fields that a content file omits.
    public static final OfferSource DEFAULTS = new OfferSource(List.of(), 3, false, "");
    private static final EntityState SPENT = new EntityState("spent");
    private static final int ACTIVATION_RADIUS_TILES = 3;

    /// A prefab component (key `price`) that holds the amount of `ore` that a trader charges for the entity.
    public record Price(int ore) {
        /// Throws an [IllegalArgumentException] if `ore` is out of range.
        public Price {
            FieldValidator.requireInRange("ore", ore, 0, 1000);
        }
    }

    /// A component of an offered entity.
    ///
    /// @param source the shrine or trader that offers it
    /// @param isGift whether taking it despawns the other offers of `source`
    /// @param price its cost in ore
    public record Offer(Entity source, boolean isGift, int price) {}

    /// Throws an [IllegalArgumentException] if `count` is out of range or `from` contains an empty name.
    public OfferSource {
        FieldValidator.requireInRange("count", count, 0, Direction.COMPASS.size());
        FieldValidator.requireNonEmptyNames("from", from);
    }

    @Override
    public List<String> prefabs() {
        return from;
    }

    /// Returns the offered entity on the miner's cell in `world`, if any.
    public static Optional<Entity> findOfferUnderMiner(WorldView world) {
        Cell minerCell = GridGeometry.getCell(world, world.only(Miner.class));
        for (Entity entity : world.query(Offer.class)) {
            if (GridGeometry.getCell(world, entity).equals(minerCell)) {
                return Optional.of(entity);
            }
        }
        return Optional.empty();
    }

    /// Spawns the offers of every shrine and trader that is close to the miner and in line of sight.
    public static void activateNearbySources(Tick tick) {
        for (Entity source : tick.query(OfferSource.class, Position.class)) {
            Cell minerCell = GridGeometry.getCell(tick, tick.only(Miner.class));
            if (Visibility.of(tick).isInView(minerCell, GridGeometry.getCell(tick, source), ACTIVATION_RADIUS_TILES)) {
                tick.get(source, OfferSource.class).spawnOffers(new RuleContext(tick), source);
            }
        }
    }

    /// Pays for and picks up the offered `entity`, or tells the player that it costs too much.
    static void acceptOffer(RuleContext context, Entity entity) {
        Tick tick = context.tick;
        Offer offer = tick.get(entity, Offer.class);
        Inventory inventory = tick.resource(Inventory.class);
        if (inventory.ore() < offer.price) {
            context.rejectAction("That costs " + offer.price + " ore, and you have " + inventory.ore()
                    + ". Dig gold-veined rock for more.");
            return;
        }
        tick.setResource(inventory.withAddedResources(-offer.price, 0));
        InventorySystem.pickUp(context, entity);
        if (!offer.isGift) {
            context.sendEvent(GameEvent.Kind.BUY, entity);
            return;
        }
        tick.enter(offer.source, SPENT);
        for (Entity otherOffer : tick.query(Offer.class)) {
            if (tick.get(otherOffer, Offer.class).source.equals(offer.source)) {
                tick.commands().despawn(otherOffer);
            }
        }
    }

    /// Spawns the offers of `source`. The selection depends on the seed and the cell of `source`, not on when the miner
    /// arrives, and excludes relics that the miner owns.
    private void spawnOffers(RuleContext context, Entity source) {
        Tick tick = context.tick;
        Cell centre = context.getCell(source);
        long selectionSeed = Hash.of(tick.resource(Seed.class).deriveKey("offers"), centre.x(), centre.y());
        List<String> ownedRelicNames = tick.resource(Inventory.class).relics().stream()
                .map(ItemInfo::name)
                .toList();
        Queue<String> selectedPrefabs = from.stream()
                .filter(name -> !ownedRelicNames.contains(
                        tick.resource(Prefabs.class).getPrefab(name).name()))
                .sorted(Comparator.comparingLong(name -> Hash.of(selectionSeed, name)))
                .limit(count)
                .collect(Collectors.toCollection(ArrayDeque::new));
        DistanceField distanceToMiner = tick.resource(SearchBuffers.class).computeChaseField(context.getMinerCell());
        BitGrid freeCells = context.createWalkableFloorGrid();
        tick.query(Offer.class)
                .forEach(otherOffer -> freeCells.setOpen(
                        context.getCell(otherOffer).x(),
                        context.getCell(otherOffer).y(),
                        false));
        for (int slot = 0; !selectedPrefabs.isEmpty(); slot++) {
            Cell preferredCell = new Cell(centre.x() + 2 * slot - (count - 1), centre.y() + 2);
            Cell cell = freeCells
                    .findNearestOpen(
                            preferredCell,
                            candidate -> Double.isFinite(distanceToMiner.at(candidate))
                                    && !candidate.equals(
                                            tick.resource(Level.class).exit())
                                    && (context.getOccupant(candidate).equals(Entity.NONE)
                                            || candidate.equals(context.getMinerCell())))
                    .orElse(context.getMinerCell());
            freeCells.setOpen(cell.x(), cell.y(), false);
            Entity offerEntity = Prefabs.create(tick, selectedPrefabs.remove(), Position.centreOf(cell));
            // Without this removal, a prefab that offers itself would multiply on every tick.
            tick.remove(offerEntity, OfferSource.class);
            tick.set(
                    offerEntity,
                    new Offer(
                            source,
                            !sells,
                            sells && tick.has(offerEntity, Price.class) ? tick.get(offerEntity, Price.class).ore : 0));
        }
        tick.remove(source, OfferSource.class);
        tick.remove(context.miner, AutoExplore.class);
        context.sendEvent(GameEvent.Kind.PICKUP, source);
        context.logMessage(greeting);
    }
}
