package org.gemcade.games.match3.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gemcade.engine.Recording;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.engine.Rng;
import org.gemcade.games.Mashing;
import org.gemcade.games.match3.Match3Game;

class Match3PropertiesTest {
    @Property(tries = 500, seed = "1")
    void aNewBoardHasNoMatchAndAMove(@ForAll long seed, @ForAll @IntRange(min = 4, max = 12) int size) {
        assertPlayable(Dealer.deal(size, new Rng(seed)));
    }

    @Property(tries = 200, seed = "2")
    void aReshuffleKeepsTheSpecialPiecesEvenOfABoardOfOneKind(@ForAll long seed) {
        Board board = Dealer.reshuffle(Boards.parse("a* a| a- " + "a ".repeat(13)), new Rng(seed));
        assertPlayable(board);
        assertThat(board.pieces()).map(Piece::power).containsOnlyOnce(Power.BOMB, Power.COLUMN, Power.ROW);
    }

    @Property(tries = 100, seed = "3")
    void aReshuffleRearrangesThePiecesThatThereAre(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Board before = Dealer.deal(8, rng);
        List<Piece> added = new ArrayList<>(Dealer.reshuffle(before, rng).pieces());
        assertThat(added).isNotEqualTo(before.pieces());
        before.pieces().forEach(added::remove);
        assertThat(added).hasSizeLessThanOrEqualTo(3);
    }

    @Property(tries = 40, seed = "4")
    void afterAnyInputsTheBoardIsFullAndPlayableAndTheReplayAgrees(
            @ForAll long seed, @ForAll @IntRange(min = 4, max = 9) int size) {
        Rng rng = new Rng(~seed);
        Recording recording =
                new Recording(new Match3Game().withSize(size).withTimeLimit(Duration.ofSeconds(15)), seed);
        Match3Round round = (Match3Round) recording.round();
        while (round.ending().isEmpty()) {
            boolean wasMoving = !round.state().isAtRest();
            boolean aims = !wasMoving && rng.nextInt(4) == 0;
            recording.tick(
                    aims ? Boards.drag(round.board().findMove().orElseThrow()) : Mashing.inputs(rng, size),
                    event -> {});
            assertThat(round.board().pieces()).hasSize(size * size).doesNotContainNull();
            if (wasMoving && round.state().isAtRest()) {
                assertPlayable(round.board());
            }
        }
        Replay replay = Replay.parse(
                recording.result().flatMap(Result::replay).orElseThrow().toText());
        assertThat(replay.run(new Match3Game()).map(Result::score)).hasValue(round.score(0));
    }

    private static void assertPlayable(Board board) {
        assertThat(Boards.hasLine(board)).as("has a line").isFalse();
        assertThat(Boards.hasMove(board)).as("has a move").isTrue();
    }
}
