package org.gemcade.games.match3.view;

import java.util.Set;
import org.gemcade.engine.Cell;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.games.match3.rules.Board;
import org.gemcade.games.match3.rules.Clear;
import org.gemcade.games.match3.rules.Match3Round;
import org.gemcade.games.match3.rules.State;
import org.gemcade.games.match3.rules.Swap;

/** Draws one frame of the pieces, each where the round's state has brought it so far. */
final class Pieces {
    private static final double HELD_SCALE = 1.08;

    private final Surface surface;
    private final Stage stage;
    private final Grid grid;
    private final Board board;
    private final State state;
    private final int ticks;

    Pieces(Surface surface, Stage stage, Grid grid, Match3Round round) {
        this.surface = surface;
        this.stage = stage;
        this.grid = grid;
        board = round.board();
        state = round.state();
        ticks = round.stateTicks();
    }

    void draw() {
        if (state instanceof State.Swapping swapping) {
            slide(swapping.swap(), progress());
        } else if (state instanceof State.Rejecting rejecting) {
            slide(rejecting.swap(), 1 - progress());
        } else if (state instanceof State.Shrinking shrinking) {
            shrink(shrinking.clear());
        } else if (state instanceof State.Falling falling) {
            board.cells().forEach(cell -> draw(cell, grid.box(cell.x(), cell.y() - falling.height(cell, ticks)), 1));
        } else {
            board.cells()
                    .forEach(cell -> draw(cell, grid.box(cell), state.equals(new State.Held(cell)) ? HELD_SCALE : 1));
        }
    }

    private double progress() {
        return (double) ticks / state.ticks();
    }

    private void slide(Swap swap, double progress) {
        drawAllBut(Set.of(swap.from(), swap.to()));
        double eased = progress * progress * (3 - 2 * progress);
        double lift = 0.15 * Math.sin(Math.PI * eased);
        draw(swap.to(), between(swap.to(), swap.from(), eased), 1 - lift);
        draw(swap.from(), between(swap.from(), swap.to(), eased), 1 + lift);
    }

    private Box between(Cell from, Cell to, double share) {
        return grid.box(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
    }

    private void shrink(Clear clear) {
        double progress = progress();
        drawAllBut(clear.cells());
        for (Cell cell : clear.cells()) {
            if (!stage.isMotionReduced()) {
                surface.sprite(Art.GLOW, grid.box(cell), 1, 1 - progress);
            }
            draw(cell, grid.box(cell), 1 - progress * progress);
        }
        if (!stage.isMotionReduced()) {
            clear.cells().forEach(cell -> blast(cell, progress));
        }
        clear.rewards().forEach((cell, piece) -> Art.draw(surface, piece, grid.box(cell), Effects.easeOut(progress)));
    }

    /** Lights up what a special piece takes along. */
    private void blast(Cell cell, double progress) {
        Box box = grid.box(cell);
        Box all = grid.bounds();
        int beam = (int) (box.width() * 0.5 * (1 - progress));
        int light = Palette.fade(Palette.INK, 0.75 * (1 - progress));
        switch (board.at(cell).power()) {
            case ROW -> surface.rect(Box.around(all.centreX(), box.centreY(), all.width(), beam), beam, light);
            case COLUMN -> surface.rect(Box.around(box.centreX(), all.centreY(), beam, all.height()), beam, light);
            case BOMB, PRISM, KEY -> surface.sprite(Art.GLOW, box, 2 + 2 * Effects.easeOut(progress), 1 - progress);
            case NONE -> {}
        }
    }

    private void drawAllBut(Set<Cell> moving) {
        for (Cell cell : board.cells()) {
            if (!moving.contains(cell)) {
                draw(cell, grid.box(cell), 1);
            }
        }
    }

    private void draw(Cell cell, Box box, double scale) {
        Art.draw(surface, board.at(cell), box, scale);
    }
}
