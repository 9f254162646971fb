package org.gemcade.app.editor.file;

import static org.gemcade.app.text.Wording.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.app.editor.convert.Import;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TemporaryFiles;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackFiles;
import org.gemcade.games.gems.pack.PackIndex;
import org.jspecify.annotations.Nullable;

/** Where a level or a pack belongs, and what was last opened or saved. Failures have messages that are fit to show. */
public final class DocumentFile {
    private final Document opened;
    private final List<Text> warnings;
    private @Nullable Path path;
    private boolean isPack;
    private @Nullable Document saved;
    private StoredPack stored;
    private Map<Path, FileTime> stamps;

    private DocumentFile(Document opened, @Nullable Path path, StoredPack stored, List<Text> warnings) {
        this.opened = opened;
        this.path = path;
        this.stored = stored;
        this.warnings = warnings;
        isPack = opened.isPack();
        saved = opened;
        stamps = stampsNow();
    }

    private DocumentFile(Document opened, @Nullable Path path) {
        this(opened, path, StoredPack.NONE, List.of());
    }

    /** Returns an empty room that has no file yet. */
    public static DocumentFile blank() {
        return new DocumentFile(Document.of(Draft.blank()), null);
    }

    /** Returns a pack of one empty room that has no file yet. */
    public static DocumentFile blankPack() {
        return new DocumentFile(blank().opened.asPack(), null);
    }

    /** Returns a copy of a level that has no file yet. */
    public static DocumentFile of(Level level) {
        return new DocumentFile(Document.of(Draft.of(level)), null);
    }

    /**
     * Reads a level, an unfinished draft, a pack or another program's boards. A missing or empty file or folder gives an
     * empty room that will be saved there.
     */
    public static DocumentFile open(Path file) throws IOException {
        if (Campaign.isPack(file)) {
            return openPack(PackFiles.home(file).toAbsolutePath().normalize());
        }
        Optional<Import> foreign = Import.ifForeign(file);
        if (foreign.isPresent()) {
            return imported(foreign.get());
        }
        Draft draft = Files.notExists(file)
                ? Draft.blank()
                : TextFiles.read(
                        file,
                        LevelSetting.MAX_MEGABYTES,
                        text -> Plain.lines(text).stream().allMatch(String::isBlank)
                                ? Draft.blank()
                                : DraftText.parseFile(text));
        return new DocumentFile(Document.of(draft), file.toAbsolutePath());
    }

    private static DocumentFile openPack(Path home) throws IOException {
        if (Files.isDirectory(home)
                ? TemporaryFiles.entriesOf(home).isEmpty()
                : Files.notExists(home) && PackWriter.isZip(home)) {
            return new DocumentFile(blankPack().opened, home);
        }
        PackFiles files = PackFiles.open(home);
        List<Text> warnings = new ArrayList<>();
        StoredPack stored = StoredPack.read(files, warnings::add);
        boolean wouldLose =
                !Files.isDirectory(home) && files.size() > stored.files().size();
        if (wouldLose) {
            warnings.add(Text.of("editor.open.otherFiles"));
        }
        return new DocumentFile(stored.document(), wouldLose ? null : home, stored, warnings);
    }

    private static DocumentFile imported(Import found) {
        List<Draft> drafts = found.levels().stream().map(Draft::of).toList();
        List<Text> warnings = new ArrayList<>(List.of(found.reading()));
        warnings.addAll(found.losses());
        // Only a pack has room for notes.
        boolean isSingle = drafts.size() == 1 && found.index().notes().isEmpty();
        return new DocumentFile(
                isSingle ? Document.of(drafts.get(0)) : Document.of(found.index(), drafts),
                null,
                StoredPack.NONE,
                warnings);
    }

    /** Returns work that was rescued after a crash, and so counts as unsaved. */
    public static DocumentFile restored(Snapshot snapshot) {
        Optional<Path> pack = snapshot.file().filter(any -> snapshot.document().isPack());
        StoredPack stored;
        try {
            stored = pack.isPresent() ? open(pack.get()).stored : StoredPack.NONE;
        } catch (IOException unreadable) {
            // Every level then gets a new file, and none that is there is touched.
            stored = StoredPack.NONE;
        }
        DocumentFile file =
                new DocumentFile(snapshot.document(), snapshot.file().orElse(null), stored, List.of());
        file.saved = null;
        return file;
    }

