package org.gemcade.swing.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Event;
import org.gemcade.engine.sound.Chime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Measures the waveforms, in shares of full scale. */
public class MixTest {
    private final Mix mix = new Mix();

    @BeforeEach
    void turnUp() {
        mix.setGain(1);
    }

    /** One of each kind, and one of each cause that has a sound of its own. */
    static Stream<Event> events() {
        String causes = "crate target plate gate red-key green-key blue-key red-door green-door blue-door conveyor"
                + " turret bolt crumbling-floor power-crystal catch";
        return Stream.concat(
                Stream.of(Event.Kind.values()).map(Event::of),
                Stream.of(causes.split(" ", -1)).map(Event.of(Event.Kind.MOVE)::withCause));
    }

    @ParameterizedTest
    @MethodSource("events")
    void everySoundIsShortAudibleCentredAndFreeOfClicks(Event event) {
        mix.add(Chime.of(event));
        double[] wave = next(1000);

        assertThat(mix.isSilent()).isTrue();
        assertThat(peak(wave)).isBetween(0.1, 0.6);
        assertThat(Math.abs(Arrays.stream(wave).average().orElseThrow())).isLessThan(0.001);
        assertThat(wave[0]).isZero();
        assertThat(sharpestBend(wave)).isLessThan(0.04);
    }

    @Test
    void noTwoKindsOrCausesSoundAlike() {
        assertThat(events().map(Chime::of)).doesNotHaveDuplicates();
    }

    @Test
    void overlappingSoundsAreBothHeard() {
        Chime hit = Chime.of(Event.Kind.HIT);
        Chime pickup = Chime.of(Event.Kind.PICKUP);
        mix.add(hit);
        next(50);
        mix.add(pickup);
        double[] wave = next(100);

        for (int i = 0; i < wave.length; i++) {
            assertThat(wave[i])
                    .isCloseTo(Math.tanh(hit.sample(Chime.samples(50) + i) + pickup.sample(i)), within(0.0001));
        }
    }

    @Test
    void aPileOfTheLoudestSoundDoesNotClip() {
        for (int voice = 0; voice < 100; voice++) {
            mix.add(Chime.of(Event.Kind.HIT));
        }
        double[] wave = next(400);

        assertThat(peak(wave)).isBetween(0.9, 0.9999);
        assertThat(sharpestBend(wave)).isLessThan(0.04);
    }

    @Test
    void mutingFadesOutAndDropsTheRest() {
        mix.add(Chime.of(Event.Kind.HIT));
        double[] before = next(20);
        mix.setGain(0);
        double[] after = next(20);

        assertThat(Math.abs(before[before.length - 1])).as("cut in mid-wave").isGreaterThan(0.1);
        assertThat(after[0] - before[before.length - 1]).isBetween(-0.03, 0.03);
        assertThat(after[after.length - 1]).isZero();
        assertThat(mix.isSilent()).isTrue();
    }

    private double[] next(int millis) {
        return decode(mix.next(Chime.samples(millis)));
    }

    public static double[] decode(byte[] bytes) {
        ShortBuffer samples =
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        return IntStream.range(0, samples.limit())
                .mapToDouble(i -> (double) samples.get(i) / Short.MAX_VALUE)
                .toArray();
    }

    public static double peak(double[] wave) {
        return Arrays.stream(wave).map(Math::abs).max().orElse(0);
    }

    /** A tone bends gently from sample to sample; a click is a corner. */
    private static double sharpestBend(double[] wave) {
        return peak(IntStream.range(2, wave.length)
                .mapToDouble(i -> wave[i] - 2 * wave[i - 1] + wave[i - 2])
                .toArray());
    }
}
