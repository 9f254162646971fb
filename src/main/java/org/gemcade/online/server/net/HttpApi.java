package org.gemcade.online.server.net;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.store.Scoreboard;

/** {@code GET /health} and {@code GET /api/leaderboard}. Every answer is JSON, but for the web page's files. */
final class HttpApi extends Handler.Wrapper {
    private static final Rate REQUESTS = new Rate(20, Duration.ofSeconds(10));

    private record Health(String status, int protocol, int connections) {}

    private record Leaders(List<Notice.Ranked> top) {}

    private record Failure(String error) {}

    private final Map<String, Supplier<CompletableFuture<?>>> pages;
    private final RateLimit<Origin> limit;
    private final RateLimit<Origin> fileLimit;
    private final Proxies proxies;

    HttpApi(
            Scoreboard scoreboard,
            BooleanSupplier ready,
            ConnectionLimiter limiter,
            Proxies proxies,
            Handler files,
            ServerClock clock) {
        super(files);
        this.proxies = proxies;
        fileLimit =
                new RateLimit<>("lobby.said.tooMany.requests", limiter.limits().files(), clock);
        limit = new RateLimit<>("lobby.said.tooMany.requests", REQUESTS, clock);
        pages = Map.of(
                "/health",
                () -> (ready.getAsBoolean()
                                ? scoreboard.check()
                                : CompletableFuture.failedFuture(new IOException("not ready")))
                        .thenApply(unused -> new Health("ok", Protocol.VERSION, limiter.count())),
                "/api/leaderboard",
                () -> scoreboard.leaders().thenApply(Leaders::new));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Supplier<CompletableFuture<?>> page = pages.get(Request.getPathInContext(request));
        if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            fail(response, HttpStatus.METHOD_NOT_ALLOWED_405, callback);
        } else if (!isAllowed(page == null ? fileLimit : limit, proxies.originOf(request))) {
            fail(response, HttpStatus.TOO_MANY_REQUESTS_429, callback);
        } else if (page == null) {
            // This may be the thread that reads everybody's moves, which must not wait for a file.
            request.getContext().execute(() -> serveFile(request, response, callback));
        } else {
            var unused = page.get().whenComplete((body, failure) -> {
                if (failure == null) {
                    answer(response, HttpStatus.OK_200, body, callback);
                } else {
                    fail(response, HttpStatus.SERVICE_UNAVAILABLE_503, callback);
                }
            });
        }
        return true;
    }

    private void serveFile(Request request, Response response, Callback callback) {
        try {
            if (!super.handle(request, response, callback)) {
                fail(response, HttpStatus.NOT_FOUND_404, callback);
            }
        } catch (Exception e) {
            callback.failed(e);
        }
    }

    private static boolean isAllowed(RateLimit<Origin> limit, Origin origin) {
        try {
            if (!origin.isThisMachine()) {
                limit.take(origin);
            }
            return true;
        } catch (Refusal tooFast) {
            return false;
        }
    }

    private static void fail(Response response, int status, Callback callback) {
        answer(response, status, new Failure(HttpStatus.getMessage(status)), callback);
    }

    private static void answer(Response response, int status, Object body, Callback callback) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-store");
        response.getHeaders().put("X-Content-Type-Options", "nosniff");
        Content.Sink.write(response, true, Protocol.write(body) + "\n", callback);
    }
}
