package karst.dungeon;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.ContentPath;
import karst.generator.LevelLayout;
import karst.grid.Cell;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.level.Position;
import karst.math.Box;
import karst.math.Dice;
import karst.math.Vec2;

/// Draws the vaults of a recipe and stamps them into a level. A vault that fits nowhere is omitted.
final class VaultPlacer {
    /// The minimum distance, in tiles, between a randomly placed vault and the exit.
    private static final int EXIT_CLEARANCE = 2;

    private final PopulationContext context;
    private final LevelBuilder builder;
    private final LevelLayout layout;
    private final Dice positionRng;

    /// The source of positions for a layout with rooms or doors, which is empty for any other layout.
    private final Optional<RoomVaultPositions> roomPositions;

    private Optional<Cell> vaultExit = Optional.empty();

    VaultPlacer(PopulationContext context) {
        this.context = context;
        builder = context.builder();
        layout = context.layout();
        positionRng = context.createRng("vaults");
        roomPositions = layout.rooms().isEmpty() && layout.doors().isEmpty()
                ? Optional.empty()
                : Optional.of(new RoomVaultPositions(layout));
    }

    /// Places the vaults of `rules`, whose file names are relative to `recipePath`. Of those with an exit, only the
    /// first is used.
    /// @return the cell of the down stairs, if a vault has replaced the layout's exit
    Optional<Cell> placeVaults(List<VaultRule> rules, ContentPath recipePath) {
        List<List<VaultMap>> orientationsByVault = new ArrayList<>();
        for (VaultRule rule : rules) {
            Dice ruleRng = context.createRng("vaults/" + rule.key());
            for (VaultRule.Choice choice : rule.rollChoices(context.depth(), ruleRng)) {
                List<VaultMap> orientations = new ArrayList<>(VaultMap.of(
                                context.dungeon().sourceCache.getVault(choice, recipePath))
                        .withRandomCells(choice.randomCells(), context.dungeon().getLegend(), context.depth(), ruleRng)
                        .listOrientations(choice.rotates(), choice.mirrors()));
                ruleRng.shuffle(orientations);
                orientationsByVault.add(orientations);
            }
        }
        orientationsByVault.stream()
                .filter(orientations -> orientations.getFirst().hasExit())
                .findFirst()
                .ifPresent(this::placeAtExit);
        orientationsByVault.stream()
                .filter(orientations -> !orientations.getFirst().hasExit())
                .forEach(this::placeRandomly);
        return vaultExit;
    }

    /// Places the first of `orientations` that fits with its exit near the layout's exit, and replaces that exit.
    private void placeAtExit(List<VaultMap> orientations) {
        Cell layoutExit = layout.exit();
        for (VaultMap vault : orientations) {
            Size size = vault.getSize();
            Cell preferred = new Cell(
                    Math.max(
                            1,
                            Math.min(
                                    builder.size.width() - size.width() - 1,
                                    layoutExit.x() - vault.exit().x())),
                    Math.max(
                            1,
                            Math.min(
                                    builder.size.height() - size.height() - 1,
                                    layoutExit.y() - vault.exit().y())));
            Optional<Cell> topLeft = roomPositions.isPresent()
                    ? roomPositions.get().findExitPosition(preferred, size, cell -> canPlaceVault(cell, size))
                    : Optional.of(preferred).filter(cell -> canPlaceVault(cell, size));
            if (topLeft.isPresent()) {
                builder.symbols[layoutExit.y()][layoutExit.x()] = TextMap.FLOOR;
                stampVault(vault, topLeft.get());
                Cell exit = new Cell(
                        topLeft.get().x() + vault.exit().x(),
                        topLeft.get().y() + vault.exit().y());
                builder.symbols[exit.y()][exit.x()] = TextMap.EXIT;
                vaultExit = Optional.of(exit);
                return;
            }
        }
    }

    /// Places the first of `orientations` that fits: in a room or else in the rock beside the floor if the layout has
    /// rooms, and otherwise centred on a random floor cell.
    private void placeRandomly(List<VaultMap> orientations) {
        if (roomPositions.isEmpty()) {
            tryPlaceVault(
                    orientations,
                    size -> Stream.generate(() -> pickFloorPosition(size)).iterator());
            return;
        }
        RoomVaultPositions positions = roomPositions.get();
        if (!tryPlaceVault(
                orientations,
                size -> positions.listRoomPositions(size, positionRng).iterator())) {
            tryPlaceVault(
                    orientations,
                    size -> positions
                            .listAnnexPositions(size, positionRng, cell -> canPlaceVault(cell, size))
                            .iterator());
        }
    }

