package org.gemcade.online.server.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.gemcade.online.server.ManualClock;
import org.junit.jupiter.api.Test;

class BoundsTest {
    @Test
    void aFullPoolRefusesAtOnceAndFinishesWhatItTook() {
        CompletableFuture<String> release = new CompletableFuture<>();
        try (WorkerPool pool = new WorkerPool("test", 1, 1)) {
            CompletableFuture<String> running = pool.supply(release::join);
            CompletableFuture<String> waiting = pool.supply(() -> "second");

            assertThatThrownBy(() -> pool.supply(() -> "third").getNow("")).hasCauseInstanceOf(Refusal.class);

            release.complete("first");
            assertThat(List.of(running.join(), waiting.join())).containsExactly("first", "second");
        }
    }

    @Test
    void aRateLimitCountsEachKeyApartAndRemembersTheBusyThroughASweep() {
        ManualClock clock = new ManualClock();
        RateLimit<String> limit =
                new RateLimit<>("lobby.said.tooMany.attempts", new Rate(1, Duration.ofSeconds(10)), clock);
        clock.advance(Duration.ofSeconds(9));
        limit.take("a");
        limit.take("b");
        clock.advance(Duration.ofSeconds(2));

        assertThatThrownBy(() -> limit.take("a")).hasMessage("Too many attempts. Try again in 8 s.");
    }

    @Test
    void anIpv6NetworkIsOneOrigin() throws IOException {
        assertThat(origin("2001:db8::1")).isEqualTo(origin("2001:db8::2")).isNotEqualTo(origin("2001:db8:0:1::1"));
        assertThat(origin("192.0.2.1")).isNotEqualTo(origin("192.0.2.2"));
    }

    private static Origin origin(String literal) throws IOException {
        return Origin.of(InetAddress.getByName(literal), false);
    }
}
