package karst.internal.replay.codec;

import java.util.Arrays;
import java.util.BitSet;
import karst.ecs.snapshot.Column;
import org.jspecify.annotations.Nullable;

/// The delta codec of a numeric or boolean column. It predicts either that each value stays constant or that each value
/// repeats its last change, whichever is correct for more rows. A timer or a body at constant velocity therefore takes
/// no bytes until it stops.
final class NumericColumnCodec extends ColumnCodec {
    private final Column.Type type;
    private long[] currentBits = {};
    private long[] previousBits = {};
    private boolean isExtrapolating;

    /// Whether [#currentBits] may differ from [#previousBits]. If not, both predictors give the same result.
    private boolean hasRecentChange;

    NumericColumnCodec(TableCodec tableCodec, String name, Column.Type type) {
        super(tableCodec, name);
        this.type = type;
    }

    @Override
    void resetRows(RowDeltaList toggledRows, int capacity) {
        if (currentBits.length < capacity) {
            currentBits = Arrays.copyOf(currentBits, computeGrownLength(currentBits.length, capacity));
            previousBits = Arrays.copyOf(previousBits, currentBits.length);
        }
        for (int i = 0; i < toggledRows.size; i++) {
            currentBits[toggledRows.rows[i]] = 0;
            previousBits[toggledRows.rows[i]] = 0;
        }
    }

    @Override
    boolean computeColumnDelta(Column next, @Nullable Column previous, RowDeltaList deltas) {
        if (!hasRecentChange && previous != null && previous.sharesArrayWith(next)) {
            return false;
        }
        boolean wasExtrapolating = isExtrapolating;
        int score = hasRecentChange ? scoreExtrapolation(next) : 0;
        isExtrapolating = score == 0 ? isExtrapolating : score > 0;
        applyPrediction();
        BitSet rows = getPresentRows();
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            long residual = next.getBits(row) - currentBits[row];
            if (residual != 0) {
                deltas.addRow(row, residual);
                applyResidual(row, residual);
            }
        }
        return deltas.size > 0 || isExtrapolating != wasExtrapolating;
    }

    @Override
    public void writeDelta(RowDeltaList deltas, BinaryWriter writer) {
        writer.writeUnsigned(isExtrapolating ? 1 : 0);
        deltas.writeRows(writer);
        for (int i = 0; i < deltas.size; i++) {
            if (type == Column.Type.FLOATING_POINT) {
                writer.writeShifted(deltas.residuals[i]);
            } else {
                writer.writeSigned(deltas.residuals[i]);
            }
        }
    }

    @Override
    public void readDelta(RowDeltaList deltas, BinaryReader reader) {
        isExtrapolating = reader.readUnsignedBelow(2) == 1;
        applyPrediction();
        readPresentRows(deltas, reader);
        for (int i = 0; i < deltas.size; i++) {
            applyResidual(
                    deltas.rows[i], type == Column.Type.FLOATING_POINT ? reader.readShifted() : reader.readSigned());
        }
        invalidateCache();
    }

    @Override
    public void applyPrediction() {
        if (hasRecentChange && isExtrapolating) {
            long changedBits = 0;
            for (int row = 0; row < currentBits.length; row++) {
                long predicted = extrapolateValue(row);
                changedBits |= predicted ^ currentBits[row];
                previousBits[row] = currentBits[row];
                currentBits[row] = predicted;
            }
            hasRecentChange = changedBits != 0;
            invalidateCache();
        } else if (hasRecentChange) {
            System.arraycopy(currentBits, 0, previousBits, 0, currentBits.length);
            hasRecentChange = false;
        }
    }

    @Override
    Column createColumn() {
        return new Column(name, type, currentBits.clone(), plainValue -> plainValue);
    }

    private void applyResidual(int row, long residual) {
        currentBits[row] += residual;
        hasRecentChange = true;
    }

    /// Returns the number of rows of `next` that extrapolation predicts correctly, minus the number that the constant
    /// predictor does.
    private int scoreExtrapolation(Column next) {
        int score = 0;
        for (int row = 0; row < currentBits.length; row++) {
            if (currentBits[row] != previousBits[row]) {
                long actual = next.getBits(row);
                score += (actual == extrapolateValue(row) ? 1 : 0) - (actual == currentBits[row] ? 1 : 0);
            }
        }
        return score;
    }

    private long extrapolateValue(int row) {
        if (type != Column.Type.FLOATING_POINT || currentBits[row] == previousBits[row]) {
            return 2 * currentBits[row] - previousBits[row];
        }
        double value = Double.longBitsToDouble(currentBits[row]);
        return Double.doubleToLongBits(value + (value - Double.longBitsToDouble(previousBits[row])));
    }
}
