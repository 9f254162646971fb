package org.gemcade.app.editor.draft;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A document with every step that led to it, those that were undone, and the level that is being edited. There is no
 * limit. Undo and redo go to the level on which the step was taken.
 */
public final class History {
    /** What a step led to, and which level was being edited before and after it. */
    private record Step(Document document, int before, int after) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private Step present;
    private int current;

    public History(Document first) {
        present = new Step(first, 0, 0);
    }

    public Document document() {
        return present.document();
    }

    /** Returns the index of the level that is being edited. */
    public int current() {
        return current;
    }

    public Draft draft() {
        return document().draft(current);
    }

    /** Takes a step and turns to a level. One that changes nothing is no step, and leaves the way to redo open. */
    public void add(Document next, int level) {
        if (!next.equals(document())) {
            past.push(present);
            future.clear();
            present = new Step(next, current, level);
        }
        current = level;
    }

    /** Takes a step on the level that is being edited. */
    public void add(Draft next) {
        add(document().with(current, next), current);
    }

    /** Takes a step from an earlier document in place of the one that was just taken from it, as each key of a word does. */
    public void amend(Document from, Document next) {
        Step last = past.peek();
        if (last != null && last.document().equals(from)) {
            present = past.pop();
        }
        add(next, current);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        if (canUndo()) {
            current = present.before();
            future.push(present);
            present = past.pop();
        }
    }

    public void redo() {
        if (canRedo()) {
            past.push(present);
            present = future.pop();
            current = present.after();
        }
    }
}
