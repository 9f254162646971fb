package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;

/** A player in a test, on a real connection. It skips what it is not asked about. */
final class Client implements ServerListener {
    static final Duration PATIENCE = Duration.ofSeconds(30);
    static final HttpClient HTTP = HttpClient.newHttpClient();

    final ServerConnection connection;
    final List<Notice> heard = new CopyOnWriteArrayList<>();
    Notice.SignedIn self;

    private final BlockingQueue<Object> unread = new LinkedBlockingQueue<>();

    Client(HttpClient http, ServerAddress address) {
        connection = ServerConnection.open(http, address, this);
    }

    @Override
    public void received(Notice notice) {
        heard.add(notice);
        unread.add(notice);
    }

    @Override
    public void closed(Closure closure) {
        unread.add(closure);
    }

    void send(Request request) {
        connection.send(request);
    }

    <T> T ask(Request request, Class<T> answer) {
        send(request);
        return next(answer);
    }

    Problem refusalOf(Request request) {
        Notice.Refused refused = ask(request, Notice.Refused.class);
        assertThat(refused.request()).isEqualTo(request.getClass().getSimpleName());
        return refused.problem();
    }

    Client signIn(Request request) {
        self = ask(request, Notice.SignedIn.class);
        return this;
    }

    /** Returns once the server has dealt with everything sent so far, and sent all that it had to say until then. */
    void catchUp() {
        ask(new Request.Say(""), Notice.Refused.class);
    }

    <T> T next(Class<T> type) {
        return next(type, any -> true);
    }

    /** Waits for a notice or the closure. A refusal or closure that was not asked for fails the test. */
    <T> T next(Class<T> type, Predicate<T> wanted) {
        while (true) {
            Object event = take(unread);
            if (type.isInstance(event) && wanted.test(type.cast(event))) {
                return type.cast(event);
            }
            if (event instanceof Closure || event instanceof Notice.Refused) {
                throw new AssertionError("Expected " + type.getSimpleName() + " but got " + event);
            }
        }
    }

    <T> T nextDespiteRefusals(Class<T> type) {
        return Stream.generate(() -> take(unread))
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    static <T> T take(BlockingQueue<T> queue) {
        try {
            return Objects.requireNonNull(queue.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), "Nothing came");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
