package dev.nonet.store.select;

import com.google.common.base.Splitter;
import dev.nonet.analysis.Field;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.core.Status;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.SolutionCheck;
import dev.nonet.messaging.packed.CodeRange;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test of one field. A row whose value is absent never passes. {@code parameter} and {@code value} are the user's words. */
record Filter(String parameter, String value, Field field, Rows passing) {
    static Filter parse(String parameter, String value) {
        Field field = Fields.named(parameter).orElseThrow();
        String lower = value.toLowerCase(Locale.ROOT);
        Rows passing = switch (field.kind()) {
            case NUMBER -> within(field, range(parameter, value, field));
            case FLAG, CHOICE -> choices(parameter, value, field);
            case LABEL -> texts(field, text -> text.equalsIgnoreCase(value));
            case LABELS ->
                anyLabel(field, Set.copyOf(Splitter.on(',').trimResults().splitToList(lower)));
            case TEXT -> texts(field, text -> text.toLowerCase(Locale.ROOT).contains(lower));
            case GRID -> texts(field, value.replace('0', '.')::equals);
        };
        return new Filter(parameter, value, field, passing);
    }

    private static Rows within(Field field, CodeRange wanted) {
        return chunk -> {
            if (!chunk.range(field).overlaps(wanted)) {
                return new BitSet();
            }
            long[] codes = chunk.codes(field);
            return Rows.where(chunk, slot -> wanted.contains(codes[slot]));
        };
    }

    private static Rows having(Field field, Object choice) {
        long code = field.code(choice.toString());
        return within(field, new CodeRange(code, code));
    }

    private static Rows anyLabel(Field field, Set<String> wanted) {
        return texts(
                field,
                text -> field.labelsIn(text.toLowerCase(Locale.ROOT)).stream().anyMatch(wanted::contains));
    }

    private static Rows texts(Field field, Predicate<String> test) {
        return chunk -> {
            TextColumn texts = chunk.texts(field);
            return Rows.where(chunk, slot -> !texts.get(slot).isEmpty() && test.test(texts.get(slot)));
        };
    }

    private static Rows choices(String parameter, String value, Field field) {
        return Splitter.on(',')
                .trimResults()
                .splitToStream(value)
                .map(word -> choice(word.toLowerCase(Locale.ROOT), field)
                        .orElseThrow(() ->
                                new BadSelectionException(parameter, value, "use any of " + Fields.wordsOf(field))))
                .reduce(Rows::or)
                .orElseThrow();
    }

    private static Optional<Rows> choice(String word, Field field) {
        if (field.choices().contains(word)) {
            return Optional.of(having(field, word));
        } else if (!Fields.wordsOf(field).contains(word)) {
            return Optional.empty();
        }
        Rows unique = having(VerdictFields.STATUS, Status.UNIQUE);
        Rows good = unique.without(having(VerdictFields.SOLUTION_CHECK, SolutionCheck.WRONG));
        return Optional.of(word.equals(Fields.GOOD) ? good : Rows.ALL.without(word.equals(Fields.BAD) ? good : unique));
    }

    /** {@code 17}, {@code 17-20}, {@code 17-} or {@code -20}. */
    private static CodeRange range(String parameter, String value, Field field) {
        String number = "(\\d{1,15}" + (field.decimals() > 0 ? "(?:\\.\\d{1," + field.decimals() + "})?" : "") + ")";
        Matcher parts = Pattern.compile(number + "|(?=..)" + number + "?-" + number + "?")
                .matcher(value);
        if (parts.matches()) {
            String least = parts.group(parts.group(1) == null ? 2 : 1);
            String most = parts.group(parts.group(1) == null ? 3 : 1);
            CodeRange range = new CodeRange(
                    least == null ? 0 : field.code(least), most == null ? Long.MAX_VALUE : field.code(most));
            if (!range.isEmpty()) {
                return range;
            }
        }
        throw new BadSelectionException(
                parameter,
                value,
                "use a number or a range, such as " + (field.decimals() > 0 ? "7.2, 5-7.5 or 9-" : "17, 17-20 or 30-"));
    }
}
