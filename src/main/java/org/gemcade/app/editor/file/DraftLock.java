package org.gemcade.app.editor.file;

import static org.gemcade.app.text.Wording.say;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.gemcade.engine.io.FileRetry;
import org.gemcade.engine.io.TemporaryFiles;

/**
 * The sole right to one draft file. It rests on a lock that the system takes back when a process dies, so a draft whose
 * slot can be claimed has been left behind.
 */
final class DraftLock {
    static final String SUFFIX = ".draft";

    private static final String LOCK_SUFFIX = ".lock";

    /** On POSIX, closing any channel to a file drops the process's lock on it, so a held lock file is never opened again. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private DraftLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Returns a new slot in a folder, which is made if need be. */
    static DraftLock fresh(Path folder) throws IOException {
        Files.createDirectories(folder);
        return claim(folder.resolve(UUID.randomUUID() + SUFFIX))
                .orElseThrow(() -> new IOException(say("editor.autosave.noLock")));
    }

    /** Returns the slot of a draft file, unless a running editor has it. */
    static Optional<DraftLock> claim(Path draft) throws IOException {
        Path file = draft.toAbsolutePath().resolveSibling(".").toRealPath().resolve(draft.getFileName());
        if (!HELD_HERE.add(file)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean locked = false;
        try {
            channel = FileChannel.open(lockFile(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null;
            return locked ? Optional.of(new DraftLock(file, channel)) : Optional.empty();
        } finally {
            if (!locked) {
                if (channel != null) {
                    channel.close();
                }
                HELD_HERE.remove(file);
            }
        }
    }

    /** Deletes the lock files of editors that died before they had written a draft. What cannot be deleted stays. */
    static void clearAbandoned(Path folder) {
        for (Path file : TemporaryFiles.entriesOf(folder)) {
            String name = String.valueOf(file.getFileName());
            if (name.endsWith(SUFFIX + LOCK_SUFFIX) && TemporaryFiles.isStale(file)) {
                clearIfEmpty(folder.resolve(name.substring(0, name.length() - LOCK_SUFFIX.length())));
            }
        }
    }

    private static void clearIfEmpty(Path draft) {
        try {
            Optional<DraftLock> claimed = Files.notExists(draft) ? claim(draft) : Optional.empty();
            if (claimed.isPresent()) {
                claimed.get().release();
                if (Files.notExists(draft)) {
                    FileRetry.delete(lockFile(draft));
                }
            }
        } catch (IOException leftForNextTime) {
            // It is empty, and in nobody's way.
        }
    }

    private static Path lockFile(Path file) {
        return file.resolveSibling(file.getFileName() + LOCK_SUFFIX);
    }

    Path file() {
        return file;
    }

    /** Gives the slot up and leaves its draft for another editor to find. */
    void release() throws IOException {
        try {
            channel.close();
        } finally {
            HELD_HERE.remove(file);
        }
    }

    /** Deletes the draft and gives the slot up. */
    void discard() throws IOException {
        try {
            FileRetry.delete(file);
        } finally {
            release();
        }
        FileRetry.delete(lockFile(file));
    }
}
