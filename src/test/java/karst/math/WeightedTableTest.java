package karst.math;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WeightedTableTest {
    @Test
    void picksValuesInProportionToTheirWeights() {
        WeightedTable<Integer> table = WeightedTable.of(List.of(0, 1, 0, 6, 3, 0), weight -> weight);
        Dice dice = new Dice(1);
        Map<Integer, Long> counts = Stream.generate(() -> table.pickValue(dice))
                .limit(10_000)
                .collect(groupingBy(value -> value, counting()));
        assertThat(counts).containsOnlyKeys(1, 3, 6);
        counts.forEach((weight, count) -> assertThat(count).isBetween(weight * 1000L - 150, weight * 1000L + 150));
    }

    @Test
    void appendedEntriesGiveTheSamePicksAsAList() {
        WeightedTable<String> fromList = WeightedTable.of(List.of("rat", "", "golem"), String::length);
        WeightedTable<String> appended =
                WeightedTable.<String>of().withEntry("rat", 3).withEntry("", 0).withEntry("golem", 5);
        assertThat(appended.getTotalWeight()).isEqualTo(8);
        for (int key = 0; key < 100; key++) {
            assertThat(appended.pickValue(new Dice(key))).isEqualTo(fromList.pickValue(new Dice(key)));
        }
    }

    @Test
    void rejectsNegativeWeightsOverflowAndPicksFromAnEmptyTable() {
        WeightedTable<String> table = WeightedTable.<String>of().withEntry("rat", Integer.MAX_VALUE);
        assertThat(table.pickValue(new Dice(1))).isEqualTo("rat");
        assertThatIllegalArgumentException().isThrownBy(() -> table.withEntry("bat", 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WeightedTable.of(List.of("bat"), _ -> -1))
                .withMessage("weight of bat: expected an integer from 0 to 2147483647, got -1");
        assertThatIllegalStateException()
                .isThrownBy(() -> WeightedTable.of(List.of("bat"), _ -> 0).pickValue(new Dice(1)));
    }
}
