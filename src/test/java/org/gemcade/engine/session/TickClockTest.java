package org.gemcade.engine.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TickClockTest {
    private static final long MILLI = 1_000_000;

    private final TickClock clock = new TickClock();

    @ParameterizedTest
    @CsvSource({"1, 1, 601", "7, 1, 601", "40, 1, 601", "10, 4, 2401", "10, 0.25, 151"})
    void tenSecondsAreSixHundredTicksAtAnyFrameRate(int frameMillis, double speed, int expected) {
        clock.setSpeed(speed);
        clock.reset(0);
        int ticks = 0;
        for (long now = 0; now < 10_000; now += frameMillis) {
            ticks += clock.ticksDue(now * MILLI);
        }
        assertThat(ticks + clock.ticksDue(10_000 * MILLI)).isEqualTo(expected);
    }

    @Test
    void aStallIsNotCaughtUp() {
        clock.reset(0);
        assertThat(clock.ticksDue(60_000 * MILLI)).isEqualTo(5);
        assertThat(clock.ticksDue(60_001 * MILLI)).isZero();
    }

    @Test
    void framesThatFollowItsAdviceGetOneTickEach() {
        clock.reset(0);
        long now = 0;
        for (int frame = 0; frame < 600; frame++) {
            now += clock.millisToNextFrame(now) * MILLI + 300_000;
            assertThat(clock.ticksDue(now)).isEqualTo(1);
        }
    }
}
