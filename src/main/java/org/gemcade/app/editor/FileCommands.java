package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.FileNames;
import org.gemcade.app.editor.file.Autosave;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.editor.file.PackWriter;
import org.gemcade.app.editor.file.Snapshot;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackIndex;

/** New, Open, Save, Export and recovery, with the questions that keep work from being lost. */
final class FileCommands {

    private final EditorSession bench;
    private final Prompts prompts;
    private final Runnable loaded;

    /** {@code loaded} is run when another draft has been loaded. */
    FileCommands(EditorSession bench, Prompts prompts, Runnable loaded) {
        this.bench = bench;
        this.prompts = prompts;
        this.loaded = loaded;
    }

    void startNew(DocumentFile blank) {
        if (mayLeave()) {
            load(blank);
        }
    }

    /** The work is given up only once the other file has been read. */
    void open() {
        if (mayLeave()) {
            prompts.fileToOpen(bench.file().path()).flatMap(this::read).ifPresent(this::load);
        }
    }

    void openFolder() {
        if (mayLeave()) {
            prompts.folderToOpen(bench.file().path()).flatMap(this::read).ifPresent(this::load);
        }
    }

    /** Asks for a file, and returns what it holds without opening it for editing. */
    Optional<DocumentFile> pick() {
        return prompts.fileToOpen(bench.file().path()).flatMap(this::read);
    }

    private Optional<DocumentFile> read(Path path) {
        try {
            if (Files.notExists(path)) {
                throw TextFiles.failure(path.toString(), new NoSuchFileException(path.toString()));
            }
            return Optional.of(DocumentFile.open(path));
        } catch (IOException e) {
            bench.notices().fail(say("editor.open.failed", Wording.reason(e)));
            return Optional.empty();
        }
    }

    private void load(DocumentFile file) {
        bench.load(file);
        loaded.run();
    }

    /** Tells whether the draft may go: it is saved, or the user has just saved it or given it up. */
    boolean mayLeave() {
        bench.draftEditor().release();
        if (!bench.hasUnsavedWork()) {
            return true;
        }
        int answer = prompts.ask(
                say("editor.save.changes", bench.name()),
                say("editor.answer.save"),
                say("editor.answer.dontSave"),
                say("editor.answer.cancel"));
        return answer == 1 || (answer == 0 && save());
    }

    /** Tells whether the draft was saved. */
    boolean save() {
        Optional<Path> path = bench.file().pathFor(bench.document());
        if (path.isEmpty()) {
            return saveAs();
        }
        String changed =
                say("editor.save.changedElsewhere", bench.name()) + "\n" + say("editor.save.changedElsewhere.ask");
        return (!bench.file().isChangedElsewhere() || confirm(changed, "editor.answer.replace"))
                && isFitToSave()
                && write(path.get());
    }

    boolean saveAs() {
        return isFitToSave() && placeToSave().map(this::write).orElse(false);
    }

    private Optional<Path> placeToSave() {
        Optional<Path> near = bench.file().path();
        boolean isNamed = bench.file().pathFor(bench.document()).isPresent();
        if (!bench.document().isPack()) {
            return prompts.fileToSave(
                    say("editor.save.level"), near, isNamed ? bench.name() : suggestedStem() + ".txt");
        }
        String question = say("editor.save.otherPack") + "\n" + say("editor.save.otherPack.effect");
        return prompts.packToSave(near, isNamed ? bench.name() : suggestedStem())
                .filter(place -> near.equals(Optional.of(place))
                        || !Files.exists(place.resolve(PackIndex.FILE))
                        || confirm(question, "editor.answer.replace"));
    }

    private boolean isFitToSave() {
        bench.draftEditor().release();
        return firstOf(draft -> draft.gap().isPresent())
                .map(level -> String.join(
                        "\n",
                        unplayable(level),
                        bench.document().draft(level).gap().orElseThrow().advice(),
                        say(
                                bench.document().isPack()
                                        ? "editor.save.unplayable.pack"
                                        : "editor.save.unplayable.level")))
                .map(question -> confirm(question, "editor.answer.saveAnyway"))
                .orElse(true);
    }

    private boolean write(Path path) {
        DraftEditor draftEditor = bench.draftEditor();
        if (!await(
                bench.document().drafts().stream().filter(Draft::wantsPar).toList(),
                say("editor.save.waiting"),
                say("editor.answer.saveWithoutPar"))) {
            return false;
        }
        if (PackWriter.isZip(path)) {
            draftEditor.edit(bench.document().asPack(), draftEditor.current());
        }
        try {
            bench.save(path);
        } catch (IOException e) {
            bench.notices().fail(say("editor.save.failed", Wording.reason(e)));
            return false;
        }
        Optional<Duration> par = bench.document().isPack() ? Optional.empty() : bench.par(draftEditor.draft());
        boolean losesProof =
                !bench.document().isPack() && !draftEditor.draft().proof().isEmpty();
        String done = par.map(time -> say("editor.save.doneWithPar", bench.name(), Ticks.clock(time)))
                .orElse(say("editor.save.done", bench.name()));
        bench.notices().inform(losesProof ? say("editor.save.withoutProof", done) : done);
        return true;
    }

