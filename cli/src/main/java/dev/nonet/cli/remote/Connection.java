package dev.nonet.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Requests below {@code /api/v1/}. Every failure is an {@link IOException} whose message is fit for the user. */
final class Connection {
    /** The most collections, or groups of copies, that the API lists at once. */
    static final int MOST_ON_A_PAGE = 1000;

    private static final Duration REQUEST_TIMEOUT = Duration.ofMinutes(5);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final String url;
    private final String token;

    Connection(String url, String token) {
        this.url = url;
        this.token = token;
    }

    String url() {
        return url;
    }

    /** Parameters with an empty value are left out. */
    JsonNode get(String path, Map<String, String> parameters) throws IOException {
        return json(send(request(path, parameters).timeout(REQUEST_TIMEOUT)));
    }

    JsonNode post(String path, Map<String, String> parameters, BodyPublisher body) throws IOException {
        return json(send(request(path, parameters)
                .header("Content-Type", "application/octet-stream")
                .POST(body)));
    }

    void delete(String path) throws IOException {
        send(request(path, Map.of()).timeout(REQUEST_TIMEOUT).DELETE()).body().close();
    }

    /** The caller closes the body, which throws if the connection breaks before its end. */
    HttpResponse<InputStream> stream(String path, Map<String, String> parameters) throws IOException {
        return send(request(path, parameters));
    }

    private HttpRequest.Builder request(String path, Map<String, String> parameters) {
        String query = parameters.entrySet().stream()
                .filter(parameter -> !parameter.getValue().isEmpty())
                .map(parameter -> parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + "/api/v1/" + path + (query.isEmpty() ? "" : "?" + query)));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private HttpResponse<InputStream> send(HttpRequest.Builder request) throws IOException {
        HttpResponse<InputStream> response;
        try {
            response = client.send(request.build(), BodyHandlers.ofInputStream());
        } catch (ConnectException e) {
            throw new IOException(
                    "no server answers at " + url + "; start 'nonet up' or 'nonet results', or name another with --url",
                    e);
        } catch (IOException e) {
            throw new IOException(
                    "the request to " + url + " failed: " + Objects.toString(e.getMessage(), e.toString()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
        if (response.statusCode() / 100 != 2) {
            throw refusal(response);
        }
        return response;
    }

    private IOException refusal(HttpResponse<InputStream> response) throws IOException {
        String detail = json(response).path("detail").asText();
        if (response.statusCode() == 401) {
            return new RefusedException(
                    401,
                    token.isEmpty()
                            ? url + " needs a token; set NONET_TOKEN or pass --token"
                            : url + " refused the token");
        }
        return detail.isEmpty() ? notNonet(response) : new RefusedException(response.statusCode(), detail);
    }

    private JsonNode json(HttpResponse<InputStream> response) throws IOException {
        JsonNode answer;
        try (InputStream body = response.body()) {
            answer = Json.read(body);
        } catch (JsonProcessingException e) {
            throw notNonet(response);
        } catch (IOException e) {
            throw new IOException("the answer of " + url + " was cut off", e);
        }
        if (!answer.isObject()) {
            throw notNonet(response);
        }
        return answer;
    }

    private IOException notNonet(HttpResponse<?> response) {
        return new IOException(url + " does not answer as Nonet does (status " + response.statusCode()
                + "); --url takes the address of the dashboard");
    }
}
