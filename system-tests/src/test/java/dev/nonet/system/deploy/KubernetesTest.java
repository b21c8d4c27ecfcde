package dev.nonet.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KubernetesTest {
    @ParameterizedTest
    @CsvSource({"StatefulSet,ingest", "Deployment,worker", "StatefulSet,results"})
    void eachServiceIsProbedLimitedAndGivenOptionsThatItHas(String kind, String name) throws IOException {
        List<JsonNode> objects = Project.kubernetesObjects();
        JsonNode pod = find(objects, kind, name).at("/spec/template/spec");
        assertThat(pod.get("enableServiceLinks").asBoolean()).isFalse();
        assertThat(pod.at("/securityContext/runAsNonRoot").asBoolean()).isTrue();
        assertThat(pod.get("containers")).hasSize(1);
        JsonNode container = pod.at("/containers/0");
        assertThat(container.get("image").asText()).matches("nonet:\\d+\\.\\d+\\.\\d+");
        assertThat(container.at("/resources/limits").fieldNames()).toIterable().contains("cpu", "memory");
        assertThat(container.findValues("httpGet"))
                .hasSize(3)
                .allSatisfy(probe -> assertThat(probe.get("port")).isEqualTo(container.at("/ports/0/name")));

        List<String> arguments = Project.texts(container.get("args"));
        assertThat(arguments).startsWith(name).contains("--port=" + container.at("/ports/0/containerPort"));
        List<String> variables = new ArrayList<>();
        container
                .path("env")
                .forEach(variable -> variables.add(variable.get("name").asText()));
        find(objects, "ConfigMap", container.at("/envFrom/0/configMapRef/name").asText())
                .get("data")
                .fieldNames()
                .forEachRemaining(variables::add);
        String help = Invocation.of(name, "--help").out();
        arguments.stream().skip(1).forEach(option -> assertThat(help).contains(option.replaceFirst("=.*", "=")));
        variables.forEach(variable -> assertThat(help)
                .containsPattern(
                        variable.replace("NONET_", "--").replace('_', '-').toLowerCase(Locale.ROOT) + "[= ]"));
    }

    @Test
    void workersScaleOnTheBacklogThatResultsReports() throws IOException {
        List<JsonNode> objects = Project.kubernetesObjects();
        JsonNode scaling = find(objects, "ScaledObject", "worker").get("spec");
        JsonNode workers =
                find(objects, "Deployment", scaling.at("/scaleTargetRef/name").asText());
        assertThat(workers.get("spec").has("replicas")).isFalse();
        JsonNode results = find(objects, "Service", "results");
        assertThat(URI.create(scaling.at("/triggers/0/metadata/url").asText()))
                .hasHost("results." + results.at("/metadata/namespace").asText() + ".svc")
                .hasPort(results.at("/spec/ports/0/port").asInt())
                .hasPath("/api/v1/stats");
        assertThat(scaling.at("/triggers/0/metadata/valueLocation").asText()).isEqualTo("backlog");
    }

    private static JsonNode find(List<JsonNode> objects, String kind, String name) {
        return objects.stream()
                .filter(object -> object.get("kind").asText().equals(kind)
                        && object.at("/metadata/name").asText().equals(name))
                .findAny()
                .orElseThrow(() -> new AssertionError("there is no " + kind + " named " + name));
    }
}
