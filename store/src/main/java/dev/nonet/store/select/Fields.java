package dev.nonet.store.select;

import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.ExplainerRating;
import dev.nonet.analysis.Field;
import dev.nonet.analysis.TableShape;
import dev.nonet.analysis.VerdictFields;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The fields by the names that users give them. */
public final class Fields {
    // Words for several statuses.
    static final String BROKEN = "broken";
    static final String BAD = "bad";
    static final String GOOD = "good";

    private Fields() {}

    /** Every name that a filter or a sort key can have. */
    public static List<String> names() {
        return Stream.concat(
                        VerdictFields.with(Analyses.ALL).stream().map(Field::name), Stream.of(ExplainerRating.NAME))
                .toList();
    }

    /** {@code rating} is another name of {@code er}. */
    public static Optional<Field> named(String name) {
        return name.equals(ExplainerRating.NAME)
                ? Optional.of(ExplainerRating.ER)
                : VerdictFields.with(Analyses.ALL).stream()
                        .filter(field -> field.name().equals(name))
                        .findFirst();
    }

    /** What a filter on a flag or a choice takes. */
    public static List<String> wordsOf(Field field) {
        Stream<String> more = field.equals(VerdictFields.STATUS) ? Stream.of(BROKEN, BAD, GOOD) : Stream.empty();
        return Stream.concat(field.choices().stream(), more).toList();
    }

    /** A sentence for help pages. */
    public static String howToFilter(Field field) {
        return switch (field.kind()) {
            case NUMBER -> "A number or a range.";
            case FLAG -> "Either true or false.";
            case CHOICE ->
                "Any of " + String.join(", ", field.choices())
                        + (field.equals(VerdictFields.STATUS)
                                ? "; or broken, for all but unique; bad, for those and wrong supplied solutions; or good, for the rest."
                                : ".");
            case LABEL, GRID -> "The whole value.";
            case LABELS -> "Several may be joined by commas.";
            case TEXT -> "Any part of it, in any letter case.";
        };
    }

    /** Refuses a parameter that reads a field of an analysis which the results lack. */
    static void require(Field field, TableShape shape, String owner, String parameter, String value) {
        Analyses needed = Analyses.filling(field.name());
        if (!shape.analyses().containsAll(needed)) {
            throw new BadSelectionException(
                    parameter, value, owner + " was not submitted with " + needed + "; 'nonet analyse' adds it");
        }
    }
}
