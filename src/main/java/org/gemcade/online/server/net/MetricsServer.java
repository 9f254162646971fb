package org.gemcade.online.server.net;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.gemcade.online.protocol.Problem;

/** Keeps the metrics, and serves them to Prometheus on a port of their own. */
public final class MetricsServer implements Metrics, AutoCloseable {
    private static final int MAX_THREADS = 6;
    private static final Duration[] DELAYS = IntStream.of(25, 50, 75, 100, 150, 250, 500, 1000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Server jetty = new Server(new QueuedThreadPool(MAX_THREADS, 1));
    private final Map<Problem, Counter> refusals = new EnumMap<>(Problem.class);
    private final Timer moves = Timer.builder("gemcade.move.delay")
            .description("From a move's arrival until its step is sent, for one move in sixteen")
            .serviceLevelObjectives(DELAYS)
            .register(registry);

    public MetricsServer() {
        for (Problem problem : Problem.values()) {
            refusals.put(problem, registry.counter("gemcade.refusals", "problem", problem.name()));
        }
    }

    /** Adds a number that is asked for at each scrape. */
    public void gauge(String name, Supplier<Number> value) {
        Gauge.builder("gemcade." + name, value).register(registry);
    }

    /** Starts to listen, and returns the port. */
    public int listen(String host, int port) throws IOException {
        jetty.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                if (!Request.getPathInContext(request).equals("/metrics")) {
                    return false;
                }
                response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8");
                Content.Sink.write(response, true, registry.scrape(), callback);
                return true;
            }
        });
        return WebServer.start(jetty, new ServerConnector(jetty, 1, 1), host, port);
    }

    @Override
    public void refusal(Problem problem) {
        Objects.requireNonNull(refusals.get(problem)).increment();
    }

    @Override
    public boolean timesMoves() {
        return true;
    }

    @Override
    public void move(Duration delay) {
        moves.record(delay);
    }

    @Override
    public void close() {
        LifeCycle.stop(jetty);
        registry.close();
    }
}
