package org.gemcade.games.gems.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.LongStream;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.Tile;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final int SMALL_BUDGET = 5_000;

    private static Verdict solve(String level) {
        return Solver.of(new GemGame(Level.parse(level).withMonsters(0)), SMALL_BUDGET)
                .finish();
    }

    /** Solves a level, and checks the proof as a stranger would: from its text. */
    private static Verdict win(String level) {
        Verdict won = solve(level);
        assertThat(won).matches(Verdict::isWinnable);
        Result result = Replay.parse(won.proof().orElseThrow().toText())
                .run(new GemGame())
                .orElseThrow();
        assertThat(result.outcome()).isEqualTo(Outcome.WON);
        assertThat(result.livesLost()).isZero();
        return won;
    }

    @Test
    void aWinComesWithItsRouteAndPar() {
        Verdict won = win("""
                p.#
                #.g
                """);
        assertThat(won.route()).containsExactly(new Cell(1, 0), new Cell(1, 1), new Cell(2, 1));
        assertThat(won).hasToString("can be won, par 0:01");
    }

    @Test
    void aStraightRunGoesAtTheSpeedOfAHeldKey() {
        assertThat(win("p.....g").proof().orElseThrow().ticks())
                .isEqualTo(HumanPace.HESITATION_TICKS + 6 * Player.STEP_TICKS);
    }

    @Test
    void itHesitatesBeforeEveryTurn() {
        Verdict won = win("""
                p.##
                #..#
                ##.g
                """);
        assertThat(won.proof().orElseThrow().ticks()).isEqualTo(5 * (HumanPace.HESITATION_TICKS + Player.STEP_TICKS));
    }

    @Test
    void itWaitsForSpikesAndLeavesThemAMargin() {
        Level level = Level.parse("p.......sss.g");
        Replay proof = win(level.toText()).proof().orElseThrow();
        GemRound round = (GemRound) new GemGame(level).start(0);
        Agent script = proof.script();
        for (int tick = 1; tick <= proof.ticks(); tick++) {
            round.tick(script.inputs(), event -> {});
            Tile under = round.world().tile(round.world().players().get(0).nearestCell());
            assertThat(under.hurts(tick + 5) || under.hurts(Math.max(0, tick - 5)))
                    .isFalse();
        }
        assertThat(proof.ticks()).isGreaterThan(HumanPace.HESITATION_TICKS + 12 * Player.STEP_TICKS);
    }

    @Test
    void itStepsAsideForAPatroller() {
        assertThat(win("""
                p......<g
                ###.#####
                """).route()).contains(new Cell(3, 1));
    }

    @Test
    void itLeadsAChaserRoundALoopAndAwayFromTheGem() {
        assertThat(win("""
                p......###
                .#####..cg
                .......###
                """).route()).endsWith(new Cell(9, 1));
    }

    @Test
    void itFreezesAMonsterThatCannotBePassed() {
        assertThat(win("zp.......<.g").route()).startsWith(new Cell(0, 0));
    }

    @Test
    void itFetchesExtraTimeThatItNeeds() {
        assertThat(win("time: 1\nep.........g").route()).startsWith(new Cell(0, 0));
    }

    @Test
    void itSpendsItsOnlyKeyOnTheDoorWithAnotherBehindIt() {
        assertThat(win("gdpk...dk").route()).doesNotContain(new Cell(7, 0));
        assertThat(win("gdpk...dkg").route()).containsSubsequence(new Cell(7, 0), new Cell(1, 0));
    }

    @Test
    void itTakesAOneWaySlideLastEvenWhenItIsNearest() {
        assertThat(win("""
                ########i#
                g......pi#
                ########ig
                """).route()).containsSubsequence(new Cell(0, 1), new Cell(9, 2));
    }

    @Test
    void itUsesTeleporters() {
        assertThat(win("pt#t.g").route())
                .containsExactly(new Cell(1, 0), new Cell(3, 0), new Cell(4, 0), new Cell(5, 0));
    }

    @Test
    void aWalledInGemIsNamed() {
        Verdict verdict = solve("pg#g");

        assertThat(verdict).hasToString("cannot be won: the gem at row 1, column 4 is walled in");
        assertThat(verdict.cells()).containsExactly(new Cell(3, 0));
    }

    @Test
    void tooFewKeysAreNamed() {
        assertThat(solve("gdpkdgg")).hasToString("cannot be won: too few keys to reach the gem at row 1, column 1");
        assertThat(solve("pdkg")).hasToString("cannot be won: too few keys to reach the gem at row 1, column 4");
    }

    @Test
    void aGemThatEverySlideMissesIsNamed() {
        assertThat(solve("""
                piii.
                ##g##
                """))
                .hasToString("cannot be won: every slide or jump misses the way to the gem at row 2, column 3");
    }

    @Test
    void twoOneWaySlidesAreNamed() {
        assertThat(solve("""
                #i#i#
                #ipi#
                gi#ig
                """).toString())
                .startsWith("cannot be won: a one-way slide parts the gem at row 3")
                .endsWith("neither can be reached after the other");
    }

    @Test
    void tooLittleTimeIsNamed() {
        assertThat(solve("time: 1\np......g"))
                .hasToString("cannot be won: too little time: the walk alone takes at least 0:02");
    }

    @Test
    void aLevelThatOnlyAMachineCouldWinIsNotCalledImpossible() {
        assertThat(solve("time: 1\np.....g")).asString().startsWith("no win found");
    }

    @Test
    void aMonsterThatCannotBePassedUsesUpTheBudget() {
        assertThat(solve("p....<.g"))
                .satisfies(
                        verdict -> assertThat(Integer.parseInt(verdict.cause().replaceAll("[^0-9]", "")))
                                .isBetween(SMALL_BUDGET, SMALL_BUDGET + 200));
    }

    @Test
    void aStoppedSearchGoesOnLaterToTheSameVerdict() {
        GemGame game = new GemGame(Level.random(1));
        Solver solver = Solver.of(game);
        int[] polls = {0};
        assertThat(solver.finish(() -> ++polls[0] > 20)).isEmpty();
        assertThat(polls[0]).isLessThan(25);
        assertThat(solver.finish().proof().orElseThrow().toText())
                .isEqualTo(Solver.of(game).finish().proof().orElseThrow().toText());
    }

    @Test
    void itPlaysAlone() {
        assertThatIllegalArgumentException().isThrownBy(() -> Solver.of(new GemGame().withPlayers(2)));
    }

    @Test
    void aHintStartsWhereTheCurrentStepEndsAndLeavesTheRoundAlone() {
        GemRound round = (GemRound) new GemGame(Level.parse("g.pg")).start(0);
        round.tick(List.of(new Input.Press(0, Button.RIGHT)), event -> {});
        assertThat(Solver.routeFrom(round).finish()).containsExactly(new Cell(2, 0), new Cell(1, 0), new Cell(0, 0));
        assertThat(round.world().now()).isEqualTo(1);
        assertThat(round.gemsLeft()).isEqualTo(2);
    }

    @Test
    void thereIsNoHintOnceTheKeyIsWasted() {
        GemRound round = (GemRound) new GemGame(Level.parse("gdpkd.")).start(0);
        round.tick(List.of(new Input.Press(0, Button.RIGHT)), event -> {});
        assertThat(Solver.routeFrom(round).finish()).endsWith(new Cell(0, 0));
        for (int tick = 0; tick < 2 * Player.STEP_TICKS; tick++) {
            round.tick(List.of(), event -> {});
        }
        assertThat(Solver.routeFrom(round).finish()).isEmpty();
    }

    @Test
    void itWinsNearlyEveryRandomLevel() {
        long won = LongStream.range(0, 30)
                .filter(seed -> Solver.of(new GemGame(Level.random(seed)), SMALL_BUDGET)
                        .finish()
                        .isWinnable())
                .count();
        assertThat(won).isGreaterThanOrEqualTo(27);
    }
}
