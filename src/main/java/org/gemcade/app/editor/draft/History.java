package org.gemcade.app.editor.draft;

import java.util.ArrayDeque;
import java.util.Deque;

/** A draft with every step that led to it, and those that were undone. There is no limit. */
public final class History {
    private final Deque<Draft> past = new ArrayDeque<>();
    private final Deque<Draft> future = new ArrayDeque<>();
    private Draft present;

    public History(Draft first) {
        present = first;
    }

    public Draft present() {
        return present;
    }

    /** Takes a step. One that changes nothing is no step, and leaves the way to redo open. */
    public void add(Draft next) {
        if (!next.equals(present)) {
            past.push(present);
            future.clear();
            present = next;
        }
    }

    /** Takes a step from an earlier draft in place of the one that was just taken from it, as each key of a word does. */
    public void amend(Draft from, Draft next) {
        if (from.equals(past.peek()) && !from.equals(present)) {
            present = past.pop();
        }
        add(next);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        if (canUndo()) {
            future.push(present);
            present = past.pop();
        }
    }

    public void redo() {
        if (canRedo()) {
            past.push(present);
            present = future.pop();
        }
    }
}
