package org.gemcade.app.editor.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.Gap;
import org.gemcade.games.gems.Levels;
import org.gemcade.swing.work.Worker;

/** Solves the newest drafts in turn, on a thread of its own. A change stops the search, and an outdated answer never shows. */
public final class LiveVerdict implements AutoCloseable {
    private final Worker worker;
    private final Runnable listener;
    /** By {@link Draft#rules()}, so that a draft which differs only in its words or look keeps its finding. */
    private final Map<Draft, Finding> findings = new HashMap<>();

    private List<Draft> wanted = List.of();
    private Optional<Draft> solving = Optional.empty();
    private boolean closed;

    /**
     * Creates one that has nothing to check yet.
     *
     * @param home the thread on which this object is used and its listener is run
     */
    public LiveVerdict(Executor home, Runnable listener) {
        worker = new Worker("gemcade-editor-solver", home);
        this.listener = listener;
    }

    /** Returns what is known of one of the drafts that were last given to {@link #check}. */
    public Finding finding(Draft draft) {
        return findings.getOrDefault(draft.rules(), Finding.checking(Optional.empty()));
    }

    /** Turns to some drafts, the most urgent first, and returns at once. */
    public void check(List<Draft> drafts) {
        List<Draft> next = drafts.stream().map(Draft::rules).toList();
        if (next.equals(wanted) || closed) {
            return;
        }
        wanted = next;
        findings.keySet().retainAll(new HashSet<>(wanted));
        for (Draft rules : wanted) {
            findings.computeIfAbsent(
                    rules,
                    any -> rules.gap().map(Finding::of).orElse(noted(rules, Finding.checking(Optional.empty()))));
        }
        goOn();
    }

    /** Forgets every finding, so that the next check words them anew. */
    public void forget() {
        worker.cancel();
        findings.clear();
        wanted = List.of();
        solving = Optional.empty();
    }

    private void goOn() {
        Optional<Draft> next = wanted.stream()
                .filter(rules -> finding(rules).state() == Finding.State.CHECKING)
                .findFirst();
        if (!next.equals(solving)) {
            solving = next;
            next.ifPresentOrElse(this::start, worker::cancel);
        }
        listener.run();
    }

    private void start(Draft rules) {
        // Saving waits for an answer, so even a failure must give one.
        worker.start(
                ticket -> solve(rules, ticket),
                found -> found.ifPresent(finding -> show(rules, finding)),
                failure -> show(rules, Finding.failed(failure)));
    }

    private Optional<Finding> solve(Draft rules, Worker.Ticket ticket) {
        PlacedLevel placed = PlacedLevel.of(rules);
        ticket.report(() -> show(rules, Finding.checking(Optional.of(placed))));
        return Levels.check(placed.level(), ticket::isCancelled, share -> {})
                .map(verdict -> Finding.of(verdict, placed));
    }

    private void show(Draft rules, Finding found) {
        findings.put(rules, noted(rules, found));
        goOn();
    }

    private static Finding noted(Draft rules, Finding found) {
        return Gap.inGates(rules.board()).map(found::noting).orElse(found);
    }

    /** Stops the search and the thread. */
    @Override
    public void close() {
        closed = true;
        worker.cancel();
    }
}
