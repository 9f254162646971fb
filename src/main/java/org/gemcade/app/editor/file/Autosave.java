package org.gemcade.app.editor.file;

import static org.gemcade.app.text.Wording.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.io.FileRetry;
import org.gemcade.engine.io.TemporaryFiles;
import org.gemcade.engine.io.TextFiles;
import org.jspecify.annotations.Nullable;

/** Keeps one editor's unsaved work on disk, off the caller's thread, and finds what dead editors have left. */
public final class Autosave implements AutoCloseable {
    /** What to do with a draft that was left behind. */
    public enum Choice {
        RESTORE,
        DISCARD,
        LATER
    }

    private final Path folder;
    private final Consumer<String> notices;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "gemcade-editor-autosave");
        thread.setDaemon(true);
        return thread;
    });
    private volatile Optional<Snapshot> wanted = Optional.empty();

    // Only the writer's thread touches these.
    private Optional<Snapshot> written = Optional.empty();
    private @Nullable DraftLock slot;
    private boolean failing;

    /**
     * Creates one that touches no file yet.
     *
     * @param notices hears of trouble, on any thread
     */
    public Autosave(Path dataFolder, Consumer<String> notices) {
        folder = dataFolder.resolve("drafts");
        this.notices = notices;
    }

    /** Has the stored draft replaced soon, or removed when there is no unsaved work. Of a burst, the last is written. */
    public void keep(Optional<Snapshot> unsaved) {
        if (!unsaved.equals(wanted) && !writer.isShutdown()) {
            wanted = unsaved;
            writer.execute(this::write);
        }
    }

    private void write() {
        Optional<Snapshot> snapshot = wanted;
        if (snapshot.equals(written) && !failing) {
            return;
        }
        try {
            if (snapshot.isPresent()) {
                slot = slot == null ? DraftLock.fresh(folder) : slot;
                Files.createDirectories(folder);
                TextFiles.write(slot.file(), snapshot.get().toText());
                failing = false;
            } else {
                dropSlot();
            }
            written = snapshot;
        } catch (IOException e) {
            if (!failing) {
                notices.accept(say("editor.autosave.failing", describe(e)));
            }
            failing = true;
        }
    }

    private void dropSlot() throws IOException {
        DraftLock dropped = slot;
        slot = null;
        if (dropped != null) {
            dropped.discard();
        }
    }

    /**
     * Offers the drafts that no running editor holds, newest first, until one is restored. That one becomes this
     * editor's own, and stays on disk meanwhile.
     */
    public Optional<Snapshot> recover(BiFunction<Snapshot, Instant, Choice> ask) {
        TemporaryFiles.clearAbandoned(folder);
        DraftLock.clearAbandoned(folder);
        for (Path file : storedDrafts()) {
            try {
                Optional<DraftLock> claimed = DraftLock.claim(file);
                Optional<Snapshot> restored = claimed.isPresent() ? offer(claimed.get(), ask) : Optional.empty();
                if (restored.isPresent()) {
                    return restored;
                }
            } catch (IOException e) {
                notices.accept(say("editor.autosave.notOffered", describe(e)));
            }
        }
        return Optional.empty();
    }

    private List<Path> storedDrafts() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            Map<Path, Long> times = files.filter(file -> file.toString().endsWith(DraftLock.SUFFIX))
                    .collect(
                            Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
            return times.entrySet().stream()
                    .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                    .map(Map.Entry::getKey)
                    .toList();
        } catch (IOException e) {
            notices.accept(say("editor.autosave.notListed", describe(e)));
            return List.of();
        }
    }

    private Optional<Snapshot> offer(DraftLock found, BiFunction<Snapshot, Instant, Choice> ask) throws IOException {
        Snapshot snapshot;
        Instant time;
        try {
            snapshot = TextFiles.read(found.file(), Snapshot.MAX_MEGABYTES, Snapshot::parse);
            time = Files.getLastModifiedTime(found.file()).toInstant();
        } catch (IOException e) {
            setAside(found, e);
            return Optional.empty();
        }
        switch (ask.apply(snapshot, time)) {
            case RESTORE -> {
                adopt(found, snapshot);
                return Optional.of(snapshot);
            }
            case DISCARD -> found.discard();
            case LATER -> found.release();
        }
        return Optional.empty();
    }

    private void setAside(DraftLock found, IOException fault) throws IOException {
        Path file = found.file();
        if (fault.getCause() instanceof Snapshot.NewerVersion) {
            found.release();
            notices.accept(say("editor.autosave.left", Wording.reason(fault)));
            return;
        }
        // A draft that is gone was saved or discarded by its editor a moment ago.
        if (Files.exists(file)) {
            FileRetry.move(file, file.resolveSibling(file.getFileName() + ".damaged"));
            notices.accept(say("editor.autosave.damaged", Wording.reason(fault)));
        }
        found.discard();
    }

    private void adopt(DraftLock found, Snapshot snapshot) {
        wanted = Optional.of(snapshot);
        writer.execute(() -> {
            try {
                dropSlot();
            } catch (IOException e) {
                notices.accept(say("editor.autosave.notRemoved", describe(e)));
            }
            slot = found;
            written = Optional.of(snapshot);
        });
    }

    private String describe(IOException e) {
        Exception cause = e.getCause() instanceof IOException inner ? inner : e;
        return Wording.reason(TextFiles.failure(folder.toString(), cause));
    }

    /** Waits for the last write. A draft that is still kept stays, to be offered by the next editor. */
    @Override
    public void close() {
        if (writer.isShutdown()) {
            return;
        }
        CompletableFuture<Void> done = CompletableFuture.runAsync(this::releaseSlot, writer);
        writer.shutdown();
        done.join();
    }

    private void releaseSlot() {
        try {
            if (slot != null) {
                slot.release();
            }
        } catch (IOException e) {
            notices.accept(describe(e));
        }
    }
}
