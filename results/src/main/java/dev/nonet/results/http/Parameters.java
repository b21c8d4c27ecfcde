package dev.nonet.results.http;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import dev.nonet.analysis.Analyses;
import dev.nonet.formats.ReadOptions;
import dev.nonet.store.select.BadSelectionException;
import dev.nonet.store.select.Selection;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jetty.util.UrlEncoded;

/** A request's query parameters. One that the route does not know is refused, or a mistyped filter would match all. */
final class Parameters {
    private static final int LONGEST_NAME = 255;

    private final ListMultimap<String, String> values;

    Parameters(Context context, List<String> known) {
        values = decode(context);
        refuseUnknown(values, known);
    }

    /** For a route that takes none: a filter on a deletion must not be passed over. */
    static void refuseAny(Context context) {
        refuseUnknown(decode(context), List.of());
    }

    /** Those of a selection. Ids hold no comma, so a comma parts several. */
    Selection selection(String... without) {
        ListMultimap<String, String> own = ArrayListMultimap.create(values);
        List.of("in", "not_in")
                .forEach(name -> own.replaceValues(name, Splitter.on(',').splitToList(text(name))));
        own.keySet().removeAll(List.of(without));
        return new Selection(own);
    }

    String collectionName(String usual) {
        String name = text("name").isBlank() ? usual : text("name");
        if (name.length() > LONGEST_NAME) {
            throw Problem.badRequest("the name is longer than " + LONGEST_NAME + " characters");
        }
        return name;
    }

    Analyses analyses() {
        try {
            return Analyses.parse(text("with"));
        } catch (IllegalArgumentException e) {
            throw new BadSelectionException("with", text("with"), String.valueOf(e.getMessage()));
        }
    }

    ReadOptions readOptions() {
        try {
            return ReadOptions.of(Maps.toMap(ReadOptions.NAMES, this::text));
        } catch (IllegalArgumentException e) {
            throw Problem.badRequest(String.valueOf(e.getMessage()));
        }
    }

    /** False if it is absent. */
    boolean flag(String name) {
        if (!text(name).matches("true|false|")) {
            throw new BadSelectionException(name, text(name), "use true or false");
        }
        return text(name).equals("true");
    }

    /** The names of a group of parameters, and some more. */
    static List<String> names(List<String> group, String... more) {
        return Stream.concat(group.stream(), Stream.of(more)).toList();
    }

    /** Empty if it is absent. */
    String text(String name) {
        return String.join(",", values.get(name));
    }

    long number(String name, long usual, long most) {
        return text(name).isEmpty() ? usual : BadSelectionException.parseNumber(name, text(name), 1, most);
    }

    /** Javalin's own decoder drops a value that it cannot read, and takes its charset from the body's content type. */
    private static ListMultimap<String, String> decode(Context context) {
        String query = Objects.requireNonNullElse(context.queryString(), "");
        ListMultimap<String, String> values = ArrayListMultimap.create();
        try {
            UrlEncoded.decodeUtf8To(query, 0, query.length(), values::put);
        } catch (IllegalArgumentException e) {
            throw Problem.badRequest("the query " + query + " is not percent-encoded UTF-8; write % as %25");
        }
        return values;
    }

    private static void refuseUnknown(ListMultimap<String, String> values, List<String> known) {
        for (String name : values.keySet()) {
            if (!known.contains(name) && !name.isEmpty()) {
                throw Problem.badRequest("there is no parameter '" + name + "' here"
                        + (known.isEmpty() ? "" : "; use " + String.join(", ", known)));
            }
        }
    }
}
