package org.gemcade.app.editor.tool;

import java.util.Optional;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Move;
import org.gemcade.app.editor.draft.Orientation;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;

/**
 * Cells that follow the cursor until they are laid down: pasted ones, or a selection that was lifted.
 *
 * @param pasted the cells, unless they are the board's own
 * @param from where they were lifted, or else all of what was pasted
 * @param grip the cell of it, as it is turned now, that the cursor holds
 */
record Piece(Optional<Board> pasted, Region from, Orientation orientation, Cell grip) {
    private static final Cell ORIGIN = new Cell(0, 0);

    static Piece of(Board cells) {
        return new Piece(Optional.of(cells), cells.whole(), Orientation.UPRIGHT, ORIGIN);
    }

    static Piece lifted(Region region, Cell cursor) {
        Cell grip = new Cell(cursor.x() - region.x(), cursor.y() - region.y());
        return new Piece(Optional.empty(), region, Orientation.UPRIGHT, grip);
    }

    /** Returns it turned about its middle, or if it was pasted, about the cursor. */
    Piece turned(Orientation turn) {
        Region before = orientation.apply(from);
        Region after = orientation.then(turn).apply(from);
        Cell held = new Cell(grip.x() + before.x() - after.x(), grip.y() + before.y() - after.y());
        return new Piece(pasted, from, orientation.then(turn), pasted.isPresent() ? grip : held);
    }

    /** A piece stays wholly on the board, which grows for one that is larger. */
    Region landing(Board board, Cell cursor) {
        Region size = orientation.apply(from);
        boolean fills = isAllOf(board);
        return new Region(
                fills ? 0 : Math.max(0, Math.min(cursor.x() - grip.x(), board.width() - size.width())),
                fills ? 0 : Math.max(0, Math.min(cursor.y() - grip.y(), board.height() - size.height())),
                size.width(),
                size.height());
    }

    Board laidOn(Board board, Cell cursor) {
        if (isAllOf(board)) {
            return Move.turned(board, orientation);
        }
        Region place = landing(board, cursor);
        Cell corner = new Cell(place.x(), place.y());
        Board roomy = place.width() > board.width() || place.height() > board.height()
                ? board.resized(
                        Math.max(board.width(), place.width()), Math.max(board.height(), place.height()), ORIGIN)
                : board;
        return pasted.map(cells -> orientation.equals(Orientation.UPRIGHT) ? cells : Move.turned(cells, orientation))
                .map(cells -> roomy.overlaid(cells, corner))
                .orElseGet(() -> new Move(from, orientation, corner).applyTo(roomy));
    }

    private boolean isAllOf(Board board) {
        return pasted.isEmpty() && from.equals(board.whole());
    }
}
