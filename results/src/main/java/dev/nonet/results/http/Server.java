package dev.nonet.results.http;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.nonet.messaging.MessageCodec;
import dev.nonet.messaging.service.Metrics;
import dev.nonet.messaging.service.Ports;
import dev.nonet.results.board.BoardRoutes;
import dev.nonet.results.collect.Reporter;
import dev.nonet.results.collect.UploadRelay;
import dev.nonet.results.monitor.History;
import dev.nonet.results.query.BadQueryException;
import dev.nonet.results.store.Store;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server of the results service. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private final Javalin javalin;

    public Server(
            HttpSettings settings, Store store, Views views, UploadRelay uploads, Reporter reporter, Metrics metrics)
            throws IOException {
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.jsonMapper(new JavalinJackson(
                    MessageCodec.newJsonMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE),
                    false));
            new Guard(settings).addTo(config.routes);
            addStatusRoutes(config.routes, views, metrics);
            new CollectionRoutes(store, views, uploads, reporter, settings.uploadLimit()).addTo(config.routes);
            new ResultRoutes(store).addTo(config.routes);
            new BoardRoutes().addTo(config.routes);
            PageRoutes.addTo(config.routes);
            answerFailuresAsProblems(config.routes);
        });
        try {
            javalin.start(
                    settings.address().getAddress().getHostAddress(),
                    settings.address().getPort());
        } catch (JavalinException e) {
            throw Ports.cannotListen(settings.address(), e);
        }
    }

    public int port() {
        return javalin.port();
    }

    /** Each as {@code GET /health}. */
    List<String> routes() {
        return javalin.unsafe.internalRouter.allHttpHandlers().stream()
                .map(route -> route.endpoint.method + " " + route.endpoint.path)
                .toList();
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private static void addStatusRoutes(RoutesConfig routes, Views views, Metrics metrics) {
        routes.get("/health", context -> {
            String trouble = views.ownTrouble();
            context.status(trouble.isEmpty() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                    .result((trouble.isEmpty() ? "ok" : trouble) + "\n");
        });
        routes.get(
                "/metrics", context -> context.contentType(Metrics.CONTENT_TYPE).result(metrics.scrape()));
        routes.get("/api/v1/stats", context -> {
            long seconds = new Parameters(context, List.of("seconds")).number("seconds", 300, History.KEPT.toSeconds());
            context.json(views.stats((int) seconds));
        });
    }

    private static void answerFailuresAsProblems(RoutesConfig routes) {
        routes.exception(Problem.class, Problem::answer);
        routes.exception(
                BadQueryException.class,
                (mistake, context) ->
                        Problem.badRequest(String.valueOf(mistake.getMessage())).answer(context));
        routes.exception(
                HttpResponseException.class,
                (refusal, context) -> new Problem(
                                HttpStatus.forStatus(refusal.getStatus()), String.valueOf(refusal.getMessage()))
                        .answer(context));
        routes.exception(Exception.class, (failure, context) -> {
            LOG.error("{} {} failed", context.method(), context.path(), failure);
            Problem problem = failure instanceof IOException
                    ? new Problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(failure.getMessage()))
                    : new Problem(
                            HttpStatus.INTERNAL_SERVER_ERROR, "the request failed; the server's log has the cause");
            problem.answer(context);
        });
    }
}
