package org.gemcade.app.editor;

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
import org.gemcade.engine.Ticks;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackIndex;

/** New, Open, Save, Export and recovery, with the questions that keep work from being lost. */
final class FileCommands {
    private static final String CANCEL = "&Cancel";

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
            bench.notices().fail("Not opened. " + e.getMessage());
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
        int answer = prompts.ask("Save the changes to " + bench.name() + "?", "&Save", "&Don't save", CANCEL);
        return answer == 1 || (answer == 0 && save());
    }

    /** Tells whether the draft was saved. */
    boolean save() {
        Optional<Path> path = bench.file().pathFor(bench.document());
        if (path.isEmpty()) {
            return saveAs();
        }
        String changed = bench.name() + " has been changed by another program.\nReplace it with your version?";
        return (!bench.file().isChangedElsewhere() || prompts.ask(changed, "&Replace", CANCEL) == 0)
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
            return prompts.fileToSave("Save the level", near, isNamed ? bench.name() : suggestedStem() + ".txt");
        }
        String question = "That folder holds another pack. Replace it?\nThe files of its levels stay.";
        return prompts.packToSave(near, isNamed ? bench.name() : suggestedStem())
                .filter(place -> near.equals(Optional.of(place))
                        || !Files.exists(place.resolve(PackIndex.FILE))
                        || prompts.ask(question, "&Replace", CANCEL) == 0);
    }

    private boolean isFitToSave() {
        bench.draftEditor().release();
        return firstOf(draft -> draft.gap().isPresent())
                .map(level -> subject(level) + " is not playable yet. "
                        + bench.document().draft(level).gap().orElseThrow().advice() + "\nSaved as it is, "
                        + (bench.document().isPack() ? "the pack" : "it") + " will open only in the editor.")
                .map(question -> prompts.ask(question, "&Save anyway", CANCEL) == 0)
                .orElse(true);
    }

    private boolean write(Path path) {
        DraftEditor draftEditor = bench.draftEditor();
        if (!await(
                bench.document().drafts().stream().filter(Draft::wantsPar).toList(),
                "Working out the par…",
                "&Save without it")) {
            return false;
        }
        if (PackWriter.isZip(path)) {
            draftEditor.edit(bench.document().asPack(), draftEditor.current());
        }
        try {
            bench.save(path);
        } catch (IOException e) {
            bench.notices().fail("Not saved. " + e.getMessage());
            return false;
        }
        Optional<Duration> par = bench.document().isPack() ? Optional.empty() : bench.par(draftEditor.draft());
        boolean losesProof =
                !bench.document().isPack() && !draftEditor.draft().proof().isEmpty();
        bench.notices()
                .inform("Saved " + bench.name()
                        + par.map(time -> ", with par " + Ticks.clock(time)).orElse("") + "."
                        + (losesProof ? " Your recorded win is not in it: only a pack has room for that." : ""));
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
            bench.notices().fail("Not exported. " + subject(unfinished.get()) + " is not playable yet.");
        } else if (await(bench.document().drafts(), "Checking the levels…", "&Export now") && isFitToPassOn()) {
            prompts.fileToSave("Export the pack", bench.file().path(), suggestedStem() + ".zip")
                    .ifPresent(this::export);
        }
    }

    private boolean isFitToPassOn() {
        Set<Finding.State> doubtful = Set.of(Finding.State.IMPOSSIBLE, Finding.State.NOT_FOUND);
        return firstOf(draft -> doubtful.contains(bench.finding(draft).state()))
                .map(level -> subject(level) + " has no known win.\nWhoever plays the pack may get no further.")
                .map(question -> prompts.ask(question, "&Export anyway", CANCEL) == 0)
                .orElse(true);
    }

    private void export(Path chosen) {
        Path zip = PackWriter.isZip(chosen) ? chosen : chosen.resolveSibling(chosen.getFileName() + ".zip");
        String name = Plain.printable(String.valueOf(zip.getFileName()));
        if (!zip.equals(chosen)
                && Files.exists(zip)
                && prompts.ask(name + " already exists. Replace it?", "&Replace", CANCEL) != 0) {
            return;
        }
        try {
            DocumentFile.export(bench.document().asPack(), zip, bench::solversPar);
            bench.notices().inform("Exported " + name + ". Whoever gets it opens it in Gemcade, without unpacking.");
        } catch (IOException e) {
            bench.notices().fail("Not exported. " + e.getMessage());
        }
    }

    private Optional<Integer> firstOf(Predicate<Draft> wanted) {
        return IntStream.range(0, bench.document().size())
                .filter(level -> wanted.test(bench.document().draft(level)))
                .boxed()
                .findFirst();
    }

    private String subject(int level) {
        return bench.document().isPack()
                ? "Level " + (level + 1) + ", "
                        + Plain.quote(bench.document().entries().get(level).name()) + ","
                : "This level";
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

    private Autosave.Choice offer(Snapshot snapshot, Instant time) {
        Document document = snapshot.document();
        String title = titleOf(document);
        Board board = document.draft(0).board();
        String size = document.isPack() ? document.size() + " in all" : board.width() + " × " + board.height();
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(time.atZone(ZoneId.systemDefault()));
        String question = "The editor stopped before " + (document.isPack() ? "these levels were" : "this level was")
                + " saved:\n"
                + DocumentFile.name(document, snapshot.file()) + (title.isEmpty() ? "" : ", " + Plain.quote(title))
                + ", "
                + size + ", last changed " + when;
        return switch (prompts.ask(question, "&Restore", "&Discard", "&Later")) {
            case 0 -> Autosave.Choice.RESTORE;
            case 1 -> Autosave.Choice.DISCARD;
            default -> Autosave.Choice.LATER;
        };
    }
}
