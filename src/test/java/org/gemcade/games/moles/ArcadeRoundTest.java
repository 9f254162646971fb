package org.gemcade.games.moles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Ticks;
import org.gemcade.games.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArcadeRoundTest {
    private static final int SIZE = 4;
    private static final int LENGTH_TICKS = 120 * Ticks.PER_SECOND;

    /** A quick person sees a mole after this long, and swings at most this often. */
    private static final int REACTION_TICKS = 27;

    private static final int SWING_TICKS = 12;

    private ArcadeRound round = new ArcadeRound(SIZE, LENGTH_TICKS, 1);
    private int now;

    private void tick(Optional<Cell> swing) {
        now++;
        round.tick(
                swing.<Input>map(hole -> new Input.Pointer(Input.Gesture.DOWN, hole)).stream()
                        .toList(),
                event -> {});
    }

    private Stream<Mole> up() {
        return round.visitors().stream().filter(Mole::isUp);
    }

    private Optional<Cell> aimed() {
        return up().filter(mole ->
                        mole.kind() != Mole.Kind.BOMB && now - mole.rose() >= REACTION_TICKS && now % SWING_TICKS == 0)
                .map(Mole::hole)
                .findFirst();
    }

    private Optional<Cell> sweep(int everyTicks) {
        int hole = now / everyTicks % (SIZE * SIZE);
        return Optional.of(new Cell(hole % SIZE, hole / SIZE)).filter(any -> now % everyTicks == 0);
    }

    private int total(Supplier<Optional<Cell>> player) {
        return IntStream.range(0, 20)
                .map(seed -> {
                    round = new ArcadeRound(SIZE, LENGTH_TICKS, seed);
                    now = 0;
                    while (round.ending().isEmpty()) {
                        tick(player.get());
                    }
                    return round.score(0);
                })
                .sum();
    }

    private Cell await(Mole.Kind kind) {
        while (up().noneMatch(mole -> mole.kind() == kind)) {
            tick(Optional.empty());
        }
        return up().filter(mole -> mole.kind() == kind)
                .findFirst()
                .orElseThrow()
                .hole();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 8})
    void sweepingScoresUnderAQuarterOfAimedPlayEvenIfItSparesTheBombs(int everyTicks) {
        int aiming = total(this::aimed);
        int sweeping = total(() -> sweep(everyTicks));
        int sparing = total(() -> sweep(everyTicks)
                .filter(hole -> up().noneMatch(mole ->
                        mole.kind() == Mole.Kind.BOMB && mole.hole().equals(hole))));
        assertThat(List.of(sweeping, sparing)).allMatch(score -> score > 0 && score < aiming / 4);
    }

    @Test
    void anOptionThatDoesNotApplySharesTheScoreTable() {
        assertThat(Games.parse("moles")
                        .withOptions(Map.of("mode", "arcade", "interval", "1000"))
                        .scoreKey())
                .isEqualTo(Games.parse("moles mode=arcade").scoreKey());
    }

    @Test
    void aHelmetTakesTwoHitsAndABombALife() {
        Cell helmeted = await(Mole.Kind.HELMETED);
        tick(Optional.of(helmeted));
        assertThat(round.score(0)).isZero();
        tick(Optional.of(helmeted));
        assertThat(round.score(0)).isEqualTo(30);
        tick(Optional.of(await(Mole.Kind.BOMB)));
        assertThat(round.lives(0)).hasValue(2);
    }

    @Test
    void aRunMultipliesUntilAMissAndADoubleClickIsNone() {
        for (int hit = 0; hit < 4; hit++) {
            Cell hole = await(Mole.Kind.PLAIN);
            tick(Optional.of(hole));
            tick(Optional.of(hole));
        }
        tick(Optional.of(await(Mole.Kind.GOLDEN)));
        assertThat(round.score(0)).isEqualTo(4 * 10 + 2 * 50);
        tick(IntStream.range(0, SIZE)
                .mapToObj(x -> new Cell(x, 0))
                .filter(hole ->
                        round.visitors().stream().noneMatch(mole -> mole.hole().equals(hole)))
                .findFirst());
        assertThat(round.multiple()).isEqualTo(1);
    }

    @Test
    void laterWavesBringMoreMoles() {
        int[] risen = new int[11];
        while (round.ending().isEmpty()) {
            round.tick(List.of(), event -> risen[round.wave()]++);
        }
        assertThat(risen[10]).isGreaterThan(2 * risen[1]);
    }
}
