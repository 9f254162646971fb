package org.gemcade.games.gems.level;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Ticks;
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
    private final String cause;
    private final List<Cell> cells;

    private Verdict(@Nullable Replay proof, List<Cell> route, boolean impossible, String cause, List<Cell> cells) {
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
        return new Verdict(proof, route, false, "", List.of());
    }

    /**
     * Returns the verdict on a level that cannot be won.
     *
     * @hidden
     */
    @Internal
    public static Verdict impossible(String cause, List<Cell> cells) {
        return new Verdict(null, List.of(), true, cause, cells);
    }

    /**
     * Returns the verdict of a search that gave up.
     *
     * @hidden
     */
    @Internal
    public static Verdict notFound(int movesTried) {
        String cause = "no win found within the budget (" + movesTried + " moves tried)";
        return new Verdict(null, List.of(), false, cause, List.of());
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

    /** Returns the verdict as a line for people, in English. */
    @Override
    public String toString() {
        return par().map(par -> "can be won, par " + Ticks.clock(par))
                .orElse(impossible ? "cannot be won: " + cause : cause);
    }
}
