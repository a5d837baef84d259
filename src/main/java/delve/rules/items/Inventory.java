package delve.rules.items;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// A saved resource that holds what the miner carries. The first element of `items` is the selected item.
public record Inventory(int ore, int keys, List<ItemStack> items, List<ItemInfo> relics) {
    /// The inventory at the start of a run.
    public static final Inventory EMPTY = new Inventory(0, 0, List.of(), List.of());

    /// A stack of `count` identical items.
    public record ItemStack(ItemInfo itemInfo, Item item, int count) {}

    /// Returns the selected stack, or empty if the miner carries no items.
    public Optional<ItemStack> getSelectedStack() {
        return items.stream().findFirst();
    }

    /// Returns a copy with `oreDelta` and `keyDelta` added. Either may be negative.
    public Inventory withAddedResources(int oreDelta, int keyDelta) {
        return new Inventory(ore + oreDelta, keys + keyDelta, items, relics);
    }

    /// Returns a copy with `countDelta`, which may be negative, added to the stack of `itemInfo`. An empty stack is
    /// removed.
    Inventory withAddedItems(ItemInfo itemInfo, Item item, int countDelta) {
        List<ItemStack> updatedItems = new ArrayList<>(items);
        if (updatedItems.stream().noneMatch(stack -> stack.itemInfo.equals(itemInfo))) {
            updatedItems.add(new ItemStack(itemInfo, item, 0));
        }
        updatedItems.replaceAll(stack ->
                stack.itemInfo.equals(itemInfo) ? new ItemStack(itemInfo, item, stack.count + countDelta) : stack);
        updatedItems.removeIf(stack -> stack.count <= 0);
        return new Inventory(ore, keys, updatedItems, relics);
    }

    Inventory withRelic(ItemInfo relic) {
        return new Inventory(
                ore,
                keys,
                items,
                Stream.concat(relics.stream(), Stream.of(relic)).toList());
    }

    Inventory withNextItemSelected() {
        List<ItemStack> updatedItems = new ArrayList<>(items);
        Collections.rotate(updatedItems, -1);
        return new Inventory(ore, keys, updatedItems, relics);
    }
}
