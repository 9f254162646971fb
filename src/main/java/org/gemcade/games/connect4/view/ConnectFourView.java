package org.gemcade.games.connect4.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Event;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.art.Icons;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.rules.Opening;
import org.gemcade.games.connect4.solver.Analyst;

/** Draws a round of Connect Four: the waiting disc, the board, and below it the analysis and a line of news. */
public final class ConnectFourView implements View {
    /** A second click on one column within this time is taken for a double click. */
    private static final int DOUBLE_CLICK_TICKS = 24;

    private static final double REVIEW_EM = 4.2;

    private final ConnectFourRound round;
    private final Review review;
    private final Analysis analysis;

    private final Effects effects = new Effects();
    private Optional<Grid> drawn = Optional.empty();
    private Optional<Integer> hovered = Optional.empty();
    private int cursor;
    private boolean begun;
    private int clickedColumn;
    private int doubleClickTicks;

    /** Creates the view of a round. */
    public ConnectFourView(ConnectFourRound round, Searches searches) {
        this.round = round;
        cursor = round.cursor();
        Analyst analyst = new Analyst();
        analysis = new Analysis(round, searches, analyst);
        review = new Review(round, searches, analyst);
        analysis.follow();
        review.follow();
    }

    @Override
    public Briefing briefing() {
        Text keys = Text.of("connect4.keys", Text.of("key.action"), Text.of("key.undo"), Text.of("key.hint"));
        Opening opening = round.opening();
        Text title = Text.of(opening.winWithin() == 0 ? "connect4.title" : "connect4.puzzle.title");
        Text goal = opening.winWithin() == 0
                ? Text.of("connect4.goal")
                : Text.of(
                        opening.isAwaited() ? "connect4.puzzle.awaited" : "connect4.puzzle.goal", opening.winWithin());
        return Briefing.of(title, goal, round.isReviewing() ? reviewKeys() : keys)
                .withLegend(Stream.of(Slot.PLAYER1, Slot.PLAYER2)
                        .map(side -> new Briefing.Entry(
                                List.of(Art.disc(side)), round.seats().name(side)))
                        .toList());
    }

    private static Text reviewKeys() {
        return Text.of("connect4.review.keys", Text.of("key.action"));
    }

    @Override
    public List<Stat> stats(List<Stat> usual) {
        Board board = round.board();
        Slot side = board.isOver() ? board.turn().opponent() : board.turn();
        String label =
                board.winner().isPresent() ? "connect4.winner" : board.isOver() ? "connect4.last" : "connect4.turn";
        List<Stat> stats = new ArrayList<>();
        stats.add(Stat.of(Art.disc(side), Text.of(label), round.seats().name(side)));
        if (round.isReviewing()) {
            return List.of(Stat.of(
                    Icons.SPARK,
                    Text.of("connect4.review.move"),
                    Text.of(
                            "map.share",
                            board.moves().size(),
                            round.opening().board().moves().size())));
        }
        if (round.opening().winWithin() != 0) {
            stats.add(Stat.of(Icons.DAILY, Text.of("connect4.puzzle.left"), Math.max(0, round.discsLeft())));
            return stats;
        }
        round.seats().computer().ifPresent(rival -> {
            stats.add(0, usual.get(0));
            stats.add(Stat.of(Icons.STAR, Text.of("connect4.skill"), rival.skill()));
        });
        return stats;
    }

    @Override
    public void react(Event event) {
        event.cell().ifPresent(cell -> {
            switch (event.kind()) {
                case JUMP -> effects.ring(cell);
                case MISS -> effects.words(cell, Text.of("connect4.full"), Palette.RED);
                case CLEAR ->
                    round.board().winningLines().forEach(line -> line.forEach(won -> effects.sparks(won, 1.1)));
                default -> {}
            }
        });
    }

    @Override
    public void tick() {
        begun = true;

        effects.tick();
        doubleClickTicks = Math.max(0, doubleClickTicks - 1);
        analysis.follow();
        review.follow();
        if (cursor != round.cursor() && round.isKeyed()) {
            hovered = Optional.empty();
        }
        cursor = round.cursor();
    }

