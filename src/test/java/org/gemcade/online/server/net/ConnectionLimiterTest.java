package org.gemcade.online.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.junit.jupiter.api.Test;

class ConnectionLimiterTest {
    private static final Origin SCHOOL = new Origin("school", false);

    private final ConnectionLimiter limiter = new ConnectionLimiter(Limits.DEFAULT, new Notice.Hello(1, false));

    @Test
    void oneNetworkHasItsShareOfConnectionsAndGetsBackOnlyThoseThatWereLetIn() {
        List<Caller> pupils = Stream.generate(() -> call(SCHOOL))
                .limit(Limits.DEFAULT.perOrigin())
                .toList();
        Caller tooMany = call(SCHOOL);
        limiter.release(tooMany);

        assertThat(pupils).allMatch(Caller::wasGreeted);
        assertThat(tooMany.heard).containsExactly("1013 There are too many connections from your network.");
        assertThat(call(SCHOOL).wasGreeted()).isFalse();
        assertThat(call(new Origin("home", false)).wasGreeted()).isTrue();
        limiter.release(pupils.get(0));
        assertThat(call(SCHOOL).wasGreeted()).isTrue();
    }

    private Caller call(Origin origin) {
        Caller caller = new Caller(origin);
        limiter.admit(caller);
        return caller;
    }

    private static final class Caller implements Link {
        private final Origin origin;
        private final List<String> heard = new ArrayList<>();

        Caller(Origin origin) {
            this.origin = origin;
        }

        boolean wasGreeted() {
            return heard.get(0).contains("Hello");
        }

        @Override
        public Origin origin() {
            return origin;
        }

        @Override
        public String site() {
            return "http://localhost";
        }

        @Override
        public void send(String json) {
            heard.add(json);
        }

        @Override
        public void dismiss(int code, String reason) {
            heard.add(code + " " + reason);
        }

        @Override
        public void checkPulse(Duration silence) {
            heard.add("ping");
        }
    }
}
