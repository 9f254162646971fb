package org.gemcade.app.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.app.editor.draft.History;
import org.gemcade.app.editor.draft.Link;
import org.gemcade.app.editor.draft.Orientation;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;
import org.jspecify.annotations.Nullable;

/** A document being drawn on: its history, the cursor, the selection, and the stroke, piece or link under way. */
public final class DraftEditor {
    private static final Cell ORIGIN = new Cell(0, 0);

    private final List<Runnable> listeners = new ArrayList<>();
    private final ToolChoice tools = new ToolChoice(this::cancelStroke);
    private final Linking linking = new Linking();
    private Consumer<String> remarks = text -> {};
    private History history;
    private Board shown;
    private Cell cursor = ORIGIN;
    private @Nullable Region selection;
    private @Nullable Stroke stroke;
    private @Nullable Piece piece;

    public DraftEditor(Draft draft) {
        history = new History(Document.of(draft));
        shown = draft.board();
    }

    /** Adds a listener that is run after every change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Removes every listener. */
    public void dropListeners() {
        listeners.clear();
    }

    /** Sets who hears what a tool has to say of its work. */
    public void onRemark(Consumer<String> listener) {
        remarks = listener;
    }

    public Document document() {
        return history.document();
    }

    /** Returns the index of the level that is being edited. */
    public int current() {
        return history.current();
    }

    public ToolChoice tools() {
        return tools;
    }

    /** Returns the draft as of the last finished step. */
    public Draft draft() {
        return history.draft();
    }

    /** Returns the board with the stroke or piece under way. */
    public Board shown() {
        return shown;
    }

    public Cell cursor() {
        return cursor;
    }

    /** Returns the selected cells, or those under a piece that is being placed. */
    public Optional<Region> selection() {
        return Optional.ofNullable(piece != null ? piece.landing(draft().board(), cursor) : selection);
    }

    /** Returns the extent of the stroke under way. */
    public Optional<Region> strokeSpan() {
        return Optional.ofNullable(stroke).map(Stroke::span);
    }

    public boolean isPasting() {
        return piece != null;
    }

    /** Returns the first end of the link under way. */
    public Optional<Cell> linkAnchor() {
        return linking.anchor();
    }

    /** Starts over with another document and no history. */
    public void load(Document document) {
        history = new History(document);
        cursor = draft().board().find(stack -> stack.start() == 1).stream()
                .findFirst()
                .orElse(ORIGIN);
        cancel();
    }

    /** Changes the document in one step, if at all, and turns to the level with an index. */
    public void edit(Document next, int level) {
        history.add(next, level);
        cancel();
    }

    /** Turns to the level with an index, or the nearest that there is. */
    public void turnTo(int level) {
        release();
        edit(document(), Math.max(0, Math.min(level, document().size() - 1)));
    }

    /** Changes the level that is being edited in one step, if at all. */
    public void edit(Draft next) {
        history.add(next);
        cancelStroke();
    }

    /** Moves the cursor, and with it the stroke or piece under way. Only a freehand stroke can leave the board. */
    public void moveTo(Cell cell) {
        Cell next = shown.clamp(cell);
        boolean extended = stroke != null && stroke.extend(stroke.tool().hasTwoEnds() ? next : cell);
        if (extended || !next.equals(cursor)) {
            cursor = next;
            changed();
        }
    }

    /** Begins a stroke at the cursor, or lays down the piece. An erasing stroke has the tool's shape. */
    public void press(boolean erasing) {
        if (piece != null) {
            layDown();
            return;
        }
        if (tools.tool() == Tool.LINK && (!erasing || linkAnchor().isPresent())) {
            selection = null;
            // The erasing button lets go of the first end, as a second press on it does.
            linking.press(shown, erasing ? linkAnchor().orElseThrow() : cursor)
                    .ifPresentOrElse(this::link, this::changed);
            return;
        }
        Tool tool = erasing && !tools.tool().usesBrush() ? Tool.ERASER : tools.tool();
        if (tool == Tool.PICKER) {
            pick();
            return;
        }
        selection = null;
        stroke = new Stroke(
                tool, Optional.of(tools.brush()).filter(brush -> !erasing && tool.usesBrush()), tools.mirror(), cursor);
        changed();
    }

