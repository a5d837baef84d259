package karst.generator;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import karst.grid.BitGrid;
import karst.math.Dice;
import karst.math.Hash;

/// The graph of a maze: a grid of nodes with passages between neighbours. A node is an index into a row-major array
/// that has a border of one node.
final class MazeLattice {
    /// The directions are numbered so that `direction ^ 2` is the opposite one.
    private static final int EAST = 0;

    private static final int SOUTH = 1;
    private static final int WEST = 2;
    private static final int NORTH = 3;

    /// The number of random bits that select a direction.
    private static final int ROLL_BITS = 5;

    private static final int ROLL_COUNT = 1 << ROLL_BITS;

    /// At `roll << 4 | preferredMask`, the direction to take for each mask of available directions, in 4 bits each. The
    /// lookup replaces branches that the processor could not predict.
    private static final long[] DIRECTION_TABLE = createDirectionTable();

    /// The multiplier of Knuth's 64-bit linear congruential generator, whose upper bits choose the steps of the search.
    private static final long LCG_MULTIPLIER = 6364136223846793005L;

    /// The state of an unvisited node. Its 4 bits let a node select one for each direction without a shift.
    private static final byte UNVISITED = 0b1111;

    private static final long LOWEST_BIT_OF_EACH_BYTE = 0x0101010101010101L;

    private final int columnCount;
    private final int rowCount;
    private final int stride;

    /// The index offset of the neighbour in each direction, in 16 bits each.
    private final long packedOffsets;

    /// For each node, the mask of the directions in which it has a passage.
    private final byte[] passages;

    /// The state of the search, which one store per step updates. It is [#UNVISITED] for a node that the search has not
    /// reached, and otherwise the mask of the direction of the step that reached it, shifted left by 4 bits.
    private final byte[] states;

    private final boolean[] isInRoom;
    private final int[] stack;
    private boolean hasRooms;

    MazeLattice(int columnCount, int rowCount) {
        this.columnCount = columnCount;
        this.rowCount = rowCount;
        stride = columnCount + 2;
        packedOffsets = 1L << (16 * EAST)
                | (long) stride << (16 * SOUTH)
                | 0xFFFFL << (16 * WEST)
                | (long) -stride << (16 * NORTH);
        passages = new byte[stride * (rowCount + 2) + Long.BYTES];
        states = new byte[passages.length];
        isInRoom = new boolean[passages.length];
        stack = new int[columnCount * rowCount + 1];
        for (int row = 0; row < rowCount; row++) {
            Arrays.fill(states, getNode(0, row), getNode(columnCount, row), UNVISITED);
        }
    }

    private static long[] createDirectionTable() {
        long[] table = new long[ROLL_COUNT << 4];
        for (int index = 0; index < table.length; index++) {
            for (int available = 1; available < 16; available++) {
                int choices = (index & available) != 0 ? index & available : available;
                for (int skipCount = (index >> 4) * Integer.bitCount(choices) / ROLL_COUNT;
                        skipCount > 0;
                        skipCount--) {
                    choices &= choices - 1;
                }
                table[index] |= (long) Integer.numberOfTrailingZeros(choices) << (4 * available);
            }
        }
        return table;
    }

    /// Returns the direction in the mask `available` that `roll` selects, which is also in `preferred` if possible.
    /// Masking the index lets the JIT omit the bounds check.
    private static int pickDirection(int roll, int preferred, int available) {
        return (int) (DIRECTION_TABLE[(roll << 4 | preferred) & (DIRECTION_TABLE.length - 1)] >>> (4 * available)) & 3;
    }

    /// Makes the nodes in `area` act as one node. Rooms must not touch each other.
    void addRoom(Room area) {
        hasRooms = true;
        for (int row = area.y(); row < area.y() + area.height(); row++) {
            Arrays.fill(isInRoom, getNode(area.x(), row), getNode(area.x() + area.width(), row), true);
        }
    }

    /// Carves a spanning tree by randomized depth-first search, which keeps its direction where it can with a
    /// probability of `straightPercent` / 100.
    void carveSpanningTree(Dice random, int straightPercent) {
        searchDepthFirst(random, straightPercent);
        ByteBuffer source = wrapBytes(states);
        ByteBuffer target = wrapBytes(passages);
        // A step east or south is a passage west or north of the node that it reached, and the reverse.
        long eastOrSouth = LOWEST_BIT_OF_EACH_BYTE * 0b11;
        for (int node = stride; node < stride * (rowCount + 1); node += Long.BYTES) {
            long arrivals = source.getLong(node) >>> 4;
            long departures = (source.getLong(node + 1) >>> 4 & LOWEST_BIT_OF_EACH_BYTE << EAST)
                    | (source.getLong(node + stride) >>> 4 & LOWEST_BIT_OF_EACH_BYTE << SOUTH)
                    | (source.getLong(node - 1) >>> 4 & LOWEST_BIT_OF_EACH_BYTE << WEST)
                    | (source.getLong(node - stride) >>> 4 & LOWEST_BIT_OF_EACH_BYTE << NORTH);
            target.putLong(node, departures | (arrivals & eastOrSouth) << 2 | (arrivals >>> 2 & eastOrSouth));
        }
    }

