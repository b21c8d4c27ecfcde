package dev.nonet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class PencilMarksTest {
    private static final String TEXT = "....5...." + "1.......9" + "........." + "123456789".repeat(78);

    @Test
    void textComesBackWithDotsForZeros() {
        Puzzle marks = Puzzle.parse(TEXT.replace('.', '0'));
        assertThat(marks).hasToString(TEXT).isEqualTo(PencilMarks.of(marks::allows));
        assertThat(marks).hasSameHashCodeAs(PencilMarks.parse(TEXT));
        assertThat(marks.allows(1, 9)).isTrue();
        assertThat(marks.allows(1, 8)).isFalse();
    }

    @Test
    void onlyACellWithOneCandidateIsAGiven() {
        assertThat(PencilMarks.parse(TEXT).givens()).isEqualTo(Grid.EMPTY.with(0, 5));
        assertThat(PencilMarks.parse(TEXT).clues()).isEqualTo(1);
    }

    @Test
    void badTextIsRefusedWithItsCauseAndPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PencilMarks.parse(TEXT.substring(1)))
                .withMessage("728 pencil marks where 729 are needed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PencilMarks.parse(TEXT.replace("1.......9", "19.......")))
                .withMessage("'9' in the place of candidate 2 of r1c2");
    }
}