    /** Lifts the selection if the select tool points at it, to follow the cursor until the next release or press. */
    public boolean grab() {
        if (tools.tool() != Tool.SELECT
                || stroke != null
                || piece != null
                || selection == null
                || !selection.contains(cursor)) {
            return false;
        }
        piece = Piece.lifted(selection, cursor);
        changed();
        return true;
    }

    /** Turns or flips the piece under way, or else the selection, which becomes one if it would cover other cells. */
    public void turn(Orientation turn) {
        if (piece != null) {
            piece = piece.turned(turn);
            changed();
        } else if (selection != null) {
            piece = Piece.lifted(selection, cursor).turned(turn);
            if (selection.equals(shown.whole()) || selection.equals(piece.landing(shown, cursor))) {
                layDown();
            } else {
                changed();
            }
        }
    }

    /** Ends the stroke, the move or a dragged link, which becomes one step of the history. */
    public void release() {
        if (stroke != null) {
            commit(shown);
        } else if (piece != null && piece.pasted().isEmpty()) {
            layDown();
        } else {
            linking.release(shown, cursor).ifPresent(this::link);
        }
    }

    private void layDown() {
        Piece laid = Objects.requireNonNull(piece);
        selection = laid.landing(draft().board(), cursor);
        commit(laid.laidOn(draft().board(), cursor));
    }

    private void link(Link.Outcome outcome) {
        commit(outcome.board());
        if (!outcome.remark().isEmpty()) {
            remarks.accept(outcome.remark());
        }
    }

    /** Takes the brush of the uppermost thing under the cursor. */
    public void pick() {
        tools.take(draft().board().brush(draft().board().clamp(cursor)));
    }

    /** Drops the stroke, the piece and the selection. */
    public void cancel() {
        selection = null;
        cancelStroke();
    }

    private void cancelStroke() {
        stroke = null;
        piece = null;
        linking.cancel();
        changed();
    }

    public void selectAll() {
        selection = draft().board().whole();
        cancelStroke();
    }

    /** Returns the selected rows as level text, or the whole draft with its settings if nothing is selected. */
    public String copy() {
        return selection().map(region -> shown.part(region).toText()).orElseGet(() -> DraftText.of(draft()));
    }

    /** Turns the selection into floor, or else takes away the uppermost thing under the cursor. A piece that is being placed is dropped. */
    public void erase() {
        if (piece != null) {
            cancel();
            return;
        }
        commit(selection()
                .map(region -> shown.painted(region.cells(), Brush.FLOOR))
                .orElseGet(() -> shown.peeled(Stream.of(cursor))));
    }

    /**
     * Takes up level text as a piece that follows the cursor until the next press.
     *
     * @throws FormatException if the text holds no grid; nothing changes then
     */
    public void paste(String text) {
        piece = Piece.of(DraftText.parsePiece(text));
        linking.cancel();
        stroke = null;
        selection = null;
        changed();
    }

    /** Resizes the board, as {@link Board#resized} does. */
    public void resize(int width, int height, Cell anchor) {
        selection = null;
        commit(draft().board().resized(width, height, anchor));
    }

    /** Changes the settings; see {@link History#amend}. */
    public void amend(Document from, Document next) {
        history.amend(from, next);
        cancelStroke();
    }

    public boolean canUndo() {
        return history.canUndo() || stroke != null || piece != null;
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    /** Drops what is under way, or else takes back the last step. */
    public void undo() {
        if (stroke == null && piece == null) {
            history.undo();
        }
        cancel();
    }

    public void redo() {
        history.redo();
        cancel();
    }

    private void commit(Board board) {
        edit(draft().with(board));
    }

    private void changed() {
        shown = draft().board();
        if (piece != null) {
            shown = piece.laidOn(shown, cursor);
        } else if (stroke != null && stroke.tool() == Tool.SELECT) {
            selection = stroke.span();
        } else if (stroke != null) {
            shown = stroke.applyTo(shown);
        }
        cursor = shown.clamp(cursor);
        listeners.forEach(Runnable::run);
    }
}