    private void searchDepthFirst(Dice random, int straightPercent) {
        long randomBits = Hash.mixBits(random.below(Integer.MAX_VALUE));
        int straightThreshold = (straightPercent << 16) / 100;
        int node = getNode(random.below(columnCount), random.below(rowCount));
        int directionMask = 0;
        int stackSize = 0;
        states[node] = 0;
        while (true) {
            if (hasRooms && isInRoom[node]) {
                stackSize = pushRoomNodes(node, stackSize, random);
            }
            int available = getUnvisitedMask(node);
            while (available == 0) {
                if (stackSize == 0) {
                    return;
                }
                node = stack[--stackSize];
                available = getUnvisitedMask(node);
            }
            // A node whose only unvisited neighbour is visited next needs no backtracking, so it is not counted.
            stack[stackSize] = node;
            stackSize += -(available & (available - 1)) >>> 31;
            randomBits = randomBits * LCG_MULTIPLIER + 1;
            int preferred = directionMask & (((char) (randomBits >>> 32) - straightThreshold) >> 31);
            int direction = pickDirection((int) (randomBits >>> (Long.SIZE - ROLL_BITS)), preferred, available);
            node = getNeighbour(node, direction);
            directionMask = 1 << direction;
            states[node] = (byte) (directionMask << 4);
        }
    }

    /// Opens a second passage from `braidPercent` percent of the dead ends, to another dead end if one is adjacent.
    void braidDeadEnds(Dice random, int braidPercent) {
        for (int row = 0; row < rowCount && braidPercent > 0; row++) {
            for (int node = getNode(0, row); node < getNode(columnCount, row); node++) {
                if (isDeadEnd(node) && random.rollPercent(braidPercent)) {
                    int available = 0;
                    int preferred = 0;
                    for (int direction = EAST; direction <= NORTH; direction++) {
                        int neighbour = getNeighbour(node, direction);
                        available |= (passages[neighbour] != 0 || isInRoom[neighbour] ? 1 : 0) << direction;
                        preferred |= (isDeadEnd(neighbour) ? 1 : 0) << direction;
                    }
                    openPassage(node, pickDirection(random.below(ROLL_COUNT), preferred, available & ~passages[node]));
                }
            }
        }
    }

    /// Draws the nodes and the passages between them into `floor`, whose cells must be closed. The first
    /// node starts at (`left`, `top`), walls are one cell thick, and `corridorWidth` is at most 6.
    void drawCorridors(BitGrid floor, int left, int top, int corridorWidth) {
        long[] words = floor.getWords();
        int wordsPerRow = floor.getWordsPerRow();
        int pitch = corridorWidth + 1;
        long nodeBits = (1L << corridorWidth) - 1;
        // Eight nodes are drawn at once. Each has one bit in nodeOrigins, at its first cell.
        long nodeOrigins = ((1L << (Long.BYTES * pitch)) - 1) / ((1L << pitch) - 1);
        ByteBuffer masks = wrapBytes(passages);
        for (int row = 0; row < rowCount; row++) {
            int rowOffset = (top + row * pitch) * wordsPerRow;
            int wallOffset = rowOffset + corridorWidth * wordsPerRow;
            for (int column = 0; column < columnCount; column += Long.BYTES) {
                long origins = nodeOrigins & ((1L << (Math.min(Long.BYTES, columnCount - column) * pitch)) - 1);
                long eightMasks = masks.getLong(getNode(column, row));
                long east = Long.expand(Long.compress(eightMasks, LOWEST_BIT_OF_EACH_BYTE << EAST), origins);
                long south = Long.expand(Long.compress(eightMasks, LOWEST_BIT_OF_EACH_BYTE << SOUTH), origins);
                writeBits(words, rowOffset, left + column * pitch, origins * nodeBits | east << corridorWidth);
                writeBits(words, wallOffset, left + column * pitch, south * nodeBits);
            }
            for (int offset = rowOffset + wordsPerRow; offset < wallOffset; offset += wordsPerRow) {
                System.arraycopy(words, rowOffset, words, offset, wordsPerRow);
            }
        }
    }

    /// Opens the cells that are set in `bits`, from column `x` of the row that starts at `rowOffset`.
    private static void writeBits(long[] words, int rowOffset, int x, long bits) {
        words[rowOffset + (x >>> 6)] |= bits << x;
        long overflow = bits >>> 1 >>> ~x;
        if (overflow != 0) {
            words[rowOffset + (x >>> 6) + 1] |= overflow;
        }
    }

    /// Marks the other nodes of the room that contains `entryNode` as visited, and pushes them in random order onto
    /// the stack of `base` nodes. Returns the new size of the stack.
    private int pushRoomNodes(int entryNode, int base, Dice random) {
        int corner = entryNode;
        while (isInRoom[corner - 1] || isInRoom[corner - stride]) {
            corner -= isInRoom[corner - 1] ? 1 : stride;
        }
        int stackSize = base;
        for (int rowStart = corner; isInRoom[rowStart]; rowStart += stride) {
            for (int node = rowStart; isInRoom[node]; node++) {
                if (node != entryNode) {
                    states[node] = 0;
                    int index = random.between(base, stackSize);
                    stack[stackSize++] = stack[index];
                    stack[index] = node;
                }
            }
        }
        return stackSize;
    }

    /// Opens the passage from `node` in `direction`.
    private void openPassage(int node, int direction) {
        int neighbour = getNeighbour(node, direction);
        passages[node] |= (byte) (1 << direction);
        passages[neighbour] |= (byte) (1 << (direction ^ 2));
    }

    private int getNeighbour(int node, int direction) {
        return node + (short) (packedOffsets >> (16 * direction));
    }

    private boolean isDeadEnd(int node) {
        return Integer.bitCount(passages[node]) == 1 && !isInRoom[node];
    }

    private int getUnvisitedMask(int node) {
        return ((states[node + 1] & 1 << EAST) | (states[node - 1] & 1 << WEST))
                | ((states[node + stride] & 1 << SOUTH) | (states[node - stride] & 1 << NORTH));
    }

    private static ByteBuffer wrapBytes(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int getNode(int column, int row) {
        return (row + 1) * stride + column + 1;
    }
}