    /** Returns what editing starts from. */
    public Document opened() {
        return opened;
    }

    /** Returns what the user should be told of what was opened. */
    public List<Text> warnings() {
        return warnings;
    }

    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** Returns where a document is to be saved. A level's file is no place for the pack that it has become. */
    public Optional<Path> pathFor(Document document) {
        return path().filter(any -> document.isPack() == isPack);
    }

    /** Returns the name of a document's file, fit to show. */
    public String nameFor(Document document) {
        return name(document, pathFor(document));
    }

    /** Returns the name of a document that may have a file, fit to show. */
    public static String name(Document document, Optional<Path> file) {
        return file.map(path -> Plain.printable(String.valueOf(path.getFileName())))
                .orElse(say(document.isPack() ? "editor.untitledPack" : "editor.untitled"));
    }

    /** Tells whether closing would lose nothing of a document. */
    public boolean holds(Document document) {
        return document.equals(saved);
    }

    /** Returns a document as it is kept against a crash, with each level under the name of its file. */
    public Snapshot snapshot(Document document) {
        List<Document.Entry> named = document.entries().stream()
                .map(entry -> new Document.Entry(stored.fileOf(entry).orElse(entry.id()), entry.draft(), entry.world()))
                .toList();
        return new Snapshot(new Document(document.isPack(), document.about(), named), pathFor(document));
    }

    /** Tells whether another program has written to it since it was opened or saved here. */
    public boolean isChangedElsewhere() {
        return !stamps.entrySet().containsAll(stampsNow().entrySet());
    }

    /**
     * Writes a level, or a pack as a zip or folder. After a failure the document still counts as unsaved.
     *
     * @param pars gives the solver's par for a draft, if it has one
     */
    public void save(Document document, Path file, Function<Draft, Optional<Duration>> pars) throws IOException {
        Path place = document.isPack() ? PackFiles.home(file).toAbsolutePath().normalize() : file.toAbsolutePath();
        if (document.isPack()) {
            savePack(document, place, texts(pars));
        } else {
            TextFiles.write(file, texts(pars).apply(document.draft(0)));
            stored = StoredPack.NONE;
        }
        TemporaryFiles.clearAbandoned(place.resolveSibling("."));
        path = place;
        isPack = document.isPack();
        saved = document;
        stamps = stampsNow();
    }

    private void savePack(Document pack, Path home, Function<Draft, String> texts) throws IOException {
        boolean inPlace = home.equals(path);
        StoredPack next = stored.updated(pack, home, inPlace, texts);
        next.write(home, inPlace && stamps.equals(stampsNow()) ? stored : StoredPack.NONE);
        if (inPlace) {
            stored.setAside(home, next);
        }
        stored = next;
    }

    /** Writes a copy of a pack to pass on, with every level in its clean form. */
    public static void export(Document pack, Path zip, Function<Draft, Optional<Duration>> pars) throws IOException {
        StoredPack.NONE.updated(pack, zip, false, texts(pars)).write(zip, StoredPack.NONE);
    }

    private static Function<Draft, String> texts(Function<Draft, Optional<Duration>> pars) {
        return draft -> DraftText.ofFile(draft, pars.apply(draft));
    }

    /** Returns when each of its files that is there was last written. */
    private Map<Path, FileTime> stampsNow() {
        Path home = path;
        Stream<Path> files = home != null && isPack && Files.isDirectory(home)
                ? Stream.concat(stored.files().stream(), Stream.of(PackIndex.FILE))
                        .map(home::resolve)
                : Stream.ofNullable(home);
        return files.distinct()
                .filter(Files::exists)
                .collect(Collectors.toMap(
                        file -> file, file -> FileTime.fromMillis(file.toFile().lastModified())));
    }
}
