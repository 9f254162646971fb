package org.gemcade.engine.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.function.BiPredicate;
import org.gemcade.engine.draw.Text;

/**
 * Gives a file new content, and keeps its ownership. The content goes to a temporary file, which then takes the file's
 * place in one step. Where that would change the ownership, the file is overwritten in place, behind a backup.
 */
final class FileReplacer {
    private static final int BACKUP_ID_CHARS = 8;

    /** Replaces the content of a file that is there, in place. */
    interface Overwrite {
        void write(Path file, byte[] content) throws IOException;
    }

    private final BiPredicate<Path, Path> copyOwnership;
    private final Overwrite overwrite;

    FileReplacer() {
        this(Ownership::copy, FileReplacer::overwrite);
    }

    FileReplacer(BiPredicate<Path, Path> copyOwnership, Overwrite overwrite) {
        this.copyOwnership = copyOwnership;
        this.overwrite = overwrite;
    }

    /** Writes to an absolute path that is no link. */
    void replace(Path target, byte[] content) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new FileFault(Text.of("error.device"));
        }
        if (exists && !Files.isWritable(target)) {
            throw new FileFault(Text.of("error.readOnly"));
        }

        Path temporary = TemporaryFiles.beside(target);
        try {
            boolean ownershipKept;
            try (OutputStream out = create(temporary)) {
                // Before the content, which may be private.
                ownershipKept = !exists || copyOwnership.test(target, temporary);
                out.write(ownershipKept ? content : Files.readAllBytes(target));
            }
            if (ownershipKept) {
                FileRetry.move(temporary, target);
            } else {
                overwriteBehindBackup(target, content, temporary);
            }
        } finally {
            FileRetry.delete(temporary);
        }
    }

    /** The backup gets a name that is seen and never cleared, as after a kill it may be all there is of the old content. */
    private void overwriteBehindBackup(Path target, byte[] content, Path oldContent) throws IOException {
        String id = UUID.randomUUID().toString().substring(0, BACKUP_ID_CHARS);
        Path backup = target.resolveSibling(target.getFileName() + "." + id + ".bak");
        FileRetry.move(oldContent, backup);
        try {
            overwrite.write(target, content);
        } catch (IOException failure) {
            restore(target, backup);
            throw failure;
        }
        FileRetry.delete(backup);
    }

    private void restore(Path target, Path backup) throws IOException {
        try {
            overwrite.write(target, Files.readAllBytes(backup));
        } catch (IOException e) {
            throw new FileFault(Text.of("error.backup", Plain.printable(String.valueOf(backup.getFileName()))), e);
        }
        FileRetry.delete(backup);
    }

    /** Not createTempFile, whose files only their owner may read. */
    private static OutputStream create(Path file) throws IOException {
        return Files.newOutputStream(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    }

    static void overwrite(Path file, byte[] content) throws IOException {
        Files.write(file, content, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
    }
}
