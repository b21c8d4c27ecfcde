package dev.nonet.results.http;

import dev.nonet.results.query.BadQueryException;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A request's query parameters. One that the route does not know is refused, or a mistyped filter would match all. */
final class Parameters {
    private final Map<String, String> values = new HashMap<>();

    Parameters(Context context, List<String> known) {
        context.queryParamMap().forEach((name, given) -> {
            if (!known.contains(name) && !name.isEmpty()) {
                throw Problem.badRequest("there is no parameter '" + name + "' here"
                        + (known.isEmpty() ? "" : "; use " + String.join(", ", known)));
            }
            values.put(name, String.join(",", given));
        });
    }

    Map<String, String> all() {
        return values;
    }

    /** Empty if it is absent. */
    String text(String name) {
        return values.getOrDefault(name, "");
    }

    long number(String name, long usual, long most) {
        String text = text(name);
        if (text.isEmpty()) {
            return usual;
        } else if (!text.matches("\\d{1,18}") || Long.parseLong(text) < 1 || Long.parseLong(text) > most) {
            throw new BadQueryException(
                    name, text, "use a whole number from 1" + (most < Long.MAX_VALUE ? " to " + most : ""));
        }
        return Long.parseLong(text);
    }
}
