package dev.nonet.results.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides who is answered: keeps foreign pages out, and then has {@link TokenCheck} check the rest. */
final class Guard {
    /** They hold nothing of the users', and probes and scrapers reach them under any name. */
    private static final Set<String> FOR_OPERATORS = Set.of("/health", "/metrics");

    private static final Pattern ADDRESS_OR_LOCALHOST =
            Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]|(.+\\.)?localhost");

    private final HttpSettings settings;
    private final TokenCheck tokens;

    Guard(HttpSettings settings) {
        this.settings = settings;
        tokens = new TokenCheck(settings);
    }

    void addTo(RoutesConfig routes) {
        routes.before(this::check);
        tokens.addTo(routes);
    }

    private void check(Context context) {
        context.header(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin");
        if (FOR_OPERATORS.contains(context.path())) {
            return;
        }
        String host = Objects.requireNonNullElse(context.header("Host"), "").toLowerCase(Locale.ROOT);
        checkHost(host);
        String origin = context.header("Origin");
        if (origin != null
                && !origin.toLowerCase(Locale.ROOT)
                        .replaceFirst("^https?://", "")
                        .equals(host)) {
            throw new Problem(HttpStatus.FORBIDDEN, "requests from the origin " + origin + " are refused");
        }
        tokens.check(context);
    }

    /** A foreign page can point a name of its own at this address. With a token that gains it nothing. */
    private void checkHost(String host) {
        String name = host.replaceFirst(":\\d+$", "");
        boolean anyName = settings.token().isPresent()
                && settings.hostNames().isEmpty()
                && !settings.address().getAddress().isLoopbackAddress();
        if (!anyName
                && !ADDRESS_OR_LOCALHOST.matcher(name).matches()
                && !settings.hostNames().contains(name)) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "the host name '" + name + "' is not allowed; the server's --allow-host adds it");
        }
    }
}
