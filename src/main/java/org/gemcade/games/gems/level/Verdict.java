package org.gemcade.games.gems.level;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;
import org.jspecify.annotations.Nullable;

/**
 * What the solver says of a level: that one player can win it without losing a life, that nobody can, or neither, when
 * its budget has run out with no win and no reason against one. Immutable.
 *
 * @since 0.2.0
 */
public final class Verdict {
    private final @Nullable Replay proof;
    private final List<Cell> route;
    private final boolean impossible;
    private final Text cause;
    private final List<Cell> cells;

    private Verdict(@Nullable Replay proof, List<Cell> route, boolean impossible, Text cause, List<Cell> cells) {
        this.proof = proof;
        this.route = List.copyOf(route);
        this.impossible = impossible;
        this.cause = cause;
        this.cells = List.copyOf(cells);
    }

    /**
     * Returns the verdict on a level that was won.
     *
     * @hidden
     */
    @Internal
    public static Verdict won(Replay proof, List<Cell> route) {
        return new Verdict(proof, route, false, Text.literal(""), List.of());
    }

    /**
     * Returns the verdict on a level that cannot be won.
     *
     * @hidden
     */
    @Internal
    public static Verdict impossible(Text cause, List<Cell> cells) {
        return new Verdict(null, List.of(), true, cause, cells);
    }

    /**
     * Returns the verdict of a search that gave up.
     *
     * @hidden
     */
    @Internal
    public static Verdict notFound(int movesTried) {
        return new Verdict(null, List.of(), false, Text.of("error.noWin", movesTried), List.of());
    }

    /** Tells whether a win was found. */
    public boolean isWinnable() {
        return proof != null;
    }

    /** Tells whether there is certainly no win without losing a life, even with no monsters. */
    public boolean isImpossible() {
        return impossible;
    }

    /** Returns why it is not winnable, in English, such as {@code the gem at row 1, column 4 is walled in}; else an empty string. */
    public String cause() {
        return Errors.inEnglish(cause);
    }

    /**
     * Returns {@link #cause()} as words to translate.
     *
     * @hidden
     */
    @Internal
    public Text causeText() {
        return cause;
    }

    /** Returns the places at fault in an impossible level; none in any other. */
    public List<Cell> cells() {
        return cells;
    }

    /** Returns the proof's time, rounded up to whole seconds. */
    public Optional<Duration> par() {
        return proof().map(win -> Duration.ofSeconds(Ticks.shownSeconds(Ticks.toDuration(win.ticks()))));
    }

    /** Returns a round that wins within the time limit without losing a life, to verify or to watch. */
    public Optional<Replay> proof() {
        return Optional.ofNullable(proof);
    }

    /** Returns the cells that the proof passes after its start, in order; none unless the solver found it. */
    public List<Cell> route() {
        return route;
    }

    /** Returns the verdict as a line for people, to translate by the phrases of any game. */
    public Text text() {
        return par().map(par -> Text.of("error.winnable", Ticks.clock(par)))
                .orElse(impossible ? Text.of("error.impossible", cause) : cause);
    }

    /** Returns {@link #text()} in English. */
    @Override
    public String toString() {
        return Errors.inEnglish(text());
    }
}
