package org.gemcade.app.editor.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LiveVerdictTest {
    private final BlockingQueue<Runnable> home = new LinkedBlockingQueue<>();
    private final List<Finding> heard = new ArrayList<>();
    private final LiveVerdict verdict = new LiveVerdict(home::add, this::hear);

    private Draft draft;

    private void check(Draft next) {
        draft = next;
        verdict.check(List.of(next));
    }

    private void hear() {
        heard.add(verdict.finding(draft));
    }

    @AfterEach
    void close() {
        verdict.close();
    }

    private Finding answer(String text) throws InterruptedException {
        check(DraftText.parse(text));
        while (verdict.finding(draft).state() == Finding.State.CHECKING) {
            Objects.requireNonNull(home.poll(60, TimeUnit.SECONDS), "no answer").run();
        }
        return verdict.finding(draft);
    }

    @Test
    void aWinnableDraftGetsItsParAndRoute() throws InterruptedException {
        Finding finding = answer("poog");
        assertThat(finding.detail()).isEqualTo("The solver's win takes 0:01, without losing a life.");
        assertThat(finding.win().orElseThrow().route()).containsExactly(new Cell(1, 0), new Cell(2, 0), new Cell(3, 0));
    }

    @Test
    void anImpossibleDraftGetsItsCellsMarked() throws InterruptedException {
        Finding finding = answer("pgxg");
        assertThat(finding.state()).isEqualTo(Finding.State.IMPOSSIBLE);
        assertThat(finding.faults()).containsExactly(new Cell(3, 0));
    }

    @Test
    void aGateWithNoPlateIsNamedBesideTheVerdict() throws InterruptedException {
        Finding finding = answer("letter: 1 = red gate\np$*1_|");
        assertThat(finding.state()).isEqualTo(Finding.State.WINNABLE);
        assertThat(finding.detail()).endsWith("The red gate at row 1, column 4 needs a red plate.");
        assertThat(finding.faults()).containsExactly(new Cell(3, 0));
    }

    @Test
    void aMonsterThatCannotBePassedMeansNotFound() throws InterruptedException {
        assertThat(answer("time: 5\npooocog").state()).isEqualTo(Finding.State.NOT_FOUND);
    }

    @Test
    void anUnfinishedDraftIsAnsweredAtOnce() {
        check(Draft.blank());
        assertThat(verdict.finding(draft).state()).isEqualTo(Finding.State.UNFINISHED);
    }

    @Test
    void aLargeDraftIsNotWaitedForAndItsAnswerNeverShowsOnceOutdated() throws InterruptedException {
        check(Draft.of(Level.random(1, 200, 200)));
        assertThat(verdict.finding(draft).state()).isEqualTo(Finding.State.CHECKING);
        Runnable late = Objects.requireNonNull(home.poll(60, TimeUnit.SECONDS));
        check(DraftText.parse("pxg"));
        late.run();
        assertThat(answer("pxg").state()).isEqualTo(Finding.State.IMPOSSIBLE);
        assertThat(heard.stream()
                        .flatMap(finding -> finding.placed().stream())
                        .map(placed -> placed.level().width()))
                .containsOnly(3);
    }

    @Test
    void aNewTitleDoesNotStartTheSolverAgain() throws InterruptedException {
        Finding first = answer("pog");
        check(DraftText.parse("title: New\npog"));
        assertThat(verdict.finding(draft)).isSameAs(first);
    }

    @Test
    void whatTheGameAddsIsShown() {
        Map<Cell, Brush> extras = PlacedLevel.of(DraftText.parse("monsters: 2\n" + "oooooooog\n".repeat(6)))
                .extras();
        assertThat(extras)
                .hasSize(3)
                .containsEntry(new Cell(0, 0), Brush.spelled('p').orElseThrow());
    }
}
