package dev.nonet.messaging.service;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;

/** {@code /health} and {@code /metrics} for a service that has no other routes. */
public final class StatusEndpoint implements AutoCloseable {
    private static final String TEXT = "text/plain; charset=utf-8";

    private final HttpServer server;
    private volatile Supplier<String> trouble = () -> "starting";

    /** Takes the port at once, and reports ill health until {@link #watch} is called. */
    public StatusEndpoint(InetSocketAddress address, Metrics metrics) throws IOException {
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw Ports.cannotListen(address, e);
        }
        server.createContext("/", exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/health" -> {
                    String cause = trouble.get();
                    answer(exchange, cause.isEmpty() ? 200 : 503, TEXT, (cause.isEmpty() ? "ok" : cause) + "\n");
                }
                case "/metrics" -> answer(exchange, 200, Metrics.CONTENT_TYPE, metrics.scrape());
                default -> answer(exchange, 404, TEXT, "only /health and /metrics are served here\n");
            }
        });
        server.start();
    }

    public void watch(Service service) {
        trouble = service::trouble;
    }

    public int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void answer(HttpExchange exchange, int status, String type, String text) throws IOException {
        try (exchange) {
            byte[] body = text.getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
