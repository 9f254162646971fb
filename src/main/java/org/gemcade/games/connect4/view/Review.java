package org.gemcade.games.connect4.view;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Search;
import org.gemcade.engine.Searches;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.solver.Analyst;
import org.gemcade.games.connect4.solver.Mark;

/** Marks the moves of a finished game, the one on show first and then from the last back, and shows them as a strip. */
final class Review {
    private static final Map<Mark, Integer> COLOURS =
            Map.of(Mark.BEST, Palette.GREEN, Mark.SLOWER, Palette.GOLD, Mark.LOSING, Palette.RED);

    /** As shares of the strip, for those who cannot tell the colours apart. */
    private static final Map<Mark, Double> HEIGHTS = Map.of(Mark.BEST, 0.32, Mark.SLOWER, 0.52, Mark.LOSING, 0.8);

    private static final double UNMARKED_HEIGHT = 0.16;

    private record Finding(Mark mark, int bestColumn) {}

    private final ConnectFourRound round;
    private final Searches searches;
    private final Analyst analyst;
    private final List<Cell> moves;

    /** By the number of the move, counted from 1. */
    private final Map<Integer, Finding> findings = new HashMap<>();

    private Runnable cancel = () -> {};
    private int studied;
    private Box strip = new Box(0, 0, 0, 0);

    Review(ConnectFourRound round, Searches searches, Analyst analyst) {
        this.round = round;
        this.searches = searches;
        this.analyst = analyst;
        moves = round.opening().board().moves();
    }

    /** Follows the round. Once play goes on, nothing here may hold up the computer. */
    void follow() {
        int wanted =
                !round.isReviewing() ? 0 : shown() > 0 && !findings.containsKey(shown()) ? shown() : lastUnmarked();
        if (wanted != studied) {
            cancel.run();
            studied = wanted;
            if (wanted > 0) {
                Board before = round.opening().board();
                while (before.moves().size() >= wanted) {
                    before = before.undo();
                }
                ask(before, analyst.glance(before));
            }
        }
    }

    private int lastUnmarked() {
        int move = moves.size();
        while (findings.containsKey(move)) {
            move--;
        }
        return move;
    }

    private void ask(Board before, Search<Analyst.Report> study) {
        cancel = searches.start(study, news -> {
            if (news.complete()) {
                Mark mark = Mark.of(before, moves.get(studied - 1).x(), news.forecasts());
                findings.put(studied, new Finding(mark, Mark.bestColumn(before, news.forecasts())));
                follow();
            } else {
                ask(before, study);
            }
        });
    }

    private int shown() {
        return round.board().moves().size();
    }

    /** Returns the position that a pixel of the strip stands for. Its two ends step back and on. */
    Optional<Cell> cellAt(int x, int y) {
        if (!round.isReviewing() || strip.isEmpty() || y < strip.y()) {
            return Optional.empty();
        }
        int position = x < strip.x()
                ? ConnectFourRound.STEP_BACK
                : x >= strip.right() ? ConnectFourRound.STEP_ON : 1 + (x - strip.x()) * moves.size() / strip.width();
        return Optional.of(new Cell(position, ConnectFourRound.REVIEW_ROW));
    }

    /** Draws the strip in a box, and rings the move on show. */
    void draw(Surface surface, Box box, Grid grid) {
        int side = box.height();
        strip = new Box(box.x() + side, box.y(), box.width() - 2 * side, side);
        for (int way : new int[] {-1, 1}) {
            int tip = box.centreX() + way * (box.width() / 2 - side / 3);
            for (int slant : new int[] {-1, 1}) {
                surface.line(
                        tip,
                        box.centreY(),
                        tip - way * side / 4,
                        box.centreY() + slant * side / 4,
                        Math.max(1, side / 10),
                        Palette.INK);
            }
        }
        for (int move = 1; move <= moves.size(); move++) {
            int left = strip.x() + (move - 1) * strip.width() / moves.size();
            Box slot = new Box(left, strip.y(), strip.x() + move * strip.width() / moves.size() - left, side);
            surface.rect(slot, side / 8, move == shown() ? Palette.fade(Palette.INK, 0.3) : 0);
            int height = (int) (side * HEIGHTS.getOrDefault(mark(move), UNMARKED_HEIGHT));
            surface.rect(
                    Box.around(slot.centreX(), slot.centreY(), slot.width() * 2 / 3, height), side / 10, colour(move));
        }
        if (mark(shown()) != Mark.UNKNOWN) {
            Box disc = grid.box(moves.get(shown() - 1));
            Box dot = disc.inset(disc.width() * 3 / 10);
            surface.rect(dot.inset(-disc.width() / 10), disc.width(), Palette.SCREEN);
            surface.rect(dot, disc.width(), colour(shown()));
        }
    }

    private int colour(int move) {
        return COLOURS.getOrDefault(mark(move), Palette.RIM);
    }

    private Mark mark(int move) {
        Finding finding = findings.get(move);
        return finding == null ? Mark.UNKNOWN : finding.mark();
    }

    /** Says what the move on show was worth. */
    Text verdict() {
        if (shown() == 0) {
            return Text.of("connect4.review.start");
        }
        Finding finding = findings.get(shown());
        Text mover = round.seats().name(round.board().turn().opponent());
        return finding == null
                ? Text.of("connect4.review.pending", shown(), mover)
                : Text.of(
                        "connect4.review." + finding.mark().name().toLowerCase(Locale.ROOT),
                        shown(),
                        mover,
                        finding.bestColumn() + 1);
    }
}
