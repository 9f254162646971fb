package org.gemcade.app.editor.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.app.editor.draft.FileNames;
import org.gemcade.engine.Replay;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.FileRetry;
import org.gemcade.engine.io.TemporaryFiles;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.Pack;
import org.gemcade.games.gems.pack.PackFiles;
import org.gemcade.games.gems.pack.PackIndex;

/** A pack's files as they were last read or written, so that a save keeps their names and leaves unchanged levels alone. */
final class StoredPack {
    static final StoredPack NONE = new StoredPack(PackIndex.NONE, Map.of());

    /** No level's name ends so. */
    private static final String SET_ASIDE = ".removed";

    private record Stored(PackIndex.Entry names, Draft draft, String text) {}

    private final PackIndex index;
    /** By their ids in the document, in its order. */
    private final Map<String, Stored> levels;

    private StoredPack(PackIndex about, Map<String, Stored> levels) {
        this.levels = levels;
        index = about.withEntries(levels.values().stream().map(Stored::names).toList());
    }

    /** Reads every level, unfinished ones too. A proof that cannot be read costs only a warning. */
    static StoredPack read(PackFiles files, Consumer<Text> warnings) throws IOException {
        PackIndex index = files.index();
        Map<String, Stored> levels = new LinkedHashMap<>();
        for (PackIndex.Entry entry : index.entries()) {
            String proof =
                    Pack.proof(files, entry, warnings).map(Replay::toText).orElse("");
            PackIndex.Entry names = proof.isEmpty() ? new PackIndex.Entry(entry.file(), entry.world(), "") : entry;
            levels.put(
                    entry.file(),
                    files.read(
                            entry.file(),
                            LevelSetting.MAX_MEGABYTES,
                            text -> new Stored(names, DraftText.parseFile(text).withProof(proof), text)));
        }
        Pack.unlisted(files, index).ifPresent(warnings);
        return new StoredPack(index, levels);
    }

    Document document() {
        return Document.of(index, levels.values().stream().map(Stored::draft).toList());
    }

    /** Returns the names of its files, the index aside. */
    List<String> files() {
        return index.files();
    }

    /** Returns the name of a level's file, if it has one yet. */
    Optional<String> fileOf(Document.Entry entry) {
        return Optional.ofNullable(levels.get(entry.id()))
                .map(stored -> stored.names().file());
    }

    /** Returns the files that a document makes in a folder or zip. New ones get names that nothing there has. */
    StoredPack updated(Document document, Path home, boolean inPlace, Function<Draft, String> texts) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(files());
        TemporaryFiles.entriesOf(home).forEach(file -> taken.add(String.valueOf(file.getFileName())));
        Predicate<String> mayKeep = name -> PackIndex.canList(name) && (inPlace || !Files.exists(home.resolve(name)));
        Map<String, Stored> next = new LinkedHashMap<>();
        for (Document.Entry entry : document.entries()) {
            Optional<Stored> old = Optional.ofNullable(levels.get(entry.id()));
            Draft draft = entry.draft();
            String file = fileOf(entry).filter(mayKeep).orElseGet(() -> freshName(entry, ".txt", taken));
            String proof = draft.proof().isEmpty()
                    ? ""
                    : old.map(stored -> stored.names().proof())
                            .filter(mayKeep)
                            .orElseGet(() -> freshName(entry, ".replay", taken));
            String text = old.filter(stored -> stored.draft().equals(draft))
                    .map(Stored::text)
                    .orElseGet(() -> texts.apply(draft));
            next.put(entry.id(), new Stored(new PackIndex.Entry(file, entry.world(), proof), draft, text));
        }
        return new StoredPack(document.about(), next);
    }

    private static String freshName(Document.Entry entry, String extension, Set<String> taken) {
        String stem = FileNames.stem(entry.name());
        String name = stem + extension;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + "-" + number + extension;
        }
        return name;
    }

    /** Writes it as a zip or into a folder. In a folder, what it has in common with {@code there} is left alone. */
    void write(Path home, StoredPack there) throws IOException {
        Map<String, String> texts = texts();
        if (PackWriter.isZip(home)) {
            PackWriter.writeZip(home, index, texts);
        } else {
            texts.entrySet().removeAll(there.texts().entrySet());
            PackWriter.writeFolder(home, index, texts);
        }
    }

    /** Renames the files in its folder that a later state has no use for, so that they are neither played nor lost. */
    void setAside(Path folder, StoredPack later) throws IOException {
        Set<String> kept = Set.copyOf(later.files());
        for (String name : files()) {
            if (!kept.contains(name) && Files.isRegularFile(folder.resolve(name))) {
                FileRetry.move(folder.resolve(name), folder.resolve(name + SET_ASIDE));
            }
        }
    }

    private Map<String, String> texts() {
        Map<String, String> texts = new HashMap<>();
        for (Stored stored : levels.values()) {
            texts.put(stored.names().file(), stored.text());
            if (!stored.names().proof().isEmpty()) {
                texts.put(stored.names().proof(), stored.draft().proof());
            }
        }
        return texts;
    }
}