    @Override
    public boolean isAnimating() {
        // Only a tick tells the view that the start screen has gone.
        return !begun || effects.isAnimating() || doubleClickTicks > 0;
    }

    @Override
    public Optional<Cell> cellAt(int x, int y) {
        return review.cellAt(x, y).or(() -> drawn.map(grid -> grid.cellAt(x, y)));
    }

    /** Between two people, the second half of a double click would drop the other's disc. */
    @Override
    public boolean admitsClick(Cell cell) {
        if (round.seats().computer().isPresent() || cell.y() == ConnectFourRound.REVIEW_ROW) {
            return true;
        }
        boolean isSecond = doubleClickTicks > 0 && cell.x() == clickedColumn;
        clickedColumn = cell.x();
        doubleClickTicks = isSecond ? doubleClickTicks : DOUBLE_CLICK_TICKS;
        return !isSecond;
    }

    @Override
    public void hover(Optional<Cell> cell) {
        hovered = cell.map(Cell::x)
                .filter(column -> column >= 0 && column < round.board().columns());
    }

    /** Returns the winning line, once there is one. */
    @Override
    public Optional<Box> spotlight() {
        return drawn.flatMap(grid -> round.board().winningLines().stream()
                .flatMap(List::stream)
                .map(grid::box)
                .reduce(Box::union));
    }

    @Override
    public void draw(Surface surface, Stage stage) {
        Box area = stage.area();
        int below = round.isReviewing() ? Math.min(stage.em(REVIEW_EM), area.height() / 4) : 0;
        Box above = new Box(area.x(), area.y(), area.width(), area.height() - below);
        Layout layout = Layout.of(round.board(), stage.withArea(above), round.isAnalysing());
        Grid grid = layout.grid();
        drawn = Optional.of(grid);
        Board board = round.board();
        int aim = hovered.orElse(round.cursor());
        boolean settled = round.fall().isEmpty() || stage.isMotionReduced();
        boolean aiming = settled && round.isPersonsTurn();
        new Rack(round, surface, stage, layout).draw(aiming ? board.landing(aim) : Optional.empty());
        if (aiming) {
            surface.sprite(Art.disc(board.turn()), layout.perch(aim));
            if (aim != round.cursor() && round.isKeyed()) {
                // The keys would drop here, wherever the mouse is.
                surface.sprite(Art.POINTER, layout.perch(round.cursor()));
            }
        }
        analysis.draw(surface, stage, grid, layout.labels());
        news(aim, settled, Analysis.hasRoomForWords(stage, layout.labels()))
                .or(() -> layout.hiddenRows() > 0
                        ? Optional.of(Text.of("connect4.lowerRows", board.rows() - layout.hiddenRows(), board.rows()))
                        : Optional.empty())
                .ifPresent(
                        text -> drawNews(surface, stage, text, layout.labels().bottom() + stage.em(0.8)));
        if (round.isReviewing()) {
            drawNews(surface, stage, reviewKeys(), above.bottom() + below / 6);
            review.draw(surface, new Box(area.x(), above.bottom() + below * 2 / 5, area.width(), below * 3 / 5), grid);
        }
        effects.draw(surface, stage, grid);
    }

    private Optional<Text> news(int aim, boolean settled, boolean labelled) {
        if (round.isReviewing()) {
            return Optional.of(review.verdict());
        }
        if (round.isComputersTurn()) {
            return begun && settled ? Optional.of(Text.of("connect4.thinking")) : Optional.empty();
        }
        if (round.isUnproven() && !round.board().isOver()) {
            return Optional.of(Text.of("connect4.unproven"));
        }
        return round.isAnalysing() && round.isPersonsTurn()
                ? Optional.of(analysis.explain(aim, labelled))
                : Optional.empty();
    }

    private static void drawNews(Surface surface, Stage stage, Text text, int centreY) {
        String words = stage.say(text);
        int size = stage.em(1);
        int width = Math.max(1, surface.textWidth(words, new Pen(size, false, Palette.SOFT_INK)));
        int fitting = Math.max(1, Math.min(size, size * stage.area().width() / width));
        surface.centredText(words, stage.area().centreX(), centreY, new Pen(fitting, false, Palette.SOFT_INK));
    }
}
