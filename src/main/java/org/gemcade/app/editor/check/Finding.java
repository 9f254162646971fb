package org.gemcade.app.editor.check;

import static org.gemcade.app.text.Wording.say;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gemcade.app.editor.draft.Gap;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ticks;
import org.gemcade.games.gems.level.Verdict;

/**
 * What is known of a draft so far.
 *
 * @param detail a sentence for people
 * @param faults the cells to mark
 * @param win the solver's win or a recorded one
 * @param placed how the game would set the draft up, once it is a level
 */
public record Finding(
        State state, String detail, List<Cell> faults, Optional<Verdict> win, Optional<PlacedLevel> placed) {
    /** The answers to "can it be won?". */
    public enum State {
        CHECKING("editor.verdict.checking"),
        UNFINISHED("editor.verdict.unfinished"),
        WINNABLE("editor.verdict.winnable"),
        IMPOSSIBLE("editor.verdict.impossible"),
        NOT_FOUND("editor.verdict.notFound");

        private final String key;

        State(String key) {
            this.key = key;
        }

        public String headline() {
            return say(key);
        }
    }

    /** Returns how long its win takes. */
    public Optional<Duration> par() {
        return win.flatMap(Verdict::par);
    }

    /** Tells whether the solver has won it by itself. A recorded win has no route. */
    public boolean hasRoute() {
        return win.filter(found -> !found.route().isEmpty()).isPresent();
    }

    static Finding checking(Optional<PlacedLevel> placed) {
        return new Finding(State.CHECKING, say("editor.finding.checking"), List.of(), Optional.empty(), placed);
    }

    static Finding of(Gap gap) {
        return new Finding(State.UNFINISHED, gap.advice(), gap.cells(), Optional.empty(), Optional.empty());
    }

    /** Returns this with a word on something that does not keep the draft from being played. */
    Finding noting(Gap gap) {
        return new Finding(
                state,
                say("editor.finding.both", detail, gap.advice()),
                faults.isEmpty() ? gap.cells() : faults,
                win,
                placed);
    }

    static Finding failed(Throwable cause) {
        return new Finding(
                State.NOT_FOUND, say("editor.finding.failed", cause), List.of(), Optional.empty(), Optional.empty());
    }

    static Finding of(Verdict verdict, PlacedLevel placed) {
        if (verdict.isWinnable()) {
            boolean isRecorded = verdict.proof().equals(placed.level().proof());
            String detail = say(
                    isRecorded ? "editor.finding.recorded" : "editor.finding.solved",
                    Ticks.clock(verdict.par().orElseThrow()));
            return new Finding(State.WINNABLE, detail, List.of(), Optional.of(verdict), Optional.of(placed));
        }
        if (verdict.isImpossible()) {
            String detail = say("editor.finding.impossible", verdict.causeText());
            return new Finding(State.IMPOSSIBLE, detail, verdict.cells(), Optional.empty(), Optional.of(placed));
        }
        return new Finding(
                State.NOT_FOUND, say("editor.finding.notFound"), List.of(), Optional.empty(), Optional.of(placed));
    }
}
