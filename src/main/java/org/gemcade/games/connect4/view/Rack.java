package org.gemcade.games.connect4.view;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.theme.Shade;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.connect4.rules.ConnectFourRound;

/** Draws the upright board: the discs, the plate with holes in front of them, and the marks on the last move and the win. */
final class Rack {
    /** The colour of the plate in the drawing of a hole. */
    private static final int PLATE = Shade.RACK.colour();

    private static final int LIT_EDGE = Shade.RACK_EDGE.colour();
    private static final int FOOT = Shade.RACK_FOOT.colour();
    private static final int BACK = Shade.RACK_BACK.colour();
    private static final double GHOST_OPACITY = 0.35;
    private static final double LOSER_OPACITY = 0.7;

    private final ConnectFourRound round;
    private final Surface surface;
    private final Stage stage;
    private final Layout layout;
    private final Grid grid;

    Rack(ConnectFourRound round, Surface surface, Stage stage, Layout layout) {
        this.round = round;
        this.surface = surface;
        this.stage = stage;
        this.layout = layout;
        grid = layout.grid();
    }

    /** Draws it all, with a faint disc where the next would land. */
    void draw(Optional<Cell> preview) {
        Board board = round.board();
        boolean falling = round.fall().isPresent() && !stage.isMotionReduced();
        List<Cell> resting = board.moves().subList(0, board.moves().size() - (falling ? 1 : 0));
        List<Cell> winners = falling
                ? List.of()
                : board.winningLines().stream().flatMap(List::stream).toList();
        drawFrame();
        preview.ifPresent(cell -> drawPreview(cell, board.turn()));
        for (Cell cell : resting) {
            surface.sprite(disc(cell), grid.box(cell), 1, winners.isEmpty() ? 1 : LOSER_OPACITY);
        }
        if (falling) {
            drawFalling(board.moves().get(resting.size()));
        }
        surface.still(layout.cells(), List.of("holes", grid.cellSize()), this::drawHoles);
        drawTopBar();
        if (!winners.isEmpty()) {
            drawWin(winners);
        } else if (!falling && !resting.isEmpty()) {
            surface.sprite(Art.LAST, grid.box(resting.get(resting.size() - 1)));
        }
    }

    private void drawFrame() {
        int rim = layout.rim();
        Box frame = layout.cells().inset(-rim);
        surface.rect(new Box(frame.x() - rim, frame.bottom() - rim, frame.width() + 2 * rim, 2 * rim), rim, FOOT);
        surface.rect(frame, 2 * rim, LIT_EDGE);
        int edge = Math.max(1, rim / 4);
        surface.rect(new Box(frame.x(), frame.y() + edge, frame.width(), frame.height() - edge), 2 * rim, PLATE);
        surface.rect(layout.cells(), 0, BACK);
    }

    private void drawHoles(Surface layer) {
        for (int row = layout.hiddenRows(); row < round.board().rows(); row++) {
            for (int column = 0; column < round.board().columns(); column++) {
                layer.sprite(Art.HOLE, grid.box(column, row));
            }
        }
    }

    /** Draws the top of the frame again, so that a disc passes behind it. */
    private void drawTopBar() {
        int rim = layout.rim();
        int edge = Math.max(1, rim / 4);
        Box bar = new Box(
                layout.cells().x() + rim,
                layout.cells().y() - rim,
                layout.cells().width() - 2 * rim,
                rim);
        surface.rect(bar, 0, PLATE);
        surface.rect(new Box(bar.x(), bar.y(), bar.width(), edge), 0, LIT_EDGE);
    }

    private void drawPreview(Cell landing, Slot side) {
        Box box = grid.box(landing);
        Box shaft = new Box(
                box.x(),
                layout.cells().y(),
                box.width(),
                box.bottom() - layout.cells().y());
        surface.rect(shaft, 0, Palette.fade(Art.colour(side), 0.1));
        surface.sprite(Art.disc(side), box, 1, GHOST_OPACITY);
    }

    private void drawFalling(Cell cell) {
        // The disc speeds up, strikes, and makes one small bounce.
        double strike = 0.75;
        double progress = round.fall().orElseThrow();
        Box end = grid.box(cell);
        double height;
        if (progress < strike) {
            height = (end.y() - layout.perch(cell.x()).y()) * (1 - Math.pow(progress / strike, 2));
        } else {
            height = grid.cellSize() * 0.16 * Math.sin(Math.PI * (progress - strike) / (1 - strike));
        }
        surface.sprite(disc(cell), end.moved(0, (int) -height));
    }

    private void drawWin(List<Cell> winners) {
        winners.forEach(cell -> surface.sprite(Art.HALO, grid.box(cell).inset(-grid.cellSize() / 4)));
        winners.forEach(cell -> surface.sprite(disc(cell), grid.box(cell)));
    }

    private Sprite disc(Cell cell) {
        return Art.disc(round.board().slot(cell.y(), cell.x()));
    }
}
