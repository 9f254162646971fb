package org.gemcade.app.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.check.LiveVerdict;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.file.Autosave;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.NoticeBar;
import org.jspecify.annotations.Nullable;

/** The work in one editor: a level or pack and its file, with the solver and the autosave following every step. */
final class EditorSession {
    private final List<Runnable> listeners = new ArrayList<>();

    private final LiveVerdict verdict = new LiveVerdict(SwingUtilities::invokeLater, this::announce);
    private final DraftEditor draftEditor;
    private final Autosave autosave;
    private NoticeBar notices = new NoticeBar();
    private ObjIntConsumer<Path> saved = (path, level) -> {};
    private DocumentFile file;
    private @Nullable Document followed;
    private int followedLevel;
    private List<Draft> awaited = List.of();
    private CompletableFuture<?> answers = new CompletableFuture<>();

    EditorSession(Path dataFolder, DocumentFile first) {
        file = first;
        draftEditor = new DraftEditor(Draft.blank());
        autosave = new Autosave(dataFolder, text -> SwingUtilities.invokeLater(() -> notices.warn(text)));
        draftEditor.onChange(this::follow);
        draftEditor.onRemark(text -> notices.inform(text));
        load(first);
    }

    /** Adds a listener to changes of the draft, the file or the finding, and runs it once. */
    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** Lets go of the views and of all that has been put into words. The work and its history stay. */
    void dropViews() {
        listeners.clear();
        draftEditor.dropListeners();
        draftEditor.onChange(this::follow);
        notices = new NoticeBar();
        verdict.forget();
        followed = null;
        follow();
    }

    void onSave(ObjIntConsumer<Path> listener) {
        saved = listener;
    }

    DraftEditor draftEditor() {
        return draftEditor;
    }

    DocumentFile file() {
        return file;
    }

    NoticeBar notices() {
        return notices;
    }

    Autosave autosave() {
        return autosave;
    }

    Document document() {
        return draftEditor.document();
    }

    /** Returns the name of the file, fit to show. */
    String name() {
        return file.nameFor(document());
    }

    /** Returns what is known of the level that is being edited. */
    Finding finding() {
        return finding(draftEditor.draft());
    }

    Finding finding(Draft draft) {
        return verdict.finding(draft);
    }

    /** Returns the moment when the solver has had its final word on some of the drafts. */
    CompletableFuture<?> answersOn(List<Draft> drafts) {
        awaited = drafts;
        answers = new CompletableFuture<>();
        announce();
        return answers;
    }

    /** Returns the solver's par for one of the drafts. */
    Optional<Duration> solversPar(Draft draft) {
        return finding(draft).par();
    }

    /** Returns the par that one of the drafts is played and saved with. */
    Optional<Duration> par(Draft draft) {
        return draft.wantsPar() ? solversPar(draft) : draft.par();
    }

    boolean hasUnsavedWork() {
        return !file.holds(document());
    }

    void load(DocumentFile next) {
        file = next;
        followed = null;
        notices.clear();
        notices.note(next.warnings());
        draftEditor.load(next.opened());
    }

    void save(Path path) throws IOException {
        file.save(document(), path, this::solversPar);
        followed = null;
        follow();
        saved.accept(path, draftEditor.current());
    }

    /** Stops the threads. Unsaved work stays autosaved, unless the user has given it up. */
    void close(boolean discard) {
        if (discard) {
            autosave.keep(Optional.empty());
        }
        verdict.close();
        autosave.close();
    }

    private void follow() {
        // Most changes only move the cursor.
        if (!document().equals(followed) || draftEditor.current() != followedLevel) {
            followed = document();
            followedLevel = draftEditor.current();
            verdict.check(Stream.concat(Stream.of(draftEditor.draft()), followed.drafts().stream())
                    .toList());
            autosave.keep(hasUnsavedWork() ? Optional.of(file.snapshot(document())) : Optional.empty());
        }
        announce();
    }

    private void announce() {
        if (!answers.isDone()
                && awaited.stream().allMatch(draft -> finding(draft).state() != Finding.State.CHECKING)) {
            answers.complete(null);
        }
        listeners.forEach(Runnable::run);
    }
}
