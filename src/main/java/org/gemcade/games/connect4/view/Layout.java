package org.gemcade.games.connect4.view;

import org.gemcade.engine.Cell;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.games.connect4.board.Board;

/**
 * Where the board stands on the stage. A board too tall for it shows only its lower rows, and more of them as the discs
 * climb, so that its cells stay large.
 *
 * @param grid the whole board, hidden rows included
 * @param hiddenRows how many rows at the top are left out
 * @param labels the strip for the analysis, of no height while that is off
 */
record Layout(Grid grid, int hiddenRows, Box labels) {
    /** The cells' worth of height that the waiting disc, the frame and the foot add to the board. */
    private static final double SURROUND_CELLS = 1.55;

    private static final double LABEL_CELLS = 0.5;
    private static final double FOOT_OVERHANG_CELLS = 0.6;
    private static final double NEWS_EM = 1.7;
    private static final int ROWS_SHOWN_AT_A_TIME = 16;
    private static final int FREE_ROWS_SHOWN = 2;

    static Layout of(Board board, Stage stage, boolean labelled) {
        int top = board.moves().stream().mapToInt(Cell::y).min().orElse(board.rows());
        int needed = board.rows() - top + FREE_ROWS_SHOWN;
        int fewest = Math.min(board.rows(), (1 + needed / ROWS_SHOWN_AT_A_TIME) * ROWS_SHOWN_AT_A_TIME);
        Box area = stage.area();
        int room = area.height() - stage.em(NEWS_EM);
        double labelCells = labelled ? LABEL_CELLS : 0;
        double extra = SURROUND_CELLS + labelCells;
        int size = Math.max(
                1, (int) Math.min(area.width() / (board.columns() + FOOT_OVERHANG_CELLS), room / (fewest + extra)));
        // Where the width has set the size of a cell, further rows cost nothing.
        int shown = Math.max(fewest, Math.min(board.rows(), (int) ((double) room / size - extra)));
        double tall = shown + extra;
        int bottom = area.y() + (int) ((room - tall * size) / 2) + rim(size) + (shown + 1) * size;
        Grid centred = Grid.centred(area, board.columns(), board.rows(), size);
        Box cells = centred.bounds();
        return new Layout(
                centred.moved(0, bottom - cells.bottom()),
                board.rows() - shown,
                new Box(cells.x(), bottom + 5 * rim(size) / 2, cells.width(), (int) (labelCells * size)));
    }

    /** Returns the cells on show. */
    Box cells() {
        Box all = grid.bounds();
        int hidden = hiddenRows * grid.cellSize();
        return new Box(all.x(), all.y() + hidden, all.width(), all.height() - hidden);
    }

    /** Returns the width of the frame round the cells. */
    int rim() {
        return rim(grid.cellSize());
    }

    private static int rim(int cellSize) {
        return Math.max(1, cellSize / 7);
    }

    /** Returns where a disc waits before it drops. */
    Box perch(int column) {
        return grid.box(column, hiddenRows - 1).moved(0, -rim());
    }
}
