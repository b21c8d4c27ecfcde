package dev.nonet.results.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Asks for a token where the server has one: as a header, or as the cookie that signing in gives. */
final class TokenCheck {
    private static final String SIGN_IN = "/sign-in";
    private static final String SIGN_OUT = "/sign-out";
    private static final String COOKIE = "nonet_session";

    /** What a client may do, and whether it had to sign in. */
    private record Session(String access, boolean signIn) {}

    private static final Pattern POSTS_THAT_CHANGE_NOTHING =
            Pattern.compile("/sign-in|/sign-out|/api/v1/(solve|puzzles|board/\\w+)");

    private final HttpSettings settings;

    TokenCheck(HttpSettings settings) {
        this.settings = settings;
    }

    void addTo(RoutesConfig routes) {
        routes.post(SIGN_IN, this::signIn);
        routes.post(SIGN_OUT, TokenCheck::signOut);
        routes.get(
                "/api/v1/session",
                context -> context.json(new Session(
                        shows(settings.token(), context) || settings.token().isEmpty() ? "full" : "read",
                        settings.token().isPresent())));
    }

    /** Refuses the request, or sends a browser to sign in, unless its token allows it. */
    void check(Context context) {
        if (!isSignedIn(context)
                && !List.of(SIGN_IN, SIGN_OUT).contains(context.path())
                && !context.path().startsWith("/assets/")) {
            if (context.path().startsWith("/api/")) {
                context.header("WWW-Authenticate", "Bearer");
                throw new Problem(HttpStatus.UNAUTHORIZED, "send the server's token as 'Authorization: Bearer TOKEN'");
            }
            context.redirect(SIGN_IN + ReturnAddress.of(context).asQuery(), HttpStatus.SEE_OTHER);
            context.skipRemainingHandlers();
        } else if (!shows(settings.token(), context)
                && shows(settings.readToken(), context)
                && !isOpenToReaders(context)) {
            throw new Problem(HttpStatus.FORBIDDEN, "this token may only read; use the server's full token");
        }
    }

    private boolean isSignedIn(Context context) {
        return settings.token().isEmpty() || shows(settings.token(), context) || shows(settings.readToken(), context);
    }

    private static boolean shows(Optional<String> secret, Context context) {
        String authorization =
                Objects.requireNonNullElse(context.header("Authorization"), "").replaceFirst("(?i)^bearer +", "");
        String cookie = Objects.requireNonNullElse(context.cookie(COOKIE), "");
        return secret.filter(token -> isSame(authorization, token) || isSame(cookie, session(token)))
                .isPresent();
    }

    /** Whatever is not listed is refused, so a new route that changes something is safe from the start. */
    private static boolean isOpenToReaders(Context context) {
        return List.of(HandlerType.GET, HandlerType.HEAD).contains(context.method())
                ? !context.path().startsWith(ResultRoutes.BACKUP)
                : context.method().equals(HandlerType.POST)
                        && POSTS_THAT_CHANGE_NOTHING.matcher(context.path()).matches();
    }

    private void signIn(Context context) {
        // Javalin bounds a plain form, but would store a multipart one of any size, and from anyone.
        String field = context.isMultipartFormData() ? null : context.formParam("token");
        String given = Objects.requireNonNullElse(field, "").strip();
        ReturnAddress next = ReturnAddress.parse(context.queryParam(ReturnAddress.PARAMETER));
        Optional<String> shown = Stream.concat(settings.token().stream(), settings.readToken().stream())
                .filter(token -> isSame(given, token))
                .findFirst();
        if (settings.token().isPresent() && shown.isEmpty()) {
            context.redirect(SIGN_IN + next.asQuery() + "#refused", HttpStatus.SEE_OTHER);
            return;
        }
        shown.ifPresent(token -> {
            Cookie cookie = new Cookie(COOKIE, session(token));
            cookie.setHttpOnly(true);
            cookie.setSameSite(SameSite.LAX);
            cookie.setSecure(
                    Objects.requireNonNullElse(context.header("Origin"), "").startsWith("https:"));
            context.cookie(cookie);
        });
        context.redirect(next.path(), HttpStatus.SEE_OTHER);
    }

    private static void signOut(Context context) {
        context.removeCookie(COOKIE, "/").redirect(SIGN_IN, HttpStatus.SEE_OTHER);
    }

    /** Outlasts a restart, ends when the token changes, and does not give the token away. */
    private static String session(String token) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, token).hmacHex(COOKIE);
    }

    private static boolean isSame(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }
}