    private boolean await(List<Draft> drafts, String message, String skip) {
        CompletableFuture<?> answers = bench.answersOn(drafts);
        return answers.isDone() || prompts.await(answers, message, skip);
    }

    /** Writes the pack as one zip that is fit to pass on. */
    void export() {
        bench.draftEditor().release();
        Optional<Integer> unfinished = firstOf(draft -> draft.gap().isPresent());
        if (unfinished.isPresent()) {
            bench.draftEditor().turnTo(unfinished.get());
            bench.notices().fail(say("editor.export.failed", unplayable(unfinished.get())));
        } else if (await(bench.document().drafts(), say("editor.export.waiting"), say("editor.answer.exportNow"))
                && isFitToPassOn()) {
            prompts.fileToSave(say("editor.export.title"), bench.file().path(), suggestedStem() + ".zip")
                    .ifPresent(this::export);
        }
    }

    private boolean isFitToPassOn() {
        Set<Finding.State> doubtful = Set.of(Finding.State.IMPOSSIBLE, Finding.State.NOT_FOUND);
        return firstOf(draft -> doubtful.contains(bench.finding(draft).state()))
                .map(level ->
                        about(level, "editor.noWin.level", "editor.noWin.inPack") + "\n" + say("editor.noWin.effect"))
                .map(question -> confirm(question, "editor.answer.exportAnyway"))
                .orElse(true);
    }

    private void export(Path chosen) {
        Path zip = PackWriter.isZip(chosen) ? chosen : chosen.resolveSibling(chosen.getFileName() + ".zip");
        String name = Plain.printable(String.valueOf(zip.getFileName()));
        if (!zip.equals(chosen)
                && Files.exists(zip)
                && !confirm(say("editor.export.exists", name), "editor.answer.replace")) {
            return;
        }
        try {
            DocumentFile.export(bench.document().asPack(), zip, bench::solversPar);
            bench.notices().inform(say("editor.export.done", name));
        } catch (IOException e) {
            bench.notices().fail(say("editor.export.failed", Wording.reason(e)));
        }
    }

    private Optional<Integer> firstOf(Predicate<Draft> wanted) {
        return IntStream.range(0, bench.document().size())
                .filter(level -> wanted.test(bench.document().draft(level)))
                .boxed()
                .findFirst();
    }

    private boolean confirm(String question, String yesKey) {
        return prompts.ask(question, say(yesKey), say("editor.answer.cancel")) == 0;
    }

    private String unplayable(int level) {
        return about(level, "editor.unplayable.level", "editor.unplayable.inPack");
    }

    /** Returns a sentence about a level, which in a pack has its number and name. */
    private String about(int level, String aloneKey, String inPackKey) {
        return bench.document().isPack()
                ? say(
                        inPackKey,
                        level + 1,
                        Plain.quote(bench.document().entries().get(level).label()))
                : say(aloneKey);
    }

    private String suggestedStem() {
        String title = titleOf(bench.document());
        return title.isEmpty() && bench.document().isPack() ? "pack" : FileNames.stem(title);
    }

    private static String titleOf(Document document) {
        return document.isPack() ? document.about().title() : document.draft(0).get(LevelSetting.TITLE);
    }

    /** Offers back what an editor that crashed has left. */
    void recover() {
        bench.autosave().recover(this::offer).map(DocumentFile::restored).ifPresent(this::load);
    }

    /** The system's own way with dates, such as the British one, holds where it is of the window's language. */
    private static Locale dateLocale() {
        Locale system = Locale.getDefault(Locale.Category.FORMAT);
        return system.getLanguage().equals(Wording.locale().getLanguage()) ? system : Wording.locale();
    }

    private Autosave.Choice offer(Snapshot snapshot, Instant time) {
        Document document = snapshot.document();
        String title = titleOf(document);
        Board board = document.draft(0).board();
        String size = document.isPack()
                ? say("editor.recover.count", document.size())
                : board.width() + " × " + board.height();
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(dateLocale())
                .format(time.atZone(ZoneId.systemDefault()));
        String name = DocumentFile.name(document, snapshot.file());
        String question = say(document.isPack() ? "editor.recover.pack" : "editor.recover.level") + "\n"
                + (title.isEmpty()
                        ? say("editor.recover.untitled", name, size, when)
                        : say("editor.recover.titled", name, size, when, Plain.quote(title)));
        return switch (prompts.ask(
                question, say("editor.answer.restore"), say("editor.answer.discard"), say("editor.answer.later"))) {
            case 0 -> Autosave.Choice.RESTORE;
            case 1 -> Autosave.Choice.DISCARD;
            default -> Autosave.Choice.LATER;
        };
    }
}