    private Cell pickFloorPosition(Size size) {
        Cell centre =
                layout.floor().findNthOpen(positionRng.below(layout.floor().countOpen()));
        return new Cell(centre.x() - size.width() / 2, centre.y() - size.height() / 2);
    }

    /// Stamps the first of `orientations` for which `positionSource` yields a valid top left cell, and returns whether
    /// there was one.
    private boolean tryPlaceVault(List<VaultMap> orientations, Function<Size, Iterator<Cell>> positionSource) {
        for (VaultMap vault : orientations) {
            Size size = vault.getSize();
            Iterator<Cell> positions = positionSource.apply(size);
            for (int attempt = 0;
                    attempt < PopulationContext.MAX_PLACEMENT_ATTEMPTS && positions.hasNext();
                    attempt++) {
                Cell topLeft = positions.next();
                if (canPlaceVault(topLeft, size)
                        && hasClearance(vaultExit.orElse(layout.exit()), EXIT_CLEARANCE, topLeft, size)
                        && context.carvingPolicy().tryReserveVault(topLeft, size)) {
                    stampVault(vault, topLeft);
                    return true;
                }
            }
        }
        return false;
    }

    private void stampVault(VaultMap vault, Cell topLeft) {
        Size size = vault.getSize();
        for (int i = 0; i < size.width() * size.height(); i++) {
            Cell cell = new Cell(topLeft.x() + i % size.width(), topLeft.y() + i / size.width());
            char symbol = vault.rows().get(i / size.width()).charAt(i % size.width());
            if (symbol != LevelDefinition.VOID) {
                builder.symbols[cell.y()][cell.x()] = symbol;
                builder.vaultMask.setOpen(cell.x(), cell.y(), true);
            }
        }
        vault.placements().stream()
                .map(placement -> placement.withOffset(topLeft))
                .forEach(placement ->
                        context.addPlacement(placement, !context.dungeon().isObstacle(placement)));
        requireVaultPerimeter(topLeft, size);
    }

    /// Requires the passable cells on and around the vault's perimeter to be reachable, so that the vault can be
    /// entered and does not disconnect the layout.
    private void requireVaultPerimeter(Cell topLeft, Size size) {
        for (int y = topLeft.y() - 1; y <= topLeft.y() + size.height(); y++) {
            for (int x = topLeft.x() - 1; x <= topLeft.x() + size.width(); x++) {
                boolean onPerimeter = x <= topLeft.x()
                        || y <= topLeft.y()
                        || x >= topLeft.x() + size.width() - 1
                        || y >= topLeft.y() + size.height() - 1;
                Cell cell = new Cell(x, y);
                if ((onPerimeter || !builder.vaultMask.isOpen(cell))
                        && !builder.isBlocked(x, y)
                        && !builder.obstacleCells.contains(cell)) {
                    builder.requiredCells.add(cell);
                }
            }
        }
    }

    private boolean canPlaceVault(Cell topLeft, Size size) {
        return topLeft.x() >= 1
                && topLeft.y() >= 1
                && topLeft.x() + size.width() < builder.size.width()
                && topLeft.y() + size.height() < builder.size.height()
                && hasClearance(
                        layout.entrance(), Math.max(EXIT_CLEARANCE, context.dungeon().entranceClearance), topLeft, size)
                && IntStream.range(0, size.width() * size.height())
                        .noneMatch(i -> builder.vaultMask.isOpen(
                                topLeft.x() + i % size.width(), topLeft.y() + i / size.width()));
    }

    private static boolean hasClearance(Cell cell, int clearanceTiles, Cell topLeft, Size size) {
        return !new Box(topLeft.x(), topLeft.y(), topLeft.x() + size.width(), topLeft.y() + size.height())
                .overlaps(Box.around(Position.centreOf(cell).vector(), new Vec2(clearanceTiles, clearanceTiles)));
    }
}
