package karst.math;

import java.util.Arrays;

/// One term of a [DiceExpression]: the sum of `keptCount` of `diceCount` dice, times `multiplier`. A constant is one
/// die with one side.
///
/// @param keepsLowest whether the lowest dice are kept instead of the highest
/// @param multiplier the factor of the sum, which is negative for a subtracted term
record DiceTerm(int diceCount, int sideCount, int keptCount, boolean keepsLowest, long multiplier) {
    long getMin() {
        return multiplier * keptCount * (multiplier < 0 ? sideCount : 1);
    }

    long getMax() {
        return multiplier * keptCount * (multiplier < 0 ? 1 : sideCount);
    }

    /// Returns a random value. It consumes one number of `dice` for each die that has more than one side.
    long rollValue(Dice dice) {
        if (sideCount == 1) {
            return getMin();
        }
        int[] faces = new int[diceCount];
        for (int i = 0; i < diceCount; i++) {
            faces[i] = dice.between(1, sideCount);
        }
        Arrays.sort(faces);
        long sum = 0;
        for (int i = 0; i < keptCount; i++) {
            sum += faces[keepsLowest ? i : diceCount - 1 - i];
        }
        return multiplier * sum;
    }
}
