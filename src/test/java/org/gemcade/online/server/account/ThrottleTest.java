package org.gemcade.online.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.ManualClock;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.SharedCounts;
import org.junit.jupiter.api.Test;

class ThrottleTest {
    private static final Origin FAR = new Origin("far", false);
    private static final Origin HERE = new Origin("here", true);

    private final Throttle throttle = new Throttle(Limits.DEFAULT, SharedCounts.NONE, new ManualClock());

    private static boolean guessWrong() {
        throw new Refusal(Problem.WRONG_PASSWORD, "Wrong.");
    }

    @Test
    void oneOriginCannotEscapeItsLimitsByTryingManyAddresses() {
        assertThat(granted(i -> throttle.tryPassword(FAR, i + "@example.org", ThrottleTest::guessWrong)))
                .isEqualTo(30);
        assertThat(granted(i -> throttle.tryCode(FAR, ThrottleTest::guessWrong)))
                .isZero();
        assertThat(granted(i -> throttle.reset(FAR, i + "@example.org"))).isEqualTo(20);
        assertThat(granted(i -> throttle.registration(FAR, i + "@example.org"))).isEqualTo(256);
    }

    @Test
    void manyOriginsCannotWearOneAddressDown() {
        assertThat(granted(i ->
                        throttle.tryPassword(new Origin("" + i, false), "ann@example.org", ThrottleTest::guessWrong)))
                .isEqualTo(10);
        assertThat(granted(i -> throttle.reset(new Origin("" + i, false), "ann@example.org")))
                .isEqualTo(3);
    }

    @Test
    void aRightPasswordNeitherSpendsAGuessNorWinsOneBack() {
        assertThat(granted(i -> throttle.tryPassword(FAR, "own@example.org", () -> true)))
                .isEqualTo(1000);
        assertThat(granted(i -> {
                    throttle.tryPassword(FAR, "own@example.org", () -> true);
                    throttle.tryPassword(FAR, i + "@example.org", ThrottleTest::guessWrong);
                }))
                .isEqualTo(30);
    }

    @Test
    void onlyThisMachineMayBringGuestsWithoutLimit() {
        assertThat(granted(i -> throttle.arrival(FAR))).isEqualTo(768);
        assertThat(granted(i -> throttle.arrival(HERE))).isEqualTo(1000);
    }

    private static long granted(IntConsumer request) {
        return IntStream.range(0, 1000)
                .mapToObj(i -> catchThrowableOfType(Refusal.class, () -> request.accept(i)))
                .filter(refusal -> refusal == null || refusal.answerTo("").problem() != Problem.TOO_FAST)
                .count();
    }
}
