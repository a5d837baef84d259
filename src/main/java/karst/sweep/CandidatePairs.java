package karst.sweep;

import java.util.Arrays;
import java.util.BitSet;

/// Stores the pairs of boxes that the broad phase has found, with a linked list of the pairs of each box.
final class CandidatePairs {
    static final int END_OF_LIST = -1;

    static final byte UNDECIDED = 0;
    static final byte BLOCKING = 1;
    static final byte DONE = 2;

    /// The box index of each endpoint. Pair `p` has the endpoints `2p` (the initiator) and `2p + 1` (the recipient).
    int[] endpointBoxes = new int[32];

    /// The boxes that are the initiator of at least one pair.
    final BitSet initiators = new BitSet();

    int[] nextEndpoints = new int[32];
    int[] firstEndpoints = {};
    int[] pairingIndices = new int[16];
    byte[] states = new byte[16];
    int count;

    void clear(int boxCount) {
        if (firstEndpoints.length < boxCount) {
            firstEndpoints = new int[2 * boxCount];
        }
        Arrays.fill(firstEndpoints, 0, boxCount, END_OF_LIST);
        initiators.clear();
        count = 0;
    }

    void addPair(int initiator, int recipient, int pairingIndex) {
        if (count == pairingIndices.length) {
            endpointBoxes = Arrays.copyOf(endpointBoxes, 4 * count);
            nextEndpoints = Arrays.copyOf(nextEndpoints, 4 * count);
            pairingIndices = Arrays.copyOf(pairingIndices, 2 * count);
            states = Arrays.copyOf(states, 2 * count);
        }
        initiators.set(initiator);
        linkEndpoint(2 * count, initiator);
        linkEndpoint(2 * count + 1, recipient);
        pairingIndices[count] = pairingIndex;
        states[count++] = UNDECIDED;
    }

    private void linkEndpoint(int endpoint, int box) {
        endpointBoxes[endpoint] = box;
        nextEndpoints[endpoint] = firstEndpoints[box];
        firstEndpoints[box] = endpoint;
    }
}
