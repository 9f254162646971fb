package org.gemcade.app.editor.tool;

import static org.gemcade.app.text.Wording.say;

import java.util.Optional;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Link;
import org.gemcade.engine.Cell;
import org.jspecify.annotations.Nullable;

/** The link tool's progress. A link is a press at each end, or one drag from end to end. */
final class Linking {
    private @Nullable Cell anchor;
    private boolean dragging;

    /** Returns the end that has been chosen. */
    Optional<Cell> anchor() {
        return Optional.ofNullable(anchor);
    }

    Optional<Link.Outcome> press(Board board, Cell cell) {
        Cell first = anchor;
        cancel();
        if (cell.equals(first)) {
            return Optional.empty();
        }
        if (first != null) {
            return Optional.of(Link.make(board, first, cell));
        }
        if (!Link.canEnd(board.stack(cell))) {
            return Optional.of(new Link.Outcome(board, say("editor.link.choose")));
        }
        anchor = cell;
        dragging = true;
        return Optional.empty();
    }

    Optional<Link.Outcome> release(Board board, Cell cell) {
        boolean ends = dragging && !cell.equals(anchor) && Link.canEnd(board.stack(cell));
        dragging = false;
        return ends ? press(board, cell) : Optional.empty();
    }

    void cancel() {
        anchor = null;
        dragging = false;
    }
}
