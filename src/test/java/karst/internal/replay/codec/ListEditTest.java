package karst.internal.replay.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ListEditTest {
    @Property(seed = "1", tries = 500)
    void editTurnsBaseIntoTarget(@ForAll long seed) {
        Dice random = new Dice(seed);
        List<Object> list = new ArrayList<>(generateList(random));
        List<Integer> target = generateList(random);

        ListEdit.between(list, target).applyTo(list);

        assertThat(list).isEqualTo(target);
    }

    @Test
    void insertsOnlyNewItems() {
        List<Integer> base = List.of(1, 2, 1, 3, 4);

        assertThat(ListEdit.between(base, List.of(1, 2, 1, 3, 4, 9))).isEqualTo(new ListEdit(0, 5, List.of(9), 0));
        assertThat(ListEdit.between(base, List.of(1, 3, 4, 9))).isEqualTo(new ListEdit(2, 3, List.of(9), 0));
        assertThat(ListEdit.between(base, List.of(9, 1, 2, 1, 3, 4))).isEqualTo(new ListEdit(0, 0, List.of(9), 5));
        assertThat(ListEdit.between(base, List.of(1, 2, 9, 3, 4))).isEqualTo(new ListEdit(0, 2, List.of(9), 2));
    }

    @Test
    void rejectsEditOfShorterList() {
        assertThatThrownBy(() -> new ListEdit(1, 1, List.of(), 1).applyTo(new ArrayList<>(List.of(1, 2))))
                .isInstanceOf(RunFormatException.class)
                .hasMessageContaining("at least 3 items, got 2");
    }

    private static List<Integer> generateList(Dice random) {
        return Stream.generate(() -> random.below(3)).limit(random.below(10)).toList();
    }
}
