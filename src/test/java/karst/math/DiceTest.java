package karst.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void shufflesListsAndArraysIntoEveryPermutationEquallyOften() {
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int key = 0; key < 12_000; key++) {
            List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
            int[] array = {1, 2, 3, 4};
            new Dice(key).shuffle(list);
            new Dice(key).shuffle(array);
            assertThat(Arrays.stream(array).boxed().toList()).isEqualTo(list);
            counts.merge(list, 1, Integer::sum);
        }
        assertThat(counts)
                .hasSize(24)
                .allSatisfy((_, count) -> assertThat(count).isBetween(420, 580));
    }
}
