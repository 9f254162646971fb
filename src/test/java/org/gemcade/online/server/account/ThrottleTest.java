package org.gemcade.online.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gemcade.online.server.ManualClock;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.junit.jupiter.api.Test;

class ThrottleTest {
    private static final Origin FAR = new Origin("far", false);
    private static final Origin HERE = new Origin("here", true);

    private final Throttle throttle = new Throttle(new ManualClock());

    @Test
    void oneOriginCannotEscapeItsLimitsByTryingManyAddresses() {
        assertThat(granted(i -> throttle.passwordAttempt(FAR, i + "@example.org")))
                .isEqualTo(30);
        assertThat(granted(i -> throttle.mail(FAR, i + "@example.org"))).isEqualTo(20);
    }

    @Test
    void manyOriginsCannotWearOneAddressDown() {
        assertThat(granted(i -> throttle.passwordAttempt(new Origin("" + i, false), "ann@example.org")))
                .isEqualTo(10);
        assertThat(granted(i -> throttle.mail(new Origin("" + i, false), "ann@example.org")))
                .isEqualTo(3);
    }

    @Test
    void onlyThisMachineMayBringGuestsWithoutLimit() {
        assertThat(granted(i -> throttle.arrival(FAR))).isEqualTo(60);
        assertThat(granted(i -> throttle.arrival(HERE))).isEqualTo(100);
    }

    private static long granted(IntConsumer request) {
        return IntStream.range(0, 100)
                .filter(i -> catchThrowableOfType(Refusal.class, () -> request.accept(i)) == null)
                .count();
    }
}
