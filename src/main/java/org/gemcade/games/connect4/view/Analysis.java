package org.gemcade.games.connect4.view;

import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Search;
import org.gemcade.engine.Searches;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.solver.Analyst;
import org.gemcade.games.connect4.solver.Forecast;
import org.jspecify.annotations.Nullable;

/** Keeps a study of the board running while the switch is on and a person is to move, and shows its news under the columns. */
final class Analysis {
    /** The lowest strip in which a label's words can be read. */
    private static final double MIN_WORDS_EM = 1.1;

    /** The lowest strip in which a disc is more than a speck. */
    private static final double MIN_DISC_EM = 0.6;

    private final ConnectFourRound round;
    private final Searches searches;
    private final Analyst analyst;
    private Optional<Board> studied = Optional.empty();
    private Analyst.Report report = new Analyst.Report(Map.of(), false);
    private Runnable cancel = () -> {};

    Analysis(ConnectFourRound round, Searches searches, Analyst analyst) {
        this.analyst = analyst;
        this.round = round;
        this.searches = searches;
    }

    /** Follows the round: a study of a board that has changed is dropped, so that it never holds up the computer. */
    void follow() {
        Optional<Board> wanted =
                round.isAnalysing() && round.isPersonsTurn() ? Optional.of(round.board()) : Optional.empty();
        if (!wanted.equals(studied)) {
            cancel.run();
            studied = wanted;
            report = new Analyst.Report(Map.of(), false);
            wanted.map(analyst::study).ifPresent(this::ask);
        }
    }

    private void ask(Search<Analyst.Report> study) {
        cancel = searches.start(study, news -> {
            report = news;
            if (!news.complete()) {
                ask(study);
            }
        });
    }

    static boolean hasRoomForWords(Stage stage, Box strip) {
        return strip.height() >= stage.em(MIN_WORDS_EM);
    }

    /** Marks each column that is not full, in a strip as wide as the grid: with a label, the winner's disc alone, or not at all. */
    void draw(Surface surface, Stage stage, Grid grid, Box strip) {
        studied.ifPresent(board -> {
            for (int column = 0; column < board.columns(); column++) {
                if (board.landing(column).isPresent()) {
                    Box box = new Box(grid.box(column, 0).x(), strip.y(), grid.cellSize(), strip.height());
                    if (hasRoomForWords(stage, strip)) {
                        drawLabel(surface, stage, box.inset(grid.cellSize() / 24), column);
                    } else if (strip.height() >= stage.em(MIN_DISC_EM)) {
                        drawWinner(surface, box, column);
                    }
                }
            }
        });
    }

    private void drawWinner(Surface surface, Box box, int column) {
        Forecast forecast = report.forecasts().get(column);
        if (forecast != null && forecast.winner() != Slot.EMPTY) {
            int size = box.height();
            surface.sprite(Art.disc(forecast.winner()), new Box(box.centreX() - size / 2, box.y(), size, size));
        }
    }

    private void drawLabel(Surface surface, Stage stage, Box box, int column) {
        Forecast forecast = report.forecasts().get(column);
        boolean won = forecast != null && forecast.winner() != Slot.EMPTY;
        int colour = forecast != null && won ? Art.colour(forecast.winner()) : Palette.SOFT_INK;
        int size = Math.min(box.height(), box.width() / 2);
        surface.rect(box, size / 3, won ? Palette.fade(colour, 0.22) : Palette.PLATE);
        int centre = box.centreX();
        if (forecast != null && won) {
            int left = box.centreX() - size;
            surface.sprite(Art.disc(forecast.winner()), new Box(left, box.centreY() - size / 2, size, size));
            centre += size * 2 / 5;
        }
        Pen pen = new Pen(Math.max(1, size * 3 / 5), true, won ? Palette.INK : colour);
        surface.centredText(stage.say(words(forecast)), centre, box.centreY(), pen);
    }

    private Text words(@Nullable Forecast forecast) {
        if (forecast == null) {
            return Text.of(report.complete() ? "connect4.analysis.unknown" : "connect4.analysis.pending");
        }
        if (forecast.winner() == Slot.EMPTY) {
            return Text.of("connect4.analysis.draw");
        }
        return forecast.moves().isPresent()
                ? Text.literal(forecast.moves().getAsInt())
                : Text.of("connect4.analysis.pending");
    }

    /** Returns the forecast for a column as a sentence, or else how to read the labels if there are any. */
    Text explain(int column, boolean labelled) {
        Forecast forecast = report.forecasts().get(column);
        if (forecast == null) {
            String unsettled = report.complete() ? "connect4.analysis.open" : "connect4.analysis.studying";
            return Text.of(labelled ? "connect4.analysis.key" : unsettled);
        }
        if (forecast.winner() == Slot.EMPTY) {
            return Text.of("connect4.analysis.drawn");
        }
        Text wins = round.seats().about(forecast.winner(), "connect4.analysis.wins");
        int moves = forecast.moves().orElse(0);
        return moves == 0
                ? wins
                : Text.of(moves == 1 ? "connect4.analysis.inOne" : "connect4.analysis.in", wins, moves);
    }
}
